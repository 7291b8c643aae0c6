// Classes and modules: written out, made by `Struct.new` and the like, or reopened from outside.
import { FILE_SCOPE, Flag, UNKNOWN_EXPR, UNKNOWN_TYPE, type Declaration, type Expr } from '../../../facts/model.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { visitBlockInside } from './blocks.js';
import { operandsOf, publicDefaults, type Frame, type RubyBuilder } from './builder.js';
import { visitStatements } from './control-flow.js';
import { isConstant, visitConstant, visitExpression, visitQualifier } from './expressions.js';
import { declareProperty } from './macros.js';
import { Mark, ROOT, asMixin, pathOf } from './marks.js';

const CLASS_MAKER = /^(?:::)?(?:(Struct|Class|Module)\.new|(Data)\.define)$/;
const MAX_MAKER_LENGTH = '::Struct.new'.length;
const TEST_BASE = /Test(?:Case)?$|Spec$/;

/** The frame for the statements of a class. */
export const bodyOf = (holder: Declaration | undefined): Partial<Frame> => ({
  ...{ holder, method: undefined, defaults: publicDefaults() },
  ...{ definesStatics: false, isOnClass: true, isForIncluders: false },
});

/** Where a constant is declared. That of `Shop::Order` has the owner `Shop`. */
export function placeOfConstant(builder: RubyBuilder, name: SyntaxNode) {
  const path = name.type === 'scope_resolution' ? pathOf(visitQualifier(builder, name)) : undefined;
  const qualifiers = path?.filter((segment) => segment !== ROOT) ?? [];
  return {
    nameSpan: name.child('name') ?? name,
    parent: path?.[0] === ROOT ? FILE_SCOPE : (builder.frame.namespace?.index ?? FILE_SCOPE),
    owner: qualifiers.length > 0 ? builder.namedType(qualifiers) : undefined,
  };
}

function declareType(builder: RubyBuilder, isClass: boolean, span: Span, name: SyntaxNode, bodyStart: number) {
  const { nameSpan, parent, owner } = placeOfConstant(builder, name);
  const [kind, flags] = [isClass ? 'class' : 'mixin', Flag.Public | Flag.Partial] as const;
  const declaration = builder.declare({ kind, span, nameSpan, flags, bodyStart, parent, doc: builder.docBefore(span) });
  declaration.owner = owner;
  return declaration;
}

export function visitClass(builder: RubyBuilder, node: SyntaxNode): Expr {
  const [name, superclass] = [node.child('name'), node.child('superclass')];
  if (!name) return visitStatements(builder, node);
  const declaration = declareType(builder, node.type === 'class', node, name, (superclass ?? name).end);
  if (superclass?.firstNamed) visitSuperclass(builder, declaration, superclass.firstNamed);
  const { namespace } = builder.frame;
  // A concern gives the methods of its `ClassMethods` to the classes that include it.
  if (declaration.name === 'ClassMethods' && namespace?.supers.some(isConcern))
    namespace.supers.push(
      asMixin({ kind: 'named', path: [declaration.name], args: [], scope: namespace.index }, 'extendIncluder'),
    );
  builder.inOwnScope(declaration, { ...bodyOf(declaration), namespace: declaration }, () => visitBody(builder, node));
  return UNKNOWN_EXPR;
}

const isConcern = (type: Declaration['supers'][number]) => type.kind === 'named' && type.path.at(-1) === 'Concern';

/** Gives its value. Where the grammar has failed, code may stand beside the body. */
export function visitBody(builder: RubyBuilder, node: SyntaxNode): Expr {
  for (const broken of node.findAll('ERROR')) visitExpression(builder, broken);
  const body = node.child('body');
  return body ? visitExpression(builder, body) : visitStatements(builder, undefined);
}

function visitSuperclass(builder: RubyBuilder, declaration: Declaration, written: SyntaxNode): void {
  if (makerOf(builder, written)) return fillMadeClass(builder, declaration, written);
  // `ActiveRecord::Migration[7.1]`
  const [node, ...versions] = written.type === 'element_reference' ? operandsOf(written) : [written];
  for (const version of versions) visitExpression(builder, version);
  const { scope } = builder;
  // In `module Admin; class User < User`, the base is the one further out.
  if (node?.type === 'constant' && builder.text(node) === declaration.name && !declaration.owner)
    builder.scope = builder.frame.namespace?.parent ?? scope;
  const base = builder.typeNamedBy(
    isConstant(node) ? visitConstant(builder, node, 'supertype') : visitExpression(builder, node),
  );
  builder.scope = scope;
  declaration.supers.push(base ?? UNKNOWN_TYPE);
  if (base?.kind === 'named' && TEST_BASE.test(base.path.at(-1) ?? '') && /Test|Spec$/.test(declaration.name))
    declaration.flags |= Flag.Test;
}

