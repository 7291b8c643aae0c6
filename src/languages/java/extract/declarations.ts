import {
  FileFlag,
  Flag,
  ParameterFlag,
  UNKNOWN_TYPE,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Expr,
  type Parameter,
} from '../../../facts/model.js';
import { declareFields } from '../../../syntax/field-lists.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { typeExpr } from '../../../syntax/typed-builder.js';
import type { JavaBuilder } from './builder.js';
import { argumentsOf, expr } from './expressions.js';
import { decorators, headerOf } from './modifiers.js';
import { declaredType, genericsOf, typeOf, typesIn, withDimensions } from './types.js';

const TYPE_KINDS = new Map<string, DeclarationKind>([
  ['class_declaration', 'class'],
  ['interface_declaration', 'interface'],
  ['annotation_type_declaration', 'interface'],
  ['enum_declaration', 'enum'],
  ['record_declaration', 'record'],
]);

/** Visits something that stands in a file or in the body of a type. */
export function member(b: JavaBuilder, node: SyntaxNode): void {
  switch (node.type) {
    case 'package_declaration':
    case 'import_declaration':
      return;
    case 'module_declaration':
      return moduleDirectives(b, node);
    case 'method_declaration':
    case 'annotation_type_element_declaration':
      return method(b, node, !b.current || b.current.kind === 'namespace' ? 'function' : 'method');
    case 'constructor_declaration':
    case 'compact_constructor_declaration':
      return method(b, node, 'constructor');
    case 'field_declaration':
    case 'constant_declaration':
      return fields(b, node, 'field');
    case 'local_variable_declaration':
      return fields(b, node, 'variable');
    case 'enum_constant':
      return enumConstant(b, node);
    case 'enum_body_declarations':
    case 'ERROR':
      return members(b, node);
    default:
      if (!typeDeclaration(b, node) && node.named) expr(b, node);
  }
}

export function members(b: JavaBuilder, body: SyntaxNode | undefined): void {
  for (const node of body?.children ?? []) member(b, node);
}

/** Declares a class, interface, enum or record, if that is what the node is. */
export function typeDeclaration(b: JavaBuilder, node: SyntaxNode): Declaration | undefined {
  const kind = TYPE_KINDS.get(node.type);
  if (!kind) return undefined;
  const outer = b.current?.kind;
  const isStatic = outer && isTypeKind(outer) && (kind !== 'class' || outer === 'interface');
  const type = b.declare(headerOf(b, node, kind, isStatic ? Flag.Static : 0));
  b.within(type, () => {
    type.decorators = decorators(b, node);
    type.generics = genericsOf(b, node);
    const lists = [node.child('superclass'), node.child('interfaces'), node.find('extends_interfaces')];
    type.supers = lists.flatMap((list) => typesIn(b, list, 'supertype'));
    typesIn(b, node.child('permits'));
    const components = node.child('parameters');
    if (components) recordComponents(b, type, components, node.child('body')?.children ?? []);
    members(b, node.child('body'));
  });
  return type;
}

function method(b: JavaBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const owner = b.current;
  const body = node.child('body');
  const declaration = b.declare(headerOf(b, node, kind, body ? 0 : Flag.Bodiless));
  if (owner?.kind === 'class') owner.flags |= declaration.flags & Flag.Test;
  if (declaration.name === 'main' && (declaration.flags & Flag.Static || kind === 'function'))
    b.flags |= FileFlag.Executable;
  b.within(declaration, () => {
    declaration.decorators = decorators(b, node);
    declaration.generics = genericsOf(b, node);
    const result = node.child('type');
    if (result) {
      declaration.type = withDimensions(b, typeOf(b, result), node);
      declaration.typeText = b.typeText(result) + b.typeText(node.child('dimensions'));
    }
    if (node.type === 'compact_constructor_declaration') {
      for (const component of (owner && b.components.get(owner)) ?? []) b.parameter(component.name, component);
    }
    parameters(b, node.child('parameters'));
    typesIn(b, node.find('throws'));
    expr(b, node.child('value'));
    b.collectResults(() => expr(b, body));
  });
}

export function parameters(b: JavaBuilder, list: SyntaxNode | undefined): void {
  for (const node of list?.children ?? []) {
    const parameter = parameterOf(b, node);
    if (parameter) b.parameter(parameter.name, parameter);
  }
}

const parameterName = (node: SyntaxNode) =>
  node.type === 'identifier' ? node : (node.find('variable_declarator') ?? node).child('name');

