import type { Expr } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typeExpr } from '../../../syntax/typed-builder.js';
import type { JavaBuilder } from './builder.js';
import { expr } from './expressions.js';
import { declaredType, typeOf } from './types.js';

export function instanceOf(b: JavaBuilder, node: SyntaxNode): void {
  const subject = expr(b, node.child('left'));
  const type = typeOf(b, node.child('right'));
  const name = node.child('name');
  if (name) b.local(b.text(name), name.end, type);
  pattern(b, node.child('pattern'), subject);
}

function pattern(b: JavaBuilder, node: SyntaxNode | undefined, subject: Expr): void {
  switch (node?.type) {
    case 'pattern':
      return pattern(b, node.firstNamed, subject);
    case 'type_pattern':
    case 'record_pattern_component': {
      const type = declaredType(b, node.firstNamed);
      const name = node.find('identifier');
      if (name) b.local(b.text(name), name.end, type, type ? undefined : subject);
      return;
    }
    case 'record_pattern': {
      const record = typeExpr(typeOf(b, node.firstNamed));
      node.find('record_pattern_body')?.namedChildren.forEach((component, position) => {
        pattern(b, component, { kind: 'destructure', operand: subject, pattern: record, name: `${position}` });
      });
    }
  }
}

/** Visits a switch statement or expression. */
export function switchValue(b: JavaBuilder, node: SyntaxNode): Expr {
  const subject = expr(b, node.child('condition'));
  const outer = b.yields;
  const values: Expr[] = (b.yields = []);
  b.inBlock(() => {
    for (const arm of node.child('body')?.children ?? []) {
      // The variables of one `case X:` group are in scope in the groups after it.
      if (arm.type === 'switch_rule') b.inBlock(() => switchArm(b, arm, subject));
      else switchArm(b, arm, subject);
    }
  });
  b.yields = outer;
  return b.either(values);
}

function switchArm(b: JavaBuilder, arm: SyntaxNode, subject: Expr): void {
  for (const part of arm.namedChildren) {
    if (part.type === 'switch_label') for (const label of part.namedChildren) caseLabel(b, label, subject);
    else if (part.type === 'expression_statement' && arm.type === 'switch_rule')
      b.yields.push(expr(b, part.firstNamed));
    else expr(b, part);
  }
}

function caseLabel(b: JavaBuilder, node: SyntaxNode, subject: Expr): void {
  if (node.type === 'pattern') return pattern(b, node, subject);
  if (node.type !== 'identifier') return void expr(b, node);
  const label = b.label(node);
  if (label.name === 'default') return;
  // A bare name is a constant of the subject's enum, or else one that is in scope.
  b.reference(label, b.either([b.member(subject, node), b.name(node)]));
}
