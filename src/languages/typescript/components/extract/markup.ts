// The markup of a component, as the scanner hands it to the extractor. The code in it is not parsed yet.
import type { Span } from '../../../../syntax/tree.js';

/** The code between `{` and `}`, or between Vue's `{{` and `}}`. */
export interface Hole extends Span {
  kind: 'hole';
  /** The markup that Astro allows in the place of a value. Each run of neighbours is one value. */
  nested: (Span & { nodes: MarkupNode[] })[];
}

export interface Attribute extends Span {
  /** Empty for `{value}` and `{...values}`. */
  name: Span;
  /** Without its quotes. */
  value: Span | undefined;
  holes: Hole[];
}

export interface MarkupElement extends Span {
  kind: 'element';
  name: Span;
  attributes: Attribute[];
  children: MarkupNode[];
  /** What it holds if that is no markup, as in `<script>`. */
  content: Span | undefined;
  closingName: Span | undefined;
}

/** Svelte's `{#if a} ... {:else} ... {/if}`. */
export interface MarkupBlock extends Span {
  kind: 'block';
  branches: { head: Hole; children: MarkupNode[] }[];
}

export type MarkupNode = Hole | MarkupElement | MarkupBlock;

export interface Markup {
  nodes: MarkupNode[];
  comments: Span[];
  /** Text, and what is said in it. */
  texts: Span[];
  /** The closing tags, and the ends of blocks. */
  closers: Span[];
  /** From a `{` that never closes to the end of the file. */
  unread: Span | undefined;
}

export function attributeNamed(source: string, { attributes }: MarkupElement, wanted: string): Attribute | undefined {
  return attributes.find(
    ({ name }) => name.end - name.start === wanted.length && source.startsWith(wanted, name.start),
  );
}

/** Undefined without the attribute or its value. */
export function attributeText(source: string, element: MarkupElement, name: string): string | undefined {
  const value = attributeNamed(source, element, name)?.value;
  return value && source.slice(value.start, value.end);
}
