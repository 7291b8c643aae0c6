// `require`, `require_relative`, `load` and `autoload`. They bind no name, since every constant is global.
import { ImportFlag, calledNameOf, type CallExpr, type Expr } from '../../../facts/model.js';
import type { RubyBuilder } from './builder.js';
import type { WrittenCall } from './calls.js';

const LOADERS = new Set(['require', 'require_relative', 'require_dependency', 'load', 'autoload']);
/** `File.expand_path('x', __dir__)`, `File.join(__dir__, 'x')`, `"#{__dir__}/x"` and `File.dirname(__FILE__) + '/x'`. */
const BESIDE_FILE = /__dir__|dirname\(__FILE__\)/;

export function addImport(builder: RubyBuilder, { node, name, isOnSelf, args }: WrittenCall, call: CallExpr): void {
  const position = name === 'autoload' ? 1 : 0;
  const written = isOnSelf && LOADERS.has(name) ? args[position] : undefined;
  if (!written) return;
  const plain = builder.nameIn(written)?.name;
  const relative = name === 'require_relative' ? plain : pathFromFile(builder.text(written), call.args[position]);
  const module = relative === undefined ? plain : /^\.\.?\//.test(relative) ? relative : `./${relative}`;
  if (!module || written.type === 'simple_symbol' || (name === 'load' && !/\.r(?:b|ake)$/.test(module))) return;
  // Only `require_relative` says for certain where its file is, and in a branch it may not run.
  const isCertain = name === 'require_relative' && builder.branchEnd === undefined;
  builder.addUnboundImport(module, isCertain ? 0 : ImportFlag.Conditional, written.start, node.start);
}

/** The path from the file's folder that some code puts together. */
function pathFromFile(code: string, value: Expr | undefined): string | undefined {
  if (!value || !/__(?:dir|FILE)__/.test(code)) return undefined;
  const parts = textsIn(value)?.filter(Boolean);
  if (!parts?.length) return undefined;
  // `File.expand_path('../x', __FILE__)` starts at the file itself.
  const path = parts.join('/').replace(/\/+/g, '/').replace(/^\//, '');
  return BESIDE_FILE.test(code) ? path : path.startsWith('../') ? path.slice('../'.length) : undefined;
}

/** Undefined if any part is computed. */
function textsIn(expr: Expr): string[] | undefined {
  if (expr.kind === 'literal') return [expr.text];
  const isOfPaths = expr.kind === 'call' && ['expand_path', 'join', 'dirname', '+'].includes(calledNameOf(expr));
  const left = isOfPaths && expr.callee.kind === 'member' && expr.callee.name === '+' ? [expr.callee.object] : [];
  const parts = (isOfPaths ? [...left, ...expr.args] : expr.kind === 'arithmetic' ? expr.items : undefined)?.map(
    textsIn,
  );
  return parts?.every((part) => part !== undefined) ? parts.flat() : undefined;
}
