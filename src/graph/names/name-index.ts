// The names of all functions and types, in a few long strings that a search scans natively.
import { cached } from '../../base/cache.js';
import { append } from '../../base/collections.js';
import { GramFilter } from '../../base/gram-filter.js';
import { pause } from '../../base/slices.js';
import type { TextRows } from '../../base/text-rows.js';
import { FileFacts } from '../../facts/file-facts.js';
import { isFunctionKind, isListed, isTypeKind } from '../../facts/model.js';
import { CodeFile, mayBeLesserPart } from '../../resolve/index.js';
import type { SourceFile, View } from '../../workspace/view.js';
import { isMarkedTest } from '../test-code.js';

const SEGMENT_FILES = 256;
/** A smaller segment is rebuilt along with new files, so that edits do not leave many tiny ones. */
const SMALL_SEGMENT_FILES = 16;

export const RowFlag = { Test: 1, MayBeLesserPart: 2 } as const;
export const ROW_FLAG_RANGE = 4;

export type NameGroup = 'function' | 'type';

/** The names of many files, each a row between two line ends. */
export interface NameTable extends TextRows {
  /** The rows as they are written, at the same offsets. */
  names: string;
  /** Each row's place in the segment's `files`. */
  fileOf: Uint8Array;
  /** Each row's declaration index times `ROW_FLAG_RANGE`, plus its `RowFlag`s. */
  declarations: Uint32Array;
}

/** Lower case of the same length. */
export const foldCase = (text: string): string => text.replaceAll('İ', 'i').toLowerCase().replaceAll('ς', 'σ');

/** Some parsed files and their name tables. Views share a segment while most of its files are unchanged. */
export class Segment {
  private readonly tables = new Map<string, NameTable>();

  constructor(readonly files: readonly SourceFile[]) {}

  table(group: NameGroup, qualified: boolean): NameTable {
    const key = qualified ? `qualified ${group}` : group;
    let table = this.tables.get(key);
    if (!table) this.tables.set(key, (table = buildTable(this.files, group, qualified)));
    return table;
  }

  get bytes(): number {
    let bytes = 0;
    for (const { names, grams, starts, fileOf, declarations } of this.tables.values())
      bytes += 2 * names.length + grams.byteLength + starts.byteLength + fileOf.byteLength + declarations.byteLength;
    return bytes + 32 * this.files.length;
  }
}

function buildTable(files: readonly SourceFile[], group: NameGroup, qualified: boolean): NameTable {
  const isWanted = group === 'function' ? isFunctionKind : isTypeKind;
  const parts = [''];
  const starts = [1];
  const fileOf: number[] = [];
  const declarations: number[] = [];
  let end = 1;
  files.forEach((file, place) => {
    const { path, language, packed } = file;
    if (!packed) return;
    const isTestFile = language.isTestPath(path);
    // Decoded apart from the resolver, which would keep it.
    for (const symbol of new CodeFile(file, new FileFacts(packed)).symbols) {
      if (!isWanted(symbol.kind) || !isListed(symbol.declaration)) continue;
      const name = qualified ? symbol.qualifiedName : symbol.name;
      parts.push(name);
      starts.push((end += name.length + 1));
      fileOf.push(place);
      const flags =
        (isTestFile || isMarkedTest(symbol) ? RowFlag.Test : 0) |
        (mayBeLesserPart(symbol) ? RowFlag.MayBeLesserPart : 0);
      declarations.push(ROW_FLAG_RANGE * symbol.index + flags);
    }
  });
  const names = [...parts, ''].join('\n');
  const folded = foldCase(names);
  return {
    names,
    folded,
    grams: new GramFilter(folded),
    starts: Uint32Array.from(starts),
    fileOf: Uint8Array.from(fileOf),
    declarations: Uint32Array.from(declarations),
  };
}

/** A segment as one view sees it: rows of files outside `current` are out of date. */
export interface SegmentInView {
  segment: Segment;
  current: ReadonlySet<SourceFile> | undefined;
}

/** The segment that a file was last put in. */
const homeOf = cached<SourceFile, { segment?: Segment }>(() => ({}));
/** A view's segments, which hold until one of its unparsed files is parsed. */
const indexOf = cached<View, { known?: { parts: SegmentInView[]; unparsed: SourceFile[] } }>(() => ({}));

function segmentsOf(view: View): readonly SegmentInView[] {
  const { known } = indexOf(view);
  if (known && !known.unparsed.some(({ packed }) => packed)) return known.parts;
  const unparsed: SourceFile[] = [];
  const loose: SourceFile[] = [];
  const members = new Map<Segment, SourceFile[]>();
  for (const file of view.files.values()) {
    const { segment } = homeOf(file);
    if (segment) append(members, segment, file);
    else (file.packed ? loose : unparsed).push(file);
  }
  const parts: SegmentInView[] = [];
  const hasNewFiles = loose.length > 0;
  for (const [segment, files] of members) {
    if (2 * files.length < segment.files.length || (hasNewFiles && files.length < SMALL_SEGMENT_FILES))
      loose.push(...files);
    else parts.push({ segment, current: files.length === segment.files.length ? undefined : new Set(files) });
  }
  for (let start = 0; start < loose.length; start += SEGMENT_FILES) {
    const segment = new Segment(loose.slice(start, start + SEGMENT_FILES));
    for (const file of segment.files) homeOf(file).segment = segment;
    parts.push({ segment, current: undefined });
  }
  indexOf(view).known = { parts, unparsed };
  return parts;
}

export interface TableInView extends SegmentInView {
  table: NameTable;
}

/** The tables that cover the files parsed so far. */
export async function nameTablesOf(view: View, group: NameGroup, qualified = false): Promise<TableInView[]> {
  const tables: TableInView[] = [];
  for (const { segment, current } of segmentsOf(view)) {
    tables.push({ segment, current, table: segment.table(group, qualified) });
    await pause();
  }
  return tables;
}

export function nameIndexBytes(view: View): number {
  const segments = new Set([...view.files.values()].map((file) => homeOf(file).segment));
  return [...segments].reduce((bytes, segment) => bytes + (segment?.bytes ?? 0), 0);
}
