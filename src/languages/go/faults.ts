// What does not compile in Go.
import { folderOf } from '../../base/paths.js';
import { EVERY_NAME, FileFlag } from '../../facts/model.js';
import { fieldsOf, isWhollyRead, membersIn, type CodeSymbol, type Rules } from '../../resolve/rules.js';
import { hasSameArity, unimplemented } from '../../resolve/strategies/implementers.js';
import { methodsRequiredBy } from '../../resolve/strategies/structural.js';

const PREDECLARED = new Set(
  `_ C any append bool byte cap clear close comparable complex complex128 complex64 copy delete error false float32 float64
  imag int int16 int32 int64 int8 iota len make max min new nil panic print println real recover rune string true uint
  uint16 uint32 uint64 uint8 uintptr`.split(/\s+/),
);

function resultCountOf({ declaration: { type } }: CodeSymbol): number {
  return type?.kind === 'tuple' ? type.items.length : type ? 1 : 0;
}

export const faultRules = {
  checksHandovers: true,

  absenceOfName(engine, file, { name, kind }) {
    if (PREDECLARED.has(name) || !isWhollyRead(file)) return undefined;
    const neighbours = engine.view.filesIn(folderOf(file.path)).flatMap((path) => engine.file(path) ?? []);
    if (!neighbours.every(isWhollyRead)) return undefined;
    // An import may bind another name than its path ends in, and `import . "x"` binds them all.
    const { imports, flags } = file.facts;
    const isDoubtful = imports.some(
      (entry) => entry.name === EVERY_NAME || (kind !== 'call' && file.rules.isImportNeeded(engine, file, entry)),
    );
    return isDoubtful || flags & FileFlag.Conditional ? 'library' : 'certain';
  },

  // The keys of `Limits{Small: 1}` are constants if `Limits` is a map.
  absenceOfMember: (_engine, { type }) => (type.kind === 'struct' || type.kind === 'interface' ? 'certain' : 'library'),

  absenceOfExport: () => 'certain',

  resultCountOf: (_engine, callee) => (callee.kind === 'type' ? undefined : resultCountOf(callee)),

  // `Point{1, 2}` must give every field.
  faultsOfInitialiser({ expressions }, file, { at, value, keys }) {
    const type = expressions.typeOf(file, value);
    if (type.kind !== 'instance' || type.symbol.kind !== 'struct' || type.symbol.file.isStandard) return [];
    const { symbol } = type;
    const fields = fieldsOf(symbol);
    const given = keys.length;
    if (given === fields.length || !isWhollyRead(symbol.file) || symbol.file.facts.flags & FileFlag.Conditional)
      return [];
    const reason = `${symbol.name} has ${fields.length} fields, and this gives ${given} without their names`;
    return [{ kind: 'fields', at, name: symbol.name, symbol, reason }];
  },

  // `var _ Saver = &Disk{}` needs every method of `Saver`.
  faultsOfHandover(engine, at, value, type) {
    if (value.kind !== 'instance' || type.kind !== 'instance' || type.symbol.kind !== 'interface') return [];
    if (value.symbol.kind !== 'struct' || value.symbol.file.isStandard) return [];
    const isImplemented = (method: CodeSymbol) => {
      const found = engine.members.find(value, { name: method.name, usage: 'callee' });
      const [own] = found ? membersIn(found) : [];
      if (!own || own.symbol.file.isStandard) return found !== undefined;
      return hasSameArity(own.symbol, method) && resultCountOf(own.symbol) === resultCountOf(method);
    };
    return methodsRequiredBy(engine, type.symbol)
      .filter((method) => !isImplemented(method))
      .map((method) => ({ ...unimplemented(at, value.symbol.name, method), home: value.symbol.file.path }));
  },
} satisfies Partial<Rules>;
