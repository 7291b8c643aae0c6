// A visitor has one overload for each of a thousand types. To score them all for each call would be quadratic, so the
// few that an argument may go to are found by its type.
import { cached } from '../../base/cache.js';
import { NONE, append, flatMap } from '../../base/collections.js';
import { ParameterFlag, type CallExpr } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { isOfModel } from '../library-models.js';
import { isWorkspaceType } from '../types/conversions.js';
import type { Member, Value } from '../values.js';

/** Whether a type declares conversions, so that it and another need not be related. */
export type HasConversions = (type: CodeSymbol) => boolean;

/** The overloads, as places in their list, by what they take at one position. */
interface AtPosition {
  /** Those that take one of the workspace's types, and so only that type and its subtypes. */
  byType: Map<CodeSymbol, number[]>;
  others: number[];
}

const indexesOf = cached((engine: Engine) => engine.memo.table<readonly Member[], readonly AtPosition[]>(NONE));

/** In their order, the overloads that may apply to a call and some that do not. Undefined if no argument tells. */
export function overloadsForArguments(
  engine: Engine,
  file: CodeFile,
  { args }: CallExpr,
  overloads: readonly Member[],
  hasConversions: HasConversions = () => false,
): Member[] | undefined {
  // These need not go to the parameter at their position, or take their type from it.
  if (args.some(({ kind }) => kind === 'keyword' || kind === 'operator')) return undefined;
  const index = indexesOf(engine)(overloads, () => indexOf(engine, overloads, hasConversions));
  let fewest: (readonly number[])[] | undefined;
  for (const [position, { byType, others }] of index.slice(0, args.length).entries()) {
    const types = passableTypesOf(engine, engine.expressions.typeOf(file, args[position]), hasConversions);
    const groups = types && [others, ...types.map((type) => byType.get(type) ?? NONE)];
    if (groups && (!fewest || countIn(groups) < countIn(fewest))) fewest = groups;
  }
  return fewest && [...new Set(fewest.flat())].sort((a, b) => a - b).flatMap((place) => overloads[place] ?? []);
}

const countIn = (groups: readonly (readonly number[])[]) => groups.reduce((sum, { length }) => sum + length, 0);

function indexOf({ types }: Engine, overloads: readonly Member[], hasConversions: HasConversions): AtPosition[] {
  if (overloads.some(({ symbol }) => isOfModel(symbol))) return [];
  const longest = overloads.reduce((most, { symbol }) => Math.max(most, symbol.declaration.parameters.length), 0);
  const index = Array.from({ length: longest }, (): AtPosition => ({ byType: new Map(), others: [] }));
  for (const [place, { symbol, bindings }] of overloads.entries()) {
    const { parameters } = symbol.declaration;
    const isShifted = parameters.some(({ flags }) => flags & (ParameterFlag.Rest | ParameterFlag.Receiver));
    // Where a type's overloads end says which of them hide those of its bases.
    const isLastOfType = overloads[place + 1]?.symbol.parent !== symbol.parent;
    for (const [position, { byType, others }] of index.entries()) {
      const written = isShifted || isLastOfType ? undefined : parameters[position]?.type;
      const type = types.substitute(types.of(symbol.file, written), bindings);
      if (type.kind === 'instance' && isWorkspaceType(type) && !hasConversions(type.symbol))
        append(byType, type.symbol, place);
      else others.push(place);
    }
  }
  return index;
}

/** All the workspace's types that a value can be passed as. Undefined if they are not known. */
function passableTypesOf(engine: Engine, value: Value, hasConversions: HasConversions): CodeSymbol[] | undefined {
  const values = value.kind === 'variable' ? engine.types.boundsOf(value) : [value];
  const instances = values.filter((each) => each.kind === 'instance');
  if (instances.length < values.length || instances.some(({ symbol }) => hasConversions(symbol))) return undefined;
  return flatMap(instances, (each) => engine.hierarchy.selfAndSupertypes(each)).flatMap((type) =>
    type.kind === 'instance' ? type.symbol : [],
  );
}
