// The rules for members and overrides, and what they are unless a language says otherwise.
import { NONE } from '../../base/collections.js';
import type { CallExpr, MemberExpr } from '../../facts/model.js';
import type { Language } from '../../workspace/language.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import type { Lookup, NameUsage } from '../names/lookup.js';
import type { Member, Value } from '../values.js';
import type { OwnedMember } from './inheritance.js';
import type { Access } from './members.js';

export interface MemberRules {
  /** Whether `order.create` never means a static member, and `Order.save` never one of instances. */
  separateStatics: boolean;
  /** Whether a field without a written type has the one that a base declares, and not that of its value. */
  fieldsInheritTypes: boolean;
  /** Whether a private method may override another, and be overridden. */
  overridesPrivateMembers: boolean;

  /** What `value.name` means. Undefined says that nothing known has such a member. */
  findMember(engine: Engine, value: Value, lookup: Lookup, access: Access): Value | undefined;
  /** What `value.name` means in the file that writes it, which may see extensions. `found` is what the value's type has. */
  memberAsSeen(engine: Engine, file: CodeFile, expr: MemberExpr, usage: NameUsage, found: Value): Value;
  /** The member that an assignment runs, where a read of the same name means `member`: a setter for its getter. */
  memberWrittenThrough(engine: Engine, file: CodeFile, member: Member): Member;
  /** The member that a keyword argument names, where a library gives it a meaning that no parameter shows. */
  memberNamedByKeyword(
    engine: Engine,
    file: CodeFile,
    call: CallExpr,
    keyword: string,
  ): { found: Value; isRead: boolean } | undefined;
  /** The members that are declared outside a type or function and name it as their owner. All if `name` is left out. */
  attachedMembersOf(engine: Engine, owner: CodeSymbol, name?: string): readonly CodeSymbol[];
  /** The blocks that add members and interfaces to a type from outside: `impl Display for Order`. */
  extensionsOf(engine: Engine, type: CodeSymbol): readonly CodeSymbol[];
  /** Whether two members of one name are of a sort, so that the one may take the other's place in a subtype. */
  canOverride(engine: Engine, method: CodeSymbol, base: CodeSymbol): boolean;
  /** Set where any extension may hold what implements a member. It alone then says whether a call of `base` may run `member`. */
  overrides?(engine: Engine, member: CodeSymbol, base: CodeSymbol, receiver: Value | undefined): boolean;
  /** Whether `method` implements `base` although its type does not name the type of `base`. */
  implementsImplicitly(engine: Engine, method: OwnedMember, base: OwnedMember): boolean;
  /** The members of a name for which `implementsImplicitly` may hold as the base. */
  implicitBasesNamed(engine: Engine, language: Language, name: string): readonly CodeSymbol[];
  /** The types that implement an interface without naming it, where those are to be listed. */
  implicitSubtypesOf(engine: Engine, type: CodeSymbol): CodeSymbol[];
}

export const DEFAULT_MEMBER_RULES: MemberRules = {
  separateStatics: false,
  fieldsInheritTypes: true,
  overridesPrivateMembers: false,
  findMember: ({ members }, value, lookup, access) => members.searchByKind(value, lookup, access),
  memberAsSeen: (_engine, _file, _expr, _usage, found) => found,
  memberWrittenThrough: (_engine, _file, member) => member,
  memberNamedByKeyword: () => undefined,
  attachedMembersOf: () => NONE,
  extensionsOf: () => [],
  canOverride: () => true,
  implementsImplicitly: () => false,
  implicitBasesNamed: () => NONE,
  implicitSubtypesOf: () => [],
};
