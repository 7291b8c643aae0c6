// Says what a use of a name means that is no call: a read, a write, a type or a key.
import { Flag, ParameterFlag, withoutCall, type CallExpr, type Expr, type Site, type TypeRef } from '../facts/model.js';
import type { Invocation } from './calls/calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import { UNKNOWN, alternativesOf, instance, isUnknown, membersIn, union, type Member, type Value } from './values.js';

export interface Referenced {
  members: readonly Member[];
  /** What it means only if a type that is not known is of a certain kind. */
  undecided?: readonly Member[];
  hasUnknownReceiver: boolean;
  /** Set for a key that only reads its member, as one in a query does. */
  isRead?: boolean;
}

export function resolveReference(engine: Engine, file: CodeFile, site: Site): Referenced {
  const { kind } = site;
  const expr = withoutNarrowing(site.expr);
  if (kind === 'key')
    return expr.kind === 'keyword'
      ? keywordArgument(engine, file, expr.name, expr.value)
      : keyOfLiteral(engine, file, expr);
  if (expr.kind === 'either') return memberOrName(engine, file, site, expr.items);
  const found = referenceTo(orModuleValue(engine, lookUpWritten(engine, file, kind, expr)));
  if (kind === 'write')
    found.members = found.members.map((member) => file.rules.memberWrittenThrough(engine, file, member));
  if (expr.kind === 'member' && mustBeNarrowed(engine, file, expr.object, found.members))
    return { members: [], undecided: found.members, hasUnknownReceiver: false };
  return (expr.kind === 'name' && typeOfSameName(engine, file, site, found)) || found;
}

/** After `module.exports = Order`, the `Order` of `const Order = require('./order')` is that class. */
function orModuleValue({ modules }: Engine, found: Value): Value {
  const value = found.kind === 'module' ? modules.asValue(found, 'value') : found;
  return value.kind === 'declared' ? value : found;
}

/** Where only some types of a union have a member, the code has told them apart in a way that is not followed. */
function mustBeNarrowed({ expressions }: Engine, file: CodeFile, object: Expr, found: readonly Member[]): boolean {
  if (found.length < 2 || new Set(found.map(({ symbol }) => symbol.parent)).size < 2) return false;
  const types = alternativesOf(expressions.typeOf(file, object)).filter(({ kind }) => kind === 'instance');
  return types.length > new Set(found.map(({ receiver }) => receiver)).size;
}

/** C#: beside a property `Color Color`, `Color.Red` starts at the type and `Color.Hue` at the property. */
function typeOfSameName(
  engine: Engine,
  file: CodeFile,
  { name, at, expr }: Site,
  found: Referenced,
): Referenced | undefined {
  const written = found.members[0]?.symbol.declaration.type;
  const isValue = found.members.every(({ symbol }) => symbol.kind === 'field' || symbol.kind === 'property');
  if (!isValue || written?.kind !== 'named' || written.path.at(-1) !== name) return undefined;
  const [next] = file.facts.sitesIn(at + name.length + 1, at + name.length + 2);
  const taken = next && withoutNarrowing(withoutCall(next.expr));
  if (taken?.kind !== 'member' || taken.object.kind !== 'name' || taken.object.name !== name) return undefined;
  const members = membersIn(engine.expressions.lookUp(file, taken, next?.kind === 'call' ? 'callee' : 'value'));
  if (members.length === 0) return { members: [], undecided: found.members, hasUnknownReceiver: false };
  const isStatic = members.every(({ symbol }) => symbol.is(Flag.Static) || symbol.kind === 'variant');
  return isStatic ? referenceTo(engine.expressions.lookUp(file, expr, 'type')) : undefined;
}

/** In `if (order.total) order.total.round()`, the second `total` is still that member. */
export const withoutNarrowing = (expr: Expr): Expr =>
  expr.kind === 'narrowed' ? withoutNarrowing(expr.operand) : expr;

const referenceTo = (found: Value): Referenced => ({
  members: namedIn(found),
  hasUnknownReceiver: isUndeclared(found),
});

