// What the workspace's own sequences hold, which they say only by the types of their members.
import { isTypeKind } from '../../facts/model.js';
import { UNKNOWN, type CodeSymbol, type Engine, type Value } from '../../resolve/rules.js';
import { extensionsOf } from './extensions.js';
import { labelsOf } from './functions.js';
import { typesOf } from './supertypes.js';

/** The members of one name that the type of a value, or an extension of it, declares. */
function ownMembersOf(
  engine: Engine,
  value: Value,
  name: string,
): { symbol: CodeSymbol; typeOf: (type: Value) => Value }[] {
  const [type] = value.kind === 'variable' ? engine.types.boundsOf(value) : [value];
  if (type?.kind !== 'instance' || type.symbol.file.isStandard) return [];
  const { file, index } = type.symbol;
  const typeOf = (declared: Value) => engine.types.substitute(declared, engine.types.bindingsOf(type));
  const added = extensionsOf(engine).membersOf(file.language, type.symbol, name);
  return [...file.childrenNamed(index, name), ...added].map((symbol) => ({ symbol, typeOf }));
}

export function elementOf(engine: Engine, value: Value): Value {
  const { types, functions, expressions, operators, memo } = engine;
  const [type] = value.kind === 'variable' ? types.boundsOf(value) : [value];
  if (type?.kind !== 'instance' || type.symbol.file.isStandard) return UNKNOWN;
  const argument = type.args[type.symbol.declaration.generics.findIndex(({ name }) => name === 'Element')];
  if (argument) return argument;
  const [named] = ownMembersOf(engine, type, 'Element').filter(({ symbol }) => isTypeKind(symbol.kind));
  if (named) return named.typeOf(types.instantiate(expressions.typeOfSymbol(named.symbol)));
  const [maker] = ownMembersOf(engine, type, 'makeIterator');
  const iterator = maker?.typeOf(functions.resultOf(maker.symbol)) ?? type;
  const [step] = [
    ...ownMembersOf(engine, iterator, 'next'),
    ...ownMembersOf(engine, type, 'subscript').filter(({ symbol }) =>
      /^\w+ (?:position|index|i)$/.test(symbol.declaration.parameters[0]?.name ?? ''),
    ),
  ];
  if (step) return step.typeOf(functions.resultOf(step.symbol));
  // `IndexingIterator<[Order]>` and `AnyIterator<Order>`
  const [held] = maker && iterator.kind === 'external' ? iterator.args : [];
  if (!held || iterator.kind !== 'external') return UNKNOWN;
  return iterator.typeName === 'IndexingIterator'
    ? memo.step(() => operators.apply('element', held))
    : iterator.typeName === 'AnyIterator'
      ? held
      : UNKNOWN;
}

/** The `Header` of a type with `init(arrayLiteral: Header...)`. */
export function literalElementOf(engine: Engine, value: Value): Value | undefined {
  if (value.kind !== 'instance' || typesOf(engine, value.symbol.file.language, value).length === 1) return undefined;
  const initialiser = ownMembersOf(engine, value, 'init').find(({ symbol }) => labelsOf(symbol) === '(arrayLiteral:)');
  if (!initialiser) return undefined;
  const { file, declaration } = initialiser.symbol;
  return initialiser.typeOf(engine.types.of(file, declaration.parameters[0]?.type));
}
