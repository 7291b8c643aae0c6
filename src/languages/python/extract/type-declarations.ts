// The statements that name a type or a type variable.
import type { Declaration, DeclarationKind } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { CLASS_NAME, expression, expressions } from './expressions.js';
import { annotation, annotations, typeParameters, unionOf } from './types.js';
import { visibilityOf, withoutParentheses, type Walk } from './walk.js';

const BUILT_IN_TYPES = new Set(
  'list dict set frozenset tuple type str int float bool bytes defaultdict deque'.split(' '),
);
const TYPE_VARIABLES = new Set(['TypeVar', 'ParamSpec', 'TypeVarTuple']);

export function typeStatement(walk: Walk, node: SyntaxNode): void {
  const left = node.child('left')?.firstNamed;
  const name = left?.type === 'generic_type' ? left.firstNamed : left;
  if (name?.type === 'identifier') return alias(walk, node, name, node.child('right'), left?.find('type_parameter'));
  // The grammar also takes `type(x).a = b` for this statement.
  const keyword = { start: node.start, end: node.start + 'type'.length };
  walk.site('call', 'type', node.start, walk.call(walk.name(keyword), [walk.operator('spread', { kind: 'unknown' })]));
  expressions(walk, node);
}

/** Declares what an assignment to `name` defines, if that is an alias or a type variable. */
export function declaresType(walk: Walk, node: SyntaxNode, name: SyntaxNode, value: SyntaxNode): boolean {
  const written = node.child('type');
  if (written) {
    if (walk.originalName(written) !== 'TypeAlias') return false;
    annotation(walk, written);
    alias(walk, node, name, value);
    return true;
  }
  if (walk.frame.kind === 'function') return false;
  const callee = value.type === 'call' ? walk.originalName(value.child('function')) : '';
  if (TYPE_VARIABLES.has(callee)) typeVariable(walk, node, name, value);
  else if (callee === 'NewType') {
    reportCallOnly(walk, value);
    alias(walk, node, name, value.child('arguments')?.namedChildren[1]);
  } else if (walk.frame.kind === 'module' && isAliasTarget(walk, name, value)) alias(walk, node, name, value);
  else return false;
  return true;
}

function isAliasTarget(walk: Walk, name: SyntaxNode, value: SyntaxNode): boolean {
  // `FLAGS = Mode.Read | Mode.Write` is a value.
  if (value.type === 'binary_operator')
    return (
      (CLASS_NAME.test(walk.text(name)) || value.has('none') || value.has('subscript')) && looksLikeType(walk, value)
    );
  // `Colour['RED']` and `Table[0]` are values.
  const index = value.child('subscript')?.type;
  const isLookup = index === 'integer' || index === 'slice' || (index === 'string' && !isFromTyping(walk, value));
  return value.type === 'subscript' && looksLikeType(walk, value) && (!isLookup || isFromTyping(walk, value));
}

function isFromTyping(walk: Walk, subscript: SyntaxNode): boolean {
  const [root = ''] = walk.pathOf(subscript.firstNamed) ?? [];
  const isImported = walk.imports.some(({ local, module }) => local === root && /typing|^collections/.test(module));
  return isImported || BUILT_IN_TYPES.has(root);
}

function looksLikeType(walk: Walk, written: SyntaxNode): boolean {
  const node = withoutParentheses(written);
  if (node.type === 'binary_operator')
    return node.has('|') && node.namedChildren.every((side) => side.type === 'none' || looksLikeType(walk, side));
  const name = walk.originalName(node.type === 'subscript' ? node.firstNamed : node);
  return BUILT_IN_TYPES.has(name) || CLASS_NAME.test(name);
}

function declare(walk: Walk, kind: DeclarationKind, node: SyntaxNode, name: SyntaxNode): Declaration {
  const flags = visibilityOf(walk.text(name));
  return walk.declare({ kind, span: node, nameSpan: name, flags, doc: walk.commentBefore(node.start, '#:') });
}

function alias(walk: Walk, node: SyntaxNode, name: SyntaxNode, target: SyntaxNode | undefined, generics?: SyntaxNode) {
  const declaration = declare(walk, 'type', node, name);
  walk.bindIfLocal(declaration);
  walk.within(declaration, () => {
    declaration.generics = typeParameters(walk, generics);
    declaration.type = annotation(walk, target, declaration.decorators);
    declaration.typeText = walk.typeText(target);
  });
}

function typeVariable(walk: Walk, node: SyntaxNode, name: SyntaxNode, call: SyntaxNode): void {
  const declaration = declare(walk, 'variable', node, name);
  const args = call.child('arguments')?.namedChildren.slice(1) ?? [];
  const keyword = (wanted: string) =>
    args
      .find((arg) => arg.type === 'keyword_argument' && walk.text(arg.child('name') ?? arg) === wanted)
      ?.child('value');
  const bound = keyword('bound');
  const fallback = keyword('default');
  const choices = bound ? [bound] : args.filter(({ type }) => type !== 'keyword_argument');
  reportCallOnly(walk, call);
  declaration.generics.push({
    name: declaration.name,
    bounds: choices.length > 0 ? [unionOf(annotations(walk, choices))] : [],
    fallback: fallback && annotation(walk, fallback),
  });
  walk.typeVariables.set(declaration.name, declaration);
}

/** Reports a call whose arguments are read as types. */
function reportCallOnly(walk: Walk, call: SyntaxNode): void {
  const target = call.child('function');
  const name = target?.child('attribute') ?? target;
  if (!target || !name) return;
  const callee = name === target ? walk.name(name) : walk.member(expression(walk, target.child('object')), name);
  walk.site('call', callee.name, name.start, walk.call(callee, [walk.operator('spread', { kind: 'unknown' })]));
}
