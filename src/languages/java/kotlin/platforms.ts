// An `expect` declaration and its `actual`s are one symbol. Answers show the `actual`s, which have the code.
import { cached } from '../../../base/cache.js';
import { Flag, isTypeKind } from '../../../facts/model.js';
import { namespaceOf, type CodeSymbol, type Engine, type Rules } from '../../../resolve/rules.js';
import { isFunction } from './symbols.js';

const partsBySymbol = cached((engine: Engine) => engine.memo.table<CodeSymbol, readonly CodeSymbol[]>([]));

const isExpected = (symbol: CodeSymbol) =>
  symbol.is(Flag.Bodiless) && !/^(?:\w+ )*actual\b/.test(symbol.declaration.signature);

const sortOf = (symbol: CodeSymbol) =>
  isTypeKind(symbol.kind) ? 'type' : isFunction(symbol) ? 'function' : symbol.kind;

const keyOf = (symbol: CodeSymbol) =>
  [
    sortOf(symbol),
    namespaceOf(symbol),
    symbol.qualifiedName,
    ...symbol.declaration.parameters.map(({ typeText }) => typeText),
  ].join();

/** The `expect` comes first. */
function partsOf(engine: Engine, symbol: CodeSymbol): readonly CodeSymbol[] {
  if (!symbol.is(Flag.Partial)) return [symbol];
  return partsBySymbol(engine)(symbol, () => {
    const { language, path } = symbol.file;
    const lookup = engine.modules.lookupFor(language);
    const key = keyOf(symbol);
    const parts = engine
      .declarationsNamed(symbol.name, { language })
      .filter(
        (other) =>
          other.is(Flag.Partial) &&
          keyOf(other) === key &&
          lookup.projectOf(other.file.path) === lookup.projectOf(path),
      );
    return parts.includes(symbol)
      ? [...parts.filter(isExpected), ...parts.filter((each) => !isExpected(each))]
      : [symbol];
  });
}

export const platformRules = {
  partsOf,

  mainPartsOf(engine, part) {
    const actuals = isExpected(part) ? partsOf(engine, part).filter((each) => !isExpected(each)) : [];
    return actuals.length > 0 ? actuals : [part];
  },
} satisfies Partial<Rules>;
