// Names that stand in strings, directives and other text that no site explains.
import { groupBy } from '../../base/collections.js';
import { offsetsOfWord, wordsIn } from '../../base/words.js';
import { FileFlag } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import type { TextFile } from '../../workspace/view.js';

/** A string that is a name or a path to one, as reflection and configuration take. */
const QUOTED_NAME = /["'](?:[\w$.:]*[.:])?([\p{ID_Start}_$][\p{ID_Continue}$]*)["']/gu;
/** The fixed start of a name that is put together at run time: `"_on_" + event`, `f"_on_{event}"`, `"_on_%s"`. */
const QUOTED_START = /["'`](_*[a-zA-Z]\w{1,60}_|_+[a-zA-Z]\w{1,60})(?:["']\s*\+|\$?\{|%s)/g;

/** Which of some names stand in text whose meaning is not known. */
export class Mentions {
  private readonly found = new Set<string>();
  private readonly starts = new Set<string>();

  /** A name such as `count$` is found by its word. */
  private readonly namesByWord: ReadonlyMap<string, readonly string[]>;

  constructor(private readonly names: ReadonlySet<string>) {
    this.namesByWord = groupBy([...names], (name) => wordsIn(name)[0] ?? name);
  }

  has(name: string): boolean {
    if (this.found.has(name)) return true;
    for (let length = 3; length < name.length; length++) if (this.starts.has(name.slice(0, length))) return true;
    return false;
  }

  /** For text that could not be parsed at all. */
  addWords(text: string): void {
    for (const word of wordsIn(text)) for (const name of this.namesByWord.get(word) ?? []) this.found.add(name);
  }

  /** Takes in a file's strings, directives and macro bodies, and the parts that the grammar could not read. */
  addFile(file: CodeFile, source: string): void {
    const { conventions } = file.language;
    if (file.facts.flags & FileFlag.Unread) return this.addWords(source);
    for (const [, name = ''] of source.matchAll(QUOTED_NAME)) this.add(name);
    if (conventions.computesNames) for (const [, start = ''] of source.matchAll(QUOTED_START)) this.starts.add(start);
    if (conventions.directives) this.addWords(source.match(conventions.directives)?.join('\n') ?? '');
    for (const { start, end } of file.facts.problems) {
      const lineEnd = source.indexOf('\n', end);
      this.addWords(source.slice(source.lastIndexOf('\n', start) + 1, lineEnd < 0 ? undefined : lineEnd));
    }
    for (const { kind, name, nameAt, end } of file.facts.declarations)
      if (kind === 'macro') this.addWords(source.slice(nameAt + name.length, end));
  }

  /** Takes in a template, a configuration file, or code that was not parsed. */
  addTextFile(file: TextFile): void {
    if (file.kind !== 'prose') this.addWords(file.read() ?? '');
  }

  /** Takes in a name that stands in its own file where the facts do not explain it, outside comments. */
  addIfUnexplained({ facts }: CodeFile, source: string, name: string): void {
    const explained = new Set([...facts.sitesNamed(name), ...facts.exports].map(({ at }) => at));
    const isLoose = (at: number) => !explained.has(at) && (facts.placeOfWord(at) ?? 'comment') !== 'comment';
    if (offsetsOfWord(source, name).some(isLoose)) this.add(name);
  }

  private add(name: string): void {
    if (this.names.has(name)) this.found.add(name);
  }
}
