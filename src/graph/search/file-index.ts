// The terms of one file, as ranked search reads them.
import { findNameKey } from '../../facts/file-facts.js';
import { FILE_SCOPE, FileFlag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import { isInTests, isSymbol, type CodeNode } from '../nodes.js';
import { stretchesOf } from '../owners.js';
import { identifiersIn, termsIn, termsOf } from './terms.js';

/** Where a term stands in a document. The rest of a posting's low byte counts it in the source. */
export const Field = { Name: 0x80, Place: 0x40, Summary: 0x20, Signature: 0x10 } as const;
export const COUNT_MASK = 0x0f;

/** The terms of one file. Each function, type and variable is a document, and so is the top-level code. */
export interface FileIndex {
  /** Sorted. The postings of the term at `i` run from `starts[i]` to `starts[i + 1]`. */
  terms: Uint32Array;
  starts: Uint32Array;
  /** A document's number, shifted left by eight, with its `Field`s and its count. */
  postings: Uint32Array;
  /** By document: its declaration's index, the terms in its source and its name, and what its kind is worth. */
  declarations: Int32Array;
  lengths: Uint32Array;
  nameLengths: Uint8Array;
  weights: Float32Array;
}

const TEST_WEIGHT = 0.6;
const GENERATED_WEIGHT = 0.7;
const DATA_WEIGHT = 0.75;
const TOP_LEVEL_WEIGHT = 0.6;

/** A field is searched as part of its type. */
export function documentOf(node: CodeNode): CodeNode {
  const isPart = isSymbol(node) && (node.kind === 'field' || node.kind === 'variant');
  return isPart && node.parent?.name ? documentOf(node.parent.primary) : node;
}

export function indexFile(file: CodeFile, source: string): FileIndex {
  const texts = new Map<CodeNode, string[]>([[file, []]]);
  const { starts, owners } = stretchesOf(file);
  [file, ...owners].map(documentOf).forEach((node, i) => {
    const parts = texts.get(node) ?? [];
    parts.push(source.slice(starts[i - 1] ?? 0, starts[i]));
    texts.set(node, parts);
  });
  const nodes = [...texts.keys()];
  const byTerm = new Map<number, number[]>();
  const lengths = new Uint32Array(nodes.length);
  const nameLengths = new Uint8Array(nodes.length);
  const pathTerms = termsIn(
    file.path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2)
      .join(' '),
  );
  nodes.forEach((node, document) => {
    const note = (term: number, field: number) => {
      let postings = byTerm.get(term);
      if (!postings) byTerm.set(term, (postings = []));
      const last = postings.at(-1) ?? -1;
      if (last >> 8 !== document) postings.push((document << 8) | (field || 1));
      else if (field) postings[postings.length - 1] = last | field;
      else if ((last & COUNT_MASK) < COUNT_MASK) postings[postings.length - 1] = last + 1;
    };
    let length = 0;
    for (const identifier of identifiersIn(texts.get(node)?.join('\n') ?? '')) {
      for (const term of termsOf(identifier)) {
        note(term, 0);
        length++;
      }
    }
    lengths[document] = length;
    for (const term of pathTerms) note(term, Field.Place);
    for (const [field, text] of fieldsOf(node)) for (const term of termsIn(text)) note(term, field);
    nameLengths[document] = isSymbol(node) ? Math.min(255, new Set(termsIn(node.name)).size) : 0;
  });
  return {
    ...pack(byTerm),
    declarations: Int32Array.from(nodes, (node) => (isSymbol(node) ? node.index : FILE_SCOPE)),
    lengths,
    nameLengths,
    weights: Float32Array.from(nodes, (node) => weightOf(file, node)),
  };
}

function fieldsOf(node: CodeNode): [field: number, text: string][] {
  if (!isSymbol(node)) return [[Field.Summary, node.facts.summary]];
  return [
    [Field.Name, node.name],
    [Field.Place, node.containers.join(' ')],
    [Field.Summary, node.declaration.summary],
    [Field.Signature, node.declaration.signature],
  ];
}

function weightOf(file: CodeFile, node: CodeNode): number {
  const isCode = isSymbol(node) && (isFunctionKind(node.kind) || isTypeKind(node.kind) || node.kind === 'test');
  const ofKind = isCode ? 1 : isSymbol(node) ? DATA_WEIGHT : TOP_LEVEL_WEIGHT;
  return ofKind * (isInTests(node) ? TEST_WEIGHT : 1) * (file.facts.flags & FileFlag.Generated ? GENERATED_WEIGHT : 1);
}

function pack(byTerm: ReadonlyMap<number, readonly number[]>): Pick<FileIndex, 'terms' | 'starts' | 'postings'> {
  const terms = Uint32Array.from(byTerm.keys()).sort();
  const starts = new Uint32Array(terms.length + 1);
  terms.forEach((term, i) => (starts[i + 1] = (starts[i] ?? 0) + (byTerm.get(term)?.length ?? 0)));
  const postings = new Uint32Array(starts.at(-1) ?? 0);
  terms.forEach((term, i) => postings.set(byTerm.get(term) ?? [], starts[i]));
  return { terms, starts, postings };
}

export function postingsOf({ terms, starts, postings }: FileIndex, term: number): Uint32Array | undefined {
  const at = findNameKey(terms, term);
  return at < 0 ? undefined : postings.subarray(starts[at], starts[at + 1]);
}
