import type { Extractor } from '../../../syntax/dialect.js';
import { blank, parseRespelled, type Respelling } from '../../../syntax/respelling.js';
import type { Span } from '../../../syntax/tree.js';
import { RustBuilder } from './builder.js';
import { items } from './items.js';

const DOC_LINK = /\[`?([\w:]+)/g;

const asName = (word: string) => word.toUpperCase();

const RESPELLINGS: Respelling[] = [
  [/\bsafe(?=\s+(?:fn|static)\b)|\bunsafe(?=\s+extern\s*(?:"[\w-]*"\s*)?\{)/g, blank],
  [/(?<=#!?\[)unsafe(?=\()/g, asName],
  [/(?<!r#)\b(?:try|str|char|bool|[iuf]\d+)(?=!\s*[([{])/g, asName],
  [/(?<=&)raw\b(?!\s+(?:const|mut)\b)/g, asName],
  // An associated type with both bounds and a default.
  [/(?<=\btype\s+\w+(?:<[^<>;]{0,80}>)?\s*):(?:[^;=<>{}]|<[^;{}]{0,200}>){1,200}(?==)/g, blank],
  // The grammar allows attributes only in some places, and field patterns are not among them.
  [/(?<=[{,]\s{0,200})#\[(?:cfg|allow)\b[^\]]*\](?=\s*(?:(?:ref|mut)\s+)*\w+\s*(?:[,}]|:\s*_\s*[,}]))/g, blank],
  [/(?<![\w'"])~(?!")/g, blank],
];

export const extract: Extractor = (source, parse) => {
  const b = new RustBuilder(source, parseRespelled(source, parse, RESPELLINGS), parse);
  b.doc = fileDoc(b);
  items(b, b.tree.root, false);
  b.mentionInComments(DOC_LINK);
  return b.finish();
};

/** The first run of `//!` comments, or the `/*!` comment, before any item. */
function fileDoc(b: RustBuilder): Span | undefined {
  const firstItem = b.tree.root.children.find(({ type }) => type !== 'inner_attribute_item' && type !== 'shebang');
  let doc: Span | undefined;
  for (const comment of b.commentsIn(0, firstItem?.start ?? b.source.length)) {
    if (!doc && b.source.startsWith('/*!', comment.start)) return comment;
    if (b.source.startsWith('//!', comment.start)) doc = { start: doc?.start ?? comment.start, end: comment.end };
    else if (doc) break;
  }
  return doc;
}
