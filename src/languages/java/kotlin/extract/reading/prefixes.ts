// The annotations and modifiers before a declaration. The grammar often takes `@Test fun f() {}` for an infix call.
import type { Span } from '../../../../../syntax/tree.js';
import type { Token } from './lexer.js';
import type { TokenList } from './token-list.js';

export interface Annotation {
  /** The `get` of `@get:JvmName("size")`. */
  target: string;
  path: Span[];
  /** With their parentheses. */
  arguments: Span | undefined;
}

export interface Prefix extends Span {
  modifiers: Token[];
  annotations: Annotation[];
  /** The index of the token after it. */
  next: number;
}

/** Hardly any variable has one of these names, so they may end a line. */
const PLAIN_MODIFIERS = new Set('public private protected internal override abstract inline suspend'.split(' '));
const PARAMETER_MODIFIERS = new Set(['vararg', 'noinline', 'crossinline']);
const MODIFIERS = new Set([
  ...PLAIN_MODIFIERS,
  ...PARAMETER_MODIFIERS,
  ...'enum sealed annotation data inner value tailrec operator infix external const final open lateinit'.split(' '),
  ...['expect', 'actual'],
]);
const MODIFIED = new Set('class interface fun object val var typealias constructor companion'.split(' '));
const TARGETS = new Set('file field property get set receiver param setparam delegate all'.split(' '));
const BEFORE_TYPE = new Set([':', '<', ',', '(', '->', '=', 'as']);
const MAX_MODIFIERS = 16;

export const mayStartPrefix = ({ text }: Token): boolean => text === '@' || text === 'context' || MODIFIERS.has(text);

/** The prefix that starts at a token, if one does. */
export function prefixAt(tokens: TokenList, first: number): Prefix | undefined {
  if (tokens.followsDot(first) || isLabelMark(tokens, first)) return undefined;
  const whole = readPrefix(tokens, first, true);
  const modifies = whole.modifiers.length === 0 || takesModifiers(tokens, first, whole);
  const prefix = modifies ? whole : readPrefix(tokens, first, false);
  return prefix.next > first ? prefix : undefined;
}

/** `return@forEach` and `rows@ for`, but not the second `@` of `@A@B`, which is read with the first. */
const isLabelMark = (tokens: TokenList, index: number) =>
  tokens.text(index) === '@' && tokens.isAttached(index) && tokens.at(index - 1).kind === 'word';

function readPrefix(tokens: TokenList, first: number, withModifiers: boolean): Prefix {
  const modifiers: Token[] = [];
  const annotations: Annotation[] = [];
  let next = first;
  while (modifiers.length < MAX_MODIFIERS) {
    const token = tokens.at(next);
    const { text: following, startsLine: endsLine } = tokens.at(next + 1);
    const isModifier = MODIFIERS.has(token.text) && following !== ':' && (PLAIN_MODIFIERS.has(token.text) || !endsLine);
    if (token.text === '@' && (tokens.isName(next + 1) || tokens.text(next + 1) === '['))
      next = readAnnotations(tokens, next + 1, annotations);
    else if (withModifiers && isModifier) modifiers.push(tokens.at(next++));
    else if (withModifiers && hasContextParameters(tokens, next)) next = tokens.after(next + 1);
    else break;
  }
  return { start: tokens.at(first).start, end: tokens.at(next - 1).end, modifiers, annotations, next };
}

/** `context(log: Logger) fun save()`, and `context(Logger) () -> Unit` as a type. */
function hasContextParameters(tokens: TokenList, index: number): boolean {
  if (tokens.text(index) !== 'context' || tokens.text(index + 1) !== '(') return false;
  const next = tokens.at(tokens.after(index + 1));
  return tokens.text(index - 1) === ':' || MODIFIED.has(next.text) || MODIFIERS.has(next.text) || next.text === '@';
}

function takesModifiers(tokens: TokenList, first: number, { modifiers, next }: Prefix): boolean {
  const { text } = tokens.at(next);
  if (MODIFIED.has(text)) return true;
  if (modifiers.every((each) => PARAMETER_MODIFIERS.has(each.text))) return tokens.text(next + 1) === ':';
  if (modifiers.every((each) => each.text === 'suspend'))
    return BEFORE_TYPE.has(tokens.text(first - 1)) && (text === '(' || tokens.isName(next));
  return (text === 'get' || text === 'set') && tokens.isAccessor(next, first);
}

/** Reads what follows an `@`, which may be several in brackets, and gives the index after that. */
function readAnnotations(tokens: TokenList, from: number, found: Annotation[]): number {
  const target = TARGETS.has(tokens.text(from)) && tokens.text(from + 1) === ':' ? tokens.text(from) : '';
  const first = target ? from + 2 : from;
  if (tokens.text(first) !== '[') return readAnnotation(tokens, first, target, found);
  for (let at = first + 1; tokens.isName(at);) at = readAnnotation(tokens, at, target, found);
  return tokens.after(first);
}

function readAnnotation(tokens: TokenList, first: number, target: string, found: Annotation[]): number {
  if (!tokens.isName(first)) return first;
  const path: Span[] = [tokens.at(first)];
  let at = first + 1;
  for (; tokens.text(at) === '.' && tokens.isName(at + 1); at += 2) path.push(tokens.at(at + 1));
  if (tokens.text(at) === '<') at = (tokens.endOfTypeArguments(at) ?? at - 1) + 1;
  // In `@Composable () -> Unit`, the parentheses are the type's.
  const opener = tokens.at(at);
  const hasArguments =
    opener.text === '(' && opener.partner > at && tokens.isAttached(at) && tokens.text(opener.partner + 1) !== '->';
  const list = hasArguments ? { start: opener.start, end: tokens.at(opener.partner).end } : undefined;
  found.push({ target, path, arguments: list });
  return hasArguments ? opener.partner + 1 : at;
}
