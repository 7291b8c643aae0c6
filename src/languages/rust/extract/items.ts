import { Flag, type Declaration, type DeclarationKind, type Expr } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/builder.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import {
  applyAttributes,
  attributeFlags,
  headerOf,
  innerAttribute,
  visibilityOf,
  type Attributes,
} from './attributes.js';
import { DIVERGES, UNIT, type RustBuilder } from './builder.js';
import { expr } from './expressions.js';
import { functionItem } from './functions.js';
import { externCrate, submodule, useDeclaration } from './imports.js';
import { describeRule } from './macro-rules.js';
import { macroInvocation } from './macros.js';
import { letDeclaration } from './patterns.js';
import { scanTokens } from './tokens.js';
import { addGenerics, boundsOf, typeOf } from './types.js';

const NO_ATTRIBUTES: Attributes = [];
/** The items whose names are values, and so compete with variables. */
const VALUE_KINDS = new Set<DeclarationKind>(['function', 'variable', 'struct']);

/** Visits the items and statements of a file, a body or a block, and returns the value of its tail. */
export function items(b: RustBuilder, list: SyntaxNode | undefined, isLocal: boolean): Expr {
  let value = UNIT;
  withAttributes(b, list, (node, attributes) => {
    const declaration = item(b, node, attributes);
    if (declaration === 'other') value = statement(b, node, attributes, isLocal) ?? value;
    else if (declaration && isLocal && VALUE_KINDS.has(declaration.kind)) b.bindDeclaration(declaration);
    else if (declaration && isLocal && declaration.kind !== 'impl') declaration.flags |= Flag.Local;
  });
  return value;
}

/** The grammar makes attributes the siblings of what they belong to. */
export function withAttributes(
  b: RustBuilder,
  list: SyntaxNode | undefined,
  visit: (node: SyntaxNode, attributes: Attributes) => void,
): void {
  let attributes = NO_ATTRIBUTES;
  for (const node of list?.children ?? []) {
    if (node.type === 'attribute_item') attributes = [...attributes, node];
    else if (node.type === 'inner_attribute_item') innerAttribute(b, node);
    else if ((node.named || node.type === '_') && node.type !== 'visibility_modifier' && node.type !== 'label') {
      visit(node, attributes);
      attributes = NO_ATTRIBUTES;
    }
  }
}

/** Returns what the block evaluates to if it ends here. */
function statement(b: RustBuilder, node: SyntaxNode, attributes: Attributes, isLocal: boolean): Expr | undefined {
  if (node.type === 'empty_statement') return undefined;
  if (node.type === 'ERROR') return items(b, node, isLocal);
  if (node.type === 'let_declaration') {
    letDeclaration(b, node);
    return UNIT;
  }
  const inner = node.type === 'expression_statement' ? node.firstNamed : node;
  const value =
    inner?.type === 'macro_invocation'
      ? inheriting(b, attributes, () => macroInvocation(b, inner, isLocal))
      : expr(b, inner);
  return value === DIVERGES || b.source[node.end - 1] !== ';' ? value : UNIT;
}

function inheriting(b: RustBuilder, attributes: Attributes, visit: () => Expr): Expr {
  const outer = b.inheritedFlags;
  b.inheritedFlags = attributeFlags(b, attributes) & Flag.Conditional;
  const value = visit();
  b.inheritedFlags = outer;
  return value;
}

