// The writing side of a file's packed facts.
import { HeapWriter } from './heap-writer.js';
import { Detail, HEADER_WORDS, Header, codesOf } from './layout.js';
import {
  DECLARATION_KINDS,
  isFunctionKind,
  isListed,
  isTypeKind,
  type Alias,
  type Declaration,
  type Export,
  type ExtractedFacts,
  type Generic,
  type Handover,
  type Import,
  type Initialiser,
  type Local,
  type Parameter,
  type Shorthand,
  type SyntaxProblem,
} from './model.js';
import { writeNameTable } from './name-table.js';

const declarationCode = codesOf(DECLARATION_KINDS);
const heap = new HeapWriter();
const { out } = heap;

/** Packs a file's facts into one buffer of its own, ready to be transferred. `layout.ts` gives the format. */
export function packFacts(facts: ExtractedFacts): Uint8Array<ArrayBuffer> {
  heap.reset();
  const { keys, siteOffsets } = writeNameTable(heap, facts);
  const listed = facts.declarations.filter(isListed);
  const header = new Uint32Array(HEADER_WORDS);
  header[Header.NameCount] = keys.length;
  header[Header.Flags] = facts.flags;
  header[Header.FunctionCount] = listed.filter(({ kind }) => isFunctionKind(kind)).length;
  header[Header.TypeCount] = listed.filter(({ kind }) => isTypeKind(kind)).length;
  header[Header.CallCount] = facts.sites.filter(({ kind }) => kind === 'call').length;
  header[Header.PackageName] = heap.string(facts.packageName);
  header[Header.Summary] = heap.string(facts.summary);
  header[Header.Locals] = writeTable(facts.locals, pushLocal);
  header[Header.Imports] = writeTable(facts.imports, pushImport);
  header[Header.Exports] = writeTable(facts.exports, pushExport);
  header[Header.Problems] = writeTable(facts.problems, pushProblem);
  header[Header.Declarations] = writeDeclarations(facts.declarations);
  header[Header.Lines] = writeOffsets(facts.lineStarts);
  header[Header.Shorthands] = writeTable(facts.shorthands, pushShorthand);
  header[Header.Aliases] = writeTable(facts.aliases, pushAlias);
  header[Header.Initialisers] = writeTable(facts.initialisers, pushInitialiser);
  header[Header.Handovers] = writeTable(facts.handovers, pushHandover);
  const { comments, strings, unexplained, filter } = facts.words;
  header[Header.Comments] = writeOffsets(comments);
  header[Header.Strings] = writeOffsets(strings);
  header[Header.Unexplained] = writeOffsets(unexplained);

  const wordCount = HEADER_WORDS + 2 * keys.length;
  const packed = new Uint8Array(4 * wordCount + out.length + filter.length);
  const words = new Uint32Array(packed.buffer, 0, wordCount);
  words.set(header);
  words.set(keys, HEADER_WORDS);
  words.set(siteOffsets, HEADER_WORDS + keys.length);
  out.copyTo(packed, 4 * wordCount);
  packed.set(filter, packed.length - filter.length);
  return packed;
}

function writeTable<T>(rows: readonly T[], pushRow: (row: T) => void): number {
  const { mark } = heap;
  pushList(rows, pushRow);
  return heap.commit(mark);
}

function pushList<T>(rows: readonly T[], pushRow: (row: T) => void): void {
  heap.push(rows.length);
  for (const row of rows) pushRow(row);
}

function pushLocal({ type, value }: Local): void {
  heap.push(heap.type(type));
  heap.push(heap.expr(value));
}

function pushImport({ module, name, local, flags, scope, at, nameAt, localAt, statementAt }: Import): void {
  for (const text of [module, name, local]) heap.push(heap.string(text));
  for (const number of [flags, scope + 1, at, nameAt, localAt, statementAt]) heap.push(number);
}

function pushExport({ name, value, at, nameAt, valueAt }: Export): void {
  heap.push(heap.string(name));
  heap.push(heap.expr(value));
  for (const offset of [at, nameAt, valueAt]) heap.push(offset);
}

function pushShorthand({ start, nameAt }: Shorthand): void {
  heap.push(start);
  heap.push(nameAt - start);
}

