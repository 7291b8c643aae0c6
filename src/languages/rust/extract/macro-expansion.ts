// The value of an invocation of a macro that this file has defined. The rule that matches is evaluated where it
// stands in the source, with its metavariables bound to the arguments. That reports no site and declares nothing.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { Fragment, Fragments, MacroRule, RustBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { matchRule, type Capture } from './macro-matching.js';
import { repetitionAt, tokensInside, type Token } from './macro-tokens.js';
import { visitType } from './types.js';

/** A macro that calls itself twice doubles the work with each level. */
const MAX_EXPANSIONS_PER_INVOCATION = 32;
const MAX_RULE_LENGTH = 4000;
const MAX_FRAGMENT_LENGTH = 2000;
/** A type that the rule itself declares is unknown outside it. */
const DECLARES_TYPE = /\b(?:struct|enum|trait|mod|type)\s+[$\w]+\s*[;({<=:]|\bimpl\b[^;(){}]*\bfor\b/;

const VALUE_FRAGMENTS = new Set(['expr', 'expr_2021', 'literal', 'block', 'ident', 'path', 'tt']);
const TYPE_FRAGMENTS = new Set(['ty', 'ident', 'path', 'tt']);

/** Undefined if no rule matches, or if its value cannot be told. */
export function expandMacro(builder: RustBuilder, rules: readonly MacroRule[], group: Span): Expr | undefined {
  if (!builder.fragments) builder.expansionCount = 0;
  if (++builder.expansionCount > MAX_EXPANSIONS_PER_INVOCATION) return undefined;
  const input = substituted(builder, tokensInside(builder.source, group));
  for (const rule of rules) {
    const captures = matchRule((rule.patternTokens ??= tokensInside(builder.source, rule.pattern)), input);
    if (!captures) continue;
    const fragments = builder.withFragments(
      builder.fragments ?? new Map(),
      () => new Map([...captures].map(([name, capture]) => [name, fragmentOf(builder, capture)])),
    );
    const value = evaluateRule(builder, rule, fragments);
    return value === UNKNOWN_EXPR ? undefined : value;
  }
  return undefined;
}

export function evaluateRule(builder: RustBuilder, rule: MacroRule, fragments: Fragments): Expr {
  const { start, end } = rule.body;
  if (end - start > MAX_RULE_LENGTH || DECLARES_TYPE.test(builder.text(rule.body))) return UNKNOWN_EXPR;
  const block = parsedBody(builder, rule, (name) => fragments.has(name)) ?? parsedBody(builder, rule, () => false);
  if (!block) return UNKNOWN_EXPR;
  return builder.withFragments(fragments, () =>
    builder.inBlock(() => {
      for (const [name, { value }] of fragments) builder.defineVariable(name, { value, from: 0 });
      return visitExpression(builder, block);
    }),
  );
}

/** The body as a block, with each repetition written once, or not at all if none of its metavariables is bound. */
function parsedBody(builder: RustBuilder, rule: MacroRule, isBound: (name: string) => boolean): SyntaxNode | undefined {
  const { body, parsedBodies } = rule;
  let code = builder.text(body);
  const erase = (start: number, end: number) =>
    (code = code.slice(0, start - body.start) + ' '.repeat(end - start) + code.slice(end - body.start));
  const unroll = (tokens: readonly Token[]): void =>
    tokens.forEach((token, at) => {
      const repetition = repetitionAt(tokens, at);
      if (token.children) unroll(token.children);
      if (!repetition) return;
      const { group, operator } = repetition;
      if (!builder.text(group).match(/\$\w+/g)?.some(isBound)) erase(token.start, operator.end);
      erase(token.start, group.start + 1);
      erase(group.end - 1, operator.end);
    });
  if (code.includes('$(')) unroll(tokensInside(builder.source, body));
  if (!parsedBodies.has(code))
    parsedBodies.set(code, parseCode(builder, '{', code.slice(1, -1), '}', body.start + 1)?.firstNamed);
  return parsedBodies.get(code);
}

/** The first statement of a text that stands at `start`. A metavariable is read as a name. */
function parseCode(
  builder: RustBuilder,
  prefix: string,
  code: string,
  suffix: string,
  start: number,
): SyntaxNode | undefined {
  const plain = code.replaceAll('$crate', ' crate').replaceAll('$', '_');
  const { root, problems } = builder.parse(prefix + plain + suffix, start - prefix.length);
  return problems.length === 0 ? root.firstNamed : undefined;
}

/** The arguments of `inner!($name, $($rest)*)` in a rule, with the tokens that the outer invocation gave. */
function substituted(builder: RustBuilder, tokens: Token[]): Token[] {
  const { fragments } = builder;
  if (!fragments) return tokens;
  const result: Token[] = [];
  for (let at = 0, token; (token = tokens[at]); at++) {
    const repetition = repetitionAt(tokens, at);
    if (repetition) {
      const isBound = builder
        .text(repetition.group)
        .match(/\$\w+/g)
        ?.some((name) => fragments.has(name));
      if (isBound) result.push(...substituted(builder, repetition.group.children ?? []));
      at += repetition.length - 1;
    } else if (token.children) result.push({ ...token, children: substituted(builder, token.children) });
    else result.push(...(fragments.get(token.text)?.tokens ?? [token]));
  }
  return result;
}

function fragmentOf(builder: RustBuilder, { kind, tokens }: Capture): Fragment {
  const [first] = tokens;
  const start = first?.start ?? 0;
  const code = builder.source.slice(start, tokens.at(-1)?.end ?? start);
  const passedOn = builder.fragments?.get(code);
  if (passedOn) return passedOn;
  // Tokens from two invocations are not one piece of the source.
  const isOnePiece =
    code.length <= MAX_FRAGMENT_LENGTH && tokens.every((token, at) => token.start >= (tokens[at - 1]?.end ?? 0));
  const read = (kinds: ReadonlySet<string>, prefix: string, field: string) =>
    isOnePiece && kinds.has(kind) ? parseCode(builder, prefix, code, ';', start)?.child(field) : undefined;
  const value = read(VALUE_FRAGMENTS, 'let _=', 'value');
  const type = read(TYPE_FRAGMENTS, 'let _:', 'type');
  return {
    name: tokens.length === 1 && value?.type === 'identifier' ? code : undefined,
    value: visitExpression(builder, value),
    type: type && visitType(builder, type),
    // Only these can match the literal tokens of another rule.
    tokens: (kind === 'tt' || kind === 'ident') && code.length <= MAX_FRAGMENT_LENGTH ? tokens : undefined,
  };
}
