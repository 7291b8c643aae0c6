// The types that JavaScript files state in comments.
import { Flag, ImportFlag, UNKNOWN_TYPE, WHOLE_MODULE, type Generic, type TypeRef } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { docType } from './jsdoc-types.js';
import type { Walk } from './walk.js';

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

function tagsOf(walk: Walk, doc: Span | undefined): Tag[] {
  if (!doc || !walk.isJavaScript) return [];
  const text = walk.text(doc);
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

function documented(walk: Walk, { type }: Tag): Documented {
  return { type: type && docType(walk, type), typeText: type ? walk.typeText(type) : '' };
}

/** The tags that speak of the code below the comment, and not of a type that it declares. */
function ownTags(walk: Walk, doc: Span | undefined): Tag[] {
  const tags = tagsOf(walk, doc);
  return tags.some(startsDeclaration) ? [] : tags;
}

function templates(walk: Walk, tags: Tag[]): Generic[] {
  return tags
    .filter(({ tag, name }) => tag === 'template' && name)
    .flatMap(({ type, nameAt, end }) => {
      const names = /^[\w$]+(?: *, *[\w$]+)*/.exec(walk.source.slice(nameAt, end))?.[0].split(/ *, */) ?? [];
      return names.map((name, place) => ({
        name,
        bounds: type && place === 0 ? [docType(walk, type)] : [],
        fallback: undefined,
      }));
    });
}

export function documentedType(walk: Walk, doc: Span | undefined): { type: TypeRef; text: string } | undefined {
  const span = ownTags(walk, doc).find(({ tag }) => tag === 'type')?.type;
  return span && walk.text(span) !== 'const' ? { type: docType(walk, span), text: walk.typeText(span) } : undefined;
}

/** The type in a comment just before parentheses. */
export function documentedCast(walk: Walk, { start }: SyntaxNode): TypeRef | undefined {
  if (!walk.isJavaScript || (walk.source[start - 1] !== '/' && walk.source[start - 2] !== '/')) return undefined;
  const comment = walk.commentsIn(start - 500, start).at(-1);
  return comment && comment.end >= start - 1 ? documentedType(walk, comment)?.type : undefined;
}

export function documentedSignature(walk: Walk, doc: Span | undefined): DocumentedSignature | undefined {
  const tags = ownTags(walk, doc);
  if (tags.length === 0) return undefined;
  const self = tags.find(({ tag, type }) => tag === 'this' && type);
  const result = tags.find(isResult);
  const parameters = tags.filter(isParameter).map((tag) => {
    const { type, typeText } = documented(walk, tag);
    const isOptional = tag.isOptional || typeText.endsWith('=');
    return { type, typeText, name: tag.name, isOptional, isRest: typeText.startsWith('...') };
  });
  return {
    generics: templates(walk, tags),
    parameters,
    self: self && documented(walk, self),
    result: result && documented(walk, result),
  };
}

export function documentedClass(walk: Walk, doc: Span | undefined) {
  const tags = ownTags(walk, doc);
  if (tags.length === 0) return undefined;
  const typesOf = (...names: string[]) =>
    tags.flatMap(({ tag, type }) => (type && names.includes(tag) ? [docType(walk, type)] : []));
  return {
    generics: templates(walk, tags),
    base: typesOf('extends', 'augments')[0],
    interfaces: typesOf('implements'),
  };
}

/** Declares the `@typedef`, `@callback` and `@import` tags of the comments that start in `[start, end)`. */
export function docDeclarations(walk: Walk, start: number, end: number): void {
  for (const comment of walk.commentsIn(start, end)) {
    if (!walk.source.startsWith('/**', comment.start) || !/@(?:typedef|callback|import)\b/.test(walk.text(comment)))
      continue;
    const tags = tagsOf(walk, comment);
    tags.forEach((tag, place) => {
      if (tag.tag === 'import') docImport(walk, tag);
      if (!startsDeclaration(tag) || !tag.name) return;
      const next = tags.findIndex((other, at) => at > place && startsDeclaration(other));
      typedef(walk, tag, tags.slice(place + 1, next < 0 ? undefined : next), tags, comment);
    });
  }
}

function typedef(walk: Walk, head: Tag, parts: Tag[], all: Tag[], doc: Span): void {
  const nameSpanOf = ({ name, nameAt }: Tag) => ({ start: nameAt, end: nameAt + name.length });
  const span = { start: head.start, end: (parts.at(-1) ?? head).end };
  const declaration = walk.add({
    kind: 'type',
    span,
    nameSpan: nameSpanOf(head),
    flags: Flag.Public | Flag.Exported,
    doc,
  });
  declaration.signature = `@${head.tag} ${head.type ? `{${walk.typeText(head.type)}} ` : ''}${head.name}`;
  walk.within(declaration, () => {
    declaration.generics = templates(walk, all);
    const properties = parts.filter(({ tag, name }) => /^prop(?:erty)?$/.test(tag) && /^[^.]+$/.test(name));
    for (const property of properties) {
      const nameSpan = nameSpanOf(property);
      Object.assign(
        walk.add({ kind: 'field', span: nameSpan, nameSpan, flags: Flag.Public }),
        documented(walk, property),
      );
    }
    const typeOf = (tag: Tag | undefined) => (tag?.type ? docType(walk, tag.type) : UNKNOWN_TYPE);
    if (head.tag === 'callback')
      declaration.type = {
        kind: 'function',
        parameters: parts.filter(isParameter).map(typeOf),
        result: typeOf(parts.find(isResult)),
      };
    else if (properties.length === 0) Object.assign(declaration, documented(walk, head));
  });
}

function docImport(walk: Walk, tag: Tag): void {
  const [, clause = '', module] = /^@import([^'"]*)\bfrom\s*['"]([^'"]*)/.exec(walk.text(tag)) ?? [];
  if (module === undefined) return;
  const add = (name: string, local: string) =>
    walk.addImport({ module, name, local, flags: ImportFlag.TypeOnly, at: tag.start, statementAt: tag.start });
  const [outside = '', inside = ''] = clause.split(/[{}]/);
  const [, star, first] = /(\*\s*as\s+)?([\w$]+)/.exec(outside) ?? [];
  if (first) add(star ? WHOLE_MODULE : 'default', first);
  for (const [, name = '', local = name] of inside.matchAll(/([\w$]+)(?:\s+as\s+([\w$]+))?/g)) add(name, local);
}
