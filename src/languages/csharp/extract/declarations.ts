import { Flag, type Declaration, type DeclarationKind, type Expr, type TypeRef } from '../../../facts/model.js';
import { declareFields } from '../../../syntax/field-lists.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typed } from '../../../syntax/typed-builder.js';
import { lastOperandOf, type CSharpBuilder } from './builder.js';
import { invoke } from './calls.js';
import { expr } from './expressions.js';
import { addParameters, functionLike, property, type Extension } from './functions.js';
import { usingDirective } from './imports.js';
import { decorators, headerOf } from './modifiers.js';
import { parameterOf, parametersIn } from './parameters.js';
import { genericsOf, segmentsOf, typeOf } from './types.js';

const TYPE_KINDS = new Map<string, DeclarationKind>([
  ['class_declaration', 'class'],
  ['struct_declaration', 'struct'],
  ['interface_declaration', 'interface'],
  ['enum_declaration', 'enum'],
  ['record_declaration', 'record'],
]);

export const isDeclaration = ({ type }: SyntaxNode): boolean =>
  type.endsWith('_declaration') && type !== 'variable_declaration' && type !== 'catch_declaration';

/** Visits something that stands in a file, a namespace or a type. */
export function member(b: CSharpBuilder, node: SyntaxNode, extension?: Extension): void {
  switch (node.type) {
    case 'using_directive':
      return usingDirective(b, node);
    case 'namespace_declaration':
      return b.within(declareNamespace(b, node, node.end), () => members(b, node.child('body')));
    case 'method_declaration':
    case 'operator_declaration':
    case 'conversion_operator_declaration':
    case 'destructor_declaration':
      return void functionLike(b, node, 'method', extension);
    case 'constructor_declaration':
      return void functionLike(b, node, 'constructor');
    case 'delegate_declaration':
      return void functionLike(b, node, 'delegate');
    case 'property_declaration':
    case 'indexer_declaration':
    case 'event_declaration':
      return property(b, node, extension);
    case 'field_declaration':
    case 'event_field_declaration':
      return fields(b, node);
    case 'enum_member_declaration':
      return enumMember(b, node);
    case 'extension_declaration':
      return extensionBlock(b, node);
    case 'global_attribute':
      return void decorators(b, node.children);
    case 'extern_alias_directive':
    case 'file_scoped_namespace_declaration':
      return;
    case 'ERROR':
      return members(b, node);
    default: {
      const kind = TYPE_KINDS.get(node.type);
      if (kind) typeDeclaration(b, node, kind);
      else if (node.named && !isDeclaration(node)) expr(b, node);
    }
  }
}

function members(b: CSharpBuilder, body: SyntaxNode | undefined, extension?: Extension): void {
  if (!body) return;
  for (const node of body.children) member(b, node, extension);
  b.visitAlternatives(body, true, (node) => member(b, node, extension));
  b.visitAlternatives(body, false, (node) => expr(b, node));
}

export function declareNamespace(b: CSharpBuilder, node: SyntaxNode, end: number): Declaration {
  const nameSpan = node.child('name');
  return b.declare({
    kind: 'namespace',
    span: { start: node.start, end },
    nameSpan,
    name: nameSpan && segmentsOf(b, nameSpan).join('.'),
    flags: Flag.Public,
    bodyStart: nameSpan?.end,
  });
}

function typeDeclaration(b: CSharpBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const type = b.declare(headerOf(b, node, kind));
  b.within(type, () => {
    type.decorators = decorators(b, node.children);
    type.generics = genericsOf(b, node);
    const bases = kind === 'enum' ? [] : (node.find('base_list')?.namedChildren ?? []);
    type.supers = bases.filter((base) => base.type !== 'argument_list').map((base) => typeOf(b, base, 'supertype'));
    const list = node.find('parameter_list');
    const baseArguments = bases[0]?.find('argument_list') ?? bases.find((base) => base.type === 'argument_list');
    if (list) primaryConstructor(b, type, list, baseArguments);
    members(b, node.child('body'));
  });
}

function primaryConstructor(b: CSharpBuilder, type: Declaration, list: SyntaxNode, baseArguments?: SyntaxNode): void {
  const span = { start: type.nameAt, end: list.end };
  const constructor = b.declare({ kind: 'constructor', span, name: type.name, flags: Flag.Implicit | Flag.Public });
  const parameters = parametersIn(b, list);
  b.within(constructor, () => {
    addParameters(b, parameters);
    const callee: Expr = { kind: 'super', scope: b.scope };
    if (baseArguments) invoke(b, { name: 'base', at: baseArguments.start }, 'new', callee, baseArguments);
  });
  for (const { name, span, nameSpan, wholeType, typeText, decorators } of parameters) {
    if (type.kind !== 'record') b.variable(name, { type: wholeType, from: 0 });
    else
      Object.assign(b.declare({ kind: 'field', span, nameSpan, flags: Flag.Public }), {
        type: wholeType,
        typeText,
        decorators,
      });
  }
}

function fields(b: CSharpBuilder, node: SyntaxNode): void {
  const list = node.find('variable_declaration');
  const typeNode = list?.child('type');
  let type: TypeRef | undefined;
  let attributes: Expr[] = [];
  declareFields(b, headerOf(b, node, 'field'), list?.findAll('variable_declarator') ?? [], (field, declarator) => {
    if (!type) {
      attributes = decorators(b, node.children);
      type = typeOf(b, typeNode);
    }
    field.decorators = attributes;
    field.type = type;
    field.typeText = b.typeText(typeNode);
    if (declarator.has('=')) b.initialise(field, expr(b, lastOperandOf(declarator), typed(type)));
  });
}

function enumMember(b: CSharpBuilder, node: SyntaxNode): void {
  const enumName = b.current?.name ?? '';
  const type = b.namedType([enumName]);
  const variant = b.declare(headerOf(b, node, 'variant', Flag.Public | Flag.Static));
  variant.type = type;
  variant.typeText = enumName;
  b.within(variant, () => {
    variant.decorators = decorators(b, node.children);
    expr(b, node.child('value'));
  });
}

/** The members of `extension(T x) { }` are extension members of the class around it. */
function extensionBlock(b: CSharpBuilder, node: SyntaxNode): void {
  const receiver = node.find('receiver_parameter');
  if (!receiver) return members(b, node.find('extension_body'));
  let isReported = false;
  // Each member has the generics as its own, so the types that use them are read again in its scope.
  const extension: Extension = () => {
    const read = () => ({ generics: genericsOf(b, node), receiver: parameterOf(b, receiver.children) });
    const header = isReported ? b.withoutSites(read) : read();
    isReported = true;
    return header;
  };
  members(b, node.find('extension_body'), extension);
}
