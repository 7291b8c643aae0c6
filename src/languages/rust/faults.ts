// What does not compile in Rust.
import { EVERY_NAME, Flag, calledNameOf, isFunctionKind, isTypeKind, type Import } from '../../facts/model.js';
import {
  fieldsOf,
  isWhollyRead,
  lackOfFields,
  lookUpTypeName,
  membersIn,
  workspaceTypesIn,
  writtenNameOf,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Fault,
  type MemberUse,
  type Rules,
} from '../../resolve/rules.js';
import { hasSameArity, unimplemented } from '../../resolve/strategies/implementers.js';

export const faultRules = {
  absenceOfMember(engine, use) {
    const { type, site, receiver } = use;
    // A derive that is not the standard library's may write any method.
    if (site.kind === 'call' && derivesOf(type).some((name) => !PLAIN_DERIVES.test(name))) return undefined;
    const isField = site.kind !== 'call' && receiver.kind !== 'class' && type.kind === 'struct';
    const isVariant = type.kind === 'enum' && receiver.kind === 'class' && /^\p{Lu}\p{Ll}/u.test(site.name);
    const isMethod =
      site.kind === 'call' && (type.kind === 'struct' || type.kind === 'enum') && !mayBeOfTrait(engine, use);
    return (isField || isVariant || isMethod) && !type.is(Flag.Conditional) && !isRewritten(type)
      ? 'certain'
      : 'library';
  },

  // A macro may write any item, and a derive one that is named after its type.
  absenceOfExport({ view }, module, name) {
    const { facts, symbols, path } = module;
    // Beside a `mod time`, `time::Date` may still be the crate's. The top of a crate is not always known.
    const own = /(?:^|\/)src\/(?:.*\/)?(?!(?:lib|main|mod)\.rs)(\w+)(?:\/mod)?\.rs$/.exec(path)?.[1];
    const dependency = new RegExp(`^(?:\\[.*\\.)?${own?.replaceAll('_', '[-_]')}\\b`, 'm');
    if (!own || [...view.manifests.values()].some((text) => dependency.test(text))) return 'library';
    const mayBeWritten =
      facts.imports.some((entry) => entry.name === EVERY_NAME && entry.scope < 0) ||
      symbols.some((symbol) => isRewritten(symbol) || (isTypeKind(symbol.kind) && name.startsWith(symbol.name))) ||
      invokesMacros(module);
    return mayBeWritten ? 'library' : 'certain';
  },

  checkOfArguments: (_engine, _file, _site, callee) => (isRewritten(callee) ? undefined : 'certain'),

  // `Point { x, y }` must give every field.
  faultsOfInitialiser(engine, file, { at, value, keys }) {
    const named = value.kind === 'typed' ? lookUpTypeName(engine, file, value.type) : undefined;
    const [type, ...others] = named
      ? membersIn(named).map(({ symbol }) => symbol)
      : workspaceTypesIn([engine.expressions.typeOf(file, value)]);
    if (!type || others.length > 0 || (type.kind !== 'struct' && type.kind !== 'variant')) return [];
    if (type.file.isStandard || type.is(Flag.Conditional) || isRewritten(type) || !isWhollyRead(type.file)) return [];
    const given = keys.map((key) => key.replace('r#', ''));
    const fields = fieldsOf(type);
    return lackOfFields(
      at,
      type,
      fields.filter((field) => !field.is(Flag.Conditional) && !given.includes(field.name)),
    );
  },

  faultsOfDeclaration: (engine, symbol) => (symbol.kind === 'impl' ? faultsOfImpl(engine, symbol) : []),
} satisfies Partial<Rules>;

/** What the standard derives and blanket implementations give. */
const STANDARD_METHOD =
  /^(?:clone\w*|default|eq|ne|cmp|partial_cmp|lt|le|gt|ge|min|max|clamp|hash\w*|fmt|(?:try_)?(?:from|into)|to_(?:string|owned)|borrow\w*|type_id|(?:de)?serialize|source)$/;

