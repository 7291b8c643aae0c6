// Calls, with or without a receiver and parentheses, and `super`.
import { FILE_SCOPE, FileFlag, Flag, UNKNOWN_EXPR, type CallExpr, type Expr } from '../../../facts/model.js';
import { ANY_ARGUMENTS, implicitMember, literalExpr } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import { visitBlock, yieldedBy } from './blocks.js';
import { operandsOf, type RubyBuilder } from './builder.js';
import { tryMakeClass } from './classes.js';
import { isConstant, visitConstant, visitExpression } from './expressions.js';
import { addImport } from './imports.js';
import { visitValueOfPair } from './literals.js';
import { expandMacro } from './macros.js';
import { BLOCK, isConstantName } from './marks.js';
import { addNamedMethods, selfInCallbacksOf } from './method-names.js';
import { optionsForBlock, tryMixIn } from './mixins.js';
import { addRequestedAction, tryVisitTest } from './tests.js';

/** A call as it is written, beside what the facts hold of it. */
export interface WrittenCall {
  node: SyntaxNode;
  name: string;
  receiver: Expr;
  /** Whether it is called on `self`, be that written or not. */
  isOnSelf: boolean;
  args: SyntaxNode[];
  block: SyntaxNode | undefined;
}

const NUMBERED_PARAMETER = /^_[1-9]$/;
const PSEUDO_VARIABLE = /^__(?:FILE|LINE|ENCODING|dir|method)__$/;
const NEVER_RETURNS = new Set(['raise', 'fail', 'abort', 'throw']);

/** A variable if an assignment or a parameter has come before it, and else a call. */
export function visitBareName(builder: RubyBuilder, node: SyntaxNode): Expr {
  const method = builder.identifier(node);
  const { name } = method;
  if (builder.localMeaning(name)) return builder.name(node, name);
  const { implicitParameter, frame } = builder;
  const isImplicit = implicitParameter && (name === 'it' || NUMBERED_PARAMETER.test(name));
  if (isImplicit || PSEUDO_VARIABLE.test(name)) {
    builder.markNonSymbol(node);
    return isImplicit ? implicitParameter(name === 'it' ? 0 : Number(name[1]) - 1) : literalExpr('string');
  }
  if (name === 'described_class' && frame.described) {
    builder.markNonSymbol(node);
    return frame.described;
  }
  if (name === 'is_expected') builder.addCall({ name: 'subject', at: node.start }, callOnSelf(builder, 'subject', []));
  const written = { node, name, receiver: builder.self, isOnSelf: true, args: [], block: undefined };
  if (name === 'new') return construct(builder, written, method, []);
  const call = builder.addCall(method, callOnSelf(builder, name, []));
  expandMacro(builder, written, call);
  return NEVER_RETURNS.has(name) ? literalExpr('null') : call;
}

/** Outside any class or block, a bare name is looked up as a function. */
function callOnSelf(builder: RubyBuilder, name: string, args: Expr[]): CallExpr {
  const isOutside = builder.scope === FILE_SCOPE || builder.currentDeclaration?.kind === 'function';
  return builder.call(isOutside ? builder.nonLocalName(name) : implicitMember(builder.self, name), args);
}

export function visitCall(builder: RubyBuilder, node: SyntaxNode): Expr {
  const [receiverNode, methodNode, block] = [node.child('receiver'), node.child('method'), node.child('block')];
  const args = operandsOf(node.child('arguments'));
  if (methodNode?.type === 'super' && !receiverNode) {
    const values = node.child('arguments') ? visitArguments(builder, args) : [ANY_ARGUMENTS];
    const value = visitSuper(builder, methodNode, values);
    if (block) visitBlock(builder, block, {});
    return value;
  }
  // `handler.(event)`
  const method = methodNode ? builder.identifier(methodNode) : { name: 'call', at: receiverNode?.end ?? node.start };
  const { name } = method;
  const made = name === 'new' || name === 'define' ? tryMakeClass(builder, node, node) : undefined;
  if (made) return made;
  const isConstruction = name === 'new' && isConstant(receiverNode);
  const receiver = isConstruction
    ? visitConstant(builder, receiverNode, undefined)
    : receiverNode
      ? visitExpression(builder, receiverNode)
      : builder.self;
  const written: WrittenCall = { node, name, receiver, isOnSelf: receiver.kind === 'self', args, block };
  const special = tryMixIn(builder, written, method) ?? (block && tryVisitTest(builder, written, method));
  if (special) return special;

  const { lambdasRunOn } = builder;
  builder.lambdasRunOn = selfInCallbacksOf(builder, written) ?? lambdasRunOn;
  const values = visitArguments(builder, args);
  builder.lambdasRunOn = lambdasRunOn;
  const call =
    name === 'new'
      ? construct(builder, written, method, values)
      : builder.addCall(
          method,
          receiverNode ? builder.call(implicitMember(receiver, name), values) : callOnSelf(builder, name, values),
        );
  addImport(builder, written, call);
  addRequestedAction(builder, written);
  if (name === 'run' && !receiverNode && builder.scope === FILE_SCOPE) builder.flags |= FileFlag.Executable;
  const result = addNamedMethods(builder, written, call);
  const isBlockVisited = expandMacro(builder, written, call);
  const code =
    block && !isBlockVisited ? visitBlock(builder, block, optionsForBlock(builder, written, call)) : undefined;
  const passed = code ?? visitBlockArgument(builder, args.at(-1), call);
  if (passed) call.args.push({ kind: 'keyword', name: BLOCK, value: passed });
  return NEVER_RETURNS.has(name) && !receiverNode ? literalExpr('null') : (result ?? call);
}

