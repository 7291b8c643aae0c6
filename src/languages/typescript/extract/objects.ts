import { Flag, type Declaration, type Expr } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { memberSpec, methodKind } from './classes.js';
import { expression } from './expressions.js';
import { boundLiteral, callable } from './functions.js';
import { initialised } from './variables.js';
import { valueOf, type Holder, type Walk } from './walk.js';

/** A table of data says no more with a thousand fields than with these. */
const MAX_LITERAL_FIELDS = 16;
const LITERALS = new Set(['string', 'number', 'true', 'false', 'null']);

/** The name of a member. A computed one goes by its text, as `[Symbol.iterator]`. */
export function keyName(walk: Walk, key: SyntaxNode): string {
  if (key.type !== 'computed_property_name') return walk.unquoted(key);
  const value = expression(walk, key.firstNamed);
  return value.kind === 'literal' && value.text ? value.text : walk.oneLine(key.start, key.end, 80);
}

export function objectLiteral(walk: Walk, node: SyntaxNode): Expr {
  return objectOf(walk, node, () => objectMembers(walk, node));
}

export function objectOf(walk: Walk, span: Span, declareMembers: () => Declaration[]): Expr {
  const declaration = walk.add({ kind: 'object', span });
  walk.objectMembers.set(declaration.index, walk.within(declaration, declareMembers));
  return valueOf(declaration);
}

export function objectMembers(walk: Walk, node: SyntaxNode, holder?: Holder): Declaration[] {
  const declared: Declaration[] = [];
  let literals = 0;
  for (const entry of node.children) {
    if (LITERALS.has(entry.child('value')?.type ?? '') && ++literals > MAX_LITERAL_FIELDS) {
      expression(walk, entry.find('computed_property_name'));
      continue;
    }
    const member = objectMember(walk, entry, holder);
    if (member) declared.push(member);
  }
  return declared;
}

export function spreadMember(walk: Walk, spread: SyntaxNode, holder?: Holder): Declaration {
  const declaration = walk.add({ ...holder, kind: 'field', span: spread, flags: Flag.Embedded | Flag.Implicit });
  declaration.value = expression(walk, spread.firstNamed);
  return declaration;
}

function objectMember(walk: Walk, entry: SyntaxNode, holder: Holder | undefined): Declaration | undefined {
  switch (entry.type) {
    case 'pair': {
      const spec = memberSpec(walk, entry, [], holder);
      return boundLiteral(walk, entry.child('value') ?? entry, spec, 'method') ?? initialised(walk, entry, spec);
    }
    case 'method_definition':
      return callable(walk, entry, { ...memberSpec(walk, entry, [], holder), kind: methodKind(entry) });
    case 'shorthand_property_identifier': {
      const declaration = walk.add(memberSpec(walk, entry, [], holder));
      declaration.value = expression(walk, entry);
      return declaration;
    }
    case 'spread_element':
      return spreadMember(walk, entry, holder);
    default:
      expression(walk, entry);
      return undefined;
  }
}
