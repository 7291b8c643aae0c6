// The grammar leaves a macro's arguments as tokens. They are parsed again, in place, as the code that they usually are.
import { Flag, UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr } from '../../../facts/model.js';
import { BOOLEAN, literalExpr, operatorExpr, typedIfKnown } from '../../../syntax/expressions.js';
import { blank } from '../../../syntax/respelling.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { DIVERGES, type RustBuilder } from './builder.js';
import { visitExpression, visitExpressions, visitReference } from './expressions.js';
import { addIncludedFile } from './imports.js';
import { expandMacro } from './macro-expansion.js';
import { ruleArguments } from './macro-rules.js';
import { visitChildren } from './statements.js';
import { addMacroCall, commaIn, scanTokens, splitAtCommas } from './tokens.js';
import { lastNameOf } from './types.js';

/** Each level parses its text once more. */
const MAX_MACRO_NESTING = 8;
const DIVERGING = new Set(['panic', 'unreachable', 'todo', 'unimplemented', 'bail', 'compile_error']);
const STRINGS = new Set(['concat', 'stringify', 'env', 'include_str', 'file', 'module_path']);
/** What these hold does not run here. */
const QUOTING = new Set(['stringify', 'quote', 'quote_spanned', 'parse_quote', 'parse_quote_spanned', 'cfg']);
const PLAIN_TOKENS = new Set(['identifier', 'self', '&', '::']);

