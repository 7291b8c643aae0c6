// A value with the members, calls and subscripts that follow it: `cart.items[0].total(in: .euro)`.
import { UNKNOWN_EXPR, type Expr } from '../../../facts/model.js';
import { implicitMember, typeExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { Span, SyntaxNode } from '../../../syntax/tree.js';
import { labelsOfReference, visitArguments } from './arguments.js';
import type { SwiftBuilder } from './builder.js';
import { visitKeyPath } from './closures.js';
import { visitExpression } from './expressions.js';
import { AWAITED } from './labels.js';
import { visitCollectionType } from './literals.js';
import { memberNameOf, readName, type Link } from './names.js';
import { visitBlock } from './statements.js';
import { visitType, visitTypeArguments } from './types.js';

const AWAITS = /\b(?:await|async let \w+ =)\s*$/;
const MAX_AWAIT_DISTANCE = 40;

/** With `isContextual`, a dot stands before `start`. */
export function visitChain(
  builder: SwiftBuilder,
  start: SyntaxNode,
  suffixes: SyntaxNode[],
  isContextual = false,
): Expr {
  const chain = new Chain(builder, start, suffixes);
  if (
    isContextual &&
    start.type !== 'constructor_expression' &&
    /^[\p{L}_`]/u.test(builder.source.charAt(start.start))
  ) {
    const name = builder.identifier(start);
    return chain.follow({ value: builder.contextualMember(name.name), name });
  }
  if (start.type === 'key_path_expression') {
    const span = { start: start.start, end: (suffixes.at(-1) ?? start).end };
    return visitKeyPath(builder, start, span, (value) => chain.follow({ value }));
  }
  if (start.type === 'constructor_expression') return chain.follow(chain.construct(start));
  if (start.type !== 'simple_identifier' && start.type !== 'type_identifier') {
    const isCalled = suffixes[0] && builder.source[suffixes[0].start] === '(';
    const type = isCalled ? visitCollectionType(builder, start) : undefined;
    return chain.follow({ value: type ? typeExpr(type) : visitExpression(builder, start) });
  }
  if (builder.text(start) === 'defer') {
    builder.markNonSymbol(start);
    return visitBlock(builder, suffixes[0]?.firstNamed?.find('statements'));
  }
  return chain.follow({
    ...readName(builder, start),
    typeArgs: visitTypeArguments(builder, builder.typeArgumentsAfter(start)),
  });
}

/** For those that follow nothing that is understood. */
export function visitSuffixes(builder: SwiftBuilder, suffixes: SyntaxNode[]): void {
  if (suffixes[0]) new Chain(builder, suffixes[0], suffixes).follow({ value: UNKNOWN_EXPR });
}

class Chain {
  private place = 0;

  constructor(
    private readonly builder: SwiftBuilder,
    private readonly start: Span,
    private readonly suffixes: readonly SyntaxNode[],
  ) {}

  follow(first: Link): Expr {
    let link = first;
    for (let suffix; (suffix = this.suffixes[this.place++]);)
      link = suffix.type === 'navigation_suffix' ? this.member(link, suffix) : this.apply(link, suffix);
    const value = this.read(link);
    return link.isWrapper ? UNKNOWN_EXPR : value;
  }

  /** `Box<Order>(order)` */
  construct(node: SyntaxNode): Link {
    const { builder } = this;
    const written = node.child('constructed_type');
    const last = written?.findAll('type_identifier').at(-1);
    const type = visitType(builder, written, 'none');
    const name = last && builder.identifier(last);
    const link: Link =
      name && type.kind === 'named'
        ? { value: builder.dottedName(type.path), name, typeArgs: type.args }
        : { value: typeExpr(type) };
    const suffix = node.find('constructor_suffix');
    return suffix ? this.apply(link, suffix) : link;
  }

  /** Reports a name that turns out not to be called. */
  private read({ value, name, typeArgs }: Link): Expr {
    const { builder } = this;
    if (name) builder.addReference(name, value);
    const path = typeArgs?.length ? pathOf(value) : undefined;
    return path ? typeExpr(builder.namedType(path, typeArgs)) : value;
  }

  private member(link: Link, suffix: SyntaxNode): Link {
    const { builder } = this;
    const object = this.read(link);
    const written = suffix.child('suffix');
    if (!written) return { value: object };
    if (written.type === 'integer_literal') return { value: implicitMember(object, builder.text(written)) };
    const name = memberNameOf(builder, written);
    if (name.name === 'self') {
      builder.markNonSymbol(written);
      return { value: object };
    }
    const typeArgs = visitTypeArguments(builder, builder.typeArgumentsAfter(written));
    const isWrapper = link.isWrapper === true || name.name !== builder.identifier(written).name;
    // A wrapper may pass the properties of its value on, but no method.
    const isOfWrapper = link.isWrapper && this.suffixes[this.place]?.type === 'call_suffix';
    const value = implicitMember(isOfWrapper ? UNKNOWN_EXPR : object, name.name);
    return { value: builder.continuing(value, object), name, typeArgs, isWrapper };
  }

  private apply(link: Link, suffix: SyntaxNode): Link {
    const { builder } = this;
    if (builder.source[suffix.start] === '[') {
      const object = this.read(link);
      const value = builder.continuing(implicitMember(object, 'subscript'), object);
      return this.call({ value, name: { name: 'subscript', at: suffix.start } }, suffix);
    }
    const { value, name } = link;
    const labels = labelsOfReference(builder, suffix);
    if (labels === undefined || !('name' in value)) return this.call(link, suffix);
    // `move(_:to:)` names a function without calling it.
    const named =
      value.kind === 'member'
        ? implicitMember(value.object, value.name + labels)
        : builder.nonLocalName(value.name + labels);
    return { value: named, name };
  }

  private call({ value: callee, name, typeArgs }: Link, suffix: SyntaxNode): Link {
    const { builder, suffixes } = this;
    const parts = [...suffix.children];
    // The grammar may make a call of its own of a trailing closure.
    while (suffixes[this.place]?.children[0]?.type === 'lambda_literal')
      parts.push(...(suffixes[this.place++]?.children ?? []));
    const calledName = name?.name ?? '';
    const args = visitArguments(builder, parts, /^(?:init$|\p{Lu})/u.test(calledName));
    const [first] = args;
    if (callee.kind === 'name' && calledName === 'type' && first?.kind === 'keyword' && first.name === 'of') {
      builder.markNonSymbol(name && spanOf(name));
      return { value: builder.typeOfValue(first.value) };
    }
    if (this.isAwaited()) args.push({ kind: 'keyword', name: AWAITED, value: UNKNOWN_EXPR });
    const call = builder.call(callee, args, typeArgs);
    builder.addCall(name ?? { name: '', at: suffix.start }, call);
    return { value: builder.continuing(call, callee) };
  }

  private isAwaited(): boolean {
    const { start } = this.start;
    return AWAITS.test(this.builder.source.slice(Math.max(0, start - MAX_AWAIT_DISTANCE), start));
  }
}

const spanOf = ({ name, at }: Identifier): Span => ({ start: at, end: at + name.length });

function pathOf(expr: Expr): string[] | undefined {
  if (expr.kind === 'name') return [expr.name];
  return expr.kind === 'member' && expr.object.kind === 'name' ? [expr.object.name, expr.name] : undefined;
}
