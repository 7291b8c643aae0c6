// Object literals, whose entries are declared as members.
import { Flag, type Declaration, type Expr } from '../../../facts/model.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { MemberOwner, TypeScriptBuilder } from './builder.js';
import { memberSpec, methodKind } from './classes.js';
import { visitExpression } from './expressions.js';
import { tryVisitBoundLiteral, visitFunction } from './functions.js';
import { declareInitialised } from './variables.js';

/** A table with more constants than this is data, whose keys nobody names. */
const MAX_LITERAL_FIELDS = 2000;
const MAX_COMPUTED_NAME_LENGTH = 80;
const LITERALS = new Set(['string', 'number', 'true', 'false', 'null']);

/** The name of a member. A computed one goes by its text, as `[Symbol.iterator]`. */
export function keyName(builder: TypeScriptBuilder, key: SyntaxNode): string {
  if (key.type !== 'computed_property_name') return builder.unquoted(key);
  const value = visitExpression(builder, key.firstNamed);
  return value.kind === 'literal' && value.text
    ? value.text
    : builder.oneLine(key.start, key.end, MAX_COMPUTED_NAME_LENGTH);
}

export function visitObjectLiteral(builder: TypeScriptBuilder, node: SyntaxNode): Expr {
  return declareObject(builder, node, () => visitObjectMembers(builder, node));
}

export function declareObject(builder: TypeScriptBuilder, span: Span, declareMembers: () => Declaration[]): Expr {
  const declaration = builder.add({ kind: 'object', span });
  builder.objectMembers.set(declaration.index, builder.inDeclaration(declaration, declareMembers));
  return declarationExpr(declaration);
}

export function visitObjectMembers(builder: TypeScriptBuilder, node: SyntaxNode, holder?: MemberOwner): Declaration[] {
  const declared: Declaration[] = [];
  let literals = 0;
  for (const entry of node.children) {
    if (LITERALS.has(entry.child('value')?.type ?? '') && ++literals > MAX_LITERAL_FIELDS) {
      visitExpression(builder, entry.find('computed_property_name'));
      continue;
    }
    const member = visitObjectMember(builder, entry, holder);
    if (member) declared.push(holder ? member : builder.addKey(member));
  }
  return declared;
}

export function visitSpreadMember(builder: TypeScriptBuilder, spread: SyntaxNode, holder?: MemberOwner): Declaration {
  const declaration = builder.add({ ...holder, kind: 'field', span: spread, flags: Flag.Embedded | Flag.Implicit });
  declaration.value = visitExpression(builder, spread.firstNamed);
  return declaration;
}

function visitObjectMember(
  builder: TypeScriptBuilder,
  entry: SyntaxNode,
  holder: MemberOwner | undefined,
): Declaration | undefined {
  switch (entry.type) {
    case 'pair': {
      const spec = memberSpec(builder, entry, [], holder);
      return (
        tryVisitBoundLiteral(builder, entry.child('value') ?? entry, spec, 'method') ??
        declareInitialised(builder, entry, spec)
      );
    }
    case 'method_definition':
      return visitFunction(builder, entry, { ...memberSpec(builder, entry, [], holder), kind: methodKind(entry) });
    case 'shorthand_property_identifier': {
      const declaration = builder.add(memberSpec(builder, entry, [], holder));
      builder.shorthands.push({ start: entry.start, nameAt: entry.start });
      declaration.value = visitExpression(builder, entry);
      return declaration;
    }
    case 'spread_element':
      return visitSpreadMember(builder, entry, holder);
    default:
      visitExpression(builder, entry);
      return undefined;
  }
}
