// One symbol with declarations in several files, such as a prototype and its definition. Answers name its main part.
import { flatMap } from '../base/collections.js';
import { Flag } from '../facts/model.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';

/** Whether another declaration may stand for this one. It needs no other file. */
export const mayBeLesserPart = (symbol: CodeSymbol): boolean =>
  symbol.is(Flag.Partial) && symbol.file.rules.mainPartsOf !== undefined;

export const describingPartOf = (engine: Engine, symbol: CodeSymbol): CodeSymbol =>
  symbol.file.rules.describingPartOf?.(engine, symbol) ?? symbol;

/** Each symbol, or those that stand for it. A prototype has several if each platform has its own definition. */
export function mainPartsOf(engine: Engine, symbols: readonly CodeSymbol[]): readonly CodeSymbol[] {
  if (!symbols.some(mayBeLesserPart)) return symbols;
  const mainParts = (part: CodeSymbol) =>
    (part.is(Flag.Partial) && part.file.rules.mainPartsOf?.(engine, part)) || [part];
  return [...new Set(flatMap(symbols, mainParts))];
}
