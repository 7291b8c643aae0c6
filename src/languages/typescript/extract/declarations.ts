// Declaration statements: interfaces, aliases, enums, namespaces and `declare`.
import { Flag, type Declaration } from '../../../facts/model.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import type { StatementInfo, TypeScriptBuilder, TypeScriptSpec } from './builder.js';
import { visitClass, visitMembers } from './classes.js';
import { mappingOf } from './computed-types.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { keyName } from './objects.js';
import { visitChildren } from './statements.js';
import { visitType, visitTypeParameters } from './types.js';
import { declareAlias, visitVariables } from './variables.js';

export const DECLARATIONS = new Set([
  ...['lexical_declaration', 'variable_declaration', 'using_declaration', 'import_alias', 'ambient_declaration'],
  ...['function_declaration', 'generator_function_declaration', 'function_signature', 'internal_module', 'module'],
  ...['class_declaration', 'abstract_class_declaration', 'interface_declaration', 'enum_declaration'],
  'type_alias_declaration',
]);

/** Visits a declaration statement, and returns what it declares if that is a function, class or interface. */
export function visitDeclaration(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  origin: StatementInfo,
): Declaration | undefined {
  switch (node.type) {
    case 'function_declaration':
    case 'generator_function_declaration':
    case 'function_signature':
      return visitFunction(builder, node, builder.declarationSpecOf('function', node, origin));
    case 'class_declaration':
    case 'abstract_class_declaration':
      return visitClass(builder, node, builder.declarationSpecOf('class', node, origin));
    case 'interface_declaration':
      return visitInterface(builder, node, origin);
    case 'ambient_declaration':
      return visitAmbientDeclaration(builder, node, origin);
    case 'type_alias_declaration':
      visitTypeAlias(builder, node, origin);
      break;
    case 'enum_declaration':
      visitEnum(builder, node, origin);
      break;
    case 'internal_module':
    case 'module':
      visitNamespace(builder, node, origin);
      break;
    case 'import_alias':
      declareAlias(builder, node, origin);
      break;
    default:
      visitVariables(builder, node, origin);
  }
  return undefined;
}

function visitAmbientDeclaration(
  builder: TypeScriptBuilder,
  node: SyntaxNode,
  origin: StatementInfo,
): Declaration | undefined {
  const { isAmbient } = builder;
  const inner = node.firstNamed;
  let declared: Declaration | undefined;
  builder.isAmbient = true;
  if (node.has('global')) visitNamespace(builder, node, origin);
  else if (inner) declared = visitDeclaration(builder, inner, origin);
  builder.isAmbient = isAmbient;
  return declared;
}

function visitInterface(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): Declaration {
  const declaration = builder.add(builder.declarationSpecOf('interface', node, origin));
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTypeParameters(builder, node);
    const bases = node.find('extends_type_clause')?.namedChildren ?? [];
    declaration.supers = bases.map((base) => visitType(builder, base, 'supertype'));
    visitMembers(builder, node.child('body'));
  });
  return declaration;
}

function visitTypeAlias(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): void {
  const target = node.child('value');
  const hasMembers = target?.type === 'object_type' && !mappingOf(target);
  const declaration = builder.add({
    ...builder.declarationSpecOf('type', node, origin),
    bodyStart: hasMembers ? target.start : undefined,
  });
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTypeParameters(builder, node);
    if (hasMembers) return visitMembers(builder, target);
    builder.setType(declaration, visitType(builder, target), target);
  });
}

function visitEnum(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): void {
  builder.inDeclaration(builder.add(builder.declarationSpecOf('enum', node, origin)), () => {
    for (const entry of node.child('body')?.namedChildren ?? []) {
      if (entry.type === 'ERROR') continue;
      const nameSpan = entry.child('name') ?? entry;
      const name = keyName(builder, nameSpan);
      const doc = builder.docBefore(entry.start);
      const source = entry.child('value');
      const variant = builder.add({ kind: 'variant', span: entry, nameSpan, name, flags: Flag.Public, doc });
      variant.value = source && visitExpression(builder, source);
    }
  });
}

/** `namespace A.B`, `module 'a'` or `global`. */
function visitNamespace(builder: TypeScriptBuilder, node: SyntaxNode, origin: StatementInfo): void {
  const body = node.find('statement_block');
  const spec: TypeScriptSpec = { ...builder.declarationSpecOf('module', node, origin), bodyStart: body?.start };
  const enter = ([first, ...rest]: (Span & { name: string })[], outer: TypeScriptSpec): void => {
    if (!first) return visitChildren(builder, body);
    const inner = { ...outer, flags: Flag.Exported | Flag.Public, localBlock: undefined };
    builder.inFrame(builder.add({ ...outer, nameSpan: first, name: first.name }), false, undefined, () =>
      enter(rest, inner),
    );
  };
  const names = segmentsOf(node.child('name') ?? node.find('global'));
  enter(
    names.map((part) => ({ start: part.start, end: part.end, name: builder.unquoted(part) })),
    spec,
  );
}

/** `global {}` in an ambient module, of which the grammar gives only the block. */
export function visitNestedGlobal(builder: TypeScriptBuilder, body: SyntaxNode): void {
  const span = { start: body.start - 'global '.length, end: body.end };
  const declaration = builder.add({ kind: 'module', span, name: 'global', bodyStart: body.start });
  builder.inFrame(declaration, false, undefined, () => visitChildren(builder, body));
}

function segmentsOf(name: SyntaxNode | undefined): SyntaxNode[] {
  if (name?.child('property')) return name.namedChildren.flatMap(segmentsOf);
  return name ? [name] : [];
}
