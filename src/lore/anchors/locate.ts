// Finds where anchored code is now. Every id here is a workspace's.
import { fileNameOf } from '../../base/paths.js';
import { isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { routesOf } from '../../frameworks/frameworks.js';
import { isRouteName } from '../../graph/names/route-search.js';
import { definitionsOf } from '../../graph/names/symbol-lookup.js';
import { idOf, type CodeNode } from '../../graph/nodes.js';
import { sourceKindOf } from '../../languages/index.js';
import { CodeSymbol, type CodeFile, type Resolver } from '../../resolve/index.js';
import { contentHash } from '../../workspace/content-hash.js';
import { passageOf, type Passage, type ResolvedView } from './passage.js';
import { namePartsOf, plainName, splitId } from './symbol-ids.js';
import { isWord } from './tokens.js';

/** What a namesake elsewhere must share with the anchored code to count as that code, moved and edited. */
const MIN_LIKENESS = 0.6;
/** Shorter code is too common to be recognised once it has neither its file nor its qualified name. */
const MIN_DISTINCT_TOKENS = 12;
/** Code with a new name is the old code, edited a little, if it keeps this share of its words and adds few. */
const RENAMED = { minWords: 3, minKept: 0.85, minLikeness: 0.7 };
const SEARCHED_WORDS = 8;
const SEARCHED_FILES = 20;

export interface AnchorMatch {
  id: string;
  isSame: boolean;
}

export interface AnchorHistory {
  /** Where it was last found. */
  seenAs: string | undefined;
  /** Whether it had overloads, one of which may since have taken its id. */
  hadSiblings: boolean;
  isExcluded(id: string): boolean;
}

export function locate(
  code: ResolvedView,
  old: Passage,
  { seenAs, hadSiblings, isExcluded }: AnchorHistory,
): AnchorMatch | undefined {
  const inPlace = (id: string) => {
    const found = namesakesAt(code, id).filter((target) => idOf(target) === id || !isExcluded(idOf(target)));
    const same = found.find((target) => old.isSameAs(passageOf(code, target)));
    if (same) return { id: idOf(same), isSame: true };
    // An overload's id changes with its parameters, and when it gains or loses a sibling.
    const successors = hadSiblings ? found.filter((target) => matchOf(code, old, target)) : found;
    const edited = found.find((target) => idOf(target) === id) ?? likeliest(code, old, successors);
    return edited && { id: idOf(edited), isSame: false };
  };
  const unmoved = inPlace(old.id);
  if (unmoved) return unmoved;
  const followed = seenAs === undefined ? undefined : inPlace(seenAs);
  if (followed?.isSame) return followed;
  const [best] = matchesElsewhere(code, old, SEARCHED_FILES)
    .filter(({ id }) => !isExcluded(id))
    .sort((a, b) => Number(b.isSame) - Number(a.isSame) || closeness(b.id, old.id) - closeness(a.id, old.id));
  return best?.isSame ? best : (followed ?? best);
}

/** The ids of all else that `locate` could take for this code. */
export function lookalikesOf(code: ResolvedView, passage: Passage): string[] {
  // More files than `locate` searches, since deleting files later brings others into its range.
  const others = matchesElsewhere(code, passage, 3 * SEARCHED_FILES);
  const ids = [...namesakesAt(code, passage.id).map(idOf), ...others.map(({ id }) => id)];
  return [...new Set(ids)].filter((id) => id !== passage.id);
}

/** Whether code whose own file is gone may have gone to this one. It is far cheaper than `locate`. */
export function mayBeIn(code: ResolvedView, old: Passage, path: string): boolean {
  return targetsIn(code, old, path).some((target) => matchOf(code, old, target));
}

function namesakesAt({ resolver }: ResolvedView, id: string): CodeNode[] {
  const { path, name } = splitId(id);
  const file = resolver.file(path);
  if (!file || !name) return file ? [file] : [];
  const plain = plainName(name);
  return symbolsIn(resolver, file, name).filter((symbol) => {
    const qualified = symbol.qualifiedName;
    return qualified === plain || (name.startsWith(qualified) && symbol.id === id);
  });
}

/** Those that a symbol of this name could have become. Routes are in no file's own list. */
function symbolsIn(resolver: Resolver, file: CodeFile, name: string): readonly CodeSymbol[] {
  if (!isRouteName(name)) return file.listed.filter((symbol) => isTypeKind(symbol.kind) || resolver.isMainPart(symbol));
  // A test's title may look like a route.
  const tests = file.listed.filter((symbol) => isRouteName(symbol.name));
  return [...routesOf(resolver, [file.language]).filter((route) => route.file === file), ...tests];
}

function likeliest(code: ResolvedView, old: Passage, targets: readonly CodeNode[]): CodeNode | undefined {
  const likeness = (target: CodeNode) => old.likenessTo(passageOf(code, target), '');
  return targets.toSorted((a, b) => likeness(b) - likeness(a))[0];
}

function matchesElsewhere(code: ResolvedView, old: Passage, maxFiles: number): AnchorMatch[] {
  const language = sourceKindOf(old.path)?.language;
  const paths = new Set([
    old.path,
    ...filesSharingWords(code, old).slice(0, maxFiles),
    ...(old.name ? [] : filesLike(code, old).slice(0, maxFiles)),
  ]);
  const targets = new Set([
    ...(old.name ? namesakesOf(code, old) : []),
    ...[...paths].flatMap((path) => targetsIn(code, old, path)),
  ]);
  return [...targets]
    .filter((target) => (target instanceof CodeSymbol ? target.file : target).language === language)
    .flatMap((target) => matchOf(code, old, target) ?? []);
}

const namesakesOf = (code: ResolvedView, { name }: Passage): readonly CodeSymbol[] =>
  isRouteName(name) ? routesOf(code.resolver).filter((route) => route.name === name) : definitionsOf(code, name);

function targetsIn({ resolver }: ResolvedView, old: Passage, path: string): readonly CodeNode[] {
  const file = resolver.file(path);
  return !file ? [] : old.name ? symbolsIn(resolver, file, old.name) : [file];
}

function matchOf(code: ResolvedView, old: Passage, target: CodeNode): AnchorMatch | undefined {
  const isSymbol = target instanceof CodeSymbol;
  const keepsName = isSymbol
    ? target.qualifiedName === plainName(splitId(old.id).name)
    : fileNameOf(target.path) === fileNameOf(old.path);
  const now = passageOf(code, target);
  const isMovedAndRenamed = isSymbol && !keepsName && now.path !== old.path;
  if (old.tokens.length < (isMovedAndRenamed ? MIN_DISTINCT_TOKENS : 1)) return undefined;
  // Formatting alone does not triple a text, and this spares reading the tokens of most.
  if (!keepsName && now.text.length > 3 * old.text.length + 2000) return undefined;
  if (old.isSameAs(now)) return { id: now.id, isSame: true };
  if (isSymbol && !keepsName) return isRenamedAndEdited(old, now, target) ? { id: now.id, isSame: false } : undefined;
  // A file is seldom renamed without its imports changing, and it has enough words to be known by.
  const mayBeEdited = keepsName || old.words.size >= MIN_DISTINCT_TOKENS;
  const signature = isSymbol ? target.declaration.signature : '';
  const needed = keepsName ? MIN_LIKENESS : (1 + MIN_LIKENESS) / 2;
  return mayBeEdited && old.likenessTo(now, signature) >= needed ? { id: now.id, isSame: false } : undefined;
}

function isRenamedAndEdited(old: Passage, now: Passage, target: CodeSymbol): boolean {
  // A class has all the words of its only method.
  if (target.containers.length !== namePartsOf(splitId(old.id).name).length - 1) return false;
  const { signature } = target.declaration;
  const { mine, shared } = old.overlapWith(now, signature);
  return (
    mine >= (now.path === old.path ? RENAMED.minWords : MIN_DISTINCT_TOKENS) &&
    shared >= RENAMED.minKept * mine &&
    old.likenessTo(now, signature) >= RENAMED.minLikeness
  );
}

/** The files that use the rarest of its longer names. */
function filesSharingWords({ view }: ResolvedView, old: Passage): string[] {
  const language = sourceKindOf(old.path)?.language;
  const lists = [...old.words]
    .filter((word) => isWord(word) && word !== old.name)
    .sort((a, b) => b.length - a.length)
    .slice(0, SEARCHED_WORDS)
    .map((word) => view.filesUsing(word, Role.Mentions, { language }))
    .sort((a, b) => a.length - b.length);
  return [...new Set(lists.flat())];
}

/** The files with the same bytes or the same file name. */
function filesLike({ view }: ResolvedView, old: Passage): string[] {
  const hashes = [old.text, old.text.replaceAll('\n', '\r\n')].map((text) => contentHash(Buffer.from(text)));
  const name = fileNameOf(old.path);
  return [...view.files.values()]
    .filter(({ path, hash }) => hashes.includes(hash) || fileNameOf(path) === name)
    .map(({ path }) => path)
    .sort((a, b) => closeness(b, old.path) - closeness(a, old.path));
}

/** How much two ids agree at their ends and at their starts. */
function closeness(a: string, b: string): number {
  const length = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < length && a[head] === b[head]) head++;
  while (tail < length && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return head + tail;
}
