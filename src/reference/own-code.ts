import { pause } from '../base/slices.js';
import { Flag, isTypeKind } from '../facts/model.js';
import { CodeFile, type CodeSymbol } from '../resolve/index.js';
import type { Language } from '../workspace/language.js';
import type { SourceFile, View } from '../workspace/view.js';
import { entryOf } from './entries.js';
import type { Entry, Listing } from './model.js';
import { isInside } from './module-names.js';

const entriesByFile = new WeakMap<SourceFile, readonly Entry[]>();

/** What a file of the workspace exports, with the public members. */
export function exportedBy(view: View, file: SourceFile): readonly Entry[] {
  let entries = entriesByFile.get(file);
  if (!entries) {
    const facts = view.factsOf(file.path);
    const symbols = facts ? new CodeFile(file, facts).symbols : [];
    entries = symbols
      .filter((symbol) => symbol.name && symbol.kind !== 'namespace' && !symbol.is(Flag.Implicit) && isPublic(symbol))
      .map((symbol) => entryOf(symbol, { name: symbol.name, container: symbol.containers.join('.') }));
    entriesByFile.set(file, entries);
  }
  return entries;
}

/** Each file outside the tests is a module that goes by its path. */
export async function ownListings(
  view: View,
  { language, module, signal }: { language?: Language | undefined; module?: string | undefined; signal?: AbortSignal },
): Promise<Listing[]> {
  const files = [...view.files.values()]
    .filter((file) => (!language || file.language === language) && (!module || isInside(file.path, module)))
    .filter((file) => !file.language.isTestPath(file.path));
  if (files.some(({ packed }) => !packed)) view.requireParsed();
  const listings: Listing[] = [];
  for (const file of files) {
    if (!entriesByFile.has(file)) await pause(signal);
    listings.push({ module: file.path, entries: exportedBy(view, file) });
  }
  return listings.sort((a, b) => (a.module < b.module ? -1 : 1));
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
  const isOpen = symbol.is(Flag.Public) || kind === 'impl' || kind === 'variant' || parent?.kind === 'trait';
  return isOpen && (!parent || isPublic(parent));
}
