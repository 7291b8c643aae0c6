// Blocks and lambdas, and what `self` is in them.
import { Flag, UNKNOWN_EXPR, type CallExpr, type Declaration, type Expr } from '../../../facts/model.js';
import { declarationExpr } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { operandsOf, type Frame, type RubyBuilder } from './builder.js';
import { visitBody } from './classes.js';
import { declareBlockVariable, inMethod, visitParameter } from './methods.js';

/** What a call hands to its block at a position. */
export const yieldedBy = (call: CallExpr, position: number): Expr => ({ kind: 'expected', call, position });

export interface BlockOptions {
  /** The call that takes the block. */
  call?: CallExpr;
  /** What `self` is in it, if not the same as around it: the holder, one of its instances, or some value. */
  self?: 'class' | 'instance' | Expr | undefined;
  frame?: Partial<Frame>;
}

export function visitBlock(builder: RubyBuilder, node: SyntaxNode, options: BlockOptions, lambda?: SyntaxNode): Expr {
  const { call, self } = options;
  const flags = self === undefined ? Flag.Arrow : self === 'class' ? Flag.Static : 0;
  const closure = builder.declare({ kind: 'closure', span: lambda ?? node, flags });
  if (typeof self === 'object') closure.context = self;
  const side = typeof self === 'string' ? { isOnClass: self === 'class' } : {};
  const frame = typeof self === 'object' ? { holder: undefined } : side;
  const valueAt = (position: number) => (call ? yieldedBy(call, position) : UNKNOWN_EXPR);
  builder.inClosure(closure, () =>
    builder.addResult(visitCode(builder, { ...frame, ...options.frame }, node, valueAt, lambda)),
  );
  return declarationExpr(closure);
}

export function visitLambda(builder: RubyBuilder, node: SyntaxNode): Expr {
  const { method } = builder.frame;
  // `return` leaves only the lambda.
  const frame = { method: method && { ...method, results: [] } };
  const body = node.child('body');
  return body ? visitBlock(builder, body, { self: builder.lambdasRunOn, frame }, node) : UNKNOWN_EXPR;
}

/** A block that is the body of a declaration: of a class that `Class.new` makes, or of a test. */
export function visitBlockInside(
  builder: RubyBuilder,
  declaration: Declaration,
  frame: Partial<Frame>,
  node: SyntaxNode | undefined,
): Expr {
  if (!node) return UNKNOWN_EXPR;
  return builder.inDeclaration(declaration, () => {
    builder.block.isFunction = true;
    return visitCode(builder, frame, node, () => UNKNOWN_EXPR);
  });
}

/** A block that is the body of a method, as with `define_method` and `let`. */
export function visitBlockAsMethod(builder: RubyBuilder, declaration: Declaration, node: SyntaxNode): void {
  inMethod(builder, declaration, (frame) =>
    builder.inDeclaration(declaration, () =>
      builder.inFrame(frame, () => {
        for (const parameter of operandsOf(node.child('parameters'))) visitParameter(builder, parameter);
        return builder.inBranch(node.end, () => visitBody(builder, node));
      }),
    ),
  );
}

function visitCode(
  builder: RubyBuilder,
  frame: Partial<Frame>,
  node: SyntaxNode,
  valueAt: (position: number) => Expr,
  lambda?: SyntaxNode,
): Expr {
  const { implicitParameter, branchEnd } = builder;
  const list = (lambda ?? node).child('parameters');
  const parameters = operandsOf(list);
  builder.implicitParameter = list ? undefined : valueAt;
  builder.branchEnd = node.end;
  const value = builder.inFrame(frame, () => {
    parameters.forEach((parameter, position) =>
      declareBlockVariable(builder, parameter, parameter.field === 'locals' ? UNKNOWN_EXPR : valueAt(position)),
    );
    return visitBody(builder, node);
  });
  builder.implicitParameter = implicitParameter;
  builder.branchEnd = branchEnd;
  return value;
}