function item(b: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration | 'other' | undefined {
  switch (node.type) {
    case 'function_item':
    case 'function_signature_item':
      return functionItem(b, node, attributes);
    case 'struct_item':
      return withFields(b, node, 'struct', attributes);
    case 'union_item':
      return withFields(b, node, 'union', attributes);
    case 'enum_item':
      return declareItem(b, node, headerOf(b, node, 'enum', attributes), attributes, ({ flags }) =>
        withAttributes(b, node.child('body'), (variant, own) => {
          if (variant.type === 'enum_variant') withFields(b, variant, 'variant', own, flags & Flag.Public);
        }),
      );
    case 'trait_item':
      return container(b, node, 'trait', attributes);
    case 'impl_item':
      return container(b, node, 'impl', attributes);
    case 'mod_item':
      return node.child('body') ? container(b, node, 'module', attributes) : void submodule(b, node, attributes);
    case 'foreign_mod_item':
      return void inheriting(b, attributes, () => items(b, node.child('body'), false));
    case 'const_item':
    case 'static_item':
      return definition(b, node, 'variable', attributes);
    case 'type_item':
    case 'associated_type':
      return definition(b, node, 'type', attributes);
    case 'use_declaration':
      return void useDeclaration(b, node, attributes);
    case 'extern_crate_declaration':
      return void externCrate(b, node, attributes);
    case 'macro_definition':
      return macroDefinition(b, node, attributes);
    default:
      return 'other';
  }
}

export function declareItem(
  b: RustBuilder,
  node: SyntaxNode,
  header: DeclarationSpec,
  attributes: Attributes,
  describe: (declaration: Declaration) => void,
): Declaration {
  const declaration = b.declare(header);
  b.within(declaration, () => {
    applyAttributes(b, declaration, attributes);
    addGenerics(b, declaration, node);
    describe(declaration);
  });
  return declaration;
}

/** The members of a trait, and of its impls, are as visible as the trait. */
export function memberFlags({ current }: RustBuilder): number {
  if (current?.kind === 'trait') return Flag.Public;
  return current?.kind === 'impl' && current.supers.length > 0 ? Flag.Public | Flag.Override : 0;
}

export const isAssociated = ({ current }: RustBuilder): boolean =>
  current?.kind === 'impl' || current?.kind === 'trait';

export function setType(b: RustBuilder, declaration: Declaration, type: SyntaxNode | undefined): void {
  if (!type) return;
  declaration.type = typeOf(b, type);
  declaration.typeText = b.typeText(type);
}

function container(b: RustBuilder, node: SyntaxNode, kind: DeclarationKind, attributes: Attributes): Declaration {
  return declareItem(b, node, headerOf(b, node, kind, attributes), attributes, (declaration) => {
    const trait = node.child('trait');
    if (trait && node.has('!')) typeOf(b, trait);
    else if (trait) declaration.supers.push(typeOf(b, trait, 'supertype'));
    declaration.supers.unshift(...boundsOf(b, node.child('bounds'), 'supertype'));
    setType(b, declaration, node.child('type'));
    items(b, node.child('body'), false);
  });
}

/** A constant, a static, a type alias or an associated type. */
function definition(b: RustBuilder, node: SyntaxNode, kind: DeclarationKind, attributes: Attributes): Declaration {
  const equals = node.find('=');
  const isStatic = kind === 'variable' && isAssociated(b);
  const flags = memberFlags(b) | (equals ? 0 : Flag.Bodiless) | (isStatic ? Flag.Static : 0);
  const header = headerOf(b, node, kind, attributes, flags);
  if (kind === 'variable') header.bodyStart = equals?.start;
  return declareItem(b, node, header, attributes, (declaration) => {
    declaration.supers = boundsOf(b, node.child('bounds'));
    setType(b, declaration, node.child('type'));
    const value = node.child('value');
    if (value) b.initialise(declaration, expr(b, value));
  });
}

function withFields(
  b: RustBuilder,
  node: SyntaxNode,
  kind: DeclarationKind,
  attributes: Attributes,
  visibility = 0,
): Declaration {
  const body = node.child('body');
  const isTuple = body?.type === 'ordered_field_declaration_list';
  const header = headerOf(b, node, kind, attributes, visibility | (isTuple ? Flag.Tuple : 0));
  return declareItem(b, node, header, attributes, () => {
    expr(b, node.child('value'));
    let position = 0;
    withAttributes(b, body, (field, own) => {
      if (field.type === 'ERROR') return;
      const spec = headerOf(b, field, 'field', own, visibility);
      if (isTuple) makePositional(spec, position++, body.children[body.children.indexOf(field) - 1]);
      const declaration = b.declare(spec);
      b.within(declaration, () => {
        applyAttributes(b, declaration, own);
        setType(b, declaration, isTuple ? field : field.child('type'));
      });
    });
  });
}

function makePositional(spec: DeclarationSpec, position: number, previous: SyntaxNode | undefined): void {
  spec.name = `${position}`;
  spec.nameSpan = spec.span;
  if (previous?.type !== 'visibility_modifier') return;
  spec.span = { start: previous.start, end: spec.span.end };
  spec.flags = (spec.flags ?? 0) | visibilityOf(previous);
}

function macroDefinition(b: RustBuilder, node: SyntaxNode, attributes: Attributes): Declaration {
  const header = { ...headerOf(b, node, 'macro', attributes), bodyStart: node.child('name')?.end };
  return declareItem(b, node, header, attributes, () => {
    for (const rule of node.findAll('macro_rule')) {
      scanTokens(b, rule.child('right')?.children ?? []);
      describeRule(b, rule);
    }
  });
}
