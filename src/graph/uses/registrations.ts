// Tells the code that puts a handler on a router from the code that runs it.
import { wiringOf } from '../../frameworks/frameworks.js';
import { routesIn } from '../../frameworks/requests/routes-by-file.js';
import { endOf } from '../../frameworks/route-symbol.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { isInTests, isSymbol, type CodeNode } from '../nodes.js';
import { nodeAt } from '../owners.js';
import type { Edge } from './edge-model.js';

/** Whether an edge only hands its target to a route, or stands in a nameless handler that is handed over there. */
export function isRegistration(resolver: Resolver, { from, to, file, at, relation, evidence }: Edge): boolean {
  if (evidence === 'framework' || !isSymbol(to) || isInTests(from) || !declaresRoutes(resolver, file, from))
    return false;
  const inlineIn = ({ language, path }: CodeFile) =>
    wiringOf(resolver, language)
      .inlineWithin(path)
      .filter((link) => 'framework' in link.from);
  if (inlineIn(file).some(({ start, end }) => start <= at && at < end)) return true;
  // `const list = catchErrors(() => {})` is a handler too.
  const holdsHandler =
    relation === 'references' && inlineIn(to.file).some(({ start }) => nodeAt(to.file, start) === to);
  return (
    holdsHandler ||
    wiringOf(resolver, file.language)
      .to(endOf(to))
      .some((link) => 'framework' in link.from)
  );
}

/** A handler that a decorator makes a route of declares none. */
function declaresRoutes(resolver: Resolver, file: CodeFile, node: CodeNode): boolean {
  const routes = routesIn(resolver, file);
  const isDecorated = (start: number) => isSymbol(node) && start < node.declaration.nameAt;
  return routes.some(({ start }) => nodeAt(file, start) === node && !isDecorated(start));
}
