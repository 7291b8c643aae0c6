// Blocks and control flow, which have values: `let x = if a { b } else { c };`.
import { Flag, UNKNOWN_EXPR, type DeclarationKind, type Expr } from '../../../facts/model.js';
import { BOOLEAN, operatorExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { DIVERGES, UNIT, type RustBuilder } from './builder.js';
import { visitItem } from './declarations.js';
import { visitExpression } from './expressions.js';
import { visitMacroInvocation } from './macros.js';
import { forEachWithAttributes, withInheritedFlags, type Attributes } from './modifiers.js';
import { isNamedItem } from './nodes.js';
import { bindPattern } from './patterns.js';
import { visitVariables } from './variables.js';

/** The items whose names are values, and so compete with variables. */
const VALUE_KINDS = new Set<DeclarationKind>(['function', 'variable', 'struct']);

/** Visits the items and statements of a file, a body or a block, and returns the value of its tail. */
export function visitChildren(builder: RustBuilder, list: SyntaxNode | undefined, isLocal: boolean): Expr {
  let value = UNIT;
  forEachWithAttributes(builder, list, (node, attributes) => {
    if (builder.fragments && (isNamedItem(node) || node.type === 'impl_item')) return;
    const declaration = visitItem(builder, node, attributes);
    if (declaration === 'other') value = visitStatement(builder, node, attributes, isLocal) ?? value;
    else if (declaration && isLocal && VALUE_KINDS.has(declaration.kind)) builder.bindDeclaration(declaration);
    else if (declaration && isLocal && declaration.kind !== 'impl') declaration.flags |= Flag.Local;
  });
  return value;
}

/** Returns what the block evaluates to if it ends here. */
function visitStatement(
  builder: RustBuilder,
  node: SyntaxNode,
  attributes: Attributes,
  isLocal: boolean,
): Expr | undefined {
  if (node.type === 'empty_statement') return undefined;
  if (node.type === 'ERROR') return visitChildren(builder, node, isLocal);
  if (node.type === 'let_declaration') {
    visitVariables(builder, node);
    return UNIT;
  }
  const inner = node.type === 'expression_statement' ? node.firstNamed : node;
  const isTail = builder.source[node.end - 1] !== ';';
  const value =
    inner?.type === 'macro_invocation'
      ? withInheritedFlags(builder, attributes, () => visitMacroInvocation(builder, inner, isLocal, isLocal && isTail))
      : visitExpression(builder, inner);
  return value === DIVERGES || isTail ? value : UNIT;
}

function visitBlock(builder: RustBuilder, node: SyntaxNode): Expr {
  const visitInside = () => visitChildren(builder, node, true);
  // A function is the scope of its own body.
  const isScope = !builder.block.isFunction && !builder.fragments && node.children.some(isNamedItem);
  const visit = () => (isScope ? builder.inBlockScope(node, visitInside) : builder.inBlock(visitInside));
  return node.children[0]?.type === 'label' ? inBreakTarget(builder, node, visit) : visit();
}

function visitIf(builder: RustBuilder, node: SyntaxNode): Expr {
  const consequence = builder.inBlock(() => {
    visitExpression(builder, node.child('condition'));
    return visitExpression(builder, node.child('consequence'));
  });
  const alternative = node.child('alternative');
  return alternative ? builder.either([consequence, visitExpression(builder, alternative.firstNamed)]) : UNIT;
}

function visitMatch(builder: RustBuilder, node: SyntaxNode): Expr {
  const subject = visitExpression(builder, node.child('value'));
  const arms = node.child('body')?.namedChildren ?? [];
  return builder.either(arms.map((arm) => builder.inBlock(() => visitMatchArm(builder, arm, subject))));
}

function visitMatchArm(builder: RustBuilder, arm: SyntaxNode, subject: Expr): Expr {
  const head = arm.child('pattern');
  if (!head) return visitExpression(builder, arm);
  const [pattern] = head.children;
  bindPattern(builder, pattern, subject, (pattern ?? head).end);
  visitExpression(builder, head.child('condition'));
  return visitExpression(builder, arm.child('value'));
}

/** A `loop`, `while` or `for`. */
function visitLoop(builder: RustBuilder, node: SyntaxNode): Expr {
  const visit = () => {
    visitExpression(builder, node.child('condition'));
    const source = node.child('value');
    if (source)
      bindPattern(
        builder,
        node.child('pattern'),
        operatorExpr('element', visitExpression(builder, source)),
        source.end,
      );
    visitExpression(builder, node.child('body'));
    return node.type === 'loop_expression' ? DIVERGES : UNIT;
  };
  return inBreakTarget(builder, node, () => builder.inBlock(visit));
}

function inBreakTarget(builder: RustBuilder, node: SyntaxNode, visit: () => Expr): Expr {
  const values: Expr[] = [];
  builder.breakTargets.push({ label: labelOf(builder, node), values });
  const tail = visit();
  builder.breakTargets.pop();
  return tail === UNIT ? UNIT : builder.either([...values, tail]);
}

function labelOf(builder: RustBuilder, node: SyntaxNode): string {
  const label = node.find('label');
  return label ? builder.text(label) : '';
}

function visitBreak(builder: RustBuilder, node: SyntaxNode): Expr {
  const label = labelOf(builder, node);
  const operand = node.lastNamed;
  const value = operand && operand.type !== 'label' ? visitExpression(builder, operand) : UNIT;
  builder.breakTargets.findLast((exit) => label === '' || exit.label === label)?.values.push(value);
  return DIVERGES;
}

export function visitControlFlow(builder: RustBuilder, node: SyntaxNode): Expr {
  switch (node.type) {
    case 'block':
      return visitBlock(builder, node);
    case 'if_expression':
      return visitIf(builder, node);
    case 'match_expression':
      return visitMatch(builder, node);
    case 'loop_expression':
    case 'while_expression':
    case 'for_expression':
      return visitLoop(builder, node);
    case 'let_condition':
      bindPattern(builder, node.child('pattern'), visitExpression(builder, node.child('value')), node.end);
      return BOOLEAN;
    case 'return_expression':
      builder.addResult(node.firstNamed ? visitExpression(builder, node.firstNamed) : UNIT);
      return DIVERGES;
    case 'break_expression':
      return visitBreak(builder, node);
    case 'continue_expression':
      return DIVERGES;
    case 'lifetime':
    case 'token_tree':
      return UNKNOWN_EXPR;
    default:
      visitChildren(builder, node, true);
      return UNKNOWN_EXPR;
  }
}
