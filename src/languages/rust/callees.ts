// Picks the `impl` that a call means, where its path names only a trait or several `impl`s would do.
import type { CallExpr, Expr, MemberExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  external,
  fromMembers,
  takesReceiver,
  writtenNameOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type Value,
} from '../../resolve/rules.js';
import { methodAround } from './impl-choice.js';
import { bindPattern, traitNameOf } from './impls.js';

export function calleeOf(engine: Engine, file: CodeFile, call: CallExpr): Value {
  const named = engine.calls.calleeOf(file, call);
  const { callee } = call;
  if (callee.kind !== 'member') return named;
  const candidates = named.kind === 'declared' ? named.members : [];
  if (candidates.length === 1 && handsOnToLibrary(engine, file, call, callee)) return external(callee.name);
  const qualified = ofWrittenTrait(engine, file, callee, candidates);
  if (qualified) return qualified;
  // `self.fmt(f)` inside `impl Display` means that trait's `fmt`, and not that of `impl Debug`.
  const around = 'scope' in callee.object ? engine.types.enclosing(file, callee.object.scope) : undefined;
  const trait = traitNameOf(around);
  const isOfSameTrait = ({ symbol: { parent } }: Member) =>
    parent === around || (trait !== '' && traitNameOf(parent) === trait);
  const own = fromMembers(candidates.filter(isOfSameTrait));
  return own ?? calleeThroughTrait(engine, file, callee, call.args[0], candidates[0]) ?? named;
}

/** In `impl Stack for Vec<u8> { fn push(&mut self, x: u8) { self.push(x) } }`, the call is of `Vec`'s own `push`. */
function handsOnToLibrary(
  { types }: Engine,
  file: CodeFile,
  { args }: CallExpr,
  { object, name }: MemberExpr,
): boolean {
  const receiver = object.kind === 'self' ? object : args[0];
  const method = receiver?.kind === 'self' ? methodAround(file, receiver.scope) : undefined;
  const impl = method?.parent;
  if (method?.name !== name || impl?.kind !== 'impl') return false;
  const isOnSelf = object.kind === 'self' || ('name' in object && object.name === writtenNameOf(impl.declaration.type));
  const self = types.ownType(impl);
  const isOfLibrary = self.kind === 'external' || (self.kind === 'instance' && self.symbol.file.isStandard);
  return isOnSelf && isOfLibrary;
}

/** `<Id as From<u8>>::from(x)` says which `impl` it means. If none of ours is that one, a library or a macro has it. */
function ofWrittenTrait(
  { types }: Engine,
  file: CodeFile,
  { object }: MemberExpr,
  candidates: readonly Member[],
): Value | undefined {
  const trait = object.kind === 'type' && object.type.kind === 'intersection' ? object.type.items[1] : undefined;
  const written = candidates.filter(({ symbol }) => !symbol.file.isStandard && symbol.parent?.kind === 'impl');
  if (trait?.kind !== 'named' || written.length === 0) return undefined;
  const wanted = trait.args.map((arg) => types.of(file, arg));
  const fitting = written.filter(({ symbol }) => {
    const own = symbol.parent?.declaration.supers[0];
    if (own?.kind !== 'named' || own.path.at(-1) !== trait.path.at(-1)) return false;
    return own.args.every((arg, i) => bindPattern(types.of(symbol.file, arg), wanted[i] ?? UNKNOWN, new Map()));
  });
  return fromMembers(fitting) ?? UNKNOWN;
}

/** `Display::fmt(order, f)` runs the `impl` for the type of its first argument. `found` is what the path itself names. */
function calleeThroughTrait(
  engine: Engine,
  file: CodeFile,
  { object, name }: MemberExpr,
  firstArgument: Expr | undefined,
  found: Member | undefined,
): Value | undefined {
  const traitName = 'name' in object ? object.name : '';
  const holder = found?.receiver?.kind === 'class' ? found.receiver.of : undefined;
  const isOnType = holder?.kind === 'instance' && holder.symbol.kind !== 'trait';
  if (!/^\p{Lu}[^A-Z]/u.test(traitName) || isOnType || (found && !holder)) return undefined;
  const isOfTrait = ({ parent }: CodeSymbol) => traitNameOf(parent) === traitName;
  const written = engine.declarationsNamed(name, { language: file.language }).filter(isOfTrait);
  if (written.length === 0) return undefined;
  const self = written.every(takesReceiver) ? engine.expressions.typeOf(file, firstArgument) : UNKNOWN;
  // In `Default::default()`, only the type that the caller expects picks the `impl`.
  if (self.kind === 'unknown') return found && !found.symbol.file.isStandard ? undefined : UNKNOWN;
  const member = engine.members.find({ kind: 'class', of: self }, { name, usage: 'callee' }, file);
  return member?.kind === 'declared'
    ? fromMembers(member.members.filter(({ symbol }) => isOfTrait(symbol)))
    : undefined;
}
