// Finds the few declarations of one sort among many namesakes, and opens none of the files that have only the others.
// Every file of `package java.util` declares `java`, and none of them a type of that name.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Flag, isTypeKind, type Declaration } from '../../facts/model.js';
import { Role, type NameRole } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { NameFilter, SourceFile, View } from '../../workspace/view.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { probed } from '../kept/logged-view.js';

/** A reader of its own is let go at once, with all that it has decoded. */
const declarationsIn = ({ packed }: SourceFile): readonly Declaration[] =>
  packed ? new FileFacts(packed).declarations : [];

/** This many files of a folder are opened without a look at what they declare. */
const FEW_FILES = 2;

/** Makes a search by name, in the order of paths, for the declarations that pass a test. `sort` tells it from all others. */
export function searchFor(sort: string, test: (declaration: Declaration, parent: Declaration | undefined) => boolean) {
  const namesIn = cached((source: SourceFile) => {
    const all = declarationsIn(source);
    return new Set(all.filter((each) => test(each, all[each.parent])).map(({ name }) => name));
  });
  const pathsWith = (name: string, filter: NameFilter) => (view: View) =>
    sourcesUsing(view, name, Role.Declares, filter).flatMap((source) => (namesIn(source).has(name) ? source.path : []));
  const resultsOf = cached((engine: Engine) => engine.memo.table<string, readonly CodeSymbol[]>(NONE));
  return (engine: Engine, language: Language, name: string, folder?: string): readonly CodeSymbol[] => {
    const key = `${name} ${language.id} ${folder ?? '/'}`;
    return resultsOf(engine)(key, () => {
      const filter = { language, folder };
      const view = folder === undefined ? engine.view : engine.files.viewOf(folder);
      const near = folder === undefined ? undefined : view.filesUsing(name, Role.Declares, filter);
      const paths = near && near.length <= FEW_FILES ? near : probed(view, `${sort} ${key}`, pathsWith(name, filter));
      return flatMap(paths, (path) => engine.file(path)?.named(name) ?? NONE).filter(({ declaration, parent }) =>
        test(declaration, parent?.declaration),
      );
    });
  };
}

const sourcesUsing = (view: View, name: string, role: NameRole, filter: NameFilter): SourceFile[] =>
  view.filesUsing(name, role, filter).flatMap((path) => view.files.get(path) ?? []);

export const topLevelTypesNamed = searchFor(
  'type',
  ({ kind }, parent) => isTypeKind(kind) && (!parent || parent.kind === 'namespace'),
);

/** The members of interfaces and aliases, and the `save` of `{ save(): void }`. */
export const shapeMembersNamed = searchFor(
  'shape',
  ({ flags }, parent) =>
    parent?.kind === 'interface' ||
    parent?.kind === 'type' ||
    (parent?.kind === 'object' && (flags & Flag.Bodiless) !== 0),
);

/** The name index does not tell these from the segments of import paths. */
const namesPassedOnBy = cached(({ packed }: SourceFile) => {
  const { imports = NONE, exports = NONE } = packed ? new FileFacts(packed) : {};
  return new Set([...imports.map(({ local }) => local), ...exports.map(({ name }) => name)]);
});

/** The files that import something under this name, or list it as an export. */
export const pathsPassingOn = (view: View, name: string, filter: NameFilter): string[] =>
  probed(view, `passed on ${filter.language?.id} ${name}`, passingOn(name, filter));

const passingOn = (name: string, filter: NameFilter) => (view: View) =>
  sourcesUsing(view, name, Role.Imports, filter).flatMap((each) => (namesPassedOnBy(each).has(name) ? each.path : []));

const importedNamesOf = cached((engine: Engine) => engine.memo.table<string, boolean>(false));

export const isImportedAnywhere = (engine: Engine, language: Language, name: string): boolean =>
  importedNamesOf(engine)(`${name} ${language.id}`, () => pathsPassingOn(engine.view, name, { language }).length > 0);

/** Each with its full name, and a dot at its end. */
const namespacesIn = cached((source: SourceFile) => {
  const all = declarationsIn(source);
  const prefixIn = (scope: Declaration | undefined): string =>
    scope ? prefixIn(all[scope.parent]) + (scope.kind === 'namespace' ? `${scope.name}.` : '') : '';
  return all.filter(({ kind }) => kind === 'namespace').map(prefixIn);
});

/** Whether any file declares this namespace or one inside it. */
export const isNamespaceDeclared = (engine: Engine, language: Language, namespace: string): boolean =>
  probed(engine.view, `namespace ${language.id} ${namespace}`, hasNamespace(language, namespace));

const hasNamespace = (language: Language, namespace: string) => (view: View) =>
  sourcesUsing(view, lastSegmentOf(namespace), Role.Declares, { language }).some((source) =>
    namespacesIn(source).some((prefix) => prefix.startsWith(`${namespace}.`)),
  );
