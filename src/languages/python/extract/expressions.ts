import { Flag, UNKNOWN_EXPR, type Expr, type SiteKind } from '../../../facts/model.js';
import { applyGuards } from '../../../syntax/conditions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { bindName, bindTarget } from './assignments.js';
import { lambda } from './declarations.js';
import { condition } from './narrowing.js';
import { statement } from './statements.js';
import { annotation, annotations, typeArgumentsOf } from './types.js';
import { withoutParentheses, type Walk } from './walk.js';

export const CLASS_NAME = /^_*[A-Z]\w*[a-z]/;

/** Reports the sites in an expression and returns its value. */
export function expression(walk: Walk, node: SyntaxNode | undefined): Expr {
  if (!node) return UNKNOWN_EXPR;
  switch (node.type) {
    case 'ellipsis':
      return UNKNOWN_EXPR;
    case 'identifier':
    case 'attribute':
      return use(walk, node, 'reference');
    case 'call':
      return call(walk, node);
    case 'string':
      return string(walk, node);
    case 'concatenated_string':
      expressions(walk, node);
      return walk.literal('string');
    case 'integer':
      return walk.literal('integer', walk.text(node));
    case 'float':
      return walk.literal('float');
    case 'true':
    case 'false':
      return walk.literal('boolean', node.type);
    case 'none':
      return walk.literal('null');
    case 'parenthesized_expression':
    case 'type':
      return expressions(walk, node)[0] ?? UNKNOWN_EXPR;
    case 'keyword_argument':
      return { kind: 'keyword', name: walk.text(node.child('name') ?? node), value: field(walk, node, 'value') };
    case 'list_splat':
    case 'dictionary_splat':
      return walk.operator('spread', expression(walk, node.firstNamed));
    case 'await':
      return walk.operator('await', expression(walk, node.firstNamed));
    case 'subscript':
      return subscript(walk, node);
    case 'tuple':
    case 'expression_list':
      return tuple(walk, node);
    case 'list':
      return walk.list(items(walk, node));
    case 'set':
      return container(walk, 'set', [walk.either(items(walk, node))]);
    case 'dictionary':
      return dictionary(walk, node);
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return comprehension(walk, node);
    case 'boolean_operator':
    case 'not_operator':
      return condition(walk, node).value;
    case 'comparison_operator':
      expressions(walk, node);
      return walk.literal('boolean');
    case 'binary_operator':
      return { kind: 'arithmetic', items: expressions(walk, node) };
    case 'unary_operator': {
      const operand = field(walk, node, 'argument');
      return operand.kind === 'literal' ? walk.literal(operand.type, walk.text(node)) : operand;
    }
    case 'conditional_expression':
      return conditional(walk, node);
    case 'named_expression': {
      const value = field(walk, node, 'value');
      const name = node.child('name');
      if (name) bindName(walk, name, { value, from: node.end });
      return value;
    }
    case 'lambda':
      return lambda(walk, node);
    case 'yield':
      if (walk.frame.declaration) walk.frame.declaration.flags |= Flag.Generator;
      expressions(walk, node);
      return UNKNOWN_EXPR;
    default:
      for (const child of node.children) if (child.named) statement(walk, child);
      return UNKNOWN_EXPR;
  }
}

export const field = (walk: Walk, node: SyntaxNode, name: string): Expr => expression(walk, node.child(name));

export function expressions(walk: Walk, node: SyntaxNode): Expr[] {
  const values: Expr[] = [];
  for (const child of node.children) if (child.named) values.push(expression(walk, child));
  return values;
}

/** A name or attribute, reported as a site of this kind. */
export function use(walk: Walk, node: SyntaxNode, kind: SiteKind): Expr {
  const value = unreported(walk, node);
  if (value.kind === 'name' || value.kind === 'member') walk.site(kind, value.name, nameStart(node), value);
  return value;
}

const nameStart = (node: SyntaxNode): number => (node.child('attribute') ?? node).start;

/** The grammar reads `[*a.b()]` as `[(*a).b()]`. */
const withoutStar = (node: SyntaxNode | undefined) => (node?.type === 'list_splat' ? node.firstNamed : node);

function unreported(walk: Walk, node: SyntaxNode): Expr {
  if (node.type === 'identifier') return walk.name(node);
  const object = expression(walk, withoutStar(node.child('object')));
  const name = node.child('attribute');
  return name ? walk.member(object, name) : UNKNOWN_EXPR;
}

