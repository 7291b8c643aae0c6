import { Flag, type Declaration, type DeclarationKind } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { expression } from './expressions.js';
import { signature } from './functions.js';
import { genericsOf, typeOf } from './types.js';
import { namedIn, type Walk } from './walk.js';

/** One type of a `type` statement. `start` is that of the keyword, unless the type stands in a group. */
export function typeSpec(walk: Walk, node: SyntaxNode, start: number): void {
  const nameSpan = node.child('name');
  const target = node.child('type');
  if (!nameSpan || !target) return;
  let kind: DeclarationKind = 'type';
  if (target.type === 'struct_type') kind = 'struct';
  else if (target.type === 'interface_type') kind = 'interface';
  const declaration = walk.add({
    kind,
    span: { start, end: node.end },
    nameSpan,
    flags: kind === 'type' && node.type === 'type_spec' ? Flag.Distinct : 0,
    bodyStart: kind === 'type' ? undefined : target.children[0]?.end,
  });
  if (start === node.start) declaration.signature = `type ${declaration.signature}`;
  if (walk.inFunction) walk.bindDeclaration(declaration, start);
  walk.within(declaration, () => {
    declaration.generics = genericsOf(walk, node);
    if (kind !== 'type') return members(walk, target, declaration);
    declaration.type = typeOf(walk, target);
    declaration.typeText = walk.typeText(target);
  });
}

/** The inside of a struct or interface type. */
export function members(walk: Walk, type: SyntaxNode, owner: Declaration): void {
  for (const node of (type.find('field_declaration_list') ?? type).namedChildren) {
    if (node.type === 'field_declaration') fields(walk, node);
    else if (node.type === 'method_elem') interfaceMethod(walk, node);
    else if (node.type !== 'type_elem') expression(walk, node);
    else if (node.children.length > 1 || node.has('negated_type')) typeOf(walk, node);
    else {
      const embedded = typeOf(walk, node.firstNamed, 'supertype');
      if (embedded.kind !== 'unknown') owner.supers.push(embedded);
    }
  }
}

function interfaceMethod(walk: Walk, node: SyntaxNode): void {
  const nameSpan = node.child('name');
  if (!nameSpan) return;
  const declaration = walk.add({ kind: 'method', span: node, nameSpan, flags: Flag.Bodiless });
  walk.within(declaration, () => signature(walk, node, declaration));
}

function fields(walk: Walk, node: SyntaxNode): void {
  const written = node.child('type');
  if (!written) return;
  const names = namedIn(node, 'name');
  const isEmbedded = names.length === 0;
  const base = written.child('type') ?? written;
  const tag = node.child('tag');
  let first: Declaration | undefined;
  for (const nameSpan of isEmbedded ? [base.child('name') ?? base] : names) {
    const declaration = walk.add({ kind: 'field', span: node, nameSpan, flags: isEmbedded ? Flag.Embedded : 0 });
    declaration.type = first?.type ?? walk.within(declaration, () => typeOf(walk, written));
    declaration.typeText = walk.typeText(isEmbedded ? { start: node.start, end: written.end } : written);
    if (tag) declaration.decorators.push(expression(walk, tag));
    first ??= declaration;
  }
}
