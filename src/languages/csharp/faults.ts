// What does not compile in C#.
import { Flag, ImportFlag, isTypeKind } from '../../facts/model.js';
import { GLOBAL_IMPORT_MARK, Role } from '../../facts/names.js';
import {
  isWhollyRead,
  lackOfFields,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type FileImport,
  type Rules,
} from '../../resolve/rules.js';
import {
  absenceInClass,
  classFaultRules,
  hasModifier,
  selfAndSupertypes,
} from '../../resolve/strategies/implementers.js';

/** A source generator may add to a partial type. */
const isComplete = (engine: Engine, type: CodeSymbol) =>
  selfAndSupertypes(engine, type).every((each) => isWhollyRead(each.file) && !each.is(Flag.Partial));

/** A generator names what it writes after a member with an attribute: `Size` for `_size`, `SaveCommand` for `SaveAsync`. */
function mayBeGenerated({ inheritance }: Engine, type: CodeSymbol, name: string): boolean {
  const stemOf = (member: CodeSymbol) => member.name.replace(/^(?:m?_|On)|Async$/g, '').toLowerCase();
  const members = type.is(Flag.Partial) && isTypeKind(type.kind) ? inheritance.membersOf(type) : [];
  return members.some((each) => each.declaration.decorators.length > 0 && name.toLowerCase().includes(stemOf(each)));
}

/** A file's own, and the `global using`s of all. */
const importsOf = (engine: Engine, file: CodeFile): FileImport[] =>
  [file, ...engine.filesUsing(GLOBAL_IMPORT_MARK, Role.Declares, { language: file.language })].flatMap((each) =>
    each.facts.imports
      .filter(({ flags }) => each === file || flags & ImportFlag.Global)
      .map((entry) => ({ file: each, entry })),
  );

/** `order.ToJson()` may be an extension method of any library that is imported, or of one of ours that was not followed. */
function mayBeExtension(engine: Engine, file: CodeFile, name: string): boolean {
  const { language } = file;
  return (
    engine.declarationsNamed(name, { language }).some((each) => each.is(Flag.Static)) ||
    [...engine.view.manifests.values()].some((text) => text.includes('<Using ')) ||
    importsOf(engine, file).some(
      ({ file: user, entry }) => !/^System\b/.test(entry.module) && engine.imports.targetOf(user, entry).external,
    )
  );
}

function isRequired(member: CodeSymbol): boolean {
  if (member.is(Flag.Static | Flag.Conditional)) return false;
  if (member.parent?.kind !== 'interface') return hasModifier(member, 'abstract');
  // A property without code is a field.
  return member.kind === 'field' || (member.kind === 'method' && member.is(Flag.Bodiless));
}

export const faultRules = {
  ...classFaultRules(isComplete, isRequired),

  absenceOfName(engine, file, site) {
    if (file.symbols.some((type) => mayBeGenerated(engine, type, site.name))) return undefined;
    const mayBeImported =
      !/^\p{Lu}/u.test(site.name) || importsOf(engine, file).some(({ entry }) => entry.flags & ImportFlag.Static);
    return absenceInClass(engine, file, site, (type) => !mayBeImported && isComplete(engine, type));
  },

  absenceOfMember(engine, { file, type, site, receiver }) {
    if (selfAndSupertypes(engine, type).some((each) => mayBeGenerated(engine, each, site.name))) return undefined;
    const isDoubtful = site.kind === 'call' && receiver.kind !== 'class' && mayBeExtension(engine, file, site.name);
    const isOwnKind = ['class', 'struct', 'interface', 'record', 'enum'].includes(type.kind);
    return isOwnKind && isComplete(engine, type) && !isDoubtful ? 'certain' : 'library';
  },

  checkOfArguments(_engine, _file, { expr }, { parent }) {
    // Every struct can be made without arguments.
    const isDefault =
      expr.kind === 'new' && expr.args.length === 0 && /\bstruct\b/.test(parent?.declaration.signature ?? '');
    if (isDefault || parent?.is(Flag.Partial)) return undefined;
    return 'certain';
  },

  // `new Order { Id = 1 }` must set each `required` member.
  faultsOfInitialiser(engine, file, { at, value, keys }) {
    const type = engine.expressions.typeOf(file, value);
    if (type.kind !== 'instance' || type.symbol.file.isStandard) return [];
    const members = selfAndSupertypes(engine, type.symbol).flatMap((each) => engine.inheritance.membersOf(each));
    if (members.some(({ kind, declaration }) => kind === 'constructor' && declaration.decorators.length > 0)) return [];
    const lacking = members.filter((member) => hasModifier(member, 'required') && !keys.includes(member.name));
    return lackOfFields(at, type.symbol, lacking);
  },
} satisfies Partial<Rules>;
