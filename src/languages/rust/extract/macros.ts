// The grammar leaves a macro's arguments as tokens. They are parsed again, in place, as the code that they usually are.
import { Flag, UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr } from '../../../facts/model.js';
import { blank } from '../../../syntax/respelling.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { BOOLEAN, typed } from '../../../syntax/typed-builder.js';
import { DIVERGES, type RustBuilder } from './builder.js';
import { expr, operands, pathReference } from './expressions.js';
import { items } from './items.js';
import { ruleArguments } from './macro-rules.js';
import { commaIn, invokeMacro, scanTokens, splitAtCommas } from './tokens.js';
import { lastNameOf } from './types.js';

/** Each level parses its text once more. */
const MAX_DEPTH = 8;
const DIVERGING = new Set(['panic', 'unreachable', 'todo', 'unimplemented', 'bail', 'compile_error']);
const STRINGS = new Set(['concat', 'stringify', 'env', 'include_str', 'file', 'module_path']);
/** What these hold does not run here. */
const QUOTING = new Set(['stringify', 'quote', 'quote_spanned', 'parse_quote', 'parse_quote_spanned', 'cfg']);
const PLAIN_TOKENS = new Set(['identifier', 'self', '&', '::']);

type Edit = Span & { text: string };

export function macroInvocation(b: RustBuilder, node: SyntaxNode, isLocal: boolean): Expr {
  const path = node.child('macro');
  const group = node.find('token_tree');
  if (!path || !group) return UNKNOWN_EXPR;
  const qualifier = path.child('path');
  const label = lastNameOf(b, path);
  const { name } = label;
  const call = invokeMacro(b, label, qualifier && pathReference(b, qualifier, true));
  mentionCaptures(b, group);
  const [first] = QUOTING.has(name) ? [] : nested(b, group, () => readArguments(b, name, group, isLocal));
  call.args = ruleArguments(b, group, first);
  if (DIVERGING.has(name)) return DIVERGES;
  if (STRINGS.has(name)) return b.literal('string');
  switch (name) {
    case 'vec':
      return b.vectorOf(first ? [first] : []);
    case 'format':
      return typed(b.namedType(['String']));
    case 'write':
    case 'writeln':
      return typed(b.namedType(['std', 'result', 'Result'], [{ kind: 'tuple', items: [] }, UNKNOWN_TYPE]));
    case 'matches':
    case 'cfg':
      return BOOLEAN;
    case 'dbg':
      return first ?? call;
    case 'try':
    case 'r#try':
      return b.operator('try', first ?? UNKNOWN_EXPR);
    default:
      return call;
  }
}

