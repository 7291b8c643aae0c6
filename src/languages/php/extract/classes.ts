// Classes, interfaces, traits and enums, with their members.
import { append } from '../../../base/collections.js';
import { Flag, UNKNOWN_EXPR, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import { typeExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { attributeNameOf } from './attribute-name.js';
import { visitAttributes } from './attributes.js';
import type { ClassScope, PhpBuilder } from './builder.js';
import { declareTemplates, moreExact, visitDocTags, type DocTag } from './docblocks.js';
import { visitExpression } from './expressions.js';
import { saysEnough, visitFunction, visitHooks } from './functions.js';
import { specOf } from './modifiers.js';
import { addCallable, isName, visitClassName } from './names.js';
import { visitStatement } from './statements.js';
import { visitType } from './types.js';

const TEST_CLASS = /(?:Test|TestCase|Cest)$/;
const TEST_METHOD = /^(?:test|setUp|tearDown|assert(?:Pre|Post)Conditions$)/;
const TEST_ATTRIBUTE = /^(?:Test|(?:Before|After)(?:Class)?)$/;

export function visitClass(builder: PhpBuilder, node: SyntaxNode, spec: DeclarationSpec): Declaration {
  const declaration = builder.declare(spec);
  const { kind, name } = declaration;
  const outer = builder.class;
  // In a trait, `self` is the class that uses it.
  const self: TypeRef | undefined =
    name && kind !== 'trait'
      ? { kind: 'named', path: [...builder.names.path, name], args: [], scope: builder.scope }
      : undefined;
  const scope: ClassScope = (builder.class = { declaration, self, parent: undefined, assigned: new Map() });
  builder.inDeclaration(declaration, () => {
    declareTemplates(builder, declaration, spec.doc);
    const tags = visitDocTags(builder, spec.doc);
    declaration.decorators = visitAttributes(builder, node, spec.doc);
    const [bases = [], interfaces = []] = ['base_clause', 'class_interface_clause'].map((clause) =>
      visitSupertypes(builder, node.find(clause), tags),
    );
    declaration.supers = [...bases, ...interfaces];
    scope.parent = bases[0];
    if (name.endsWith('Test') && bases.some((base) => base.kind === 'named' && TEST_CLASS.test(base.path.at(-1) ?? '')))
      declaration.flags |= Flag.Test;
    const fields = (node.child('body')?.namedChildren ?? []).flatMap((member) => visitMember(builder, member, scope));
    for (const field of fields) inferFromAssignments(builder, field, scope.assigned.get(field.name) ?? []);
    for (const tag of tags)
      if (tag.tag === 'property' && tag.variable) declareMagicProperty(builder, tag, tag.variable);
  });
  builder.class = outer;
  return declaration;
}

/** `@extends Repository<Order>` gives a supertype its arguments. */
function visitSupertypes(builder: PhpBuilder, clause: SyntaxNode | undefined, tags: readonly DocTag[]): TypeRef[] {
  return (clause?.children.filter(isName) ?? []).map((name) => {
    const type = visitClassName(builder, name, 'supertype');
    return tags.find((tag) => tag.tag !== 'property' && isSameClass(tag.type, type))?.type ?? type;
  });
}

const isSameClass = (a: TypeRef, b: TypeRef) =>
  a.kind === 'named' && b.kind === 'named' && a.path.join() === b.path.join();

/** Gives the properties that it declares. */
function visitMember(builder: PhpBuilder, node: SyntaxNode, scope: ClassScope): Declaration[] {
  if (node.type === 'property_declaration') return visitFields(builder, node, 'field');
  if (node.type === 'const_declaration') visitFields(builder, node, 'field');
  else if (node.type === 'method_declaration') visitMethod(builder, node, scope.declaration);
  else if (node.type === 'use_declaration') visitTraitUse(builder, node, scope.declaration);
  else if (node.type === 'enum_case') {
    const variant = builder.declare(specOf(builder, 'variant', node));
    variant.decorators = visitAttributes(builder, node);
    visitExpression(builder, node.child('value'));
  } else visitStatement(builder, node);
  return [];
}

function visitMethod(builder: PhpBuilder, node: SyntaxNode, owner: Declaration): void {
  const spec = specOf(builder, 'method', node);
  if (spec.nameSpan && builder.text(spec.nameSpan) === '__construct') spec.kind = 'constructor';
  const method = visitFunction(builder, node, spec);
  const attributes = method.decorators.map(attributeNameOf);
  if (attributes.includes('Override')) method.flags |= Flag.Override;
  const isNamedAsTest = TEST_CLASS.test(owner.name) && owner.supers.length > 0 && TEST_METHOD.test(method.name);
  if (!(method.flags & Flag.Private) && (isNamedAsTest || attributes.some((name) => TEST_ATTRIBUTE.test(name))))
    method.flags |= Flag.Test;
}

/** The properties or constants of one statement. */
export function visitFields(builder: PhpBuilder, node: SyntaxNode, kind: 'field' | 'variable'): Declaration[] {
  const shared = specOf(builder, kind, node);
  const isConstant = node.type === 'const_declaration';
  const decorators = visitAttributes(builder, node, shared.doc);
  const [written, documented] = [
    node.child('type'),
    visitDocTags(builder, shared.doc).findLast(({ tag }) => tag === 'var'),
  ];
  const type = moreExact(written && visitType(builder, written), documented?.type);
  const elements = node.findAll(isConstant ? 'const_element' : 'property_element');
  return elements.map((element, position) => {
    const [name = element, value] = element.namedChildren;
    const field = builder.declare({
      ...shared,
      span:
        elements.length === 1
          ? shared.span
          : { start: position === 0 ? shared.span.start : element.start, end: element.end },
      outerStart: position === 0 ? node.start : element.start,
      doc: position === 0 ? shared.doc : undefined,
      nameSpan: { start: name.start + (isConstant ? 0 : '$'.length), end: name.end },
      flags: (shared.flags ?? 0) | (isConstant && kind === 'field' ? Flag.Static : 0),
      bodyStart: value?.start ?? node.find('property_hook_list')?.start,
    });
    Object.assign(field, { type, decorators, typeText: builder.typeText(written ?? documented?.written) });
    builder.inDeclaration(field, () => {
      field.value = value && visitExpression(builder, value);
      visitHooks(builder, node);
    });
    return field;
  });
}

/** Notes `$this->name = value`, from which a property without a type takes one. */
export function noteAssignment(builder: PhpBuilder, name: string, value: Expr): void {
  if (builder.class) append(builder.class.assigned, name, value);
}

function inferFromAssignments(builder: PhpBuilder, field: Declaration, assigned: readonly Expr[]): void {
  if (assigned.length === 0 || (field.type && saysEnough(field.type))) return;
  const isEmpty = (value: Expr) => value.kind === 'list' && value.items.length === 0;
  const values = [...(field.value ? [field.value] : []), ...assigned].filter((value) => !isEmpty(value));
  [field.type, field.value] = [undefined, values.length > 0 ? builder.either(values) : UNKNOWN_EXPR];
}

/** `@property Order $order` */
function declareMagicProperty(builder: PhpBuilder, { type, written }: DocTag, nameSpan: Span): void {
  const span = { start: written.start, end: Math.max(written.end, nameSpan.end) };
  builder.setType(builder.declare({ kind: 'field', span, nameSpan, flags: Flag.Public }), type, written);
}

/** `use Audited, Cached { Cached::save insteadof Audited; Audited::save as audit; }` */
function visitTraitUse(builder: PhpBuilder, node: SyntaxNode, owner: Declaration): void {
  const traits = visitSupertypes(builder, node, visitDocTags(builder, builder.docBefore(node.start)));
  for (const clause of node.find('use_list')?.namedChildren ?? []) {
    const [written, ...others] = clause.namedChildren;
    const [first, second] = written?.type === 'class_constant_access_expression' ? written.namedChildren : [];
    const [trait, method] = [first ? visitClassName(builder, first) : traits[0], second ?? written];
    if (trait && method) addCallable(builder, builder.identifier(method), builder.member(typeExpr(trait), method));
    if (clause.type !== 'use_instead_of_clause' || !trait) continue;
    for (const loser of others) visitClassName(builder, loser);
    // The first trait that has a method gives it.
    traits.sort((a, b) => Number(isSameClass(b, trait)) - Number(isSameClass(a, trait)));
  }
  owner.supers.push(...traits);
}
