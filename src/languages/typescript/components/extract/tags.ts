// The tag of a component: `<Menu open />` is the call `Menu({ open: true })`, as it is in JSX.
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr } from '../../../../facts/model.js';
import type { Identifier } from '../../../../syntax/source-text.js';
import { literalExpr } from '../../../../syntax/expressions.js';
import type { Span } from '../../../../syntax/tree.js';
import { declareObject } from '../../extract/objects.js';
import type { ComponentBuilder } from './builder.js';
import type { Attribute, MarkupElement } from './markup.js';

/** Stands for an attribute that gives a value to a prop. Without a name, it is spread over them all. */
export interface Prop {
  span: Span;
  key: Identifier | undefined;
  value: Expr;
}

/** In Svelte and Astro, any other tag is an element. */
export const isComponentName = (name: string): boolean => /^\p{Lu}|^[\p{ID_Continue}$]+\./u.test(name);

/** `path` is what the tag's name means: `['EggTimer']` for `egg-timer`. `declareProps` visits the attributes. */
export function visitComponentTag(
  builder: ComponentBuilder,
  element: MarkupElement,
  path: readonly string[],
  declareProps: () => Declaration[],
): void {
  const { closingName, attributes } = element;
  const [callee, name] = visitTagName(builder, element.name, path);
  const start = name.at + name.name.length;
  const props = declareObject(builder, { start, end: Math.max(start, attributes.at(-1)?.end ?? 0) }, declareProps);
  builder.addCall(name, builder.call(callee, [props]));
  if (!closingName) return;
  builder.asRepeats(() => {
    const [repeated, closing] = visitTagName(builder, closingName, path);
    builder.addReference(closing, repeated);
  });
}

/** Reports the `Form` of `Form.Input`, and gives the whole with its last name. */
function visitTagName(
  builder: ComponentBuilder,
  span: Span,
  [first = '', ...rest]: readonly string[],
): [Expr, Identifier] {
  if (!builder.source.startsWith(first, span.start)) builder.markNonSymbol(span);
  let value: Expr = builder.name(span, first);
  let last: Identifier = { name: first, at: span.start };
  for (const name of rest) {
    const at = last.at + last.name.length + 1;
    value = builder.member(builder.addReference(last, value), { start: at, end: at + name.length });
    last = { name, at };
  }
  return [value, last];
}

export function markElementName(builder: ComponentBuilder, { name, closingName }: MarkupElement): void {
  builder.markNonSymbol(name);
  builder.markNonSymbol(closingName);
}

export function declareProp(builder: ComponentBuilder, { span, key, value }: Prop): Declaration {
  const flags = Flag.Implicit | (key ? Flag.Public : Flag.Embedded);
  const nameSpan = key && { start: key.at, end: key.at + key.name.length };
  // The first word of `hole-size` is left unexplained, so that a search for that spelling shows it.
  if (key && !builder.source.startsWith(key.name, key.at)) builder.markNonSymbol(laterWordsOf(builder, key.at, span));
  const declaration = builder.add({ kind: 'field', span, nameSpan, name: key?.name, flags });
  declaration.value = value;
  return key ? builder.addKey(declaration) : declaration;
}

function laterWordsOf({ source }: ComponentBuilder, at: number, { end }: Span): Span {
  const [whole = '', later = ''] = /^\w*(-[\w-]*)?/.exec(source.slice(at, end)) ?? [];
  return { start: at + whole.length - later.length, end: at + whole.length };
}

/** What `open`, `title="Menu"`, `title={text}` or `title="Menu {name}"` gives. */
export function visitAttributeValue(builder: ComponentBuilder, { value, holes }: Attribute): Expr {
  let at = value?.start ?? 0;
  const values = holes.map((hole) => {
    if (value) builder.tree.strings.push({ start: at, end: Math.max(at, hole.start) });
    at = hole.end;
    return builder.visitHole(hole);
  });
  if (!value) return values[0] ?? literalExpr('boolean', 'true');
  builder.tree.strings.push({ start: at, end: value.end });
  const [hole] = holes;
  if (!hole) return literalExpr('string', builder.text(value));
  return hole.end - hole.start + '{}'.length >= value.end - value.start
    ? (values[0] ?? UNKNOWN_EXPR)
    : literalExpr('string');
}

/** An attribute of Svelte or Astro that is no directive: `name="value"`, `{name}` or `{...values}`. */
export function visitPlainAttribute(builder: ComponentBuilder, attribute: Attribute): Prop | undefined {
  const value = visitAttributeValue(builder, attribute);
  const { name, holes, start } = attribute;
  if (name.end > start) return { span: attribute, key: builder.identifier(name), value };
  if (value.kind === 'operator' && value.operator === 'spread')
    return { span: attribute, key: undefined, value: value.operand };
  const code = holes[0] ? builder.text(holes[0]) : '';
  if (value.kind !== 'name' || code.trim() !== value.name) return undefined;
  const key = { name: value.name, at: start + 1 + code.indexOf(value.name) };
  builder.shorthands.push({ start, nameAt: key.at });
  return { span: attribute, key, value };
}
