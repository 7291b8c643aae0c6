// Picks the `impl` that a call means, where its path names only a trait or several `impl`s would do.
import type { CallExpr, Expr, MemberExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  fromMembers,
  takesReceiver,
  writtenNameOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type Value,
} from '../../resolve/rules.js';

export function calleeOf(engine: Engine, file: CodeFile, call: CallExpr): Value {
  const named = engine.calls.calleeOf(file, call);
  const { callee } = call;
  if (callee.kind !== 'member') return named;
  const candidates = named.kind === 'declared' ? named.members : [];
  // `self.fmt(f)` inside `impl Display` means that block's `fmt`, and not that of `impl Debug`.
  const around = 'scope' in callee.object ? engine.types.enclosing(file, callee.object.scope) : undefined;
  const own = fromMembers(candidates.filter(({ symbol }) => symbol.parent === around));
  return own ?? calleeThroughTrait(engine, file, callee, call.args[0], candidates[0]) ?? named;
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
  const isOfTrait = ({ parent }: CodeSymbol) =>
    parent?.kind === 'impl' && writtenNameOf(parent.declaration.supers[0]) === traitName;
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
