// The standard methods that only hand on to a trait's method: `x.into()` runs `From::from`.
import {
  UNKNOWN,
  hasSameHead,
  membersIn,
  standardNameOf,
  workspaceTypesIn,
  type CodeSymbol,
  type Engine,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { traitNameOf } from './impls.js';

interface Forwarding {
  trait: string;
  method: string;
  /** Which type implements the trait: that of the receiver, or the one that the call makes. */
  implementer: 'receiver' | 'result';
}

/** By the method that is called. */
const FORWARDINGS = new Map<string, Forwarding>([
  ['into', { trait: 'From', method: 'from', implementer: 'result' }],
  ['try_into', { trait: 'TryFrom', method: 'try_from', implementer: 'result' }],
  ['parse', { trait: 'FromStr', method: 'from_str', implementer: 'result' }],
  ['collect', { trait: 'FromIterator', method: 'from_iter', implementer: 'result' }],
  ['to_string', { trait: 'Display', method: 'fmt', implementer: 'receiver' }],
]);

const implementsIt = ({ trait, method }: Forwarding, { name, parent }: CodeSymbol) =>
  name === method && traitNameOf(parent) === trait;

export const conversionRules = {
  implicitNamesOf: (method) => [...FORWARDINGS].flatMap(([name, each]) => (implementsIt(each, method) ? name : [])),

  impliedCallsOf(engine, file, { callee, typeArgs, expectedType, args }) {
    const forwarding = callee.kind === 'member' && args.length === 0 && FORWARDINGS.get(callee.name);
    if (!forwarding) return [];
    const { expressions, types, members } = engine;
    const receiver = expressions.typeOf(file, callee.object);
    const implementer =
      forwarding.implementer === 'receiver' ? receiver : withoutResult(types.of(file, typeArgs[0] ?? expectedType));
    const isConversion = forwarding.trait.endsWith('From');
    const takesReceiver = (method: CodeSymbol) => !isConversion || mayConvertFrom(engine, method, receiver);
    if (implementer.kind === 'instance' || implementer.kind === 'external') {
      const found = members.find(implementer, { name: forwarding.method, usage: 'callee' }, file);
      const methods = membersIn(found ?? UNKNOWN)
        .map(({ symbol }) => symbol)
        .filter((symbol) => implementsIt(forwarding, symbol) && takesReceiver(symbol));
      return methods.map((symbol) => ({ symbol, evidence: methods.length === 1 ? 'inferred' : 'dispatch' }));
    }
    // Where the result's type is not written, `celsius.into()` may run any `impl From<Celsius>`.
    if (!isConversion || workspaceTypesIn([receiver]).length === 0) return [];
    return engine
      .declarationsNamed(forwarding.method, { language: file.language })
      .filter((symbol) => implementsIt(forwarding, symbol) && hasSameHead(sourceTypeOf(engine, symbol), receiver))
      .map((symbol) => ({ symbol, evidence: 'dispatch' }));
  },
} satisfies Partial<Rules>;

/** `try_into` makes the `Kelvin` of the `Result<Kelvin, E>` that its place expects. */
const withoutResult = (type: Value) =>
  type.kind === 'instance' && standardNameOf(type) === 'Result' ? (type.args[0] ?? UNKNOWN) : type;

const sourceTypeOf = ({ types }: Engine, { file, declaration }: CodeSymbol) =>
  types.of(file, declaration.parameters[0]?.type);

const mayConvertFrom = (engine: Engine, method: CodeSymbol, value: Value) =>
  engine.conversions.between(method.file, value, sourceTypeOf(engine, method)).applies !== 'no';
