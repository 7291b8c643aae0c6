// Matches the tokens of an invocation against a rule of `macro_rules!`. Like the compiler, it never goes back.
import { repetitionAt, type Repetition, type Token } from './macro-tokens.js';

/** What a metavariable has matched: in a repetition the first round, but all the rounds of a `tt`. */
export interface Capture {
  /** `expr`, `ty`, `ident`, ... */
  kind: string;
  tokens: Token[];
}

type Captures = Map<string, Capture>;

const NAME = /^\$?[\p{L}_][\p{L}\p{N}_]*$/u;
const LITERAL = /^(?:\d|[bc]?r?#*"|b?'.*'$|true$|false$|\$)/;
const STARTS_EXPRESSION =
  /^(?!(?:as|else|enum|fn|impl|in|let|mut|pub|struct|type|use)$)[\p{L}\p{N}_$"'([{&*!|<-]|^(?:::|\.\.)/u;
const STARTS_TYPE = /^(?:[\p{L}_$([&*!<]|::)/u;
const ENDS_EXPRESSION = new Set([',', ';', '=>', ':']);
const ENDS_TYPE = new Set([...ENDS_EXPRESSION, '=', '|', '{', '>', 'as', 'where']);
const ENDS_PATTERN = new Set([...ENDS_EXPRESSION, '=', 'if', 'in']);

/** The captures by their names, such as `$x`, if the rule matches. */
export function matchRule(pattern: readonly Token[], input: readonly Token[]): Captures | undefined {
  const captures: Captures = new Map();
  return matchSequence(pattern, input, 0, captures) === input.length ? captures : undefined;
}

/** Returns where the match ends in `input`. */
function matchSequence(
  pattern: readonly Token[],
  input: readonly Token[],
  from: number,
  captures: Captures,
): number | undefined {
  let at: number | undefined = from;
  for (let place = 0, token; at !== undefined && (token = pattern[place]); place++) {
    const repetition = repetitionAt(pattern, place);
    if (repetition) {
      at = matchRepetition(repetition, input, at, captures);
      place += repetition.length - 1;
    } else if (token.text.startsWith('$') && pattern[place + 1]?.text === ':') {
      place += 2;
      const kind = pattern[place]?.text ?? '';
      const end = endOfFragment(kind, input, at);
      if (end !== undefined) captures.set(token.text, { kind, tokens: input.slice(at, end) });
      at = end;
    } else at = matchesToken(token, input[at], captures) ? at + 1 : undefined;
  }
  return at;
}

function matchesToken({ text, children }: Token, token: Token | undefined, captures: Captures): boolean {
  if (token?.text !== text) return false;
  const inside = token.children ?? [];
  return !children || matchSequence(children, inside, 0, captures) === inside.length;
}

function matchRepetition(
  { group, separator, operator }: Repetition,
  input: readonly Token[],
  from: number,
  captures: Captures,
): number | undefined {
  let at = from;
  for (let start = from; start < input.length;) {
    const round: Captures = new Map();
    const end = matchSequence(group.children ?? [], input, start, round);
    if (end === undefined || end === start) break;
    for (const [name, capture] of round) {
      const first = captures.get(name);
      if (!first) captures.set(name, capture);
      else if (first.kind === 'tt' && group.children?.length === 3 && !separator) first.tokens.push(...capture.tokens);
    }
    at = end;
    if (operator.text === '?' || (separator && input[at]?.text !== separator)) break;
    start = separator ? at + 1 : at;
  }
  return at === from && operator.text === '+' ? undefined : at;
}

function endOfFragment(kind: string, input: readonly Token[], at: number): number | undefined {
  const text = input[at]?.text;
  if (kind === 'vis') return text !== 'pub' ? at : input[at + 1]?.text === '(' ? at + 2 : at + 1;
  if (text === undefined) return undefined;
  switch (kind) {
    case 'tt':
      return at + 1;
    case 'ident':
      return NAME.test(text) && text !== '_' ? at + 1 : undefined;
    case 'lifetime':
      return text.startsWith("'") ? at + 1 : undefined;
    case 'block':
      return text === '{' || text.startsWith('$') ? at + 1 : undefined;
    case 'literal':
      if (text === '-') return endOfFragment(kind, input, at + 1);
      return LITERAL.test(text) ? at + 1 : undefined;
    case 'ty':
    case 'path':
      return STARTS_TYPE.test(text) ? endOfType(input, at) : undefined;
    case 'expr':
    case 'expr_2021':
      return STARTS_EXPRESSION.test(text) ? endOfCode(input, at, ENDS_EXPRESSION) : undefined;
    default:
      return endOfCode(input, at, kind.startsWith('pat') ? ENDS_PATTERN : ENDS_EXPRESSION);
  }
}

/** The comma of `Map<K, V>` ends nothing. */
function endOfType(input: readonly Token[], from: number): number {
  let at = from;
  for (let depth = 0, token; (token = input[at]) && (depth > 0 || !ENDS_TYPE.has(token.text)); at++)
    depth += token.text === '<' ? 1 : token.text === '>' ? -1 : 0;
  return at;
}

/** Nor do those of `|a, b| a + b` and `parse::<A, B>()`. */
function endOfCode(input: readonly Token[], from: number, ends: ReadonlySet<string>): number {
  let at = input[from]?.text === 'move' ? from + 1 : from;
  if (input[at]?.text === '|')
    do at++;
    while (at < input.length && input[at]?.text !== '|');
  for (let depth = 0, token; (token = input[at]) && (depth > 0 || !ends.has(token.text)); at++) {
    if (token.text === '<' && (depth > 0 || at === from || input[at - 1]?.text === '::')) depth++;
    else if (token.text === '>' && depth > 0) depth--;
  }
  return at;
}
