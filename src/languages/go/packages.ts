// A Go package: the files of one folder that have the same package clause.
import { cached } from '../../base/cache.js';
import { fileNameOf } from '../../base/paths.js';
import { FileFlag, ImportFlag } from '../../facts/model.js';
import {
  bestFor,
  declared,
  isInScope,
  searchFor,
  type CodeFile,
  type Engine,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';

export const packagesOf = cached((engine: Engine) => new Packages(engine));

const topLevelSymbolsNamed = searchFor('top level', ({ kind }, parent) => !parent && kind !== 'method');

class Packages {
  private readonly names;

  constructor(private readonly engine: Engine) {
    this.names = engine.memo.table<string, string | undefined>(undefined);
  }

  /** A top-level name of a folder's package, as seen from the file `insider` or else from an importer. */
  lookUp(language: Language, folder: string, { name, usage }: Lookup, insider?: CodeFile): Value | undefined {
    const symbols = topLevelSymbolsNamed(this.engine, language, name, folder).filter(isInScope);
    if (symbols.length === 0) return undefined;
    const packageName = insider ? insider.facts.packageName : this.nameOf(language, folder);
    const variants = symbols.filter(({ file }) => file.facts.packageName === packageName);
    // `a_linux.go` means its own `open`, and not that of `a_windows.go`.
    const own = variants.filter(({ file }) => file === insider);
    return declared(bestFor(usage, own.length ? own : variants));
  }

  /** The name that importers know a folder's package by. Tests and `package main` scripts beside it may have others. */
  nameOf(language: Language, folder: string): string | undefined {
    return this.names(folder, () => {
      const view = this.engine.files.viewOf(folder);
      let fallback: string | undefined;
      for (const path of view.filesIn(folder)) {
        const isTest = language.isTestPath(fileNameOf(path));
        if (!path.endsWith('.go') || (isTest && fallback !== undefined)) continue;
        const facts = view.factsOf(path);
        if (facts && !(facts.flags & FileFlag.Executable) && !isTest) return facts.packageName;
        fallback ??= facts?.packageName;
      }
      return fallback;
    });
  }

  /** The package that `store.Open()` means through `import "example.com/go-store"`. */
  importedAs(file: CodeFile, { name, usage }: Lookup): Value | undefined {
    if (usage !== 'qualifier') return undefined;
    const { imports } = this.engine;
    const unnamed = file.facts.imports.filter(({ flags }) => flags & ImportFlag.BindsPackageName);
    const guessed = unnamed.find(({ local }) => local === name);
    // A name is guessed from the path. Go refuses an unused import, so if the file uses every guess, all are right.
    if (!unnamed.some(({ flags }) => flags & ImportFlag.Unused)) return guessed && imports.sourceOf(file, guessed);
    const isNamedOtherwise = (source: Value) =>
      source.kind === 'module' && source.at.kind === 'folder' && this.nameOf(file.language, source.at.path) !== name;
    if (guessed && !isNamedOtherwise(imports.sourceOf(file, guessed))) return imports.sourceOf(file, guessed);
    return unnamed
      .map((entry) => imports.sourceOf(file, entry))
      .find((source) => source.kind === 'module' && source.at.kind === 'folder' && !isNamedOtherwise(source));
  }
}
