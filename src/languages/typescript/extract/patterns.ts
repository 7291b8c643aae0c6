// Destructuring: `const { a, b: [c] } = value`.
import type { Expr } from '../../../facts/model.js';
import { implicitMember, operatorExpr } from '../../../syntax/expressions.js';
import type { Block } from '../../../syntax/locals.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitAssigned, visitExpression } from './expressions.js';
import { keyName } from './objects.js';
import { reassign } from './variables.js';

/** How much of the text between two items is searched for holes: `[a, , , b]`. */
const MAX_HOLES_LENGTH = 200;

/** Where the names of a pattern go: into a block, into variables that exist, or to the top level with these flags. */
export interface BindingTarget {
  from: number;
  place: Block | 'existing' | number;
}

export function bindPattern(
  builder: TypeScriptBuilder,
  node: SyntaxNode | undefined,
  value: Expr,
  target: BindingTarget,
): void {
  switch (node?.type) {
    case 'identifier':
    case 'shorthand_property_identifier_pattern':
      return bindName(builder, node, value, target);
    case 'assignment_pattern':
    case 'object_assignment_pattern': {
      const fallback = visitExpression(builder, node.child('right'));
      builder.expect(fallback, value);
      // A default that names a function is only one of the functions that the declared type allows.
      const isExample = !builder.isJavaScript && (fallback.kind === 'name' || fallback.kind === 'member');
      return bindPattern(builder, node.child('left'), isExample ? value : builder.either([value, fallback]), target);
    }
    case 'rest_pattern':
      return bindPattern(builder, node.firstNamed, value, target);
    case 'object_pattern':
      for (const entry of node.namedChildren) {
        const key = entry.type === 'rest_pattern' ? undefined : (entry.child('key') ?? entry.child('left') ?? entry);
        const part = key ? implicitMember(value, keyName(builder, key)) : value;
        if (key?.type === 'string') builder.addQuotedMember('reference', value, key);
        else if (key?.type.includes('property_identifier')) addKeyOfPattern(builder, entry, key, part);
        bindPattern(builder, entry.type === 'pair_pattern' ? entry.child('value') : entry, part, target);
      }
      return;
    case 'array_pattern':
      return bindItems(builder, node, value, target);
    default:
      visitAssigned(builder, node);
  }
}

/** `const { size } = box` reads `box.size`, which may run a getter. */
function addKeyOfPattern(builder: TypeScriptBuilder, entry: SyntaxNode, key: SyntaxNode, member: Expr): void {
  builder.addReference(builder.identifier(key), member);
  const value = entry.child('value');
  const local = value?.child('left') ?? value;
  if (!local) builder.shorthands.push({ start: key.start, nameAt: key.start });
  else if (local.type === 'identifier')
    builder.renamedMembers.push({ name: builder.text(key), local: builder.text(local) });
}

function bindItems(builder: TypeScriptBuilder, node: SyntaxNode, value: Expr, target: BindingTarget): void {
  let position = 0;
  let end = node.start;
  for (const item of node.namedChildren) {
    // Holes leave no node, so the commas are counted.
    position += builder.oneLine(end, item.start, MAX_HOLES_LENGTH).split(',').length - 1;
    end = item.end;
    const part = implicitMember(value, position);
    bindPattern(builder, item, item.type === 'rest_pattern' ? operatorExpr('slice', value) : part, target);
  }
}

function bindName(builder: TypeScriptBuilder, node: SyntaxNode, value: Expr, { from, place }: BindingTarget): void {
  if (place === 'existing') {
    builder.addWrite(builder.identifier(node), builder.name(node));
    reassign(builder, node, value, from, builder.branchEnd);
  } else if (typeof place !== 'number') builder.defineVariable(builder.identifier(node), { value, from }, place);
  else builder.add({ kind: 'variable', span: node, nameSpan: node, flags: place }).value = value;
}
