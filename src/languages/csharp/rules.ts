// How C# differs from the resolver's defaults.
import { Flag, type CallExpr } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  Rank,
  certainly,
  hasSameHead,
  standardNameOf,
  type CodeFile,
  type ConversionQuestion,
  type Engine,
  type Rules,
} from '../../resolve/rules.js';
import { basesSeenFromOutside, namespaceRules } from '../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../resolve/strategies/overloading.js';
import { callRules } from './calls.js';
import { faultRules } from './faults.js';
import { namespacesOf } from './names.js';
import { standardTypes } from './standard-types.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...namespaceRules(namespacesOf),
  ...overloadingRules,
  ...callRules,
  ...faultRules,
  standardTypes,
  constructorKeywords: ['base', 'this'],

  partsOf: (engine, type) => (type.is(Flag.Partial) ? namespacesOf(engine).partsOf(type) : [type]),

  // The `byte` of `enum Level : byte` is no base.
  basesOf: (engine, part) =>
    part.kind === 'enum'
      ? [engine.standard.instanceOf(part.file.language, 'Enum')]
      : basesSeenFromOutside(engine, part),

  // In `Moor(new(5))`, nothing names the type, and `[Audited]` names an `AuditedAttribute`.
  implicitNamesOf: ({ kind, name }) =>
    kind === 'constructor' || kind === 'class' || kind === 'struct' || kind === 'record'
      ? ['new', name.replace(/(?<=.)Attribute$/, '')]
      : [],

  invocationsOf: (engine, file, call) =>
    callRules.invocationsOf(engine, file, withFullAttributeName(engine, file, call)),

  // `pair.Item1`
  findMember: (engine, value, lookup, access) =>
    value.kind === 'tuple' && /^Item\d$/.test(lookup.name)
      ? value.items[Number(lookup.name.slice('Item'.length)) - 1]
      : overloadingRules.findMember(engine, value, lookup, access),

  convertUnrelated: (engine, question) =>
    hasImplicitOperator(engine, question) ? certainly(Rank.Hidden) : DEFAULT_RULES.convertUnrelated(engine, question),

  // A lambda can be passed as an `Expression<Func<Order, bool>>`.
  callableOf: (_engine, value) => (standardNameOf(value) === 'Expression' ? value.args[0] : undefined),
};

/** Only an attribute is a construction whose callee is a name. */
function withFullAttributeName({ expressions }: Engine, file: CodeFile, call: CallExpr): CallExpr {
  const { kind, callee } = call;
  if (kind !== 'new' || (callee.kind !== 'name' && callee.kind !== 'member')) return call;
  const full = { ...callee, name: `${callee.name}Attribute` };
  return expressions.lookUp(file, full, 'type').kind === 'declared' ? { ...call, callee: full } : call;
}

/** `public static implicit operator Money(int cents)`, in either of the two types. */
function hasImplicitOperator({ types, hierarchy }: Engine, { value, type }: ConversionQuestion): boolean {
  if (value.kind !== 'instance' && value.kind !== 'external') return false;
  const holders = [value, type].flatMap((each) => (each.kind === 'instance' ? hierarchy.partsOf(each.symbol) : []));
  return holders.some((holder) =>
    holder.file
      .childrenNamed(holder.index, 'op_Implicit')
      .some(
        ({ declaration, file }) =>
          hasSameHead(types.of(file, declaration.type), type) &&
          hasSameHead(types.of(file, declaration.parameters[0]?.type), value),
      ),
  );
}
