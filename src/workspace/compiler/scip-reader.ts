// Decodes the fields of scip.proto that say where each name is defined.
import { BinaryReader, WireType } from '@bufbuild/protobuf/wire';
import { messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import type { ColumnUnit } from './positions.js';

export interface Occurrence {
  /** All from 0; the end is exclusive. */
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  symbol: string;
  isDefinition: boolean;
}

export interface ScipDocument {
  path: string;
  /** Undefined if the indexer does not say. */
  unit: ColumnUnit | undefined;
  /** The source, which few indexers include. */
  text: string;
  occurrences: Occurrence[];
}

export interface ScipIndex {
  tool: string;
  projectRoot: string;
  documents: ScipDocument[];
}

const DEFINITION_ROLE = 1;
const UNITS = [undefined, 'utf-8', 'utf-16', 'utf-32'] as const;

/** `name` is what the user calls the file. */
export function readScip(bytes: Uint8Array, name: string): ScipIndex {
  const index: ScipIndex = { tool: '', projectRoot: '', documents: [] };
  const symbols = new Map<string, string>();
  try {
    readFields(bytes, {
      1: { bytes: (metadata) => readMetadata(metadata, index) },
      2: { bytes: (document) => index.documents.push(readDocument(document, symbols)) },
    });
  } catch (error) {
    throw new Refusal(`${name} is truncated, or is not a SCIP index (${messageOf(error)}).`);
  }
  if (!index.tool && !index.projectRoot) throw new Refusal(`${name} is not a SCIP index: it has no metadata.`);
  if (index.documents.length === 0) throw new Refusal(`${name} is truncated or empty: it has no documents.`);
  return index;
}

interface Field {
  bytes?: (value: Uint8Array) => unknown;
  number?: (value: number) => unknown;
}

function readFields(bytes: Uint8Array, fields: Readonly<Record<number, Field>>): void {
  for (const reader = new BinaryReader(bytes); reader.pos < reader.len;) {
    const [number, type] = reader.tag();
    const field = fields[number];
    if (field?.bytes && type === WireType.LengthDelimited) field.bytes(reader.bytes());
    else if (field?.number && type === WireType.Varint) field.number(reader.int32());
    else if (field || type === WireType.StartGroup) throw new Error(`field ${number} has the wrong type`);
    else reader.skip(type, number);
  }
}

const decoder = new TextDecoder();
const text = (take: (value: string) => unknown): Field => ({ bytes: (value) => take(decoder.decode(value)) });

function readMetadata(bytes: Uint8Array, index: ScipIndex): void {
  readFields(bytes, {
    2: { bytes: (tool) => readFields(tool, { 1: text((name) => (index.tool = name)) }) },
    3: text((root) => (index.projectRoot = root)),
  });
}

function readDocument(bytes: Uint8Array, symbols: Map<string, string>): ScipDocument {
  const document: ScipDocument = { path: '', unit: undefined, text: '', occurrences: [] };
  readFields(bytes, {
    1: text((path) => (document.path = path)),
    2: { bytes: (occurrence) => document.occurrences.push(readOccurrence(occurrence, symbols)) },
    5: text((source) => (document.text = source)),
    6: { number: (encoding) => (document.unit = UNITS[encoding]) },
  });
  return document;
}

function readOccurrence(bytes: Uint8Array, symbols: Map<string, string>): Occurrence {
  const listed: number[] = [];
  let typed: number[] | undefined;
  let [symbol, roles] = ['', 0];
  readFields(bytes, {
    1: { bytes: (packed) => readPacked(packed, listed), number: (value) => listed.push(value) },
    2: text((value) => (symbol = value)),
    3: { number: (value) => (roles = value) },
    8: { bytes: (range) => (typed = readNumbers(range, 3)) },
    9: { bytes: (range) => (typed = readNumbers(range, 4)) },
  });
  const range = typed ?? listed;
  if (range.length !== 3 && range.length !== 4) throw new Error('an occurrence has no range');
  const [line = 0, column = 0] = range;
  const [endLine = 0, endColumn = 0] = range.length === 3 ? [line, range[2]] : range.slice(2);
  // A symbol's long name is repeated at each use, and one copy will do.
  symbol = symbols.get(symbol) ?? symbol;
  symbols.set(symbol, symbol);
  return { line, column, endLine, endColumn, symbol, isDefinition: (roles & DEFINITION_ROLE) !== 0 };
}

function readPacked(bytes: Uint8Array, numbers: number[]): void {
  for (const reader = new BinaryReader(bytes); reader.pos < reader.len;) numbers.push(reader.int32());
}

/** A message whose fields are numbers, from field 1 on. */
function readNumbers(bytes: Uint8Array, count: number): number[] {
  const numbers = new Array<number>(count).fill(0);
  const fields = numbers.map((_, i): [number, Field] => [i + 1, { number: (value) => (numbers[i] = value) }]);
  readFields(bytes, Object.fromEntries(fields));
  return numbers;
}