/** The names in `"{name}"`, and those in quoted code, keep their imports in use. */
function mentionCaptures(b: RustBuilder, group: SyntaxNode): void {
  for (const token of group.children) {
    if (token.type === 'identifier') b.mention(b.text(token));
    else if (token.type === 'string_literal' || token.type === 'raw_string_literal')
      for (const [name] of b.text(token).matchAll(/(?<=\{)[A-Za-z_]\w*|(?<=[:.<>^])[A-Za-z_]\w*(?=\$)/g))
        b.mention(name);
  }
}

function nested(b: RustBuilder, group: SyntaxNode, read: () => Expr[] | undefined): Expr[] {
  const isPlain = group.children.every(({ type }) => PLAIN_TOKENS.has(type) || type.endsWith('_literal'));
  if (isPlain || b.macroDepth >= MAX_DEPTH) return scanTokens(b, group.children);
  b.macroDepth++;
  const inGroups: Expr[] = [];
  const readGroup = (inner: SyntaxNode) => {
    const values = nested(b, inner, () => asCode(b, inner, true));
    inGroups.push(...values.slice(0, 1));
    return values;
  };
  const values = read() ?? scanTokens(b, group.children, readGroup);
  b.macroDepth--;
  // Among tokens of a macro's own syntax, an expression stands in brackets.
  return values[0]?.kind === 'unknown' && inGroups[0] ? [inGroups[0], ...values.slice(1)] : values;
}

function readArguments(b: RustBuilder, name: string, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  switch (name) {
    case 'vec': {
      const array = reparse(b, group, '[', '];');
      return array && operands(b, array);
    }
    case 'matches':
    case 'assert_matches':
    case 'debug_assert_matches':
      return asMatch(b, group) ?? asCode(b, group, isLocal);
    case 'cfg_if':
      return asBranches(b, group, isLocal);
    case 'proptest':
      return asPropertyTests(b, group, isLocal);
    case 'bitflags':
      return asItems(b, group, isLocal, flagTypes(group));
    case 'thread_local':
      return asThreadLocals(b, group, isLocal);
    default:
      return asCode(b, group, isLocal);
  }
}

function asCode(b: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  // `key => value` reads as two arguments, and cannot stand among statements.
  if (group.has('=>')) return asArguments(b, group);
  if (b.source[group.start] === '{') return asItems(b, group, isLocal) ?? asArguments(b, group);
  return asArguments(b, group) ?? asItems(b, group, isLocal);
}

function asArguments(b: RustBuilder, group: SyntaxNode): Expr[] | undefined {
  const arrows = group.findAll('=>').map(({ start, end }) => ({ start, end, text: ',' }));
  const list = reparse(b, group, 'f(', ');', arrows)?.child('arguments');
  // The `name` of `name = value` is a key, and no variable.
  return list?.namedChildren
    .filter(({ type }) => type !== 'attribute_item')
    .map((argument) => expr(b, isKeyed(argument) ? argument.child('right') : argument));
}

const isKeyed = (node: SyntaxNode) =>
  node.type === 'assignment_expression' && node.child('left')?.type === 'identifier';

function asItems(b: RustBuilder, group: SyntaxNode, isLocal: boolean, edits?: Edit[]): Expr[] | undefined {
  const block = reparse(b, group, '{', ';}', edits);
  return block && [items(b, block, isLocal)];
}

function asMatch(b: RustBuilder, group: SyntaxNode): Expr[] | undefined {
  const [subject, pattern, ...others] = splitAtCommas(b, group.children);
  const last = pattern?.at(-1);
  if (!subject || !last) return undefined;
  const comma = commaIn(b, subject.at(-1)?.end ?? 0, last.end);
  const match = reparse(b, group, 'match ', '=>0}', [
    { start: comma, end: comma + 1, text: '{' },
    { start: last.end, end: group.end - 1, text: '' },
  ]);
  return match && [expr(b, match), ...scanTokens(b, others.flat())];
}

function asBranches(b: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] {
  const outer = b.inheritedFlags;
  b.inheritedFlags |= Flag.Conditional;
  for (const branch of group.findAll('token_tree')) {
    if (b.source[branch.start] === '{') nested(b, branch, () => asItems(b, branch, isLocal));
  }
  b.inheritedFlags = outer;
  return [];
}

/** `fn name(value in strategy) {}` is a function once its parameters are gone. */
function asPropertyTests(b: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  const lists = group.children.filter(({ type }, at) => type === 'token_tree' && group.children[at - 2]?.type === 'fn');
  const edits = lists.map(({ start, end }) => ({ start, end, text: '()' }));
  const values = asItems(b, group, isLocal, edits);
  if (values) for (const list of lists) scanTokens(b, list.children);
  return values;
}

/** `struct Name: u32 { .. }` is a unit struct once its flags are gone. */
function flagTypes({ children }: SyntaxNode): Edit[] {
  return children.flatMap(({ type, start }, at) => {
    const body = children[at + 2];
    return type === ':' && body?.type === 'token_tree' ? [{ start, end: body.end, text: ';' }] : [];
  });
}

function asThreadLocals(b: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  const first = b.declarations.length;
  const values = asItems(b, group, isLocal);
  for (const variable of b.declarations.slice(first)) {
    if (variable.parent === b.scope && variable.type)
      variable.type = b.namedType(['std', 'thread', 'LocalKey'], [variable.type]);
  }
  return values;
}

/** The expression that the group's inside makes between `prefix` and `suffix`, if that is free of errors. */
function reparse(
  b: RustBuilder,
  group: SyntaxNode,
  prefix: string,
  suffix: string,
  edits: Edit[] = [],
): SyntaxNode | undefined {
  const parts = [prefix];
  let position = group.start + 1;
  for (const { start, end, text } of edits) {
    parts.push(b.source.slice(position, start), text, blank(b.source.slice(start + text.length, end)));
    position = end;
  }
  parts.push(b.source.slice(position, group.end - 1), suffix);
  const { root, problems } = b.parse(parts.join(''), group.start + 1 - prefix.length);
  return problems.length === 0 ? root.firstNamed?.firstNamed : undefined;
}
