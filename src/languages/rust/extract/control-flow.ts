import type { Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { DIVERGES, UNIT, type RustBuilder } from './builder.js';
import { expr } from './expressions.js';
import { items } from './items.js';
import { bindPattern } from './patterns.js';

export function block(b: RustBuilder, node: SyntaxNode): Expr {
  const visit = () => b.inBlock(() => items(b, node, true));
  return node.children[0]?.type === 'label' ? breakable(b, node, visit) : visit();
}

export function ifValue(b: RustBuilder, node: SyntaxNode): Expr {
  const consequence = b.inBlock(() => {
    expr(b, node.child('condition'));
    return expr(b, node.child('consequence'));
  });
  const alternative = node.child('alternative');
  return alternative ? b.either([consequence, expr(b, alternative.firstNamed)]) : UNIT;
}

export function matchValue(b: RustBuilder, node: SyntaxNode): Expr {
  const subject = expr(b, node.child('value'));
  const arms = node.child('body')?.namedChildren ?? [];
  return b.either(arms.map((arm) => b.inBlock(() => matchArm(b, arm, subject))));
}

function matchArm(b: RustBuilder, arm: SyntaxNode, subject: Expr): Expr {
  const head = arm.child('pattern');
  if (!head) return expr(b, arm);
  const [pattern] = head.children;
  bindPattern(b, pattern, subject, (pattern ?? head).end);
  expr(b, head.child('condition'));
  return expr(b, arm.child('value'));
}

/** A `loop`, `while` or `for`. */
export function loopValue(b: RustBuilder, node: SyntaxNode): Expr {
  const visit = () => {
    expr(b, node.child('condition'));
    const source = node.child('value');
    if (source) bindPattern(b, node.child('pattern'), b.operator('element', expr(b, source)), source.end);
    expr(b, node.child('body'));
    return node.type === 'loop_expression' ? DIVERGES : UNIT;
  };
  return breakable(b, node, () => b.inBlock(visit));
}

function breakable(b: RustBuilder, node: SyntaxNode, visit: () => Expr): Expr {
  const values: Expr[] = [];
  b.exits.push({ label: labelOf(b, node), values });
  const tail = visit();
  b.exits.pop();
  return tail === UNIT ? UNIT : b.either([...values, tail]);
}

function labelOf(b: RustBuilder, node: SyntaxNode): string {
  const label = node.find('label');
  return label ? b.text(label) : '';
}

export function breakValue(b: RustBuilder, node: SyntaxNode): Expr {
  const label = labelOf(b, node);
  const operand = node.lastNamed;
  const value = operand && operand.type !== 'label' ? expr(b, operand) : UNIT;
  b.exits.findLast((exit) => label === '' || exit.label === label)?.values.push(value);
  return DIVERGES;
}
