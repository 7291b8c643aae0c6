// What a call invokes. In C++, its arguments bring in the functions of their own types' namespaces.
import { flatMap } from '../../base/collections.js';
import type { CallExpr } from '../../facts/model.js';
import {
  componentsOf,
  membersIn,
  namespaceOf,
  type CodeFile,
  type Engine,
  type Invocation,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { asMember } from '../../resolve/strategies/members.js';
import { namespacesOf } from './namespaces.js';
import { isC, isFunction, isMacro } from './symbols.js';

export function invocationsOf(engine: Engine, file: CodeFile, call: CallExpr): Invocation[] {
  const { calls } = engine;
  const named = membersIn(calls.lookUpCallee(file, call));
  const added = foundByArguments(engine, file, call, named);
  // Beside a function, `#define open open_file` is no variable whose value is called.
  const functions = named.filter(({ symbol }) => symbol.kind !== 'variable' || !isMacro(symbol));
  const isMixed = functions.length < named.length && functions.length > 0;
  const callee: Value =
    added.length > 0 || isMixed ? { kind: 'declared', members: [...functions, ...added] } : calls.calleeOf(file, call);
  return calls.invoke(file, call, callee);
}

function foundByArguments(
  engine: Engine,
  file: CodeFile,
  { callee, args, kind }: CallExpr,
  named: readonly Member[],
): Member[] {
  if (callee.kind !== 'name' || kind === 'new' || isC(file) || !named.every(({ symbol }) => symbol.kind === 'function'))
    return [];
  const elsewhere = flatMap([...namespacesOf(engine).visibleFrom(file, callee.name).values()], (symbols) =>
    symbols.filter((symbol) => isFunction(symbol) && !named.some((member) => member.symbol === symbol)),
  );
  if (elsewhere.length === 0) return [];
  const associated = new Set(
    flatMap(args, (arg) => namespacesAssociatedWith(engine, engine.expressions.typeOf(file, arg))),
  );
  return elsewhere.filter((symbol) => associated.has(namespaceOf(symbol))).map(asMember);
}

/** Type arguments are looked into this deep. */
const MAX_DEPTH = 3;

function namespacesAssociatedWith(engine: Engine, value: Value, depth = 0): string[] {
  const type = value.kind === 'variable' && !('bounds' in value.key) ? engine.types.ownType(value.owner) : value;
  if (type.kind !== 'instance' || depth > MAX_DEPTH) return [];
  const classes = engine.hierarchy
    .selfAndSupertypes(type)
    .flatMap((each) => (each.kind === 'instance' && each.symbol.file.isOwn ? each.symbol : []));
  return [
    ...classes.map(namespaceOf),
    ...flatMap(componentsOf(type), (part) => namespacesAssociatedWith(engine, part, depth + 1)),
  ];
}
