// How Java differs from the resolver's defaults.
import { Flag } from '../../facts/model.js';
import { DEFAULT_RULES, instance, type Rules } from '../../resolve/rules.js';
import { basesSeenFromOutside, namespaceRules } from '../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../resolve/strategies/overloading.js';
import { renamedAccessor } from './extract/lombok/accessor-names.js';
import { faultRules } from './faults.js';
import { packagesOf } from './names.js';
import { standardTypes } from './standard-types.js';

export const rules: Rules = {
  ...DEFAULT_RULES,
  ...namespaceRules(packagesOf),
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
