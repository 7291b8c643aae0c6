// How many files mention, declare and import each name and module. It ranks code without resolving anything.
import { folderOf } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { FileFacts, nameKeysOf } from '../../facts/file-facts.js';
import { Role, nameKey, type NameRole } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { SourceFile, View } from '../../workspace/view.js';
import { standsForFolder } from './name-parts.js';

const MINOR_WEIGHT = 0.05;
const MINOR_FOLDERS = /(^|\/)_?(vendor|third_party|examples?|benches|benchmarks?|testdata)\//;
const MAX_COUNT = 0xffff;
const Count = { Mentions: 0, Declares: 1, Imports: 2 } as const;

/** Examples, benchmarks and copies of other projects. */
export const isInMinorFolder = (path: string): boolean => MINOR_FOLDERS.test(path);

/** The files that use a name, shared among those that declare it. An import is surer than a mention. */
function usageOf(mentions: number, declarations: number, imports: number): number {
  const declarers = Math.max(1, declarations);
  return (Math.max(0, mentions - declarers) + 3 * imports) / declarers ** 1.5;
}

/** For a few names, which the name index can count without a pass over the workspace. */
export function usageOfName(view: View, name: string): number {
  const count = (role: NameRole) => view.filesUsing(name, role, { parsedOnly: true }).length;
  return usageOf(count(Role.Mentions), count(Role.Declares), count(Role.Imports));
}

export class NameCounts {
  /** Three counts for each slot. Names that share a slot only blur the ranking. */
  private readonly counts: Uint16Array;
  private readonly shift: number;
  /** By `moduleKey`. */
  private readonly importers = new Map<string, number>();
  private readonly filesInFolder = new Map<string, number>();

  private constructor(fileCount: number) {
    const bits = Math.min(22, Math.max(16, Math.ceil(Math.log2(fileCount + 1)) + 9));
    this.counts = new Uint16Array(3 << bits);
    this.shift = 32 - bits;
  }

  static async of(view: View): Promise<NameCounts> {
    const usage = new NameCounts(view.files.size);
    for (const { path, packed, language } of view.files.values()) {
      const folder = folderOf(path);
      increase(usage.filesInFolder, folder);
      if (packed) usage.addNames(packed);
      if (packed) usage.addImports(language, folder, new FileFacts(packed));
      await pause();
    }
    return usage;
  }

  ofName(name: string): number {
    return this.ofKey(nameKey(name));
  }

  /** Grows with the use of the file's names and with the imports of the file or its folder. */
  ofFile({ path, packed, language }: SourceFile): number {
    let names = 0;
    for (const key of packed ? nameKeysOf(packed) : []) if (key & Role.Declares) names += Math.sqrt(this.ofKey(key));
    const folder = folderOf(path);
    const segments = segmentsOf(path.replace(/\.[^/]*$/, ''));
    const sharers = standsForFolder(language, segments.at(-1) ?? '') ? 1 : (this.filesInFolder.get(folder) ?? 1);
    const imports = this.importersOf(segments) + this.importersOf(segmentsOf(folder)) / Math.sqrt(sharers);
    const isMinor = language.isTestPath(path) || isInMinorFolder(path);
    return Math.sqrt((1 + names) * (1 + imports)) * (isMinor ? MINOR_WEIGHT : 1);
  }

  private importersOf(segments: readonly string[]): number {
    return this.importers.get(moduleKey(segments)) ?? 0;
  }

  private ofKey(key: number): number {
    const count = (which: number) => this.counts[this.slotOf(key) + which] ?? 0;
    return usageOf(count(Count.Mentions), count(Count.Declares), count(Count.Imports));
  }

  private slotOf(key: number): number {
    return 3 * (key >>> this.shift);
  }

  private addNames(packed: Uint8Array): void {
    const { counts } = this;
    const add = (at: number) => (counts[at] = Math.min(MAX_COUNT, (counts[at] ?? 0) + 1));
    for (const key of nameKeysOf(packed)) {
      const slot = this.slotOf(key);
      add(slot + Count.Mentions);
      if (key & Role.Declares) add(slot + Count.Declares);
      if (key & Role.Imports) add(slot + Count.Imports);
    }
  }

  private addImports({ dialects, conventions }: Language, folder: string, { imports }: FileFacts): void {
    const keys = new Set<string>();
    for (const { module, name } of imports) {
      const written = segmentsOf(module).filter((part) => !conventions.pathKeywords?.includes(part));
      // The path of a file may be written with its extension.
      const endsIn = (extension: string) => module.endsWith(extension);
      if (module.includes('/') && dialects.some(({ extensions }) => extensions.some(endsIn))) written.pop();
      const segments = module.startsWith('.') ? [...segmentsOf(folder), ...written] : written;
      // The name may itself be a module, as in `from a import b`.
      keys.add(moduleKey(segments)).add(moduleKey([...segments, name]));
    }
    for (const key of keys) increase(this.importers, key);
  }
}

const segmentsOf = (path: string) => path.split(/[/.:]+/).filter((part) => part && part !== 'src');

/** The last two segments tell most modules apart, however the start of the path is written. */
const moduleKey = (segments: readonly string[]) => segments.slice(-2).join('/');

function increase(counts: Map<string, number>, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
