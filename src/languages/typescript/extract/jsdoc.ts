// The types that JavaScript files state in comments.
import { Flag, ImportFlag, UNKNOWN_TYPE, WHOLE_MODULE, type Generic, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { docType } from './jsdoc-types.js';

const MAX_CAST_COMMENT_LENGTH = 500;

/** `@tag {type} name`, where the name may be `[name=default]`. */
interface Tag extends Span {
  tag: string;
  type: Span | undefined;
  name: string;
  nameAt: number;
  isOptional: boolean;
}

interface Documented {
  type: TypeRef | undefined;
  typeText: string;
}

export interface DocumentedSignature {
  generics: Generic[];
  parameters: (Documented & { name: string; isOptional: boolean; isRest: boolean })[];
  self: Documented | undefined;
  result: Documented | undefined;
}

const isParameter = ({ tag, name }: Tag) => /^(?:param|arg|argument)$/.test(tag) && !name.includes('.');
const isResult = ({ tag }: Tag) => tag === 'returns' || tag === 'return';
const startsDeclaration = ({ tag }: Tag) => tag === 'typedef' || tag === 'callback';

function tagsOf(builder: TypeScriptBuilder, doc: Span | undefined): Tag[] {
  if (!doc || !builder.isJavaScript) return [];
  const text = builder.text(doc);
  const starts = [...text.matchAll(/(?<=[\s*])@(\w+)\s*/g)];
  return starts.map(({ 0: head, 1: tag = '', index }, place) => {
    const end = starts[place + 1]?.index ?? text.length - '*/'.length;
    const open = index + head.length;
    const close = text[open] === '{' ? closingBrace(text, open) : undefined;
    const after = close === undefined ? open : close + 1;
    const [lead = '', bracket, name = ''] = /^[\s*]*(\[?)([\w$.]+)/.exec(text.slice(after, end)) ?? [];
    const type = close === undefined ? undefined : { start: doc.start + open + 1, end: doc.start + close };
    const nameAt = doc.start + after + lead.length - name.length;
    return { tag, type, name, nameAt, isOptional: bracket === '[', start: doc.start + index, end: doc.start + end };
  });
}

function closingBrace(text: string, open: number): number | undefined {
  for (let at = open, depth = 0; at < text.length; at++) {
    if (text[at] === '{') depth++;
    else if (text[at] === '}' && --depth === 0) return at;
  }
  return undefined;
}

function documented(builder: TypeScriptBuilder, { type }: Tag): Documented {
  return { type: type && docType(builder, type), typeText: type ? builder.typeText(type) : '' };
}

/** The tags that speak of the code below the comment, and not of a type that it declares. */
function ownTags(builder: TypeScriptBuilder, doc: Span | undefined): Tag[] {
  const tags = tagsOf(builder, doc);
  return tags.some(startsDeclaration) ? [] : tags;
}

function templates(builder: TypeScriptBuilder, tags: Tag[]): Generic[] {
  return tags
    .filter(({ tag, name }) => tag === 'template' && name)
    .flatMap(({ type, nameAt, end }) => {
      const names = /^[\w$]+(?: *, *[\w$]+)*/.exec(builder.source.slice(nameAt, end))?.[0].split(/ *, */) ?? [];
      return names.map((name, place) => ({
        name,
        bounds: type && place === 0 ? [docType(builder, type)] : [],
        fallback: undefined,
      }));
    });
}

export function documentedType(
  builder: TypeScriptBuilder,
  doc: Span | undefined,
): { type: TypeRef; text: string } | undefined {
  const span = ownTags(builder, doc).find(({ tag }) => tag === 'type')?.type;
  return span && builder.text(span) !== 'const'
    ? { type: docType(builder, span), text: builder.typeText(span) }
    : undefined;
}

/** The type in a comment just before parentheses. */
export function documentedCast(builder: TypeScriptBuilder, { start }: SyntaxNode): TypeRef | undefined {
  if (!builder.isJavaScript || (builder.source[start - 1] !== '/' && builder.source[start - 2] !== '/'))
    return undefined;
  const comment = builder.commentsIn(start - MAX_CAST_COMMENT_LENGTH, start).at(-1);
  return comment && comment.end >= start - 1 ? documentedType(builder, comment)?.type : undefined;
}

export function documentedSignature(
  builder: TypeScriptBuilder,
  doc: Span | undefined,
): DocumentedSignature | undefined {
  const tags = ownTags(builder, doc);
  if (tags.length === 0) return undefined;
  const self = tags.find(({ tag, type }) => tag === 'this' && type);
  const result = tags.find(isResult);
  const parameters = tags.filter(isParameter).map((tag) => {
    const { type, typeText } = documented(builder, tag);
    const isOptional = tag.isOptional || typeText.endsWith('=');
    return { type, typeText, name: tag.name, isOptional, isRest: typeText.startsWith('...') };
  });
  return {
    generics: templates(builder, tags),
    parameters,
    self: self && documented(builder, self),
    result: result && documented(builder, result),
  };
}

export function documentedClass(builder: TypeScriptBuilder, doc: Span | undefined) {
  const tags = ownTags(builder, doc);
  if (tags.length === 0) return undefined;
  const typesOf = (...names: string[]) =>
    tags.flatMap(({ tag, type }) => (type && names.includes(tag) ? [docType(builder, type)] : []));
  return {
    generics: templates(builder, tags),
    base: typesOf('extends', 'augments')[0],
    interfaces: typesOf('implements'),
  };
}

/** Declares the `@typedef`, `@callback` and `@import` tags of the comments that start in `[start, end)`. */
export function visitDocDeclarations(builder: TypeScriptBuilder, start: number, end: number): void {
  for (const comment of builder.commentsIn(start, end)) {
    if (
      !builder.source.startsWith('/**', comment.start) ||
      !/@(?:typedef|callback|import)\b/.test(builder.text(comment))
    )
      continue;
    const tags = tagsOf(builder, comment);
    tags.forEach((tag, place) => {
      if (tag.tag === 'import') visitDocImport(builder, tag);
      if (!startsDeclaration(tag) || !tag.name) return;
      const next = tags.findIndex((other, at) => at > place && startsDeclaration(other));
      declareTypedef(builder, tag, tags.slice(place + 1, next < 0 ? undefined : next), tags, comment);
    });
  }
}

function declareTypedef(builder: TypeScriptBuilder, head: Tag, parts: Tag[], all: Tag[], doc: Span): void {
  const nameSpanOf = ({ name, nameAt }: Tag) => ({ start: nameAt, end: nameAt + name.length });
  const span = { start: head.start, end: (parts.at(-1) ?? head).end };
  const declaration = builder.add({
    kind: 'type',
    span,
    nameSpan: nameSpanOf(head),
    flags: Flag.Public | Flag.Exported,
    doc,
  });
  declaration.signature = `@${head.tag} ${head.type ? `{${builder.typeText(head.type)}} ` : ''}${head.name}`;
  builder.inDeclaration(declaration, () => {
    declaration.generics = templates(builder, all);
    const properties = parts.filter(({ tag, name }) => /^prop(?:erty)?$/.test(tag) && /^[^.]+$/.test(name));
    for (const property of properties) {
      const nameSpan = nameSpanOf(property);
      Object.assign(
        builder.add({ kind: 'field', span: nameSpan, nameSpan, flags: Flag.Public }),
        documented(builder, property),
      );
    }
    const typeOf = (tag: Tag | undefined) => (tag?.type ? docType(builder, tag.type) : UNKNOWN_TYPE);
    if (head.tag === 'callback')
      declaration.type = {
        kind: 'function',
        parameters: parts.filter(isParameter).map(typeOf),
        result: typeOf(parts.find(isResult)),
      };
    else if (properties.length === 0) Object.assign(declaration, documented(builder, head));
  });
}

function visitDocImport(builder: TypeScriptBuilder, tag: Tag): void {
  const [, clause = '', module] = /^@import([^'"]*)\bfrom\s*['"]([^'"]*)/.exec(builder.text(tag)) ?? [];
  if (module === undefined) return;
  const add = (name: string, local: string) =>
    builder.addImport({ module, name, local, flags: ImportFlag.TypeOnly, at: tag.start, statementAt: tag.start });
  const [outside = '', inside = ''] = clause.split(/[{}]/);
  const [, star, first] = /(\*\s*as\s+)?([\w$]+)/.exec(outside) ?? [];
  if (first) add(star ? WHOLE_MODULE : 'default', first);
  for (const [, name = '', local = name] of inside.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)) add(name, local);
}
