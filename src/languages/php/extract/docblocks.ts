// What the tags of a docblock say about types.
import type { Declaration, TypeRef } from '../../../facts/model.js';
import type { Span } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { DocTypeReader } from './doc-types.js';

const TYPED_TAG =
  /@(?:phpstan-|psalm-|template-)?(param|return|var|throws|property|extends|implements|use|mixin)(?:-read|-write)?[ \t]+/g;
const TEMPLATE_TAG = /@(?:phpstan-|psalm-)?template(?:-co(?:ntra)?variant)?[ \t]+(\w+)([ \t]+(?:of|as)[ \t]+)?/g;
const VARIABLE = /[ \t]*&?(?:\.\.\.)?\$([\p{L}\p{N}_]+)/uy;

export interface DocTag {
  tag: string;
  type: TypeRef;
  written: Span;
  /** The variable after the type, without its `$`. */
  variable: Span | undefined;
}

/** Reports the classes that the tags name, too. Call it inside the declaration that the comment is about. */
export function visitDocTags(builder: PhpBuilder, doc: Span | undefined): DocTag[] {
  if (!doc) return [];
  return Array.from(builder.text(doc).matchAll(TYPED_TAG), ({ 0: lead, 1: tag = '', index }) => {
    const start = doc.start + index + lead.length;
    // Some write `@var $order Order`.
    const before = builder.source.startsWith('$this', start) ? undefined : variableAt(builder, start);
    const reader = new DocTypeReader(builder, before ? before.end + 1 : start);
    const type = reader.read();
    return { tag, type, written: { start, end: reader.at }, variable: before ?? variableAt(builder, reader.at) };
  });
}

function variableAt({ source }: PhpBuilder, at: number): Span | undefined {
  VARIABLE.lastIndex = at;
  const name = VARIABLE.exec(source)?.[1];
  return name ? { start: VARIABLE.lastIndex - name.length, end: VARIABLE.lastIndex } : undefined;
}

/** `@template T of Order` */
export function declareTemplates(builder: PhpBuilder, declaration: Declaration, doc: Span | undefined): void {
  if (!doc) return;
  for (const { 0: text, 1: name = '', 2: hasBound, index } of builder.text(doc).matchAll(TEMPLATE_TAG)) {
    const bounds = hasBound ? [new DocTypeReader(builder, doc.start + index + text.length).read()] : [];
    if (!declaration.generics.some((each) => each.name === name))
      declaration.generics.push({ name, bounds: bounds.filter(({ kind }) => kind !== 'unknown'), fallback: undefined });
  }
}

/** The docblock's type counts, unless the declared one is a class and the docblock adds nothing that is understood. */
export function moreExact(declared: TypeRef | undefined, documented: TypeRef | undefined): TypeRef | undefined {
  return !documented || (documented.kind === 'unknown' && declared) ? declared : documented;
}