const parameterType = (node: SyntaxNode) =>
  node.type === 'spread_parameter' ? node.namedChildren.find(({ type }) => type !== 'modifiers') : node.child('type');

function parameterTypeText(b: JavaBuilder, node: SyntaxNode): string {
  return b.typeText(parameterType(node)) + (node.has('...') ? '...' : b.typeText(node.child('dimensions')));
}

function parameterOf(b: JavaBuilder, node: SyntaxNode): Parameter | undefined {
  const name = parameterName(node);
  if (!name) return undefined;
  const type = declaredType(b, parameterType(node));
  return {
    name: b.text(name),
    flags: node.type === 'spread_parameter' ? ParameterFlag.Rest : 0,
    type: type && withDimensions(b, type, node),
    typeText: parameterTypeText(b, node),
    value: undefined,
    decorators: decorators(b, node),
  };
}

/** Declares the fields, and the accessors and the constructor that the body leaves to the compiler. */
function recordComponents(b: JavaBuilder, record: Declaration, list: SyntaxNode, body: readonly SyntaxNode[]): void {
  const components: Parameter[] = [];
  const typesOf = (nodes: SyntaxNode | undefined) => nodes?.namedChildren.map((at) => parameterTypeText(b, at)).join();
  const hasConstructor = body.some(
    (node) =>
      node.type === 'compact_constructor_declaration' ||
      (node.type === 'constructor_declaration' && typesOf(node.child('parameters')) === typesOf(list)),
  );
  if (!hasConstructor) {
    const span = { start: record.nameAt, end: list.end };
    const flags = Flag.Implicit | (record.flags & Flag.Public);
    b.declare({ kind: 'constructor', span, name: record.name, flags }).parameters = components;
  }
  const accessors = body
    .filter((node) => node.type === 'method_declaration' && !node.child('parameters')?.firstNamed)
    .map((node) => b.text(node.child('name') ?? node));
  for (const node of list.children) {
    const component = parameterOf(b, node);
    if (!component) continue;
    components.push(component);
    const { name, flags, type = UNKNOWN_TYPE, typeText } = component;
    const details = { type: flags & ParameterFlag.Rest ? b.arrayOf(type) : type, typeText };
    const header = { ...headerOf(b, node, 'field', Flag.Public), nameSpan: parameterName(node) };
    Object.assign(b.declare(header), details, { decorators: component.decorators });
    if (!accessors.includes(name))
      Object.assign(b.declare({ ...header, kind: 'method', flags: Flag.Public | Flag.Implicit }), details);
  }
  b.components.set(record, components);
}

function fields(b: JavaBuilder, node: SyntaxNode, kind: DeclarationKind): void {
  const typeNode = node.child('type');
  const typeBlock = b.block;
  let type = UNKNOWN_TYPE;
  let annotations: Expr[] = [];
  const header = headerOf(b, node, kind, node.type === 'constant_declaration' ? Flag.Static : 0);
  declareFields(b, header, node.childrenIn('declarator'), (field, declarator, isFirst) => {
    if (isFirst) {
      annotations = decorators(b, node);
      type = typeOf(b, typeNode);
    }
    field.decorators = annotations;
    field.type = withDimensions(b, type, declarator);
    field.typeText = b.typeText(typeNode) + b.typeText(declarator.child('dimensions'));
    // The field of a local or anonymous class hides a variable of the method around it.
    if (b.hasVariable(field.name)) b.variable(field.name, { type: field.type, from: 0 }, typeBlock);
    const value = declarator.child('value');
    if (value) b.initialise(field, expr(b, value));
  });
}

function enumConstant(b: JavaBuilder, node: SyntaxNode): void {
  const enumName = b.current?.name ?? '';
  const type = b.namedType([enumName]);
  const variant = b.declare(headerOf(b, node, 'variant', Flag.Public | Flag.Static));
  variant.type = type;
  variant.typeText = enumName;
  b.within(variant, () => {
    variant.decorators = decorators(b, node);
    if (node.child('arguments'))
      b.invoke({ name: variant.name, at: variant.nameAt }, b.construction(typeExpr(type), argumentsOf(b, node)));
    members(b, node.child('body'));
  });
}

/** The services that a module uses and provides are uses of those types. */
function moduleDirectives(b: JavaBuilder, node: SyntaxNode): void {
  decorators(b, node);
  for (const directive of node.child('body')?.children ?? []) {
    if (directive.type === 'uses_module_directive' || directive.type === 'provides_module_directive')
      typesIn(b, directive);
  }
}
