// Names that stand in strings, directives and other text that no site explains.
import type { Declaration } from '../../facts/model.js';
import { sourceKindOf } from '../../languages/index.js';
import type { CodeFile } from '../../resolve/index.js';

const WORDS = /[\p{ID_Start}_$][\p{ID_Continue}$]*/gu;
const IN_WORD = /[\p{ID_Continue}$]/u;
/** A string that is a name or a path to one, as reflection and configuration take. */
const QUOTED_NAME = /["'](?:[\w$.:]*[.:])?([\p{ID_Start}_$][\p{ID_Continue}$]*)["']/gu;
/** The fixed start of a name that is put together at run time: `"_on_" + event`, `f"_on_{event}"`, `"_on_%s"`. */
const QUOTED_START = /["'`](_*[a-zA-Z]\w{1,60}_|_+[a-zA-Z]\w{1,60})(?:["']\s*\+|\$?\{|%s)/g;

/** Which of some names stand in text whose meaning is not known. */
export class Mentions {
  private readonly found = new Set<string>();
  private readonly starts = new Set<string>();

  constructor(private readonly names: ReadonlySet<string>) {}

  has(name: string): boolean {
    if (this.found.has(name)) return true;
    for (let length = 3; length < name.length; length++) if (this.starts.has(name.slice(0, length))) return true;
    return false;
  }

  /** For text that could not be parsed at all. */
  addWords(text: string): void {
    for (const word of text.match(WORDS) ?? []) this.add(word);
  }

  /** Takes in a file's strings, directives and macro bodies, and the parts that the grammar could not read. */
  addFile(file: CodeFile, source: string): void {
    const { conventions } = file.language;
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

  /** Takes in a name that stands in its own file where the facts show no use, no declaration and no comment. */
  addIfUnexplained({ path, facts }: CodeFile, source: string, name: string): void {
    const commentStart = sourceKindOf(path)?.dialect.lexical.commentStart;
    const known = new Set([...facts.sitesNamed(name), ...facts.imports, ...facts.exports].map(({ at }) => at));
    for (let at = source.indexOf(name); at >= 0; at = source.indexOf(name, at + name.length)) {
      if (known.has(at) || IN_WORD.test(source.charAt(at - 1) + source.charAt(at + name.length))) continue;
      if (commentStart?.test(source.slice(source.lastIndexOf('\n', at) + 1, at))) continue;
      const explains = ({ nameAt, docStart, docEnd }: Declaration) => nameAt === at || (docStart <= at && at < docEnd);
      if (!facts.declarations.some(explains)) return this.add(name);
    }
  }

  private add(name: string): void {
    if (this.names.has(name)) this.found.add(name);
  }
}
