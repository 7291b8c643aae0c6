// The symbols that name a method: `send(:save)`, `method(:save)`, and callbacks such as `before_action :load_order`.
import type { CallExpr, Expr } from '../../../facts/model.js';
import { ANY_ARGUMENTS, implicitMember } from '../../../syntax/expressions.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { RubyBuilder } from './builder.js';
import type { WrittenCall } from './calls.js';
import { keyOf, namesAmong } from './macros.js';
import { withoutSetterSign } from './marks.js';

const SENDERS = new Set(['send', '__send__', 'public_send', 'try', 'try!']);
const FINDERS = new Set(['method', 'public_method', 'respond_to?', 'enum_for', 'to_enum']);
const FINDERS_IN_CLASS = new Set(['instance_method', 'method_defined?', 'remove_method', 'undef_method']);
/** Each runs the methods that it names, and its block, on an instance. */
const CALLBACK = /^(?:(?:skip_|prepend_|append_)?(?:before|after|around)_\w+|validate|helper_method)$/;
/** These name attributes, or something else, and may have conditions. */
const CONDITIONAL = /^(?:validates(?:_\w+|!)?|rescue_from|protect_from_forgery|rate_limit|retry_on|discard_on)$/;
const RUNS_ON_INSTANCE = /^(?:define_method|setup|teardown|before|after|around)$/;
const RUNS_ON_CLASS = /^(?:scope|default_scope)$/;
const CONDITION_KEY = /^(?:if|unless|with)$/;
const ACTION_KEY = /^(?:only|except)$/;

const isMacro = ({ frame }: RubyBuilder, { isOnSelf }: WrittenCall) => isOnSelf && frame.isOnClass;

/** What `self` is in the block and the lambdas that a macro is given, if that is known. */
export function selfInCallbacksOf(builder: RubyBuilder, written: WrittenCall): 'instance' | 'class' | undefined {
  const { name } = written;
  if (!isMacro(builder, written) || (builder.frame.method && name !== 'define_method')) return undefined;
  if (builder.frame.definesStatics || RUNS_ON_CLASS.test(name)) return 'class';
  return CALLBACK.test(name) || CONDITIONAL.test(name) || RUNS_ON_INSTANCE.test(name) ? 'instance' : undefined;
}

/** Reports the methods that a call's arguments name. For `send(:total)` it gives the call of that method. */
export function addNamedMethods(builder: RubyBuilder, written: WrittenCall, call: CallExpr): Expr | undefined {
  const { name, receiver, args } = written;
  const isSent = SENDERS.has(name);
  if (isSent || FINDERS.has(name) || FINDERS_IN_CLASS.has(name)) {
    const method = builder.nameIn(args[0]);
    if (!method) return undefined;
    const place = { name: withoutSetterSign(method.name), at: method.at };
    const member = implicitMember(FINDERS_IN_CLASS.has(name) ? builder.instanceOf(receiver) : receiver, method.name);
    if (isSent) return builder.addCall(place, builder.call(member, [...call.args.slice(1), ANY_ARGUMENTS]));
    builder.addReference(place, member);
  } else if (isMacro(builder, written) && !builder.frame.method) addCallbacks(builder, written);
  return undefined;
}

function addCallbacks(builder: RubyBuilder, { name, args }: WrittenCall): void {
  const isCallback = CALLBACK.test(name);
  if (!isCallback && !CONDITIONAL.test(name)) return;
  const namesMethods = (arg: SyntaxNode) => {
    const key = keyOf(builder, arg);
    if (key === undefined) return isCallback || name.startsWith('validates');
    return CONDITION_KEY.test(key) || (ACTION_KEY.test(key) && name.endsWith('_action'));
  };
  const values = args.filter(namesMethods).map((arg) => (arg.type === 'pair' && arg.child('value')) || arg);
  const symbols = values.filter(({ type }) => type !== 'string');
  for (const method of namesAmong(builder, symbols))
    builder.addReference(method, builder.methodOfHolder(method.name, false));
}