function pushAlias({ name, local }: Alias): void {
  heap.push(heap.string(name));
  heap.push(heap.string(local));
}

function pushInitialiser({ at, value, keys }: Initialiser): void {
  heap.push(at);
  heap.push(heap.expr(value));
  heap.push(keys.length);
  for (const key of keys) heap.push(heap.string(key));
}

function pushHandover({ at, value, type }: Handover): void {
  heap.push(at);
  heap.push(heap.expr(value));
  heap.push(heap.type(type));
}

function pushProblem({ start, end, missing }: SyntaxProblem): void {
  for (const field of [start, end, heap.string(missing)]) heap.push(field);
}

function pushParameter({ name, flags, type, typeText, value, decorators }: Parameter): void {
  heap.push(heap.string(name));
  heap.push(flags);
  heap.push(heap.type(type));
  heap.push(heap.string(typeText));
  heap.push(heap.expr(value));
  heap.pushExprs(decorators);
}

function pushGeneric({ name, bounds, fallback }: Generic): void {
  heap.push(heap.string(name));
  heap.pushTypes(bounds);
  heap.push(heap.type(fallback));
}

function writeOffsets(ascending: readonly number[]): number {
  const offset = out.length;
  out.number(ascending.length);
  let previous = 0;
  for (const start of ascending) {
    out.number(start - previous);
    previous = start;
  }
  return offset;
}

function writeDeclarations(declarations: readonly Declaration[]): number {
  const names = declarations.map(({ name }) => heap.string(name));
  const details = declarations.map(writeDetail);
  const offset = out.length;
  out.number(declarations.length);
  let previousStart = 0;
  for (const { index, kind, flags, parent, primary, outerStart, start, nameAt, end } of declarations) {
    out.number(declarationCode(kind));
    out.number(names[index] ?? 0);
    out.number(details[index] ?? 0);
    out.number(flags);
    out.number(parent + 1);
    out.signed(primary - index);
    out.signed(start - previousStart);
    out.signed(start - outerStart);
    out.signed(nameAt - start);
    out.signed(end - start);
    previousStart = start;
  }
  return offset;
}

function maskOf(declaration: Declaration): number {
  return (
    (declaration.signature ? Detail.Signature : 0) |
    (declaration.signatureHash || declaration.bodyHash ? Detail.Hashes : 0) |
    (declaration.value ? Detail.Value : 0) |
    (declaration.parameters.length ? Detail.Parameters : 0) |
    (declaration.type || declaration.typeText ? Detail.Type : 0) |
    (declaration.docEnd ? Detail.Doc : 0) |
    (declaration.context ? Detail.Context : 0) |
    (declaration.owner ? Detail.Owner : 0) |
    (declaration.supers.length ? Detail.Supers : 0) |
    (declaration.generics.length ? Detail.Generics : 0) |
    (declaration.decorators.length ? Detail.Decorators : 0)
  );
}

function writeDetail(declaration: Declaration): number {
  const mask = maskOf(declaration);
  if (mask === 0) return 0;
  const { mark } = heap;
  const pushIf = (part: number, field: number) => mask & part && heap.push(field);
  heap.push(mask);
  pushIf(Detail.Signature, heap.string(declaration.signature));
  pushIf(Detail.Hashes, declaration.signatureHash);
  pushIf(Detail.Hashes, declaration.bodyHash);
  pushIf(Detail.Value, heap.expr(declaration.value));
  if (mask & Detail.Parameters) pushList(declaration.parameters, pushParameter);
  pushIf(Detail.Type, heap.type(declaration.type));
  pushIf(Detail.Type, heap.string(declaration.typeText));
  pushIf(Detail.Doc, heap.string(declaration.summary));
  pushIf(Detail.Doc, declaration.docStart);
  pushIf(Detail.Doc, declaration.docEnd - declaration.docStart);
  pushIf(Detail.Context, heap.expr(declaration.context));
  pushIf(Detail.Owner, heap.type(declaration.owner));
  if (mask & Detail.Supers) heap.pushTypes(declaration.supers);
  if (mask & Detail.Generics) pushList(declaration.generics, pushGeneric);
  if (mask & Detail.Decorators) heap.pushExprs(declaration.decorators);
  return heap.commit(mark);
}
