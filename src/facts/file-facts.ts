// The reading side of a file's packed facts.
import { firstAbove } from '../base/collections.js';
import type { ByteReader } from './bytes.js';
import { HeapReader } from './heap-reader.js';
import { HEADER_WORDS, Header } from './layout.js';
import {
  SITE_KINDS,
  type Alias,
  type Declaration,
  type Export,
  type Handover,
  type Import,
  type Initialiser,
  type Local,
  type Shorthand,
  type Site,
  type SyntaxProblem,
  type WordFacts,
} from './model.js';
import { ROLE_MASK, nameKey, type NameRole } from './names.js';
import { PackedDeclaration } from './packed-declaration.js';

export interface Position {
  line: number;
  column: number;
}

export interface FactCounts {
  functions: number;
  types: number;
  calls: number;
}

function headerOf(packed: Uint8Array): Uint32Array {
  return new Uint32Array(packed.buffer, packed.byteOffset, HEADER_WORDS);
}

/** The sorted name keys of packed facts, without decoding them. `packed` must start at a multiple of four. */
export function nameKeysOf(packed: Uint8Array): Uint32Array {
  return new Uint32Array(packed.buffer, packed.byteOffset + 4 * HEADER_WORDS, headerOf(packed)[Header.NameCount]);
}

export function countsOf(packed: Uint8Array): FactCounts {
  const header = headerOf(packed);
  return {
    functions: header[Header.FunctionCount] ?? 0,
    types: header[Header.TypeCount] ?? 0,
    calls: header[Header.CallCount] ?? 0,
  };
}

/** The place of `key` (from `nameKey`) among `keys`, or -1. */
export function findNameKey(keys: Uint32Array, key: number): number {
  const at = firstAbove(keys, key + ROLE_MASK) - 1;
  return at >= 0 && (keys[at] ?? 0) >= key ? at : -1;
}

function isInRun(runs: readonly number[], offset: number): boolean {
  const above = firstAbove(runs, offset);
  return above % 2 === 1 || runs[above - 1] === offset;
}

/** Reads one file's packed facts. Making one is cheap; each part is decoded when first asked for, and then kept. */
export class FileFacts {
  private readonly header: Uint32Array;
  private readonly keys: Uint32Array;
  private readonly siteOffsets: Uint32Array;
  private readonly heap: HeapReader;
  private decodedDeclarations: readonly Readonly<Declaration>[] | undefined;
  private decodedImports: readonly Import[] | undefined;
  private decodedExports: readonly Export[] | undefined;
  private decodedLines: readonly number[] | undefined;
  private decodedWords: Omit<WordFacts, 'filter'> | undefined;
  private localOffsets: Uint32Array | undefined;

  constructor(readonly packed: Uint8Array) {
    this.header = headerOf(packed);
    this.keys = nameKeysOf(packed);
    this.siteOffsets = new Uint32Array(packed.buffer, this.keys.byteOffset + this.keys.byteLength, this.keys.length);
    const bytes = Buffer.from(packed.buffer, packed.byteOffset, packed.length);
    this.heap = new HeapReader(bytes, 4 * HEADER_WORDS + 2 * this.keys.byteLength);
  }

  get flags(): number {
    return this.word(Header.Flags);
  }

  get packageName(): string {
    return this.heap.string(this.word(Header.PackageName));
  }

  get summary(): string {
    return this.heap.string(this.word(Header.Summary));
  }

  /** A declaration comes after its parent. */
  get declarations(): readonly Readonly<Declaration>[] {
    let previousStart = 0;
    return (this.decodedDeclarations ??= this.table(Header.Declarations, (from, index) => {
      const declaration = new PackedDeclaration(this.heap, from, index, previousStart);
      previousStart = declaration.start;
      return declaration;
    }));
  }

  get imports(): readonly Import[] {
    return (this.decodedImports ??= this.table(Header.Imports, (from) => ({
      module: this.heap.string(from.number()),
      name: this.heap.string(from.number()),
      local: this.heap.string(from.number()),
      flags: from.number(),
      scope: from.number() - 1,
      at: from.number(),
      nameAt: from.number(),
      localAt: from.number(),
      statementAt: from.number(),
    })));
  }

  get exports(): readonly Export[] {
    return (this.decodedExports ??= this.table(Header.Exports, (from) => ({
      name: this.heap.string(from.number()),
      value: this.heap.expr(from.number()),
      at: from.number(),
      nameAt: from.number(),
      valueAt: from.number(),
    })));
  }

  get problems(): readonly SyntaxProblem[] {
    return this.table(Header.Problems, (from) => ({
      start: from.number(),
      end: from.number(),
      missing: this.heap.string(from.number()),
    }));
  }

