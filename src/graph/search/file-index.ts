// The terms of one file, as ranked search reads them.
import { append } from '../../base/collections.js';
import { findNameKey } from '../../facts/file-facts.js';
import { FILE_SCOPE, ImportFlag } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import { isInTests, isSymbol, type CodeNode } from '../nodes.js';
import { pathWordsOf, type PathWords } from './path-match.js';
import { plainNameKey } from './query.js';
import { sectionsOf } from './sections.js';
import { identifiersIn, termsIn, termsOf } from './terms.js';
import { MARKDOWN_WEIGHT, claimToName, weightOfFile, weightOfNode } from './weights.js';

/** Where a term stands in a document. The rest of a posting's low byte counts it in the source. */
export const Field = { Name: 0x80, Place: 0x40, Summary: 0x20, Signature: 0x10 } as const;
export const COUNT_MASK = 0x0f;

/** The terms of one file. Each function, type and variable is a document, and so are top-level code and a section of Markdown. */
export interface FileIndex {
  /** Sorted. The postings of the term at `i` run from `starts[i]` to `starts[i + 1]`. */
  terms: Uint32Array;
  starts: Uint32Array;
  /** A document's number, shifted left by eight, with its `Field`s and its count. */
  postings: Uint32Array;
  /** By document: its place, the terms in its source and its name, and its name's `plainNameKey`. */
  places: Int32Array;
  lengths: Uint32Array;
  nameLengths: Uint8Array;
  nameKeys: Uint32Array;
  /** By document: what it is worth, its `claimToName`, and 1 for test code. */
  weights: Float32Array;
  claims: Float32Array;
  tests: Uint8Array;
  /** Of the file as a whole. */
  length: number;
  weight: number;
  isTest: boolean;
  pathWords: PathWords;
  /** The `plainNameKey`s of what it imports to export again. */
  reexports: readonly number[];
}

/** A field is searched as part of its type. */
function documentOf(node: CodeNode): CodeNode {
  const isPart = isSymbol(node) && (node.kind === 'field' || node.kind === 'variant');
  return isPart && node.parent?.name ? documentOf(node.parent.primary) : node;
}

/** What is indexed as one result. */
interface Document {
  /** The index of its declaration, or the offset of its section. */
  place: number;
  text: string;
  name: string;
  fields: [field: number, text: string][];
  weight: number;
  claim: number;
  isTest: boolean;
}

export function indexFile(file: CodeFile, source: string): FileIndex {
  const texts = new Map<CodeNode, string[]>([[file, []]]);
  const { starts, owners } = file.stretches;
  [file, ...owners].forEach((owner, i) =>
    append(texts, documentOf(owner ?? file), source.slice(starts[i - 1] ?? 0, starts[i])),
  );
  const weight = weightOfFile(file);
  const documents = Array.from(texts, ([node, parts]) => ({
    place: isSymbol(node) ? node.index : FILE_SCOPE,
    text: parts.join('\n'),
    name: isSymbol(node) ? node.name : '',
    fields: fieldsOf(node),
    weight: weight * weightOfNode(node),
    claim: claimToName(node),
    isTest: isInTests(node),
  }));
  return {
    ...indexDocuments(file.path, documents),
    weight,
    isTest: isInTests(file),
    pathWords: pathWordsOf(file.path, file.language),
    reexports: reexportsOf(file).map(plainNameKey),
  };
}

export function indexMarkdown(path: string, markdown: string): FileIndex {
  const documents = sectionsOf(markdown).map(({ at, heading, text }): Document => ({
    place: at,
    text,
    name: heading,
    weight: MARKDOWN_WEIGHT,
    claim: 0,
    isTest: false,
    fields: [[Field.Name, heading]],
  }));
  return {
    ...indexDocuments(path, documents),
    weight: MARKDOWN_WEIGHT,
    isTest: false,
    pathWords: pathWordsOf(path),
    reexports: [],
  };
}

function indexDocuments(
  path: string,
  documents: readonly Document[],
): Omit<FileIndex, 'weight' | 'isTest' | 'pathWords' | 'reexports'> {
  const byTerm = new Map<number, number[]>();
  const lengths = new Uint32Array(documents.length);
  const pathTerms = termsIn(
    path
      .replace(/\.\w+$/, '')
      .split('/')
      .slice(-2)
      .join(' '),
  );
  documents.forEach(({ text, fields }, document) => {
    const note = (term: number, field: number) => {
      let postings = byTerm.get(term);
      if (!postings) byTerm.set(term, (postings = []));
      const last = postings.at(-1) ?? -1;
      if (last >> 8 !== document) postings.push((document << 8) | (field || 1));
      else if (field) postings[postings.length - 1] = last | field;
      else if ((last & COUNT_MASK) < COUNT_MASK) postings[postings.length - 1] = last + 1;
    };
    let length = 0;
    for (const identifier of identifiersIn(text)) {
      for (const term of termsOf(identifier)) {
        note(term, 0);
        length++;
      }
    }
    lengths[document] = length;
    for (const term of pathTerms) note(term, Field.Place);
    for (const [field, written] of fields) for (const term of termsIn(written)) note(term, field);
  });
  return {
    ...pack(byTerm),
    places: Int32Array.from(documents, ({ place }) => place),
    lengths,
    nameLengths: Uint8Array.from(documents, ({ name }) => Math.min(255, new Set(termsIn(name)).size)),
    nameKeys: Uint32Array.from(documents, ({ name }) => plainNameKey(name)),
    weights: Float32Array.from(documents, ({ weight }) => weight),
    claims: Float32Array.from(documents, ({ claim }) => claim),
    tests: Uint8Array.from(documents, ({ isTest }) => Number(isTest)),
    length: lengths.reduce((a, b) => a + b, 0),
  };
}

function reexportsOf({ facts }: CodeFile): string[] {
  const exported = new Set(facts.exports.map(({ name }) => name));
  return facts.imports
    .filter(({ flags, local }) => local && (flags & ImportFlag.Reexport || exported.has(local)))
    .map(({ local }) => local);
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