/** Whether a lookup has found, or may find at run time, something that no known declaration has. */
const isUndeclared = (found: Value): boolean => isUnknown(found) || membersIn(found).some((each) => each.isUndeclared);

export const namedIn = (found: Value): Member[] =>
  membersIn(found).filter((each) => !each.isOverridden && !each.isUndeclared);

function lookUpWritten(engine: Engine, file: CodeFile, kind: Site['kind'], expr: Expr): Value {
  const { expressions } = engine;
  const named = expr.kind === 'type' ? lookUpTypeName(engine, file, expr.type) : fieldOfVariant(engine, file, expr);
  if (named) return named;
  if (kind === 'qualifier') {
    // With `interface Order {}` and `const Order = ...`, the path of a type starts at neither.
    const asType = expressions.lookUp(file, expr, 'type');
    return asType.kind === 'declared' ? asType : expressions.lookUp(file, expr, 'qualifier');
  }
  const found = expressions.lookUp(file, expr, 'value');
  // A name that is no value may still be a module or a type, as the `orders` of `orders::load` is.
  return found.kind === 'external' && expr.kind === 'name' ? expressions.lookUp(file, expr, 'qualifier') : found;
}

/** What the last name of a written type declares, also where it is a member of another: `T::Item`, `Self::Item`. */
export function lookUpTypeName(engine: Engine, file: CodeFile, type: TypeRef): Value | undefined {
  const { types, members } = engine;
  const memberOf = (owner: TypeRef, name: string) => {
    const of: Value = { kind: 'class', of: types.of(file, owner) };
    const found = members.find(of, { name, usage: 'type' }, file) ?? members.find(of, { name, usage: 'value' }, file);
    return !found || found.kind === 'class' ? UNKNOWN : found;
  };
  if (type.kind === 'projection') return memberOf(type.of, type.name);
  if (type.kind !== 'named') return undefined;
  const [found, name] = [types.lookUp(file, type), type.path.at(-1)];
  if (found.kind !== 'class' || !name || type.path.length === 1) return orTypeVariable(engine, file, type.scope, found);
  return memberOf({ ...type, path: type.path.slice(0, -1), args: [] }, name);
}

/** The `radius` of `Shape::Circle { radius }` belongs to the variant, though the value is a `Shape`. */
function fieldOfVariant(engine: Engine, file: CodeFile, expr: Expr): Value | undefined {
  if (expr.kind !== 'member' || expr.object.kind !== 'typed') return undefined;
  const [member] = membersIn(lookUpTypeName(engine, file, expr.object.type) ?? UNKNOWN);
  if (member?.symbol.kind !== 'variant') return undefined;
  return engine.members.findDeclared(instance(member.symbol), { name: expr.name, usage: 'value' });
}

/** The `T` of `class Box(Generic[T])` is also the variable of `T = TypeVar('T')`. */
function orTypeVariable({ scopes }: Engine, file: CodeFile, scope: number, found: Value): Value {
  if (found.kind !== 'class' || found.of.kind !== 'variable' || !file.rules.typesAreValues) return found;
  const variable = scopes.lookUp(file, scope, { name: found.of.key.name, usage: 'value' });
  const isTypeVariable = ({ symbol }: Member) => symbol.kind === 'variable' && symbol.declaration.generics.length > 0;
  return membersIn(variable).some(isTypeVariable) ? variable : found;
}

/** `case SMALL:` and `Limits{Small: 1}` name a member if the type has one, and else what is in scope. */
function memberOrName({ expressions }: Engine, file: CodeFile, { kind }: Site, items: readonly Expr[]): Referenced {
  const [first, ...others] = items.map(withoutNarrowing);
  const lookUp = (exprs: readonly Expr[]) =>
    union(
      exprs.flatMap((each) =>
        'name' in each || each.kind === 'declaration' ? expressions.lookUp(file, each, 'value') : [],
      ),
    );
  if (first?.kind !== 'member') return referenceTo(lookUp(items));
  const member = referenceTo(lookUp([first]));
  if (member.members.length > 0) return member;
  const named = membersIn(lookUp(others)).filter(({ symbol }) => ['variable', 'field'].includes(symbol.kind));
  const isOwnType = expressions.typeOf(file, first.object).kind === 'instance';
  if (kind === 'write' && !isOwnType) return { ...member, undecided: named };
  return named.length > 0 ? { members: named, hasUnknownReceiver: false } : member;
}

