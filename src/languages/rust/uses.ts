// What may use a Rust item, and which imports are needed unseen.
import { Flag, ImportFlag, type Import } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import {
  DEFAULT_RULES,
  UNKNOWN,
  matchArguments,
  membersIn,
  type CodeFile,
  type Engine,
  type Rules,
} from '../../resolve/rules.js';
import { asMember } from '../../resolve/strategies/members.js';

export const useRules = {
  // A private item is visible in its module and in those below it.
  isHiddenFrom(symbol, file) {
    const module = symbol.file.path.replace(/(?:\/?\b(?:mod|lib|main))?\.\w+$/, '');
    const isPrivate = !symbol.is(Flag.Public | Flag.Exported | Flag.Override);
    return isPrivate && module !== '' && !file.path.startsWith(`${module}/`);
  },

  // With `#[path]`, a module's files may lie anywhere.
  mayBeNamedFrom: () => true,

  // The `x` of `x::parse()` may be a module.
  mayFollowUnknownQualifier: () => true,

  // `x::save(order)` passes the receiver as an argument.
  mayTakeArguments: (symbol, call) =>
    DEFAULT_RULES.mayTakeArguments(symbol, call) || matchArguments(asMember(symbol), call).isPossible,

  // `Order::new()` calls an associated function.
  isMethodReceiver: ({ kind }) => kind !== 'module' && kind !== 'class',

  // The methods of `impl Trait for T` are marked as overrides, and no others are.
  mayBeOverride: () => false,

  isImportNeeded: (engine, file, entry) => mayBeTrait(engine, file, entry) || mayServeSubmodule(engine, file, entry),
} satisfies Partial<Rules>;

/** `use std::io::Write;` is needed for `file.write_all(...)`. */
function mayBeTrait({ imports }: Engine, file: CodeFile, entry: Import): boolean {
  if (!/^\p{Lu}/u.test(entry.local)) return false;
  const members = membersIn(imports.lookUp(file, entry, 'qualifier') ?? UNKNOWN);
  return members.length === 0 || members.some(({ symbol }) => symbol.kind === 'trait');
}

/** A submodule may take the name by `use super::*`. */
const mayServeSubmodule = ({ view }: Engine, { path, language, facts }: CodeFile, { local }: Import) =>
  facts.imports.some(({ flags }) => flags & ImportFlag.Submodule) &&
  view.filesUsing(local, Role.Mentions, { language }).some((other) => other !== path);
