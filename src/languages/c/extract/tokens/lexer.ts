// Splits a file into tokens, and sets its directives apart from its code.
import { endAfter, endOfMatch } from '../../../../syntax/scanning.js';
import type { Span } from '../../../../syntax/tree.js';

export interface Token extends Span {
  kind: 'name' | 'keyword' | 'number' | 'string' | 'punctuation';
  text: string;
  startsLine: boolean;
  /** Set for one that is kept from the parser, and belongs to the declaration that follows it. */
  leads: 'specifier' | 'attribute' | undefined;
}

export interface Directive extends Span {
  /** The `define` of `#define`. */
  keyword: string;
  /** Those after the keyword. */
  tokens: Token[];
}

export interface Lexed {
  /** In source order, with those of directives. */
  all: Token[];
  code: Token[];
  directives: Directive[];
  comments: Span[];
}

const STRING = /"(?:[^"\\\n]|\\\r?[^])*"|'(?:[^'\\\n]|\\.){1,16}'/y;
const RAW_STRING_START = /"([^\s()\\]{0,16})\(/y;
const STRING_PREFIX = /^(?:u8|[uUL])?R?$/;
const NUMBER = /(?:[eEpP][+-]|'?[\w.])+/y;
const HEADER_NAME = /<[^\n<>]*>/y;
const PUNCTUATION = /\.\.\.|->\*?|::|##|&&|\|\||\+\+|--|<=>|<<=?|[-+*/%&|^!=<>]=|[^]/y;
const LINE_COMMENT = /\/\/(?:[^\\\r\n]|\\\r?[^]?)*/y;

const isDigit = (code: number) => code >= 0x30 && code <= 0x39;
const isSpace = (code: number) => code <= 0x20 || code === 0xa0 || code === 0xfeff;
const isWordPart = (code: number) =>
  (code >= 0x61 && code <= 0x7a) ||
  (code >= 0x41 && code <= 0x5a) ||
  code === 0x5f ||
  code === 0x24 ||
  isDigit(code) ||
  (code > 0x7f && !isSpace(code));

export function lex(source: string, keywords: ReadonlySet<string>): Lexed {
  const lexed: Lexed = { all: [], code: [], directives: [], comments: [] };
  let directive: Directive | undefined;
  let startsLine = true;
  for (let at = 0; at < source.length;) {
    const code = source.charCodeAt(at);
    if (isSpace(code)) {
      if (code === 0x0a) [directive, startsLine] = [undefined, true];
      at++;
      continue;
    }
    const next = source[at + 1];
    if (code === 0x5c && (next === '\n' || next === '\r')) {
      if (directive) directive.end = at + 1;
      at += next === '\r' ? 3 : 2;
    } else if (code === 0x2f && (next === '/' || next === '*')) {
      const end = next === '/' ? endOfMatch(LINE_COMMENT, source, at) : endAfter('*/', source, at + 2);
      lexed.comments.push({ start: at, end });
      at = end;
    } else {
      const token = tokenAt(source, at, keywords, directive);
      token.startsLine = startsLine;
      lexed.all.push(token);
      if (startsLine && code === 0x23)
        lexed.directives.push((directive = { start: at, end: token.end, keyword: '', tokens: [] }));
      else if (directive) addTo(directive, token);
      else lexed.code.push(token);
      startsLine = false;
      at = token.end;
    }
  }
  return lexed;
}

function addTo(directive: Directive, token: Token): void {
  directive.end = token.end;
  if (directive.keyword !== '') directive.tokens.push(token);
  else [directive.keyword, token.kind] = [token.text, 'keyword'];
}

export const isInclude = ({ keyword }: Directive): boolean => /^(?:include(?:_next)?|import)$/.test(keyword);

function tokenAt(source: string, start: number, keywords: ReadonlySet<string>, directive?: Directive): Token {
  const code = source.charCodeAt(start);
  if (isDigit(code)) return tokenOf('number', source, start, endOfMatch(NUMBER, source, start));
  let end = start;
  while (isWordPart(source.charCodeAt(end))) end++;
  const word = source.slice(start, end);
  const following = source[end];
  if ((following === '"' || following === "'") && STRING_PREFIX.test(word)) {
    const closed = word.endsWith('R') ? endOfRawString(source, end) : endOfMatch(STRING, source, end);
    if (closed > end) return tokenOf('string', source, start, endOfSuffix(source, closed));
  }
  if (end > start) return tokenOf(keywords.has(word) ? 'keyword' : 'name', source, start, end);
  const headerEnd =
    following === '<' && directive && isInclude(directive) ? endOfMatch(HEADER_NAME, source, start) : start;
  if (headerEnd > start) return tokenOf('string', source, start, headerEnd);
  return tokenOf('punctuation', source, start, endOfMatch(PUNCTUATION, source, start));
}

const tokenOf = (kind: Token['kind'], source: string, start: number, end: number): Token => ({
  kind,
  text: source.slice(start, end),
  start,
  end,
  startsLine: false,
  leads: undefined,
});

function endOfRawString(source: string, quote: number): number {
  RAW_STRING_START.lastIndex = quote;
  const delimiter = RAW_STRING_START.exec(source)?.[1];
  return delimiter === undefined ? quote : endAfter(`)${delimiter}"`, source, RAW_STRING_START.lastIndex);
}

/** The `sv` of `"a"sv` is part of the literal, and the macro of `"%"PRIu64` is not. */
const SUFFIX = /(?:sv?|_[a-z]\w*)\b/y;
const endOfSuffix = (source: string, end: number) => endOfMatch(SUFFIX, source, end);