const NAME_IN_STRING = /(?<=\{|[:<] ?)[A-Za-z_]\w*|(?<=[.>^])[A-Za-z_]\w*(?=\$)|\b[A-Za-z_]\w*(?=::|<)/g;

type Edit = Span & { text: string };

export function visitMacroInvocation(
  builder: RustBuilder,
  node: SyntaxNode,
  isLocal: boolean,
  isValueUsed = true,
): Expr {
  const path = node.child('macro');
  const group = node.find('token_tree');
  if (!path || !group) return UNKNOWN_EXPR;
  const qualifier = path.child('path');
  const identifier = lastNameOf(builder, path);
  const { name } = identifier;
  const call = addMacroCall(builder, identifier, qualifier && visitReference(builder, qualifier, true));
  markCapturesUsed(builder, group);
  const [first] = QUOTING.has(name)
    ? []
    : readNestedGroup(builder, group, () => readArguments(builder, name, group, isLocal));
  call.args = ruleArguments(builder, group, first);
  if (name === 'include') addIncludedFile(builder, node, first);
  const isOwn = isValueUsed && (!qualifier || qualifier.type === 'crate');
  const rules = isOwn ? builder.macros.get(name) : undefined;
  const expanded = rules && expandMacro(builder, rules, group);
  if (expanded) return expanded;
  if (DIVERGING.has(name)) return DIVERGES;
  if (STRINGS.has(name)) return literalExpr('string');
  switch (name) {
    case 'vec':
      return builder.vectorOf(first ? [first] : []);
    case 'format':
      return typedIfKnown(builder.namedType(['String']));
    case 'write':
    case 'writeln':
      return typedIfKnown(builder.namedType(['std', 'result', 'Result'], [{ kind: 'tuple', items: [] }, UNKNOWN_TYPE]));
    case 'matches':
    case 'cfg':
      return BOOLEAN;
    case 'query_as':
    case 'query_file_as':
      return first?.kind === 'name'
        ? typedIfKnown(builder.namedType(['sqlx', 'QueryAs'], [builder.namedType([first.name])]))
        : call;
    case 'dbg':
      return first ?? call;
    case 'try':
    case 'r#try':
      return operatorExpr('try', first ?? UNKNOWN_EXPR);
    default:
      return call;
  }
}

/** The names in a macro's strings, as in `"{name}"` and `query!("... as \"weight: Grams\"")`, and in quoted code keep their imports in use. */
function markCapturesUsed(builder: RustBuilder, group: SyntaxNode): void {
  for (const token of group.children) {
    if (token.type === 'identifier') builder.markNameUsed(builder.text(token));
    else if (token.type === 'string_literal' || token.type === 'raw_string_literal')
      for (const [name] of builder.text(token).matchAll(NAME_IN_STRING)) builder.markNameUsed(name);
  }
}

function readNestedGroup(builder: RustBuilder, group: SyntaxNode, read: () => Expr[] | undefined): Expr[] {
  const isPlain = group.children.every(({ type }) => PLAIN_TOKENS.has(type) || type.endsWith('_literal'));
  if (isPlain || builder.macroDepth >= MAX_MACRO_NESTING) return scanTokens(builder, group.children);
  builder.macroDepth++;
  const inGroups: Expr[] = [];
  const readGroup = (inner: SyntaxNode) => {
    const values = readNestedGroup(builder, inner, () => readAsCode(builder, inner, true));
    inGroups.push(...values.slice(0, 1));
    return values;
  };
  const values = read() ?? scanTokens(builder, group.children, readGroup);
  builder.macroDepth--;
  // Among tokens of a macro's own syntax, an expression stands in brackets.
  return values[0]?.kind === 'unknown' && inGroups[0] ? [inGroups[0], ...values.slice(1)] : values;
}

function readArguments(builder: RustBuilder, name: string, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  switch (name) {
    case 'vec': {
      const array = reparse(builder, group, '[', '];');
      return array && visitExpressions(builder, array);
    }
    case 'matches':
    case 'assert_matches':
    case 'debug_assert_matches':
      return readAsMatch(builder, group) ?? readAsCode(builder, group, isLocal);
    case 'cfg_if':
      return readAsBranches(builder, group, isLocal);
    case 'proptest':
      return readAsPropertyTests(builder, group, isLocal);
    case 'bitflags':
      return readAsItems(builder, group, isLocal, flagTypes(group));
    case 'thread_local':
      return readAsThreadLocals(builder, group, isLocal);
    default:
      return readAsCode(builder, group, isLocal);
  }
}

function readAsCode(builder: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  // `key => value` reads as two arguments, and cannot stand among statements.
  if (group.has('=>')) return readAsArguments(builder, group);
  if (builder.source[group.start] === '{')
    return readAsItems(builder, group, isLocal) ?? readAsArguments(builder, group);
  return readAsArguments(builder, group) ?? readAsItems(builder, group, isLocal);
}

function readAsArguments(builder: RustBuilder, group: SyntaxNode): Expr[] | undefined {
  const arrows = group.findAll('=>').map(({ start, end }) => ({ start, end, text: ',' }));
  const list = reparse(builder, group, 'f(', ');', arrows)?.child('arguments');
  // The `name` of `name = value` is a key, and no variable.
  return list?.namedChildren
    .filter(({ type }) => type !== 'attribute_item')
    .map((argument) => visitExpression(builder, isKeyed(argument) ? argument.child('right') : argument));
}

const isKeyed = (node: SyntaxNode) =>
  node.type === 'assignment_expression' && node.child('left')?.type === 'identifier';

function readAsItems(builder: RustBuilder, group: SyntaxNode, isLocal: boolean, edits?: Edit[]): Expr[] | undefined {
  const block = reparse(builder, group, '{', ';}', edits);
  return block && [visitChildren(builder, block, isLocal)];
}

function readAsMatch(builder: RustBuilder, group: SyntaxNode): Expr[] | undefined {
  const [subject, pattern, ...others] = splitAtCommas(builder, group.children);
  const last = pattern?.at(-1);
  if (!subject || !last) return undefined;
  const comma = commaIn(builder, subject.at(-1)?.end ?? 0, last.end);
  const match = reparse(builder, group, 'match ', '=>0}', [
    { start: comma, end: comma + 1, text: '{' },
    { start: last.end, end: group.end - 1, text: '' },
  ]);
  return match && [visitExpression(builder, match), ...scanTokens(builder, others.flat())];
}

function readAsBranches(builder: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] {
  const outer = builder.inheritedFlags;
  builder.inheritedFlags |= Flag.Conditional;
  for (const branch of group.findAll('token_tree')) {
    if (builder.source[branch.start] === '{')
      readNestedGroup(builder, branch, () => readAsItems(builder, branch, isLocal));
  }
  builder.inheritedFlags = outer;
  return [];
}

/** `fn name(value in strategy) {}` is a function once its parameters are gone. */
function readAsPropertyTests(builder: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  const lists = group.children.filter(({ type }, at) => type === 'token_tree' && group.children[at - 2]?.type === 'fn');
  const edits = lists.map(({ start, end }) => ({ start, end, text: '()' }));
  const values = readAsItems(builder, group, isLocal, edits);
  if (values) for (const list of lists) scanTokens(builder, list.children);
  return values;
}

/** `struct Name: u32 { .. }` is a unit struct once its flags are gone. */
function flagTypes({ children }: SyntaxNode): Edit[] {
  return children.flatMap(({ type, start }, at) => {
    const body = children[at + 2];
    return type === ':' && body?.type === 'token_tree' ? [{ start, end: body.end, text: ';' }] : [];
  });
}

function readAsThreadLocals(builder: RustBuilder, group: SyntaxNode, isLocal: boolean): Expr[] | undefined {
  const first = builder.declarations.length;
  const values = readAsItems(builder, group, isLocal);
  for (const variable of builder.declarations.slice(first)) {
    if (variable.parent === builder.scope && variable.type)
      variable.type = builder.namedType(['std', 'thread', 'LocalKey'], [variable.type]);
  }
  return values;
}

/** The expression that the group's inside makes between `prefix` and `suffix`, if that is free of errors. */
function reparse(
  builder: RustBuilder,
  group: SyntaxNode,
  prefix: string,
  suffix: string,
  edits: Edit[] = [],
): SyntaxNode | undefined {
  const parts = [prefix];
  let position = group.start + 1;
  for (const { start, end, text } of edits) {
    parts.push(builder.source.slice(position, start), text, blank(builder.source.slice(start + text.length, end)));
    position = end;
  }
  parts.push(builder.source.slice(position, group.end - 1), suffix);
  const { root, problems } = builder.parse(parts.join(''), group.start + 1 - prefix.length);
  return problems.length === 0 ? root.firstNamed?.firstNamed : undefined;
}
