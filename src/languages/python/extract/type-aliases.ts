// The statements that name a type or a type variable.
import type { Declaration, DeclarationKind } from '../../../facts/model.js';
import { ANY_ARGUMENTS } from '../../../syntax/expressions.js';
import { withoutParentheses, type SyntaxNode } from '../../../syntax/tree.js';
import type { PythonBuilder } from './builder.js';
import { CLASS_NAME, visitExpression, visitExpressions } from './expressions.js';
import { visibilityOf } from './modifiers.js';
import { unionOf, visitType, visitTypeParameters, visitTypes } from './types.js';

const BUILT_IN_TYPES = new Set(
  'list dict set frozenset tuple type str int float bool bytes defaultdict deque'.split(' '),
);
const TYPE_VARIABLES = new Set(['TypeVar', 'ParamSpec', 'TypeVarTuple']);

export function visitTypeStatement(builder: PythonBuilder, node: SyntaxNode): void {
  const left = node.child('left')?.firstNamed;
  const name = left?.type === 'generic_type' ? left.firstNamed : left;
  if (name?.type === 'identifier')
    return declareAlias(builder, node, name, node.child('right'), left?.find('type_parameter'));
  // The grammar also takes `type(x).a = b` for this statement.
  const keyword = { start: node.start, end: node.start + 'type'.length };
  builder.addSite('call', 'type', node.start, builder.call(builder.name(keyword), [ANY_ARGUMENTS]));
  visitExpressions(builder, node);
}

/** Declares what an assignment to `name` defines, if that is an alias or a type variable. */
export function tryDeclareType(builder: PythonBuilder, node: SyntaxNode, name: SyntaxNode, value: SyntaxNode): boolean {
  const written = node.child('type');
  if (written) {
    if (builder.originalName(written) !== 'TypeAlias') return false;
    visitType(builder, written);
    declareAlias(builder, node, name, value);
    return true;
  }
  if (builder.frame.kind === 'function') return false;
  const callee = value.type === 'call' ? builder.originalName(value.child('function')) : '';
  if (TYPE_VARIABLES.has(callee)) declareTypeVariable(builder, node, name, value);
  else if (callee === 'NewType') {
    reportCallOnly(builder, value);
    declareAlias(builder, node, name, value.child('arguments')?.namedChildren[1]);
  } else if (builder.frame.kind === 'module' && isAliasTarget(builder, name, value))
    declareAlias(builder, node, name, value);
  else return false;
  return true;
}

function isAliasTarget(builder: PythonBuilder, name: SyntaxNode, value: SyntaxNode): boolean {
  // `FLAGS = Mode.Read | Mode.Write` is a value.
  if (value.type === 'binary_operator')
    return (
      (CLASS_NAME.test(builder.text(name)) || value.has('none') || value.has('subscript')) &&
      looksLikeType(builder, value)
    );
  // `Colour['RED']` and `Table[0]` are values.
  const index = value.child('subscript')?.type;
  const isLookup = index === 'integer' || index === 'slice' || (index === 'string' && !isFromTyping(builder, value));
  return value.type === 'subscript' && looksLikeType(builder, value) && (!isLookup || isFromTyping(builder, value));
}

function isFromTyping(builder: PythonBuilder, subscript: SyntaxNode): boolean {
  const [root = ''] = builder.pathOf(subscript.firstNamed) ?? [];
  const isImported = builder.imports.some(({ local, module }) => local === root && /typing|^collections/.test(module));
  return isImported || BUILT_IN_TYPES.has(root);
}

function looksLikeType(builder: PythonBuilder, written: SyntaxNode): boolean {
  const node = withoutParentheses(written);
  if (node.type === 'binary_operator')
    return node.has('|') && node.namedChildren.every((side) => side.type === 'none' || looksLikeType(builder, side));
  const name = builder.originalName(node.type === 'subscript' ? node.firstNamed : node);
  return BUILT_IN_TYPES.has(name) || CLASS_NAME.test(name);
}

function declareNamed(builder: PythonBuilder, kind: DeclarationKind, node: SyntaxNode, name: SyntaxNode): Declaration {
  const flags = visibilityOf(builder.text(name));
  return builder.declare({ kind, span: node, nameSpan: name, flags, doc: builder.commentBefore(node.start, '#:') });
}

function declareAlias(
  builder: PythonBuilder,
  node: SyntaxNode,
  name: SyntaxNode,
  target: SyntaxNode | undefined,
  generics?: SyntaxNode,
) {
  const declaration = declareNamed(builder, 'type', node, name);
  builder.bindIfLocal(declaration);
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTypeParameters(builder, generics);
    builder.setType(declaration, visitType(builder, target, declaration.decorators), target);
  });
}

function declareTypeVariable(builder: PythonBuilder, node: SyntaxNode, name: SyntaxNode, call: SyntaxNode): void {
  const declaration = declareNamed(builder, 'variable', node, name);
  const args = call.child('arguments')?.namedChildren.slice(1) ?? [];
  const keyword = (wanted: string) =>
    args
      .find((arg) => arg.type === 'keyword_argument' && builder.text(arg.child('name') ?? arg) === wanted)
      ?.child('value');
  const bound = keyword('bound');
  const fallback = keyword('default');
  const choices = bound ? [bound] : args.filter(({ type }) => type !== 'keyword_argument');
  reportCallOnly(builder, call);
  declaration.generics.push({
    name: declaration.name,
    bounds: choices.length > 0 ? [unionOf(visitTypes(builder, choices))] : [],
    fallback: fallback && visitType(builder, fallback),
  });
  builder.typeVariables.set(declaration.name, declaration);
}

/** Reports a call whose arguments are read as types. */
function reportCallOnly(builder: PythonBuilder, call: SyntaxNode): void {
  const target = call.child('function');
  const name = target?.child('attribute') ?? target;
  if (!target || !name) return;
  const callee =
    name === target ? builder.name(name) : builder.member(visitExpression(builder, target.child('object')), name);
  builder.addSite('call', callee.name, name.start, builder.call(callee, [ANY_ARGUMENTS]));
}
