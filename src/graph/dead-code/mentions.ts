// Names that stand in strings, directives and other text that no site explains. Each file's are kept on it as hashes.
import { cached } from '../../base/cache.js';
import { captures } from '../../base/text.js';
import { matchesOfWords, wordsIn } from '../../base/words.js';
import type { FileFacts } from '../../facts/file-facts.js';
import { FileFlag } from '../../facts/model.js';
import { nameKey } from '../../facts/names.js';
import { conventionsOf } from '../../languages/conventions.js';
import type { SourceFile, TextFile, View } from '../../workspace/view.js';

/** A string that is a name or a path to one, as reflection and configuration take. */
const QUOTED_NAME = /["'](?:[\w$.:]*[.:])?([\p{ID_Start}_$][\p{ID_Continue}$]*)["']/gu;
/** The fixed start of a name that is put together at run time: `"_on_" + event`, `f"_on_{event}"`, `"_on_%s"`. */
const QUOTED_START = /["'`](_*[a-zA-Z]\w{1,60}_|_+[a-zA-Z]\w{1,60})(?:["']\s*\+|[$#]?\{|%s)/g;

const MIN_START_LENGTH = 3;

/** How a text may stand for a name: as all of it, as its word (`count` for `count$`), or as its start or end. */
type Form = 'name' | 'word' | 'start' | 'end';

/** Its 53 bits are too many for two names of a workspace to share them by chance. */
const hashOf = (form: Form, text: string): number => nameKey(form + text) * 2 ** 21 + (nameKey(text + form) >>> 8);

const hashOfWord = (name: string) => hashOf('word', wordsIn(name)[0] ?? name);

const hashesOf = (form: Form, texts: Iterable<string>) => Array.from(new Set(texts), (text) => hashOf(form, text));

const keptFor = cached<SourceFile | TextFile, { hashes?: Float64Array; loose?: Float64Array }>(() => ({}));

/** Which of some names stand in text whose meaning is not known. */
export class Mentions {
  /** The hashes of the names' forms that have not been met. */
  private readonly lacking: Set<number>;

  constructor(names: readonly string[]) {
    this.lacking = new Set(names.flatMap(formsOf));
  }

  /** Only for the names that it was made with. */
  has(name: string): boolean {
    return formsOf(name).some((hash) => !this.lacking.has(hash));
  }

  addWords(text: string): void {
    this.add(hashesOf('word', wordsIn(text)));
  }

  addFile(view: View, file: SourceFile): void {
    this.add((keptFor(file).hashes ??= mentionsIn(view, file)));
  }

  /** Takes in a template, a configuration file, or code that was not parsed. */
  addTextFile(file: TextFile): void {
    if (file.kind !== 'prose') this.add((keptFor(file).hashes ??= wordsOfText(file)));
  }

  /** Takes in those of a file's own names that stand in it where the facts do not explain them, outside comments. */
  addIfUnexplained(view: View, file: SourceFile, names: readonly string[]): void {
    const loose = new Set((keptFor(file).loose ??= looseWordsIn(view, file)));
    this.add(
      hashesOf(
        'name',
        names.filter((name) => loose.has(hashOfWord(name))),
      ),
    );
  }

  private add(hashes: Iterable<number>): void {
    for (const hash of hashes) this.lacking.delete(hash);
  }
}

function formsOf(name: string): number[] {
  const word = wordsIn(name)[0] ?? name;
  const hashes = [hashOf('name', name), hashOf('word', word)];
  for (let length = MIN_START_LENGTH; length < name.length; length++)
    hashes.push(hashOf('start', name.slice(0, length)), hashOf('end', word.slice(-length)));
  return hashes;
}

function wordsOfText(file: TextFile): Float64Array {
  file.watch();
  return new Float64Array(hashesOf('word', wordsIn(file.read() ?? '')));
}

/** A file's strings, directives and macro bodies, and the parts that the grammar could not read. */
function mentionsIn(view: View, file: SourceFile): Float64Array {
  const [{ path }, conventions] = [file, conventionsOf(file)];
  const [facts, source] = [view.factsOf(path), view.sourceOf(path)];
  if (!facts || facts.flags & FileFlag.Unread) return new Float64Array(hashesOf('word', wordsIn(source)));
  const unread = [
    ...((conventions.directives && source.match(conventions.directives)) ?? []),
    ...facts.problems.map(({ start, end }) => {
      const lineEnd = source.indexOf('\n', end);
      return source.slice(source.lastIndexOf('\n', start) + 1, lineEnd < 0 ? undefined : lineEnd);
    }),
    ...facts.declarations.flatMap(({ kind, name, nameAt, end }) =>
      kind === 'macro' ? source.slice(nameAt + name.length, end) : [],
    ),
  ];
  return new Float64Array([
    ...hashesOf('name', captures(source, QUOTED_NAME)),
    ...hashesOf('start', conventions.computesNames ? captures(source, QUOTED_START) : []),
    ...hashesOf('start', conventions.pastedStarts ? captures(source, conventions.pastedStarts) : []),
    ...hashesOf('end', conventions.computedEnds ? captures(source, conventions.computedEnds) : []),
    ...(conventions.looseWordsAreUses ? hashesOf('word', wordsWithoutMeaning(facts, source)) : []),
    ...hashesOf('word', [...new Set(unread)].flatMap(wordsIn)),
  ]);
}

function* wordsWithoutMeaning(facts: FileFacts, source: string): Generator<string> {
  for (const { 0: word, index } of matchesOfWords(source))
    if ((facts.placeOfWord(index) ?? 'comment') !== 'comment') yield word;
}

function looseWordsIn(view: View, { path }: SourceFile): Float64Array {
  const facts = view.factsOf(path);
  const explained = new Set(facts?.exports.map(({ at }) => at));
  const checked = new Set<string>();
  const loose: string[] = [];
  for (const { 0: word, index } of matchesOfWords(view.sourceOf(path))) {
    if ((facts?.placeOfWord(index) ?? 'comment') === 'comment') continue;
    if (checked.size < checked.add(word).size) for (const { at } of facts?.sitesNamed(word) ?? []) explained.add(at);
    if (!explained.has(index)) loose.push(word);
  }
  return new Float64Array(hashesOf('word', loose));
}