export function visitArguments(builder: RubyBuilder, nodes: readonly SyntaxNode[]): Expr[] {
  const values: Expr[] = [];
  for (const node of nodes) {
    const isShortBlock = node.type === 'block_argument' && node.firstNamed?.type === 'simple_symbol';
    if (node.type === 'pair') values.push(visitKeyword(builder, node));
    else if (node.type !== 'block_argument') values.push(visitExpression(builder, node));
    else if (!isShortBlock) visitExpression(builder, node.firstNamed);
  }
  return values;
}

/** The key of `'/jars' => 'jars#index'` is a keyword too. One that is computed has no name. */
function visitKeyword(builder: RubyBuilder, pair: SyntaxNode): Expr {
  const key = pair.child('key');
  const name = key?.type === 'hash_key_symbol' ? builder.identifier(key) : builder.nameIn(key);
  if (name && key?.type !== 'string') return builder.keywordArgument(name, visitValueOfPair(builder, pair));
  visitExpression(builder, key);
  return { kind: 'keyword', name: name?.name ?? '', value: visitValueOfPair(builder, pair) };
}

/** `&:total` is short for `{ |item| item.total }`. It gives the value of that call. */
function visitBlockArgument(builder: RubyBuilder, node: SyntaxNode | undefined, call: CallExpr): Expr | undefined {
  if (node?.type !== 'block_argument') return undefined;
  const method = node.firstNamed?.type === 'simple_symbol' ? builder.nameIn(node.firstNamed) : undefined;
  // The call is about to get this one as its block, and must not hold itself.
  const item = yieldedBy({ ...call, args: [...call.args] }, 0);
  return method
    ? builder.addCall(method, builder.call(implicitMember(item, method.name), [ANY_ARGUMENTS]))
    : UNKNOWN_EXPR;
}

/** `Order.new` is a call of the class, and also of its own `new`, should it have one. */
function construct(builder: RubyBuilder, { node, receiver }: WrittenCall, method: Identifier, args: Expr[]): CallExpr {
  const callee: Expr = receiver.kind === 'self' ? { kind: 'either', items: [receiver] } : receiver;
  const construction = builder.construction(callee, args);
  const written = node.child('receiver');
  const name = classNameOf(builder, receiver);
  if (!name) return builder.addCall(method, construction);
  builder.addCall(
    { name, at: isConstant(written) ? (written.child('name') ?? written).start : method.at },
    construction,
  );
  builder.addCall(method, { kind: 'call', callee: implicitMember(receiver, 'new'), args, typeArgs: [] });
  return construction;
}

/** The name of the class that a constant, `self` or `self.class` stands for. */
function classNameOf({ frame: { holder, isOnClass } }: RubyBuilder, receiver: Expr): string | undefined {
  if ('name' in receiver && isConstantName(receiver.name)) return receiver.name;
  const callee = receiver.kind === 'call' ? receiver.callee : undefined;
  const isOwnClass = callee?.kind === 'member' && callee.name === 'class' && callee.object.kind === 'self';
  return holder?.kind === 'class' && (isOwnClass || (receiver.kind === 'self' && isOnClass)) ? holder.name : undefined;
}

/** A call of the method that the one around it overrides, and under that name. */
export function visitSuper(builder: RubyBuilder, node: SyntaxNode, args: Expr[]): Expr {
  const method = builder.frame.method?.declaration;
  if (!method) return UNKNOWN_EXPR;
  const { name, flags, index, kind } = method;
  if (kind !== 'constructor') method.flags |= Flag.Override;
  const callee = implicitMember({ kind: 'super', scope: index }, flags & Flag.Setter ? `${name}=` : name);
  return builder.addCall({ name, at: node.start }, builder.call(callee, args));
}
