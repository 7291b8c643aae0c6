// Patterns in `instanceof` and `switch`, with the variables that they bind.
import type { Expr } from '../../../facts/model.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitDeclaredType, visitType } from './types.js';

export function visitInstanceOf(builder: JavaBuilder, node: SyntaxNode): void {
  const subject = visitExpression(builder, node.child('left'));
  const type = visitType(builder, node.child('right'));
  const name = node.child('name');
  if (name) builder.declareVariable(builder.identifier(name), name.end, type);
  bindPattern(builder, node.child('pattern'), subject);
}

function bindPattern(builder: JavaBuilder, node: SyntaxNode | undefined, subject: Expr): void {
  switch (node?.type) {
    case 'pattern':
      return bindPattern(builder, node.firstNamed, subject);
    case 'type_pattern':
    case 'record_pattern_component': {
      const type = visitDeclaredType(builder, node.firstNamed);
      const name = node.find('identifier');
      if (name) builder.declareVariable(builder.identifier(name), name.end, type, type ? undefined : subject);
      return;
    }
    case 'record_pattern': {
      const record = typeExpr(visitType(builder, node.firstNamed));
      node.find('record_pattern_body')?.namedChildren.forEach((component, position) => {
        bindPattern(builder, component, {
          kind: 'destructure',
          operand: subject,
          pattern: record,
          name: `${position}`,
        });
      });
    }
  }
}

/** Visits a switch statement or expression. */
export function visitSwitchExpression(builder: JavaBuilder, node: SyntaxNode): Expr {
  const subject = visitExpression(builder, node.child('condition'));
  const outer = builder.yields;
  const values: Expr[] = (builder.yields = []);
  builder.inBlock(() => {
    for (const arm of node.child('body')?.children ?? []) {
      // The variables of one `case X:` group are in scope in the groups after it.
      if (arm.type === 'switch_rule') builder.inBlock(() => visitSwitchArm(builder, arm, subject));
      else visitSwitchArm(builder, arm, subject);
    }
  });
  builder.yields = outer;
  return builder.either(values);
}

function visitSwitchArm(builder: JavaBuilder, arm: SyntaxNode, subject: Expr): void {
  for (const part of arm.namedChildren) {
    if (part.type === 'switch_label') for (const label of part.namedChildren) visitCaseLabel(builder, label, subject);
    else if (part.type === 'expression_statement' && arm.type === 'switch_rule')
      builder.yields.push(visitExpression(builder, part.firstNamed));
    else visitExpression(builder, part);
  }
}

function visitCaseLabel(builder: JavaBuilder, node: SyntaxNode, subject: Expr): void {
  if (node.type === 'pattern') return bindPattern(builder, node, subject);
  if (node.type !== 'identifier') return void visitExpression(builder, node);
  const label = builder.identifier(node);
  if (label.name === 'default') return;
  // A bare name is a constant of the subject's enum, or else one that is in scope.
  builder.addReference(label, builder.either([builder.member(subject, node), builder.name(node)]));
}
