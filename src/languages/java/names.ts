// Packages, as Java and Kotlin share them.
import { cached } from '../../base/cache.js';
import { FILE_SCOPE, isTypeKind } from '../../facts/model.js';
import {
  declared,
  namespaceOf,
  type CodeSymbol,
  type Declared,
  type Engine,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import { Namespaces } from '../../resolve/strategies/namespaces.js';
import type { Language } from '../../workspace/language.js';
import { memberOfPackage } from './kotlin/packages.js';
import { isKotlin } from './kotlin/symbols.js';

export const packagesOf = cached((engine: Engine) => new Packages(engine));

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

  // Kotlin sees the functions and properties of a package too.
  override memberOf(language: Language, namespace: string, lookup: Lookup, from?: string): Value {
    const user = from === undefined ? undefined : this.engine.file(from);
    const found = user && isKotlin(user) ? memberOfPackage(this.engine, this, user, namespace, lookup) : undefined;
    return found ?? super.memberOf(language, namespace, lookup, from);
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