function call(walk: Walk, node: SyntaxNode): Expr {
  const written = withoutParentheses(withoutStar(node.child('function')) ?? node);
  const isInstantiation = written.type === 'subscript' && CLASS_NAME.test(walk.originalName(written.firstNamed));
  const target = (isInstantiation && written.firstNamed) || written;
  const isNamed = target.type === 'identifier' || target.type === 'attribute';
  const callee = isNamed ? unreported(walk, target) : expression(walk, target === node ? undefined : target);
  const name = isNamed && (callee.kind === 'name' || callee.kind === 'member') ? callee.name : '';
  const list = node.child('arguments');
  const nodes = list?.type === 'argument_list' ? list.namedChildren : list ? [list] : [];
  const castTo = name === 'cast' && nodes.length === 2 && isTypingCast(walk, callee) && annotation(walk, nodes[0]);
  const args = nodes.map((arg, position) => (castTo && position === 0 ? UNKNOWN_EXPR : expression(walk, arg)));
  if (name === 'super' && callee.kind === 'name') return { kind: 'super', scope: walk.scope };
  const value = walk.call(callee, args, isInstantiation ? annotations(walk, typeArgumentsOf(written)) : []);
  walk.site('call', name, name ? nameStart(target) : node.start, value);
  return castTo ? { kind: 'typed', type: castTo } : value;
}

/** ctypes, SQLAlchemy and others have a `cast` too. */
function isTypingCast(walk: Walk, callee: Expr): boolean {
  const root = callee.kind === 'member' ? callee.object : callee;
  return (
    root.kind === 'name' && walk.imports.some(({ local, module }) => local === root.name && module.includes('typing'))
  );
}

function string(walk: Walk, node: SyntaxNode): Expr {
  const opening = node.children[0];
  const closing = node.children.at(-1);
  const holes = node.findAll('interpolation');
  const values = holes.map((hole) => expressions(walk, hole)[0] ?? UNKNOWN_EXPR);
  if (!opening || !closing) return walk.literal('string');
  if (holes.length > 0) return walk.template({ start: opening.end, end: closing.start }, holes, values);
  const isBytes = walk.source[opening.start] !== '"' && /b/i.test(walk.text(opening));
  return walk.literal(isBytes ? 'bytes' : 'string', walk.source.slice(opening.end, closing.start));
}

function subscript(walk: Walk, node: SyntaxNode): Expr {
  const object = expression(walk, withoutStar(node.child('value')));
  const nodes = typeArgumentsOf(node);
  const indexes = nodes.map((index) => expression(walk, index));
  if (nodes[0]?.type === 'slice') return walk.operator('slice', object);
  const index: Expr | undefined = indexes.length > 1 ? { kind: 'tuple', items: indexes } : indexes[0];
  return { kind: 'index', object, index: index ?? UNKNOWN_EXPR };
}

function items(walk: Walk, node: SyntaxNode): Expr[] {
  return expressions(walk, node).map((item) =>
    item.kind === 'operator' && item.operator === 'spread' ? walk.operator('element', item.operand) : item,
  );
}

function tuple(walk: Walk, node: SyntaxNode): Expr {
  const values = items(walk, node);
  return node.has('list_splat') || values.length > 32 ? walk.list(values) : { kind: 'tuple', items: values };
}

function container(walk: Walk, name: string, args: Expr[]): Expr {
  return walk.call({ kind: 'type', type: walk.namedType([name]) }, args, [], 'new');
}

function dictionary(walk: Walk, node: SyntaxNode): Expr {
  const keys: Expr[] = [];
  const values: Expr[] = [];
  for (const entry of node.children) {
    if (entry.type === 'pair') {
      keys.push(field(walk, entry, 'key'));
      values.push(field(walk, entry, 'value'));
    } else if (entry.named) expression(walk, entry);
  }
  return container(walk, 'dict', keys.length > 0 ? [walk.either(keys.slice(0, 2)), walk.either(values)] : []);
}

function comprehension(walk: Walk, node: SyntaxNode): Expr {
  const body = node.child('body');
  const first = node.find('for_in_clause');
  // The first iterable cannot see the comprehension's variables.
  const outermost = first && field(walk, first, 'right');
  return walk.inBlock(() => {
    for (const clause of node.children) {
      if (clause.type === 'for_in_clause') {
        const iterable = (clause === first && outermost) || field(walk, clause, 'right');
        const value = walk.operator(clause.has('async') ? 'asyncElement' : 'element', iterable);
        bindTarget(walk, clause.child('left'), { value, from: 0, inComprehension: true });
      } else if (clause.type === 'if_clause') {
        const { whenTrue } = condition(walk, clause.firstNamed);
        applyGuards(walk, whenTrue, body);
        applyGuards(walk, whenTrue, { start: clause.end, end: node.end });
      } else if (clause.type === 'ERROR') expression(walk, clause);
    }
    if (body?.type === 'pair') return container(walk, 'dict', expressions(walk, body));
    const element = [expression(walk, body)];
    return node.type === 'set_comprehension' ? container(walk, 'set', element) : walk.list(element);
  });
}

function conditional(walk: Walk, node: SyntaxNode): Expr {
  const [chosen, test, other] = node.namedChildren;
  const { whenTrue, whenFalse } = condition(walk, test);
  applyGuards(walk, whenTrue, chosen);
  applyGuards(walk, whenFalse, other);
  return walk.either([expression(walk, chosen), expression(walk, other)]);
}