/** The `Struct` of `Struct.new(...)`, and likewise `Data`, `Class` and `Module`. */
function makerOf(builder: RubyBuilder, node: SyntaxNode | undefined): string | undefined {
  const end = node?.type === 'call' ? node.child('method')?.end : undefined;
  if (!node || end === undefined || end - node.start > MAX_MAKER_LENGTH) return undefined;
  const [, made, defined] = CLASS_MAKER.exec(builder.source.slice(node.start, end)) ?? [];
  return made ?? defined;
}

/** Declares the class that a call makes, under the name of the constant that it is assigned to, if there is one. */
export function tryMakeClass(builder: RubyBuilder, call: SyntaxNode | undefined, span: Span, name?: SyntaxNode) {
  const maker = makerOf(builder, call);
  if (!maker || !call) return undefined;
  const bodyStart = call.child('block')?.start ?? call.end;
  const declaration = name
    ? declareType(builder, maker !== 'Module', span, name, bodyStart)
    : builder.declare({ kind: maker === 'Module' ? 'mixin' : 'class', span, bodyStart });
  fillMadeClass(builder, declaration, call);
  return declarationExpr(declaration);
}

function fillMadeClass(builder: RubyBuilder, declaration: Declaration, call: SyntaxNode): void {
  const maker = makerOf(builder, call);
  const args = operandsOf(call.child('arguments'));
  const base = builder.typeNamedBy(visitExpression(builder, call.child('receiver')));
  builder.markNonSymbol(call.child('method'));
  const isRecord = maker === 'Struct' || maker === 'Data';
  if (base && isRecord) declaration.supers.push(base);
  for (const arg of args) {
    const member = isRecord && arg.type === 'simple_symbol' ? builder.nameIn(arg) : undefined;
    const marks = maker === 'Struct' ? [Mark.Writable] : [];
    if (member) builder.inFrame(bodyOf(declaration), () => declareProperty(builder, maker ?? '', member, marks));
    else if (maker === 'Class' && arg === args[0]) visitSuperclass(builder, declaration, arg);
    else visitExpression(builder, arg);
  }
  visitBlockInside(builder, declaration, bodyOf(declaration), call.child('block'));
}

/** `class << self`, or the same for another object. */
export function visitSingletonClass(builder: RubyBuilder, node: SyntaxNode): Expr {
  const { holder, definesStatics } = singletonOf(builder, node.child('value'), node);
  const frame = { ...bodyOf(holder), definesStatics, isForIncluders: builder.frame.isForIncluders };
  builder.inOwnScope(holder === builder.frame.holder ? undefined : holder, frame, () => visitBody(builder, node));
  return UNKNOWN_EXPR;
}

/** What holds the methods that are defined on one object: the `x` of `def x.name` and `class << x`. */
export function singletonOf(builder: RubyBuilder, node: SyntaxNode | undefined, span: Span) {
  const { holder, isOnClass } = builder.frame;
  const object = visitExpression(builder, node);
  if (object.kind === 'self' && (isOnClass || !holder)) return { holder, definesStatics: true };
  const isHolder = object.kind === 'name' && object.name === holder?.name && holder.kind !== 'impl';
  const type = isHolder ? holder : declareReopening(builder, object, span);
  return { holder: type ?? builder.declare({ kind: 'object', span }), definesStatics: type !== undefined };
}

/** A block that adds to the class which a constant names. It is found by that name, and is no symbol of its own. */
export function declareReopening(builder: RubyBuilder, constant: Expr, { start, end }: Span): Declaration | undefined {
  const type = builder.typeNamedBy(constant);
  if (type?.kind !== 'named') return undefined;
  const [span, nameSpan] = [
    { start, end },
    { start: end, end },
  ];
  const name = type.path.at(-1);
  const declaration = builder.declare({ kind: 'impl', span, nameSpan, name, flags: Flag.Implicit, bodyStart: start });
  declaration.type = type;
  return declaration;
}
