// Turns one Rust file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import type { Span } from '../../../syntax/tree.js';
import { RustBuilder } from './builder.js';
import { RESPELLINGS } from './respellings.js';
import { visitChildren } from './statements.js';

const DOC_LINK = /\[`?([\w:]+)/g;

export const extract: Extractor = (source, parse) => {
  const builder = new RustBuilder(source, parseRespelled(source, parse, RESPELLINGS), parse);
  builder.doc = fileDoc(builder);
  visitChildren(builder, builder.tree.root, false);
  builder.markNamesInDocLinksUsed(DOC_LINK);
  return builder.finish();
};

/** The first run of `//!` comments, or the `/*!` comment, before any item. */
function fileDoc(builder: RustBuilder): Span | undefined {
  const firstItem = builder.tree.root.children.find(
    ({ type }) => type !== 'inner_attribute_item' && type !== 'shebang',
  );
  let doc: Span | undefined;
  for (const comment of builder.commentsIn(0, firstItem?.start ?? builder.source.length)) {
    if (!doc && builder.source.startsWith('/*!', comment.start)) return comment;
    if (builder.source.startsWith('//!', comment.start)) doc = { start: doc?.start ?? comment.start, end: comment.end };
    else if (doc) break;
  }
  return doc;
}
