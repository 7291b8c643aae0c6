// What a call runs: a method, a function of the top level, `initialize`, or what `super` leads to.
import { NONE } from '../../base/collections.js';
import { type CallExpr, type MemberExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  declared,
  external,
  instance,
  matchArguments,
  membersIn,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Invocation,
  type Value,
} from '../../resolve/rules.js';
import { holderAround, isHolder, isSameAncestor, namespaceOf } from './ancestors.js';
import { seenFrom } from './constants.js';
import { OF_OBJECTS } from './core-methods.js';
import { isConstantName } from './extract/marks.js';
import { LIBRARY_METHOD, findMethod, inUsers, mixinMethodsNamed, nearestMethod, undeclaredMethod } from './methods.js';
import { ancestorsOfValue, isClassValue, mixinOfSelf, rootAncestorsOf } from './receivers.js';

const functionsNamed = searchFor('function', ({ kind }) => kind === 'function');

export function invocationsOf(engine: Engine, file: CodeFile, call: CallExpr): Invocation[] {
  const { calls, expressions } = engine;
  const { callee, kind } = call;
  if (kind === 'new')
    return alternativesOf(expressions.typeOf(file, callee)).flatMap((type) =>
      constructionsOf(engine, file, call, type),
    );
  if (callee.kind === 'name')
    return calls.invoke(file, call, lookUpFunction(engine, file, callee.name) ?? undeclaredFunction(callee.name));
  if (callee.kind !== 'member') return [{ callee: UNKNOWN }];
  if (callee.object.kind === 'super')
    return calls
      .invoke(file, call, methodOfSuper(engine, file, callee.object.scope, callee.name))
      .map((each) => ({ ...each, skipsNameLookup: true }));
  // `Integer(text)` calls a method, and names no class.
  const found = isConstantName(callee.name)
    ? findMethod(engine, file.language, expressions.typeOf(file, callee.object), callee.name)
    : calls.lookUpCallee(file, call);
  if (callee.object.kind !== 'self') return calls.invoke(file, call, found);
  const scope = file.symbolAt(callee.object.scope);
  if (found.kind === 'declared')
    return calls.invoke(file, call, found).map((each) => withRivals(engine, each, call, scope));
  return calls.invoke(file, call, undeclaredOnSelf(engine, file, callee, scope, found));
}

function constructionsOf(engine: Engine, file: CodeFile, call: CallExpr, type: Value): Invocation[] {
  const { language, rules } = file;
  const own = type.kind === 'class' ? namespaceOf(engine, type)?.type : undefined;
  if (type.kind !== 'class' || !own)
    return [{ callee: type.kind === 'external' || type.kind === 'class' ? LIBRARY_METHOD : UNKNOWN }];
  const find = (receiver: Value, name: string) =>
    nearestMethod(engine, language, ancestorsOfValue(engine, language, receiver), name, receiver);
  const [initialize, custom] = [find(type.of, 'initialize'), find(type, 'new')];
  const choice = initialize && rules.chooseOverload(engine, file, call, initialize.members);
  return [
    { callee: { kind: 'signature', parameters: [], result: type.of }, constructs: instance(own), choice },
    ...(custom ? engine.calls.invoke(file, { ...call, kind: 'call' }, custom) : NONE),
  ];
}

function methodOfSuper(engine: Engine, file: CodeFile, scope: number, name: string): Value {
  const { language } = file;
  const self = engine.functions.selfTypeAt(file, scope);
  const own = namespaceOf(engine, self);
  if (!own) return UNKNOWN;
  const all = ancestorsOfValue(engine, language, self);
  const further = all.slice(
    all.findIndex((each) => isSameAncestor(each, { ...own, side: isClassValue(self) ? 'class' : 'instance' })) + 1,
  );
  const mixin = mixinOfSelf(self);
  return (
    nearestMethod(engine, language, further, name, self) ??
    (mixin && inUsers(engine, mixin, self, name, true)) ??
    (mixin || name !== 'initialize' ? undeclaredMethod(engine, language, further, name, self) : LIBRARY_METHOD)
  );
}

/** A `def` outside any class is a method of every object. Of several, a file means its own, or that of a file which it requires. */
export function lookUpFunction(engine: Engine, file: CodeFile, name: string, isSure = true): Value | undefined {
  const all = functionsNamed(engine, file.language, name);
  const own = all.filter((each) => each.file === file);
  const required =
    all.length > own.length
      ? new Set(file.facts.imports.map((entry) => engine.imports.targetOf(file, entry).path))
      : undefined;
  const near = own.length > 0 ? own : all.filter((each) => required?.has(each.file.path));
  if (near.length > 0) return declared(near);
  const roots = rootAncestorsOf(engine, file.language, false);
  const inherited = nearestMethod(
    engine,
    file.language,
    roots,
    name,
    engine.standard.instanceOf(file.language, 'Object'),
  );
  if (inherited ?? all.length === 0) return inherited;
  const seen = seenFrom(engine, file.path, all);
  return isSure && !OF_OBJECTS.has(name) && seen.every((each) => each.file === seen[0]?.file)
    ? declared(seen)
    : UNKNOWN;
}

export const undeclaredFunction = (name: string): Value => (OF_OBJECTS.has(name) ? external(name) : UNKNOWN);

function undeclaredOnSelf(
  engine: Engine,
  file: CodeFile,
  { name }: MemberExpr,
  scope: CodeSymbol | undefined,
  found: Value,
): Value {
  const isAmongTests = file.language.isTestPath(file.path);
  const isShared = (each: CodeSymbol) => each.file.language.isTestPath(each.file.path) === isAmongTests;
  const isSure = found.kind === 'unknown' && functionsNamed(engine, file.language, name).every(isShared);
  // The taker of a block may run it on any object.
  const mayBeElsewhere = scope?.kind === 'closure' && !OF_OBJECTS.has(name);
  return lookUpFunction(engine, file, name, isSure) ?? (mayBeElsewhere ? UNKNOWN : found);
}

/** In a test, another definition than the nearest may be the one that runs. */
function withRivals(engine: Engine, invocation: Invocation, call: CallExpr, scope: CodeSymbol | undefined): Invocation {
  const [member] = membersIn(invocation.callee);
  const group = scope && (isHolder(scope) ? scope : holderAround(scope));
  if (group?.kind !== 'test' || !member || !invocation.choice) return invocation;
  const { name, parent, file } = member.symbol;
  const isInside = (holder: CodeSymbol | undefined): boolean =>
    holder?.parent !== undefined && (holder.parent === group || isInside(holder.parent));
  const rivals = [
    // A `let` of an inner group takes the place of an outer one, also for the hooks and the other `let`s of the outer group.
    ...(scope?.kind === 'test'
      ? NONE
      : group.file.named(name).filter((each) => each.kind === 'method' && isInside(each.parent))),
    // `config.include Helpers, type: :request` holds for some tests only.
    ...(parent?.kind === 'mixin' ? mixinMethodsNamed(engine, file.language, name) : NONE).filter(
      (each) => each.parent !== parent && file.language.isTestPath(each.file.path),
    ),
  ];
  const runnersUp = rivals.map((symbol) => matchArguments({ ...member, symbol }, call));
  return { ...invocation, choice: { ...invocation.choice, runnersUp } };
}
