// What stands in a file, a namespace or a class.
import { Flag, UNKNOWN_TYPE, isTypeKind, type TypeRef } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { declareForward, isClassSpecifier, visitClassSpecifier, visitMembers } from './classes.js';
import { functionIn, nameIn, visitDeclarator } from './declarators.js';
import { visitExpression } from './expressions.js';
import { visitFunction } from './functions.js';
import { visitMacroFunction } from './macro-functions.js';
import { visitNamespace, visitNamespaceAlias, visitUsing } from './namespaces.js';
import { visitStatement } from './statements.js';
import { visitBaseType, visitTemplateParameters, visitType } from './types.js';
import { visitVariables } from './variables.js';

/** What precedes a declaration and belongs to it: `template <class T> requires Small<T> friend`. */
export interface Template {
  start: number | undefined;
  lists: readonly SyntaxNode[];
  constraints: readonly SyntaxNode[];
  isFriend: boolean;
}

export const NO_TEMPLATE: Template = { start: undefined, lists: [], constraints: [], isFriend: false };

/** The flags of a declaration at this place. `isStatic` also stands for a type, which no other source file can name. */
export function visibilityHere(builder: CBuilder, isStatic: boolean): number {
  if (builder.isInClass) return builder.access;
  return builder.isInFunction ? Flag.Local : builder.linkage(isStatic);
}

export function visitMember(builder: CBuilder, node: SyntaxNode, template = NO_TEMPLATE): void {
  builder.visitHiddenBefore(node.start);
  switch (node.type) {
    case 'function_definition':
    case 'declaration':
    case 'field_declaration':
      return visitDeclaration(builder, node, template);
    case 'type_definition':
      return visitTypedef(builder, node);
    case 'alias_declaration':
    case 'concept_definition':
      return visitAlias(builder, node, template);
    case 'template_declaration':
    case 'friend_declaration':
      return visitPrefixed(builder, node, template);
    case 'namespace_definition':
      return visitNamespace(builder, node);
    case 'namespace_alias_definition':
      return visitNamespaceAlias(builder, node);
    case 'using_declaration':
      return visitUsing(builder, node);
    case 'linkage_specification': {
      const body = node.child('body');
      return (
        body &&
        visitMember(builder, body, body.type === 'declaration_list' ? template : { ...template, start: node.start })
      );
    }
    case 'declaration_list':
    case 'field_declaration_list':
    case 'ERROR':
      return visitMembers(builder, node);
    case 'template_instantiation':
      builder.asRepeats(() => visitExpression(builder, nameIn(node.child('declarator'))));
      visitType(builder, node.child('type'));
      return;
    default:
      if (isClassSpecifier(node)) visitClassAlone(builder, node, template);
      // A lone name is what the parser could not place, and stays a mention.
      else if (node.children.length > 0) visitStatement(builder, node);
  }
}

function visitPrefixed(builder: CBuilder, node: SyntaxNode, outer: Template): void {
  const isFriend = node.type === 'friend_declaration';
  const template = {
    start: outer.start ?? node.start,
    lists: [...outer.lists, ...node.childrenIn('parameters')],
    constraints: [...outer.constraints, ...node.findAll('requires_clause')],
    isFriend: outer.isFriend || isFriend,
  };
  const inner = node.lastNamed;
  if (!inner || inner.field === 'parameters') return;
  if (!isFriend || inner.type === 'declaration' || inner.type === 'function_definition')
    visitMember(builder, inner, template);
  else visitType(builder, inner);
}

function visitClassAlone(builder: CBuilder, node: SyntaxNode, template: Template): void {
  const body = node.child('body');
  // The members of `union { int a; float b; };` are those of what is around it.
  if (body && !node.child('name') && node.type !== 'enum_specifier' && builder.isInClass) visitMembers(builder, body);
  else if (body) visitClassSpecifier(builder, node, { template });
  else declareForward(builder, node, template);
}

function visitDeclaration(builder: CBuilder, node: SyntaxNode, template: Template): void {
  const macroHead = node.type === 'function_definition' && builder.preprocessed.draft.macroHeads.get(node.start);
  if (macroHead) return visitMacroFunction(builder, node, macroHead);
  const [type, declarators] = [node.child('type'), node.childrenIn('declarator')];
  if (declarators.length === 0 && type && isClassSpecifier(type)) return visitClassAlone(builder, type, template);
  const variables = declarators.filter((declarator) => {
    const signature = functionIn(declarator);
    // `friend int Order::total();` and a prototype inside a function only repeat what is declared elsewhere.
    const name = signature && node.type !== 'function_definition' ? nameIn(declarator) : undefined;
    if (
      name &&
      (builder.isInFunction || (template.isFriend && name.type !== 'identifier' && name.type !== 'operator_name'))
    ) {
      builder.asRepeats(() => visitExpression(builder, name));
      visitDeclarator(builder, declarator, visitBaseType(builder, node));
    } else if (signature) visitFunction(builder, { node, declarator, signature }, template);
    return !signature;
  });
  if (variables.length > 0 || declarators.length === 0) visitVariables(builder, node, variables, template);
  const body = variables.length > 0 ? node.child('body') : undefined;
  if (body) visitStatement(builder, body);
}

function visitTypedef(builder: CBuilder, node: SyntaxNode): void {
  const written = node.child('type');
  const declarators = node.childrenIn('declarator');
  const specifier = written && isClassSpecifier(written) ? written : undefined;
  const tag = specifier?.child('name');
  // `typedef struct order order;` and `typedef struct { ... } order;` make one name, which is the struct's.
  const alias = declarators.find(
    (each) => specifier && each.children.length === 0 && (!tag || builder.text(tag) === builder.text(each)),
  );
  let base: TypeRef;
  if (specifier?.child('body'))
    base = visitClassSpecifier(builder, specifier, {
      statement: alias || !tag ? node : specifier,
      alias,
      hasDeclarators: declarators.some((each) => each !== alias),
    });
  else if (specifier && tag && !builder.isInClass) {
    declareForward(builder, specifier, NO_TEMPLATE, alias ? 'repeat' : 'type');
    base = builder.namedType([builder.text(tag)]);
  } else base = visitBaseType(builder, node);
  if (alias && tag) builder.typeNamed(alias, 'repeat');

  for (const declarator of declarators) {
    const nameSpan = nameIn(declarator);
    if (declarator === alias || !nameSpan) continue;
    const body = specifier?.child('body');
    const declaration = builder.declare({
      ...builder.headerOf(node),
      kind: 'type',
      nameSpan,
      flags: visibilityHere(builder, true),
    });
    if (body)
      declaration.signature = `${builder.typeText({ start: node.start, end: body.start })} ${builder.typeText(declarator)}`;
    builder.inDeclaration(declaration, () => {
      builder.setType(declaration, visitDeclarator(builder, declarator, base).type, body ? tag : written);
    });
  }
}

/** `using Orders = vector<Order>;`, and a concept, which is a type that stands for no other. */
function visitAlias(builder: CBuilder, node: SyntaxNode, template: Template): void {
  const written = node.child('type');
  const around = builder.currentDeclaration;
  const declaration = builder.declare({
    ...builder.headerOf({ start: template.start ?? node.start, end: node.end }),
    kind: 'type',
    nameSpan: node.child('name'),
    flags: visibilityHere(builder, !around || !isTypeKind(around.kind)),
  });
  builder.inDeclaration(declaration, () => {
    declaration.generics = visitTemplateParameters(builder, template.lists);
    builder.setType(declaration, written ? visitType(builder, written) : UNKNOWN_TYPE, written);
    if (!written) visitExpression(builder, node.lastNamed);
  });
}
