// Finds the few declarations of one sort among many namesakes, and opens none of the files that have only the others.
// Every file of `package java.util` declares `java`, and none of them a type of that name.
import { cached } from '../../base/cache.js';
import { lastSegmentOf } from '../../base/text.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Flag, isTypeKind, type DeclarationHeader } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { SourceFile, View } from '../../workspace/view.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { probed } from '../kept/logged-view.js';

type Header = Readonly<DeclarationHeader>;

/** A reader of its own is let go at once, with all that it has decoded. */
const headersIn = ({ packed }: SourceFile): readonly Header[] => (packed ? new FileFacts(packed).declarations : []);

/** Makes a search by name, in the order of paths, for the declarations that pass a test. */
function searchFor(sort: string, test: (declaration: Header, parent: Header | undefined) => boolean) {
  const namesIn = cached((source: SourceFile) => {
    const all = headersIn(source);
    return new Set(all.filter((each) => test(each, all[each.parent])).map(({ name }) => name));
  });
  const pathsWith = (language: Language, name: string) => (view: View) =>
    sourcesDeclaring(view, language, name).flatMap((source) => (namesIn(source).has(name) ? source.path : []));
  return (engine: Engine, language: Language, name: string): CodeSymbol[] =>
    probed(engine.view, `${sort} ${language.id} ${name}`, pathsWith(language, name))
      .flatMap((path) => engine.file(path)?.named(name) ?? [])
      .filter(({ declaration, parent }) => test(declaration, parent?.declaration));
}

const sourcesDeclaring = (view: View, language: Language, name: string): SourceFile[] =>
  view.filesUsing(name, Role.Declares, { language }).flatMap((path) => view.files.get(path) ?? []);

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

/** Each with its full name, and a dot at its end. */
const namespacesIn = cached((source: SourceFile) => {
  const all = headersIn(source);
  const prefixIn = (scope: Header | undefined): string =>
    scope ? prefixIn(all[scope.parent]) + (scope.kind === 'namespace' ? `${scope.name}.` : '') : '';
  return all.filter(({ kind }) => kind === 'namespace').map(prefixIn);
});

/** Whether any file declares this namespace or one inside it. */
export const isNamespaceDeclared = (engine: Engine, language: Language, namespace: string): boolean =>
  probed(engine.view, `namespace ${language.id} ${namespace}`, hasNamespace(language, namespace));

const hasNamespace = (language: Language, namespace: string) => (view: View) =>
  sourcesDeclaring(view, language, lastSegmentOf(namespace)).some((source) =>
    namespacesIn(source).some((prefix) => prefix.startsWith(`${namespace}.`)),
  );