/** The `size` of `const box: Box = { size: 1 }` writes `Box.size`. */
function keyOfLiteral(engine: Engine, file: CodeFile, expr: Expr): Referenced {
  const key = expr.kind === 'declaration' ? file.symbolAt(expr.index) : undefined;
  if (!key?.parent) return referenceTo(UNKNOWN);
  const expected = engine.functions.expectedTypeOf(key.parent);
  const found = file.rules
    .typesOfLiteral(engine, key.parent, expected)
    .flatMap((type) => engine.members.find(type, { name: key.name, usage: 'value' }, file) ?? []);
  const written = found.flatMap(namedIn).filter(({ symbol }) => symbol.parent !== key.parent);
  // A literal is only one of the types of a union.
  if (new Set(found.flatMap((each) => namedIn(each)[0]?.symbol ?? [])).size > 1)
    return { members: [], undecided: written, hasUnknownReceiver: false };
  return {
    members: written,
    hasUnknownReceiver: written.length === 0 && (found.some(isUndeclared) || mayBeAnyType(expected)),
  };
}

/** Where a literal's place expects no type of the workspace, the literal may be passed on as any type from there. */
const mayBeAnyType = (expected: Value): boolean =>
  alternativesOf(expected).some((type) => type.kind !== 'instance' || !type.symbol.file.isOwn);

/** The `grams` of `Parcel(grams=20)` writes that field, unless a constructor has such a parameter. */
function keywordArgument(engine: Engine, file: CodeFile, name: string, call: Expr): Referenced {
  if (call.kind !== 'call' && call.kind !== 'new') return referenceTo(UNKNOWN);
  const special = file.rules.memberNamedByKeyword(engine, file, call, name);
  if (special) return { ...referenceTo(special.found), isRead: special.isRead };
  const found = engine.calls
    .invocationsOf(file, call)
    .map((invocation) => filledBy(engine, file, call, name, invocation));
  return {
    members: found.flatMap(({ members }) => members),
    hasUnknownReceiver: found.some((each) => each.hasUnknownReceiver),
  };
}

function filledBy(
  { members }: Engine,
  file: CodeFile,
  call: CallExpr,
  name: string,
  invocation: Invocation,
): Referenced {
  const { callee, choice, constructs } = invocation;
  const [match] = choice?.matches ?? [];
  const parameter = match?.parameters[call.args.findIndex((arg) => arg.kind === 'keyword' && arg.name === name)];
  const isParameter = parameter !== undefined && !(parameter.flags & ParameterFlag.KeywordRest);
  // An annotation's elements are methods.
  const usage = constructs?.kind === 'instance' && constructs.symbol.kind === 'interface' ? 'callee' : 'value';
  const fields = namedIn((constructs && members.findDeclared(constructs, { name, usage })) ?? UNKNOWN);
  if (isParameter) {
    const own = fields.filter(({ symbol }) => match && isDeclaredAsParameter(symbol, match.member.symbol));
    return { members: own, hasUnknownReceiver: false };
  }
  // `replace(parcel, grams=1)` and `orders.filter(status='new')` pass the name on.
  const mayPassItOn = file.rules.typesAreValues || isUnknown(callee);
  return { members: fields, hasUnknownReceiver: fields.length === 0 && mayPassItOn };
}

/** The `X` of `record Point(int X)` is both a parameter and a field. */
const isDeclaredAsParameter = (field: CodeSymbol, constructor: CodeSymbol) =>
  field.parent?.kind === 'record' &&
  field.declaration.start >= constructor.declaration.start &&
  field.declaration.end <= constructor.declaration.end;
