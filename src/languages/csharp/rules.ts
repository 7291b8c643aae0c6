// How C# differs from the resolver's defaults.
import { Flag } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  NO_CONVERSION,
  Rank,
  hasSameHead,
  membersIn,
  perhaps,
  standardNameOf,
  type ConversionQuestion,
  type Engine,
  type Rules,
} from '../../resolve/rules.js';
import { namespaceRules } from '../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../resolve/strategies/overloading.js';
import { callRules } from './calls.js';
import { namespacesOf } from './names.js';
import { standardTypes } from './standard-types.js';

const NAMED_LIKE_DELEGATE = /Func|Action|Handler|Callback|Delegate|Predicate|Start|Evaluator|Converter|Factory/;

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...namespaceRules(namespacesOf),
  ...overloadingRules,
  ...callRules,
  standardTypes,
  constructorKeywords: ['base', 'this'],

  partsOf: (engine, type) => (type.is(Flag.Partial) ? namespacesOf(engine).partsOf(type) : [type]),

  // `pair.Item1`
  findMember: (engine, value, lookup, access) =>
    value.kind === 'tuple' && /^Item\d$/.test(lookup.name)
      ? value.items[Number(lookup.name.slice('Item'.length)) - 1]
      : overloadingRules.findMember(engine, value, lookup, access),

  convertUnrelated(engine, question) {
    const { value, type } = question;
    if (hasImplicitOperator(engine, question)) return perhaps(Rank.Hidden);
    const isLambda = membersIn(value).some(({ symbol }) => symbol.kind === 'closure');
    if (isLambda && type.kind === 'external' && !NAMED_LIKE_DELEGATE.test(type.typeName)) return NO_CONVERSION;
    return DEFAULT_RULES.convertUnrelated(engine, question);
  },

  // A lambda can be passed as an `Expression<Func<Order, bool>>`.
  callableOf: (_engine, value) => (standardNameOf(value) === 'Expression' ? value.args[0] : undefined),
};

/** `public static implicit operator Money(int cents)`, in either of the two types. */
function hasImplicitOperator({ types, hierarchy }: Engine, { value, type }: ConversionQuestion): boolean {
  if (value.kind !== 'instance' && value.kind !== 'external') return false;
  const holders = [value, type].flatMap((each) => (each.kind === 'instance' ? hierarchy.partsOf(each.symbol) : []));
  return holders.some((holder) =>
    holder.file
      .named('op_Implicit')
      .some(
        ({ parent, declaration, file }) =>
          parent === holder &&
          hasSameHead(types.of(file, declaration.type), type) &&
          hasSameHead(types.of(file, declaration.parameters[0]?.type), value),
      ),
  );
}
