// `include`, `extend` and `prepend`, and the blocks whose code is a part of some class.
import { Flag, UNKNOWN_EXPR, UNKNOWN_TYPE, type CallExpr, type Declaration, type Expr } from '../../../facts/model.js';
import { implicitMember } from '../../../syntax/expressions.js';
import type { Identifier } from '../../../syntax/source-text.js';
import { hasDecorator } from '../../decorators.js';
import { visitBlockInside, type BlockOptions } from './blocks.js';
import type { RubyBuilder } from './builder.js';
import { visitArguments, type WrittenCall } from './calls.js';
import { bodyOf, declareReopening } from './classes.js';
import { isConstant, visitConstant, visitExpression } from './expressions.js';
import { EXAMPLE_GROUP, Mark, asMixin, pathOf, type Mixin } from './marks.js';
import { selfInCallbacksOf } from './method-names.js';

const MIXERS: readonly Mixin[] = ['include', 'extend', 'prepend'];
const CLASS_EVALUATORS = new Set(['class_eval', 'module_eval', 'class_exec', 'module_exec']);
const INSTANCE_EVALUATORS = new Set(['instance_eval', 'instance_exec']);

/** Reads a call that adds modules, or a block of methods, to a class. Undefined for any other call. */
export function tryMixIn(builder: RubyBuilder, written: WrittenCall, method: Identifier): Expr | undefined {
  const { name, receiver, args, block, isOnSelf } = written;
  const isSent = name === 'send' && args.length > 1;
  const mixer = MIXERS.find((each) => each === (isSent ? builder.nameIn(args[0])?.name : name));
  // `config.include Helpers, type: :request`
  const isConfigured = isConfiguration(builder, receiver);
  const modules = isConfigured ? args.slice(0, 1) : args.slice(isSent ? 1 : 0);
  const isRefinement = name === 'refine' && isOnSelf && isConstant(args[0]);
  const report = (values: Expr[]) => builder.addCall(method, builder.call(implicitMember(receiver, name), values));
  if (block && (isRefinement || (CLASS_EVALUATORS.has(name) && pathOf(receiver)))) {
    const { args: values } = report(args.map((arg) => visitExpression(builder, arg)));
    const holder = declareReopening(builder, (isRefinement && values[0]) || receiver, block);
    return holder ? visitBlockInside(builder, holder, bodyOf(holder), block) : UNKNOWN_EXPR;
  }
  if (!mixer || block || modules.length === 0) return undefined;
  const isNamed = modules.every((each) => isConstant(each) || each.type === 'self');
  // `expect(list).to include(Order)` adds no module, and neither does `list.prepend(FIRST)`.
  const isStatement = /(?:^|[\n;{|]|\bdo|\bthen)[ \t]*$/.test(lineBefore(builder, written));
  const target = isStatement && (isNamed || isOnSelf) ? targetOf(builder, written, mixer) : undefined;
  if (!target) return undefined;
  const values = modules.map((each) =>
    isConstant(each) ? visitConstant(builder, each, 'supertype') : visitExpression(builder, each),
  );
  // `include A, B` puts A first, and so does `include B` followed by `include A`.
  for (const value of values.toReversed()) {
    const type = builder.typeNamedBy(value.kind === 'self' ? builder.nonLocalName(target.holder.name) : value);
    target.holder.supers.push(type ? asMixin(type, target.mixin) : UNKNOWN_TYPE);
  }
  return report([...values, ...visitArguments(builder, isConfigured ? args.slice(1) : [])]);
}

/** The `config` of `RSpec.configure do |config|`. */
const isConfiguration = ({ frame }: RubyBuilder, receiver: Expr) =>
  frame.configuresTests === true && receiver.kind === 'name' && !pathOf(receiver);

const MAX_INDENTATION = 80;
const lineBefore = ({ source }: RubyBuilder, { node: { start } }: WrittenCall) =>
  source.slice(Math.max(0, start - MAX_INDENTATION), start);

/** The declaration that takes the modules, and how it takes them. */
function targetOf(builder: RubyBuilder, written: WrittenCall, mixer: Mixin) {
  const { holder, method, isOnClass, isForIncluders, definesStatics } = builder.frame;
  const { receiver, isOnSelf, node } = written;
  const onto = (type: Declaration | undefined, mixin: Mixin) => type && { holder: type, mixin };
  const forIncluders = mixer === 'extend' ? 'extendIncluder' : mixer;
  if (isIncluder(builder, receiver)) return onto(holder, forIncluders);
  if (isConfiguration(builder, receiver))
    return onto(declareReopening(builder, builder.dottedName(EXAMPLE_GROUP.split('::')), node), 'include');
  if (isOnSelf && !holder) {
    const isAtTop = !builder.currentDeclaration && mixer === 'include';
    return isAtTop ? onto(declareReopening(builder, builder.nonLocalName('Object'), node), mixer) : undefined;
  }
  if (isOnSelf && holder && !method && (isOnClass || hasDecorator(holder, Mark.Group)))
    return onto(holder, definesStatics ? 'extend' : isForIncluders ? forIncluders : mixer);
  const callee = receiver.kind === 'call' ? receiver.callee : undefined;
  const singleton = callee?.kind === 'member' && callee.name === 'singleton_class' ? callee.object : undefined;
  if (singleton?.kind === 'self' && isOnClass && !method) return onto(holder, 'extend');
  const constant = singleton ?? receiver;
  // A constant in capitals holds a list or a text.
  const isClass = /[a-z]/.test(pathOf(constant)?.at(-1) ?? '');
  return isClass ? onto(declareReopening(builder, constant, node), singleton ? 'extend' : mixer) : undefined;
}

/** The `base` of `def self.included(base)`. */
function isIncluder({ frame }: RubyBuilder, receiver: Expr): boolean {
  const method = frame.method?.declaration;
  const isHook = method && method.flags & Flag.Static && (method.name === 'included' || method.name === 'prepended');
  return Boolean(isHook) && receiver.kind === 'name' && receiver.name === method?.parameters[0]?.name;
}

/** What `self` is in the block of a call, and what a `def` in it adds to. */
export function optionsForBlock(builder: RubyBuilder, written: WrittenCall, call: CallExpr): BlockOptions {
  const { name, receiver, isOnSelf } = written;
  const { holder, isOnClass } = builder.frame;
  const isOfConcern = isOnSelf && isOnClass && holder?.kind === 'mixin';
  const forIncluders = { ...bodyOf(holder), isForIncluders: true };
  if (isOfConcern && name === 'class_methods')
    return { self: 'class', frame: { ...forIncluders, definesStatics: true } };
  const isHook = isOfConcern && (name === 'included' || name === 'prepended');
  if (isHook || (CLASS_EVALUATORS.has(name) && isIncluder(builder, receiver)))
    return { self: 'class', frame: forIncluders };
  if (CLASS_EVALUATORS.has(name) && isOnSelf) return { frame: bodyOf(holder) };
  if (CLASS_EVALUATORS.has(name)) {
    const unnamed = builder.declare({ kind: 'object', span: written.block ?? written.node });
    return { self: UNKNOWN_EXPR, frame: bodyOf(unnamed) };
  }
  if (name === 'configure' && pathOf(receiver)?.at(-1) === 'RSpec') return { frame: { configuresTests: true } };
  if (INSTANCE_EVALUATORS.has(name) && !isOnSelf) return { self: receiver };
  return {
    call,
    self: name === 'lambda' || name === 'proc' ? builder.lambdasRunOn : selfInCallbacksOf(builder, written),
  };
}
