// The files that may request a route, found by the words of its path and without resolving anything.
import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { wordsIn } from '../../base/words.js';
import type { Expr } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { capitalised, pathOf } from '../patterns/route-names.js';
import type { RouteSymbol } from '../route-symbol.js';
import { routeNamesOf } from './named-routes.js';
import { requestsIn } from './requests.js';
import { segmentsOf } from './route-patterns.js';

/** A name that more files than this use is followed only together with the name of what holds it. */
const MAX_USERS = 50;
/** A route without any word, such as `/`, is looked for in its language's tests, and in the files that use one of these. */
const CLIENT_NAMES = ['fetch', 'axios', 'supertest', 'oneshot'];

/** The paths of the files that write the route's last word or its name in a string. */
export function filesThatMayRequest(resolver: Resolver, route: RouteSymbol): string[] {
  const path = pathOf(route);
  const required = segmentsOf(path).filter(({ isOptional }) => !isOptional);
  const last = required.flatMap(({ pieces }) => longestWordOf(pieces.join(' ')) ?? []).at(-1);
  const names = routeNamesOf(resolver, route).flatMap((name) => longestWordOf(name) ?? []);
  const written = wordsIn(path).filter((word) => word.toLowerCase() === last);
  const words = new Set([...names, ...written, ...(last ? [last, capitalised(last.toUpperCase())] : [])]);
  const clients = last ? [] : usualClientsOf(resolver, route);
  const helped = route.route.helpers?.flatMap((name) => resolver.view.filesUsing(name, Role.Mentions)) ?? [];
  return [...new Set([...clients, ...helped, ...[...words].flatMap(filesWritingOf(resolver))])].sort();
}

function usualClientsOf({ view }: Resolver, { file: { language } }: RouteSymbol): string[] {
  const tests = [...view.files.values()].filter((each) => each.language === language && language.isTestPath(each.path));
  return [...tests.map(({ path }) => path), ...CLIENT_NAMES.flatMap((name) => view.filesUsing(name, Role.Mentions))];
}

const longestWordOf = (text: string) => wordsIn(text).sort((a, b) => b.length - a.length)[0];

const filesWritingOf = cached(({ view }: Resolver) => memoised((word: string) => view.filesWithAny([word], true)));

/** The paths of the files that use a constant, a helper or a wrapper in which this file keeps a part of the route's path. */
export function filesUsingUrlsOf(resolver: Resolver, file: CodeFile, route: RouteSymbol): string[] {
  const words = wordsIn(pathOf(route).toLowerCase());
  const endsInWord = (text: string) =>
    words.includes(wordsIn(text.toLowerCase().replace(/(?<!\{)\?.*/, '')).at(-1) ?? '');
  const wrappers = requestsIn(resolver, file).open.flatMap(
    ({ at, url }) => (endsInWord(url) && file.ownerAt(at)) || [],
  );
  const holders = pathHoldersOf(file).flatMap(({ symbol, text }) => (endsInWord(text) ? symbol : []));
  const usersOf = (name: string) => resolver.view.filesUsing(name, Role.Mentions, { language: file.language });
  return [...wrappers, ...holders].flatMap(({ name, containers: [container] }) => {
    const users = usersOf(name);
    return users.length <= MAX_USERS || !container ? users : usersOf(container);
  });
}

/** The declarations that other files can name and whose value is a path. */
const pathHoldersOf = cached((file: CodeFile) =>
  file.listed.flatMap((symbol) => {
    const text = literalsIn(symbol.declaration.value).findLast((each) => /\/\w/.test(each));
    return text && (symbol.parent?.kind !== 'object' || symbol.containers.length > 0) ? [{ symbol, text }] : [];
  }),
);

function literalsIn(expr: Expr | undefined): string[] {
  if (expr?.kind === 'arithmetic' || expr?.kind === 'either') return expr.items.flatMap(literalsIn);
  return expr?.kind === 'literal' ? [expr.text] : [];
}
