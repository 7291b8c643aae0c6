// Namespaces, types, fields and enum members.
import { Flag, type Declaration, type DeclarationKind, type Expr, type TypeRef } from '../../../facts/model.js';
import { typedIfKnown } from '../../../syntax/expressions.js';
import { declareFields } from '../../../syntax/field-lists.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CSharpBuilder } from './builder.js';
import { addCallWithArguments } from './calls.js';
import { visitExpression } from './expressions.js';
import { addParameters, visitFunction, visitProperty, type Extension } from './functions.js';
import { visitImport } from './imports.js';
import { declarationSpecOf, visitDecorators } from './modifiers.js';
import { isDeclaration, lastOperandOf, operandsOf } from './nodes.js';
import { visitParameter, visitParameters } from './parameters.js';
import { segmentsOf, visitType, visitTypeParameters } from './types.js';

const TYPE_KINDS = new Map<string, DeclarationKind>([
  ['class_declaration', 'class'],
  ['struct_declaration', 'struct'],
  ['interface_declaration', 'interface'],
  ['enum_declaration', 'enum'],
  ['record_declaration', 'record'],
]);

/** Visits something that stands in a file, a namespace or a type. */
export function visitMember(builder: CSharpBuilder, node: SyntaxNode, extension?: Extension): void {
  switch (node.type) {
    case 'using_directive':
      return visitImport(builder, node);
    case 'namespace_declaration':
      return builder.inDeclaration(declareNamespace(builder, node, node.end), () =>
        visitMembers(builder, node.child('body')),
      );
    case 'method_declaration':
    case 'operator_declaration':
    case 'conversion_operator_declaration':
    case 'destructor_declaration':
      return void visitFunction(builder, node, 'method', extension);
    case 'constructor_declaration':
      return void visitFunction(builder, node, 'constructor');
    case 'delegate_declaration':
      return void visitFunction(builder, node, 'delegate');
    case 'property_declaration':
    case 'indexer_declaration':
    case 'event_declaration':
      return visitProperty(builder, node, extension);
    case 'field_declaration':
    case 'event_field_declaration':
      return visitFields(builder, node);
    case 'enum_member_declaration':
      return visitEnumMember(builder, node);
    case 'extension_declaration':
      return visitExtensionBlock(builder, node);
    case 'global_attribute':
      return void visitDecorators(builder, node.children);
    case 'extern_alias_directive':
    case 'file_scoped_namespace_declaration':
      return;
    case 'ERROR':
      return visitMembers(builder, node);
    default: {
      const kind = TYPE_KINDS.get(node.type);
      if (kind) visitTypeDeclaration(builder, node, kind);
      else if (node.named && !isDeclaration(node)) visitExpression(builder, node);
    }
  }
}

function visitMembers(builder: CSharpBuilder, body: SyntaxNode | undefined, extension?: Extension): void {
  if (!body) return;
  for (const node of body.children) visitMember(builder, node, extension);
  builder.visitAlternatives(body, true, (node) => visitMember(builder, node, extension));
  builder.visitAlternatives(body, false, (node) => visitExpression(builder, node));
}

export function declareNamespace(builder: CSharpBuilder, node: SyntaxNode, end: number): Declaration {
  const nameSpan = node.child('name');
  return builder.declare({
    kind: 'namespace',
    span: { start: node.start, end },
    nameSpan,
    name: nameSpan && segmentsOf(builder, nameSpan).join('.'),
    flags: Flag.Public,
    bodyStart: nameSpan?.end,
  });
}

function visitTypeDeclaration(builder: CSharpBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const type = builder.declare(declarationSpecOf(builder, node, kind));
  builder.inDeclaration(type, () => {
    type.decorators = visitDecorators(builder, node.children);
    type.generics = visitTypeParameters(builder, node);
    const bases = kind === 'enum' ? [] : (node.find('base_list')?.namedChildren ?? []);
    type.supers = bases
      .filter((base) => base.type !== 'argument_list')
      .map((base) => visitType(builder, base, 'supertype'));
    const list = node.find('parameter_list');
    const baseArguments = bases[0]?.find('argument_list') ?? bases.find((base) => base.type === 'argument_list');
    if (list) declarePrimaryConstructor(builder, type, list, baseArguments);
    visitMembers(builder, node.child('body'));
  });
}

function declarePrimaryConstructor(
  builder: CSharpBuilder,
  type: Declaration,
  list: SyntaxNode,
  baseArguments?: SyntaxNode,
): void {
  const span = { start: type.nameAt, end: list.end };
  const constructor = builder.declare({
    kind: 'constructor',
    span,
    name: type.name,
    flags: Flag.Implicit | Flag.Public,
  });
  const parameters = visitParameters(builder, list);
  builder.inDeclaration(constructor, () => {
    addParameters(builder, parameters);
    const callee: Expr = { kind: 'super', scope: builder.scope };
    if (baseArguments)
      addCallWithArguments(
        builder,
        { name: 'base', at: baseArguments.start },
        'new',
        callee,
        operandsOf(baseArguments),
      );
  });
  for (const { name, span, nameSpan, wholeType, typeText, decorators } of parameters) {
    if (type.kind !== 'record') builder.defineVariable(name, { type: wholeType, from: 0 });
    else
      Object.assign(builder.declare({ kind: 'field', span, nameSpan, flags: Flag.Public }), {
        type: wholeType,
        typeText,
        decorators,
      });
  }
}

function visitFields(builder: CSharpBuilder, node: SyntaxNode): void {
  const list = node.find('variable_declaration');
  const typeNode = list?.child('type');
  let type: TypeRef | undefined;
  let attributes: Expr[] = [];
  declareFields(
    builder,
    declarationSpecOf(builder, node, 'field'),
    list?.findAll('variable_declarator') ?? [],
    (field, declarator) => {
      if (!type) {
        attributes = visitDecorators(builder, node.children);
        type = visitType(builder, typeNode);
      }
      field.decorators = attributes;
      builder.setType(field, type, typeNode);
      if (declarator.has('='))
        builder.setInitialiser(field, visitExpression(builder, lastOperandOf(declarator), typedIfKnown(type)));
    },
  );
}

function visitEnumMember(builder: CSharpBuilder, node: SyntaxNode): void {
  const variant = builder.declareEnumMember(declarationSpecOf(builder, node, 'variant', Flag.Public | Flag.Static));
  builder.inDeclaration(variant, () => {
    variant.decorators = visitDecorators(builder, node.children);
    visitExpression(builder, node.child('value'));
  });
}

/** The members of `extension(T x) { }` are extension members of the class around it. */
function visitExtensionBlock(builder: CSharpBuilder, node: SyntaxNode): void {
  const receiver = node.find('receiver_parameter');
  if (!receiver) return visitMembers(builder, node.find('extension_body'));
  let isReported = false;
  // Each member has the generics as its own, so the types that use them are read again in its scope.
  const extension: Extension = () => {
    const read = () => ({
      generics: visitTypeParameters(builder, node),
      receiver: visitParameter(builder, receiver.children),
    });
    const header = isReported ? builder.withoutSites(read) : read();
    isReported = true;
    return header;
  };
  visitMembers(builder, node.find('extension_body'), extension);
}
