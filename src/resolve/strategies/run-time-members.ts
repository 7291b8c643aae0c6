// For languages in which other code can give an object a member that its class does not declare.
import type { Expr } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import type { Sureness } from '../faults/model.js';
import type { MemberUse } from '../faults/rules.js';
import { selfAndSubtypes } from '../members/inheritance.js';
import { instance, withoutClass } from '../values.js';

/** The names of classes that are written to be completed by a subclass. */
const PARTIAL_CLASS = /Mixin$|^_?(?:Base|Abstract)|Base$/;

/** Undefined if a subtype has the member, or if any code assigns to a member of that name from outside its class. */
export function absenceAtRunTime(
  engine: Engine,
  { type, site: { name, kind }, receiver }: MemberUse,
): Sureness | undefined {
  const { language } = type.file;
  const isAssigned = engine
    .filesUsing(name, Role.Mentions, { language })
    .some((file) =>
      file.facts
        .sitesNamed(name)
        .some(({ kind, expr }) => kind === 'write' && expr.kind === 'member' && !isSelf(engine, file, expr.object)),
    );
  if (isAssigned || subtypeMayHave(engine, type, name)) return undefined;
  const isOwnCode = withoutClass(receiver).kind === 'variable';
  if (isOwnCode && PARTIAL_CLASS.test(type.name)) return 'subtype';
  if (isOwnCode && kind === 'call') return 'certain';
  // Nothing holds a value to its annotation, so it may be of another class that has the member.
  return engine.declarationsNamed(name, { language }).length > 0 ? 'subtype' : 'certain';
}

const isSelf = ({ expressions }: Engine, file: CodeFile, object: Expr) =>
  expressions.typeOf(file, object).kind === 'variable';

export function subtypeMayHave({ inheritance, members }: Engine, type: CodeSymbol, name: string): boolean {
  const [, ...subtypes] = selfAndSubtypes(inheritance, type);
  return subtypes.some((subtype) => members.find(instance(subtype), { name, usage: 'value' }) !== undefined);
}
