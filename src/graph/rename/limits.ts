// What cannot be renamed, and what may be tied to its name by code that the workspace does not hold.
import { Refusal } from '../../base/refusal.js';
import { shorten } from '../../base/text.js';
import { Flag, isFunctionKind, withoutCall } from '../../facts/model.js';
import { conventionsOf } from '../../languages/conventions.js';
import { takesReceiver, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { linkedBy, type Occurrence } from '../uses/occurrences.js';
import type { Meaning } from './family.js';

const IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

export function requireRenamable({ view }: Resolver, target: CodeSymbol, newName: string): void {
  const { name, kind, id, file, declaration, parent } = target;
  const { identifier = IDENTIFIER, privatePrefix = '', reservedWords } = conventionsOf(file);
  if (kind === 'constructor' && name !== parent?.name)
    throw new Refusal(`${id} is a constructor, whose name is fixed. Rename its type.`);
  const isWritten = identifier.test(name) && view.sourceOf(file.path).startsWith(name, declaration.nameAt);
  if (!isWritten || kind === 'test' || kind === 'route' || kind === 'namespace')
    throw new Refusal(`${id} has no name of its own in the code that could be replaced.`);
  const shown = JSON.stringify(shorten(newName, 100));
  if (newName === name) throw new Refusal(`${id} is already named ${shown}.`);
  if (!identifier.test(newName) || newName.startsWith(privatePrefix) !== name.startsWith(privatePrefix))
    throw new Refusal(`${shown} is not a valid name for ${id}.`);
  if (reservedWords.includes(newName)) throw new Refusal(`${shown} is a reserved word. Choose another name.`);
}

/** Throws a `Refusal` where the rename is certain to break something. */
export function doubtsAbout(
  resolver: Resolver,
  family: ReadonlySet<CodeSymbol>,
  meanings: readonly Meaning[],
  newName: string,
): string[] {
  const renamed = meanings.flatMap(({ symbols, occurrence }) =>
    symbols.some((each) => family.has(each)) ? occurrence : [],
  );
  for (const { file, links, word, line } of renamed) {
    const linked = file ? links.flatMap((link) => linkedBy(resolver, file, link).symbols) : [];
    const other = linked.find(({ name }) => name !== word);
    if (other)
      throw new Refusal(
        `At ${file?.path}:${line}, "${word}" is another name for ${other.id}. Rename that, or edit the export by hand.`,
      );
  }
  const shared = renamed.filter((occurrence) => mayBeLibraryMember(resolver, occurrence));
  return [
    ...new Set(
      [...family].flatMap((symbol) => doubtAbout(resolver, symbol) ?? resolver.doubtAboutRename(symbol, newName) ?? []),
    ),
    ...shared.map(({ path, line }) => `At ${path}:${line}, the name may also mean a library's member.`),
  ];
}

/** `(clock ?? Date).now()` */
function mayBeLibraryMember(resolver: Resolver, { file, sites }: Occurrence): boolean {
  return sites.some(({ expr }) => {
    const named = withoutCall(expr);
    const receiver = file && named.kind === 'member' ? resolver.typeOfExpression(file, named.object) : undefined;
    return receiver?.kind === 'union' && receiver.items.some(({ kind }) => kind === 'external');
  });
}

function doubtAbout(resolver: Resolver, symbol: CodeSymbol): string | undefined {
  const { name, id, file } = symbol;
  const { calledByName, entryNames, overridesUnmarked, satisfiesByShape } = conventionsOf(file);
  const owner = symbol.is(Flag.Local) ? undefined : resolver.ownerOf(symbol);
  const isRoot = (owner !== undefined || symbol.parent?.kind === 'impl') && resolver.overriddenBy(symbol).length === 0;
  if (isRoot && resolver.describingPartOf(symbol).is(Flag.Override | Flag.ExplicitImplementation))
    throw new Refusal(`${id} implements a member of a library, so it must keep that name.`);
  if (owner ? calledByName?.test(name) : isFunctionKind(symbol.kind) && entryNames?.includes(name))
    return `The language or its library may call ${id} by its name.`;
  if (extendsLibraryType(resolver, symbol)) return `Some calls of ${id} may mean a library's own method.`;
  const isShape =
    satisfiesByShape && owner?.kind === 'interface' && symbol.kind === 'method' && !symbol.is(Flag.Private);
  if (isShape && resolver.implementationsOf(symbol).length === 0)
    return `Nothing here implements ${id}, so a library's type may.`;
  const isUnmarked = isRoot && !symbol.is(Flag.Private) && overridesUnmarked?.(symbol);
  return isUnmarked && mayBeKnownToLibrary(resolver, symbol, owner)
    ? `${id} may override a member of a library's type.`
    : undefined;
}

function mayBeKnownToLibrary(resolver: Resolver, symbol: CodeSymbol, owner: CodeSymbol | undefined): boolean {
  // A library's interface may also store a value under the names of its fields.
  const isStored = owner !== undefined && (symbol.kind === 'field' || symbol.kind === 'variant');
  if (isStored || !conventionsOf(symbol.file).implementsAnywhere)
    return owner !== undefined && resolver.hasLibraryBase(owner);
  // A block that extends a library's type stands for it.
  const holder = owner ?? symbol.parent;
  return holder !== undefined && resolver.mayBeOverride(symbol, holder);
}

/** `static Trim(this string text)` */
function extendsLibraryType(resolver: Resolver, symbol: CodeSymbol): boolean {
  const [first] = symbol.declaration.parameters;
  if (!symbol.is(Flag.Static) || !first?.type || !takesReceiver(symbol)) return false;
  const type = resolver.typeOfExpression(symbol.file, { kind: 'typed', type: first.type });
  return type.kind === 'external' || (type.kind === 'instance' && type.symbol.file.isStandard);
}