  get shorthands(): readonly Shorthand[] {
    return this.table(Header.Shorthands, (from) => {
      const start = from.number();
      return { start, nameAt: start + from.number() };
    });
  }

  get aliases(): readonly Alias[] {
    return this.table(Header.Aliases, (from) => ({
      name: this.heap.string(from.number()),
      local: this.heap.string(from.number()),
    }));
  }

  get initialisers(): readonly Initialiser[] {
    return this.table(Header.Initialisers, (from) => ({
      at: from.number(),
      value: this.heap.expr(from.number()),
      keys: from.list(() => this.heap.string(from.number())),
    }));
  }

  get handovers(): readonly Handover[] {
    return this.table(Header.Handovers, (from) => ({
      at: from.number(),
      value: this.heap.expr(from.number()),
      type: this.heap.type(from.number()),
    }));
  }

  /** Where the word that starts at an offset stands. Undefined for code that the extractor understood. */
  placeOfWord(offset: number): 'comment' | 'string' | 'code' | undefined {
    const { comments, strings, unexplained } = (this.decodedWords ??= {
      comments: this.offsets(Header.Comments),
      strings: this.offsets(Header.Strings),
      unexplained: this.offsets(Header.Unexplained),
    });
    if (isInRun(comments, offset)) return 'comment';
    if (isInRun(strings, offset)) return 'string';
    return unexplained[firstAbove(unexplained, offset) - 1] === offset ? 'code' : undefined;
  }

  /** The offset of each line's start; line 1 is at index 0. */
  get lineStarts(): readonly number[] {
    return (this.decodedLines ??= this.offsets(Header.Lines));
  }

  lineAt(offset: number): number {
    return firstAbove(this.lineStarts, offset);
  }

  positionAt(offset: number): Position {
    const line = this.lineAt(offset);
    return { line, column: offset - (this.lineStarts[line - 1] ?? 0) + 1 };
  }

  local(index: number): Local {
    const offsets = this.offsetsOfLocals();
    return {
      type: this.heap.optionalType(offsets[2 * index] ?? 0),
      value: this.heap.optionalExpr(offsets[2 * index + 1] ?? 0),
    };
  }

  get locals(): Local[] {
    return Array.from({ length: this.offsetsOfLocals().length / 2 }, (_, index) => this.local(index));
  }

  /** False only if the file certainly does not use the name in that role. */
  mayUse(name: string, role: NameRole): boolean {
    const key = this.keys[findNameKey(this.keys, nameKey(name))];
    return key !== undefined && (key & role) === role;
  }

  /** In source order. */
  sitesNamed(name: string): Site[] {
    const sites: Site[] = [];
    this.readSites(this.siteOffsets[findNameKey(this.keys, nameKey(name))] ?? 0, sites, (found) => found === name);
    return sites.sort(byPosition);
  }

  /** The sites that lie in `[start, end)`, in source order. */
  sitesIn(start = 0, end = Infinity): Site[] {
    const sites: Site[] = [];
    for (const offset of this.siteOffsets) this.readSites(offset, sites, (_, at) => at >= start && at < end);
    return sites.sort(byPosition);
  }

  /** How often each name is used, without decoding any expression. */
  siteCounts(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const offset of this.siteOffsets) {
      this.readSites(offset, [], (name) => {
        counts.set(name, (counts.get(name) ?? 0) + 1);
        return false;
      });
    }
    return counts;
  }

  private readSites(first: number, sites: Site[], wanted: (name: string, at: number) => boolean): void {
    for (let offset = first; offset !== 0;) {
      const from = this.heap.at(offset);
      const sameKey = from.number();
      offset = sameKey < offset ? sameKey : 0;
      const name = this.heap.string(from.number());
      for (let left = from.number(), place = 0, expr = 0; left > 0; left--) {
        place += from.signed();
        expr += from.signed();
        const at = Math.floor(place / SITE_KINDS.length);
        if (wanted(name, at))
          sites.push({ kind: from.oneOf(SITE_KINDS, place % SITE_KINDS.length), name, at, expr: this.heap.expr(expr) });
      }
    }
  }

  private offsetsOfLocals(): Uint32Array {
    if (this.localOffsets) return this.localOffsets;
    const from = this.heap.at(this.word(Header.Locals));
    return (this.localOffsets = new Uint32Array(Math.min(2 * from.number(), this.packed.length)).map(() =>
      from.number(),
    ));
  }

  private offsets(field: number): number[] {
    let offset = 0;
    return this.table(field, (from) => (offset += from.number()));
  }

  private word(field: number): number {
    return this.header[field] ?? 0;
  }

  private table<T>(field: number, readRow: (from: ByteReader, index: number) => T): T[] {
    const from = this.heap.at(this.word(field));
    return from.list((index) => readRow(from, index));
  }
}

const byPosition = (a: Site, b: Site) => a.at - b.at;
