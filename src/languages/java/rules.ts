// How Java differs from the resolver's defaults.
import { cached } from '../../base/cache.js';
import { FILE_SCOPE, Flag } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  instance,
  namespaceOf,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { Namespaces, basesSeenFromOutside, namespaceRules } from '../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../resolve/strategies/overloading.js';
import { renamedAccessor } from './accessor-names.js';
import { faultRules } from './faults.js';
import { standardTypes } from './standard-types.js';

class Packages extends Namespaces {
  protected readonly standardRoot = 'java';

  // Code in `a.b` sees nothing of `a`, and `import x.Order` hides an `Order` of its own package.
  protected search(scope: CodeSymbol, lookup: Lookup): Value | undefined {
    const { file } = scope;
    return (
      this.engine.scopes.namedIn(file, FILE_SCOPE, lookup) ??
      this.typeIn(file.language, namespaceOf(scope), lookup, file.path)
    );
  }
}

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...namespaceRules(cached((engine: Engine) => new Packages(engine))),
  ...overloadingRules,
  ...faultRules,
  standardTypes,
  separateFunctionNames: true,
  erasesTypeParameters: true,
  constructorKeywords: ['super', 'this'],

  accessorNameAfterRename: ({ name, primary }, newName) =>
    renamedAccessor(name, primary.name, newName, primary.declaration.typeText),

  // `enum Size` extends `Enum<Size>`, and a constant with a body extends its enum.
  basesOf(engine, part) {
    const { kind, parent, file } = part;
    const written = basesSeenFromOutside(engine, part);
    if (kind === 'enum') return [engine.standard.instanceOf(file.language, 'Enum', [instance(part)]), ...written];
    return kind === 'variant' && parent ? [instance(parent)] : written;
  },

  // A lambda stands for the one abstract method of `interface Task { void run(); }`.
  callableOf({ hierarchy, members }, value) {
    if (value.symbol.kind !== 'interface') return undefined;
    const method = hierarchy
      .selfAndSupertypes(value)
      .flatMap((type) => (type.kind === 'instance' ? type.symbol.file.childrenOf(type.symbol.index) : []))
      .find((each) => each.kind === 'method' && each.is(Flag.Bodiless) && each.name !== 'equals');
    return method && members.findDeclared(value, { name: method.name, usage: 'callee' });
  },
};
