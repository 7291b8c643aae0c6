// Types, fields, record components and enum constants.
import {
  Flag,
  ParameterFlag,
  UNKNOWN_TYPE,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Expr,
  type Parameter,
} from '../../../facts/model.js';
import { typeExpr } from '../../../syntax/expressions.js';
import { declareFields } from '../../../syntax/field-lists.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { JavaBuilder } from './builder.js';
import { visitArguments } from './calls.js';
import { visitExpression } from './expressions.js';
import { parameterName, parameterTypeText, visitFunction, visitParameter } from './functions.js';
import { declareLombokMembers } from './lombok/index.js';
import { declarationSpecOf, visitDecorators } from './modifiers.js';
import { visitType, visitTypeParameters, visitTypes, withDimensions } from './types.js';

const TYPE_KINDS = new Map<string, DeclarationKind>([
  ['class_declaration', 'class'],
  ['interface_declaration', 'interface'],
  ['annotation_type_declaration', 'interface'],
  ['enum_declaration', 'enum'],
  ['record_declaration', 'record'],
]);

export const isTypeDeclaration = ({ type }: SyntaxNode): boolean => TYPE_KINDS.has(type);

/** Visits something that stands in a file or in the body of a type. */
export function visitMember(builder: JavaBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'package_declaration':
    case 'import_declaration':
      return;
    case 'module_declaration':
      return visitModuleDirectives(builder, node);
    case 'method_declaration':
    case 'annotation_type_element_declaration':
      return visitFunction(
        builder,
        node,
        !builder.currentDeclaration || builder.currentDeclaration.kind === 'namespace' ? 'function' : 'method',
      );
    case 'constructor_declaration':
    case 'compact_constructor_declaration':
      return visitFunction(builder, node, 'constructor');
    case 'field_declaration':
    case 'constant_declaration':
      return visitFields(builder, node, 'field');
    case 'local_variable_declaration':
      return visitFields(builder, node, 'variable');
    case 'enum_constant':
      return visitEnumMember(builder, node);
    case 'enum_body_declarations':
    case 'ERROR':
      return visitMembers(builder, node);
    default:
      if (!visitTypeDeclaration(builder, node) && node.named) visitExpression(builder, node);
  }
}

export function visitMembers(builder: JavaBuilder, body: SyntaxNode | undefined): void {
  for (const node of body?.children ?? []) visitMember(builder, node);
}

/** Declares a class, interface, enum or record, if that is what the node is. */
export function visitTypeDeclaration(builder: JavaBuilder, node: SyntaxNode): Declaration | undefined {
  const kind = TYPE_KINDS.get(node.type);
  if (!kind) return undefined;
  const outer = builder.currentDeclaration?.kind;
  const isStatic = outer && isTypeKind(outer) && (kind !== 'class' || outer === 'interface');
  const type = builder.declare(declarationSpecOf(builder, node, kind, isStatic ? Flag.Static : 0));
  builder.inDeclaration(type, () => {
    type.decorators = visitDecorators(builder, node);
    type.generics = visitTypeParameters(builder, node);
    const lists = [node.child('superclass'), node.child('interfaces'), node.find('extends_interfaces')];
    type.supers = lists.flatMap((list) => visitTypes(builder, list, 'supertype'));
    visitTypes(builder, node.child('permits'));
    const components = node.child('parameters');
    if (components) declareRecordComponents(builder, type, components, node.child('body')?.children ?? []);
    visitMembers(builder, node.child('body'));
  });
  if (builder.mayUseLombok) declareLombokMembers(builder, type, node);
  return type;
}

/** Declares the fields, and the accessors and the constructor that the body leaves to the compiler. */
function declareRecordComponents(
  builder: JavaBuilder,
  record: Declaration,
  list: SyntaxNode,
  body: readonly SyntaxNode[],
): void {
  const components: Parameter[] = [];
  const typesOf = (nodes: SyntaxNode | undefined) =>
    nodes?.namedChildren.map((at) => parameterTypeText(builder, at)).join();
  const hasConstructor = body.some(
    (node) =>
      node.type === 'compact_constructor_declaration' ||
      (node.type === 'constructor_declaration' && typesOf(node.child('parameters')) === typesOf(list)),
  );
  if (!hasConstructor) {
    const span = { start: record.nameAt, end: list.end };
    const flags = Flag.Implicit | (record.flags & Flag.Public);
    builder.declare({ kind: 'constructor', span, name: record.name, flags }).parameters = components;
  }
  const accessors = body
    .filter((node) => node.type === 'method_declaration' && !node.child('parameters')?.firstNamed)
    .map((node) => builder.text(node.child('name') ?? node));
  for (const node of list.children) {
    const component = visitParameter(builder, node);
    if (!component) continue;
    components.push(component);
    const { name, flags, type = UNKNOWN_TYPE, typeText } = component;
    const details = { type: flags & ParameterFlag.Rest ? builder.arrayOf(type) : type, typeText };
    const header = { ...declarationSpecOf(builder, node, 'field', Flag.Public), nameSpan: parameterName(node) };
    Object.assign(builder.declare(header), details, { decorators: component.decorators });
    if (!accessors.includes(name))
      Object.assign(builder.declare({ ...header, kind: 'method', flags: Flag.Public | Flag.Implicit }), details);
  }
  builder.components.set(record, components);
}

function visitFields(builder: JavaBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const typeNode = node.child('type');
  const typeBlock = builder.block;
  let type = UNKNOWN_TYPE;
  let annotations: Expr[] = [];
  const header = declarationSpecOf(builder, node, kind, node.type === 'constant_declaration' ? Flag.Static : 0);
  declareFields(builder, header, node.childrenIn('declarator'), (field, declarator, isFirst) => {
    if (isFirst) {
      annotations = visitDecorators(builder, node);
      type = visitType(builder, typeNode);
    }
    field.decorators = annotations;
    field.type = withDimensions(builder, type, declarator);
    field.typeText = builder.typeText(typeNode) + builder.typeText(declarator.child('dimensions'));
    // The field of a local or anonymous class hides a variable of the method around it.
    if (builder.localMeaning(field.name)) builder.hideVariable(field.name, typeBlock);
    const value = declarator.child('value');
    if (value) builder.setInitialiser(field, visitExpression(builder, value));
  });
}

function visitEnumMember(builder: JavaBuilder, node: SyntaxNode): void {
  const variant = builder.declareEnumMember(declarationSpecOf(builder, node, 'variant', Flag.Public | Flag.Static));
  builder.inDeclaration(variant, () => {
    variant.decorators = visitDecorators(builder, node);
    if (node.child('arguments'))
      builder.addCall(
        { name: variant.name, at: variant.nameAt },
        builder.construction(typeExpr(variant.type), visitArguments(builder, node)),
      );
    visitMembers(builder, node.child('body'));
  });
}

/** The services that a module uses and provides are uses of those types. */
function visitModuleDirectives(builder: JavaBuilder, node: SyntaxNode): void {
  visitDecorators(builder, node);
  for (const directive of node.child('body')?.children ?? []) {
    if (directive.type === 'uses_module_directive' || directive.type === 'provides_module_directive')
      visitTypes(builder, directive);
  }
}
