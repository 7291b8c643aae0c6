// Finds the few declarations of one sort among many namesakes, and opens none of the files that have only the others.
// Every file of `package java.util` declares `java`, and none of them a type of that name.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Flag, isTypeKind, type Declaration } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { SourceFile } from '../../workspace/view.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';

/** A reader of its own is let go at once, with all that it has decoded. */
const declarationsIn = ({ packed }: SourceFile): readonly Declaration[] =>
  packed ? new FileFacts(packed).declarations : [];

/** This many files are opened without a look at what they declare. */
const FEW_FILES = 2;

/** Makes a search by name, in the order of paths, for the declarations that pass a test. */
export function searchFor(test: (declaration: Declaration, parent: Declaration | undefined) => boolean) {
  const namesIn = cached((source: SourceFile) => {
    const all = declarationsIn(source);
    return new Set(all.filter((each) => test(each, all[each.parent])).map(({ name }) => name));
  });
  const resultsOf = cached((engine: Engine) => engine.memo.table<string, readonly CodeSymbol[]>(NONE));
  return (engine: Engine, language: Language, name: string, folder?: string): readonly CodeSymbol[] =>
    resultsOf(engine)(`${name} ${language.id} ${folder ?? '/'}`, () => {
      const sources = sourcesDeclaring(engine, language, name, folder);
      const likely = sources.length > FEW_FILES ? sources.filter((source) => namesIn(source).has(name)) : sources;
      return flatMap(likely, ({ path }) => engine.file(path)?.named(name) ?? NONE).filter(({ declaration, parent }) =>
        test(declaration, parent?.declaration),
      );
    });
}

function sourcesDeclaring(engine: Engine, language: Language, name: string, folder?: string): SourceFile[] {
  const view = folder === undefined ? engine.view : engine.files.viewOf(folder);
  const sources = view.filesUsing(name, Role.Declares, { language, folder }).map((path) => view.files.get(path));
  return sources.filter((source) => source !== undefined);
}

export const topLevelTypesNamed = searchFor(
  ({ kind }, parent) => isTypeKind(kind) && (!parent || parent.kind === 'namespace'),
);

/** The members of interfaces and aliases, and the `save` of `{ save(): void }`. */
export const shapeMembersNamed = searchFor(
  ({ flags }, parent) =>
    parent?.kind === 'interface' ||
    parent?.kind === 'type' ||
    (parent?.kind === 'object' && (flags & Flag.Bodiless) !== 0),
);

/** The names that a file imports or lists as exports. The name index does not tell them from the segments of import paths. */
export const namesPassedOnBy = cached(({ packed }: SourceFile) => {
  const { imports = NONE, exports = NONE } = packed ? new FileFacts(packed) : {};
  return new Set([...imports.map(({ local }) => local), ...exports.map(({ name }) => name)]);
});

const importedNamesOf = cached((engine: Engine) => engine.memo.table<string, boolean>(false));

/** Whether any file imports something under this name. */
export const isImportedAnywhere = (engine: Engine, language: Language, name: string): boolean =>
  importedNamesOf(engine)(`${name} ${language.id}`, () =>
    engine.view.filesUsing(name, Role.Imports, { language }).some((path) => {
      const source = engine.view.files.get(path);
      return source && namesPassedOnBy(source).has(name);
    }),
  );

/** Each with its full name, and a dot at its end. */
const namespacesIn = cached((source: SourceFile) => {
  const all = declarationsIn(source);
  const prefixIn = (scope: Declaration | undefined): string =>
    scope ? prefixIn(all[scope.parent]) + (scope.kind === 'namespace' ? `${scope.name}.` : '') : '';
  return all.filter(({ kind }) => kind === 'namespace').map(prefixIn);
});

/** Whether any file declares this namespace or one inside it. */
export const isNamespaceDeclared = (engine: Engine, language: Language, namespace: string): boolean =>
  sourcesDeclaring(engine, language, lastSegmentOf(namespace)).some((source) =>
    namespacesIn(source).some((prefix) => prefix.startsWith(`${namespace}.`)),
  );
