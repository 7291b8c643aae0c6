// The workspace's own public declarations, in the form of a library's, so that one search covers both.
import { Cache, cached } from '../base/cache.js';
import { byPath } from '../base/paths.js';
import { Flag, isTypeKind } from '../facts/model.js';
import { isInside } from '../packages/installed/module-names.js';
import { CodeFile, type CodeSymbol } from '../resolve/index.js';
import type { Language } from '../workspace/language.js';
import { prepareFiles } from '../workspace/prepare-files.js';
import type { InTime, SourceFile, View } from '../workspace/view.js';
import { entryOf } from './entries.js';
import type { Listing } from './model.js';

const keptFor = cached((): { listing?: Listing } => ({}));

/** What a file of the workspace exports, with the public members. */
export function listingOf(view: View, file: SourceFile): Listing {
  const kept = keptFor(file);
  if (kept.listing) return kept.listing;
  const facts = view.factsOf(file.path);
  const symbols = facts ? new CodeFile(file, facts).symbols : [];
  const entries = symbols
    .filter((symbol) => symbol.name && symbol.kind !== 'namespace' && !symbol.is(Flag.Implicit) && isPublic(symbol))
    .map((symbol) => entryOf(symbol, { name: symbol.name, container: symbol.containers.join('.') }));
  return (kept.listing = { module: file.path, entries, cache: new Cache() });
}

/** Each file outside the tests is a module that goes by its path. Those for which there is no time are left out. */
export async function ownListings(
  view: View,
  { language, module, inTime }: { language?: Language | undefined; module?: string | undefined; inTime: InTime },
): Promise<Listing[]> {
  const files = [...view.files.values()]
    .filter((file) => (!language || file.language === language) && (!module || isInside(file.path, module)))
    .filter((file) => !file.language.isTestPath(file.path));
  const isDone = (file: SourceFile) => keptFor(file).listing !== undefined;
  await prepareFiles(view, files, isDone, (file) => listingOf(view, file), inTime);
  return files.sort(byPath).flatMap((file) => keptFor(file).listing ?? []);
}

function isPublic(symbol: CodeSymbol): boolean {
  const { kind, parent, file, declaration } = symbol;
  if (symbol.is(Flag.Test) || (symbol.is(Flag.Local) && parent)) return false;
  if (kind === 'namespace') return true;
  if (parent && !isTypeKind(parent.kind) && !['module', 'namespace', 'impl'].includes(parent.kind)) return false;
  const owner = kind === 'impl' ? declaration.type : declaration.owner;
  const ownerHere =
    owner?.kind === 'named' ? file.named(owner.path.at(-1) ?? '').find((each) => isTypeKind(each.kind)) : undefined;
  if (ownerHere && !ownerHere.is(Flag.Public)) return false;
  const isVisible = symbol.is(Flag.Public) || kind === 'impl' || kind === 'variant' || parent?.kind === 'trait';
  return isVisible && (!parent || isPublic(parent));
}
