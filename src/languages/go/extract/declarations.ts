// `type`, `var` and `const` groups, and the members of structs and interfaces.
import { Flag, type Declaration, type DeclarationKind } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { GoBuilder } from './builder.js';
import { visitExpression } from './expressions.js';
import { visitSignature } from './functions.js';
import { visitImport } from './imports.js';
import { visitType, visitTypeParameters } from './types.js';
import { visitVariables, type TypeAndValue } from './variables.js';

/** One type of a `type` statement. `start` is that of the keyword, unless the type stands in a group. */
function visitTypeDeclaration(builder: GoBuilder, node: SyntaxNode, start: number): void {
  const nameSpan = node.child('name');
  const target = node.child('type');
  if (!nameSpan || !target) return;
  let kind: DeclarationKind = 'type';
  if (target.type === 'struct_type') kind = 'struct';
  else if (target.type === 'interface_type') kind = 'interface';
  const declaration = builder.declareNamed({
    kind,
    span: { start, end: node.end },
    nameSpan,
    flags: kind === 'type' && node.type === 'type_spec' ? Flag.Distinct : 0,
    bodyStart: kind === 'type' ? undefined : target.children[0]?.end,
  });
  if (start === node.start) declaration.signature = `type ${declaration.signature}`;
  if (builder.inFunction) builder.bindDeclaration(declaration, start);
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTypeParameters(builder, node);
    if (kind !== 'type') return visitMembers(builder, target, declaration);
    builder.setType(declaration, visitType(builder, target), target);
  });
}

/** The inside of a struct or interface type. */
export function visitMembers(builder: GoBuilder, type: SyntaxNode, owner: Declaration): void {
  for (const node of (type.find('field_declaration_list') ?? type).namedChildren) {
    if (node.type === 'field_declaration') visitFields(builder, node);
    else if (node.type === 'method_elem') visitInterfaceMethod(builder, node);
    else if (node.type !== 'type_elem') visitExpression(builder, node);
    else if (node.children.length > 1 || node.has('negated_type')) visitType(builder, node);
    else {
      const embedded = visitType(builder, node.firstNamed, 'supertype');
      if (embedded.kind !== 'unknown') owner.supers.push(embedded);
    }
  }
}

function visitInterfaceMethod(builder: GoBuilder, node: SyntaxNode): void {
  const nameSpan = node.child('name');
  if (!nameSpan) return;
  const declaration = builder.declareNamed({ kind: 'method', span: node, nameSpan, flags: Flag.Bodiless });
  builder.inDeclaration(declaration, () => visitSignature(builder, node, declaration));
}

function visitFields(builder: GoBuilder, node: SyntaxNode): void {
  const written = node.child('type');
  if (!written) return;
  const names = node.namedChildrenIn('name');
  const isEmbedded = names.length === 0;
  const base = written.child('type') ?? written;
  const tag = node.child('tag');
  let first: Declaration | undefined;
  for (const nameSpan of isEmbedded ? [base.child('name') ?? base] : names) {
    const declaration = builder.declareNamed({
      kind: 'field',
      span: node,
      nameSpan,
      flags: isEmbedded ? Flag.Embedded : 0,
    });
    declaration.type = first?.type ?? builder.inDeclaration(declaration, () => visitType(builder, written));
    declaration.typeText = builder.typeText(isEmbedded ? { start: node.start, end: written.end } : written);
    if (tag) declaration.decorators.push(visitExpression(builder, tag));
    first ??= declaration;
  }
}

/** A keyword with one specification, or with several in parentheses. */
export function visitDeclarationGroup(builder: GoBuilder, node: SyntaxNode): void {
  const specs = (node.find('var_spec_list') ?? node.find('import_spec_list') ?? node).namedChildren;
  const isGrouped = builder.source.slice(node.start, specs[0]?.start).includes('(');
  let repeated: TypeAndValue | undefined;
  for (const spec of specs) {
    const start = isGrouped ? spec.start : node.start;
    if (spec.type === 'import_spec') visitImport(builder, spec, node.start);
    else if (spec.type === 'type_spec' || spec.type === 'type_alias') visitTypeDeclaration(builder, spec, start);
    else if (spec.type === 'var_spec' || spec.type === 'const_spec')
      repeated = visitVariables(builder, spec, start, repeated);
    else visitExpression(builder, spec);
  }
}