/** Whether a method may be that of a library's trait, or one that a macro writes. */
function mayBeOfTrait(engine: Engine, { file, type, site: { name } }: MemberUse): boolean {
  const { imports, hierarchy } = engine;
  const impls = type.file.rules.extensionsOf(engine, type);
  const isOfLibrary = (impl: CodeSymbol) =>
    impl.declaration.supers.length > workspaceTypesIn(hierarchy.basesOf(impl)).length;
  const mayBeTrait = (entry: Import) =>
    !/^[a-z]/.test(entry.name) &&
    !/^(?:std|core|alloc)\b/.test(entry.module) &&
    (entry.name === EVERY_NAME || imports.targetOf(file, entry).path === undefined);
  return (
    STANDARD_METHOD.test(name) ||
    impls.some((impl) => isOfLibrary(impl) || isRewritten(impl)) ||
    file.facts.imports.some(mayBeTrait) ||
    engine.declarationsNamed(name, { language: file.language }).some(({ parent }) => parent?.kind === 'trait') ||
    [type, ...impls].some((each) => invokesMacros(each.file))
  );
}

/** A call outside any function is a macro's, which may write items. */
const invokesMacros = (file: CodeFile) =>
  file.facts
    .sitesIn()
    .some(
      ({ kind, at }) => kind === 'call' && !isFunctionKind(file.ownerAt(at)?.kind ?? 'impl') && !isInType(file, at),
    );

const isInType = (file: CodeFile, at: number) => ['struct', 'enum', 'variable'].includes(file.ownerAt(at)?.kind ?? '');

const PLAIN_DERIVES = /^(?:Clone|Copy|Debug|Default|Eq|Hash|Ord|PartialEq|PartialOrd|Serialize|Deserialize|Error)$/;

const derivesOf = ({ declaration }: CodeSymbol): string[] => declaration.supers.map(writtenNameOf);

const PLAIN_ATTRIBUTES =
  /^(?:derive|doc|cfg|cfg_attr|repr|allow|expect|warn|deny|inline|cold|must_use|non_exhaustive|deprecated|serde|test|track_caller|instrument|async_trait|command|arg|clap|error|default)$/;

/** An attribute macro may replace the item that it stands on. */
const isRewritten = ({ declaration }: CodeSymbol): boolean =>
  declaration.decorators.some((decorator) => !PLAIN_ATTRIBUTES.test(calledNameOf(decorator)));

function faultsOfImpl({ hierarchy }: Engine, impl: CodeSymbol): Fault[] {
  const { file, declaration } = impl;
  const [trait] = workspaceTypesIn(hierarchy.basesOf(impl));
  if (trait?.kind !== 'trait' || [trait, impl].some((each) => isRewritten(each) || !isWhollyRead(each.file))) return [];
  const [own, declared] = [file.childrenOf(impl.index), trait.file.childrenOf(trait.index)];
  const matches = (a: CodeSymbol, b: CodeSymbol) => a.name === b.name && hasSameArity(a, b);
  const holdsMacro = (block: CodeSymbol, members: readonly CodeSymbol[]) =>
    block.file.facts
      .sitesIn(block.declaration.start, block.declaration.end)
      .some(
        ({ kind, at }) =>
          kind === 'call' && !members.some((each) => at >= each.declaration.outerStart && at < each.declaration.end),
      );
  const lacking = declared.filter(
    (member) => member.is(Flag.Bodiless) && !member.is(Flag.Conditional) && !own.some((each) => matches(each, member)),
  );
  const stray = own.filter(
    (member) =>
      member.kind === 'method' && !member.is(Flag.Conditional) && !declared.some((each) => matches(each, member)),
  );
  if (lacking.length + stray.length === 0 || holdsMacro(impl, own) || holdsMacro(trait, declared)) return [];
  return [
    ...lacking.map((member) => unimplemented(declaration.start, declaration.typeText, member)),
    ...stray
      .filter(({ name }) => !lacking.some((member) => member.name === name))
      .map(({ name, declaration: { nameAt } }): Fault => ({
        ...{ kind: 'unimplemented', at: nameAt, name },
        reason: `${trait.name} has no such method as this ${name}`,
      })),
  ];
}
