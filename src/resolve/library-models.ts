// A language's `libraries.stub` says what the types of well-known libraries hold, so that it is known without them.
// It declares the model of `DbSet<T>` as `__DbSet<T>`. A value of that type stays external, and only borrows its members.
import { lastSegmentOf } from '../base/text.js';
import type { Language } from '../workspace/language.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import type { Lookup } from './names/lookup.js';
import { UNKNOWN, asClass, declared, instance, membersIn, type Instance, type Value } from './values.js';

const PREFIX = '__';
/** A model may extend another library's type, this many times over. */
const MAX_MODEL_DEPTH = 6;

function modelNamed({ standard }: Engine, language: Language, name: string, arity: number): CodeSymbol | undefined {
  const found = standard.lookUp(language, { name: PREFIX + name, usage: 'type', arity });
  return found && membersIn(found).find(({ symbol }) => symbol.declaration.generics.length === arity)?.symbol;
}

export function modelOf(engine: Engine, language: Language | undefined, value: Value): Instance | undefined {
  if (!language || value.kind !== 'external' || value.typeName === '') return undefined;
  const symbol = modelNamed(engine, language, value.typeName, value.args.length);
  const model = symbol && engine.types.instantiate(declared([symbol]) ?? UNKNOWN, value.args);
  return model?.kind === 'instance' ? model : undefined;
}

/** The types, each followed by its model and what that extends. */
export function withModels(
  engine: Engine,
  language: Language | undefined,
  types: readonly Value[],
  depth = 0,
): readonly Value[] {
  if (depth > MAX_MODEL_DEPTH || !types.some(({ kind }) => kind === 'external')) return types;
  return types.flatMap((type) => {
    const model = modelOf(engine, language, type);
    return model ? [type, ...withModels(engine, language, engine.hierarchy.selfAndSupertypes(model), depth + 1)] : type;
  });
}

/** The `mock` of `org.mockito.Mockito.mock`. */
export function staticMemberOfModel(
  engine: Engine,
  language: Language,
  path: string,
  lookup: Lookup,
): Value | undefined {
  const symbol = lookup.usage === 'callee' ? modelNamed(engine, language, lastSegmentOf(path), 0) : undefined;
  return symbol && engine.members.findDeclared(asClass(instance(symbol)), lookup);
}

export const isOfModel = ({ file, parent }: CodeSymbol): boolean =>
  file.isStandard && parent !== undefined && parent.name.startsWith(PREFIX);

/** How a model's method was reached, as the `origin` of an external value says it: `JsonSerializer.Deserialize`. */
export function originInModel(value: Value): string | undefined {
  const [member] = membersIn(value);
  if (!member || !isOfModel(member.symbol)) return undefined;
  const { symbol, receiver } = member;
  return `${receiver?.kind === 'external' ? receiver.origin : symbol.parent?.name.slice(PREFIX.length)}.${symbol.name}`;
}
