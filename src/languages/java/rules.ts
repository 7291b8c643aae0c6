// How Java differs from the resolver's defaults.
import { cached } from '../../base/cache.js';
import { FILE_SCOPE, Flag, isTypeKind } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  declared,
  instance,
  namespaceOf,
  type CodeSymbol,
  type Declared,
  type Engine,
  type Lookup,
  type Rules,
  type Value,
} from '../../resolve/rules.js';
import { Namespaces, basesSeenFromOutside, namespaceRules } from '../../resolve/strategies/namespaces.js';
import { overloadingRules } from '../../resolve/strategies/overloading.js';
import type { Language } from '../../workspace/language.js';
import { renamedAccessor } from './extract/lombok/accessor-names.js';
import { faultRules } from './faults.js';
import { standardTypes } from './standard-types.js';

class Packages extends Namespaces {
  protected readonly standardRoot = 'java';

  // A library's package is a folder of its source jar.
  override typeIn(language: Language, namespace: string, lookup: Lookup, from = ''): Declared | undefined {
    const { engine } = this;
    const own = super.typeIn(language, namespace, lookup, from);
    const mayBeInstalled =
      !own && lookup.usage !== 'callee' && /^\p{Lu}/u.test(lookup.name) && /^(?!javax?\.).+\./.test(namespace);
    const folder =
      mayBeInstalled && !engine.modules.hasNamespace(language, namespace)
        ? engine.modules.installedFolderOf(namespace, from)
        : undefined;
    const file = folder === undefined ? undefined : engine.file(`${folder}/${lookup.name}.java`);
    return (
      own ??
      (file &&
        declared(
          file.named(lookup.name).filter(({ kind, parent }) => isTypeKind(kind) && parent?.kind === 'namespace'),
        ))
    );
  }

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
