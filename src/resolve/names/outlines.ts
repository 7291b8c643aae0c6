// Finds the few declarations of one sort among many namesakes, and opens none of the files that have only the others.
// Every file of `package java.util` declares `java`, and none of them a type of that name.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { lastSegmentOf } from '../../base/text.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Flag, isTypeKind, type DeclarationHeader } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { SourceFile } from '../../workspace/view.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';

type Header = Readonly<DeclarationHeader>;

/** A reader of its own is let go at once, with all that it has decoded. */
const headersIn = ({ packed }: SourceFile): readonly Header[] => (packed ? new FileFacts(packed).declarations : []);

/** This many files are opened without a look at what they declare. */
const FEW_FILES = 2;

/** Makes a search by name, in the order of paths, for the declarations that pass a test. */
function searchFor(test: (declaration: Header, parent: Header | undefined) => boolean) {
  const namesIn = cached((source: SourceFile) => {
    const all = headersIn(source);
    return new Set(all.filter((each) => test(each, all[each.parent])).map(({ name }) => name));
  });
  return (engine: Engine, language: Language, name: string, folder?: string): CodeSymbol[] => {
    const sources = sourcesDeclaring(engine, language, name, folder);
    const likely = sources.length > FEW_FILES ? sources.filter((source) => namesIn(source).has(name)) : sources;
    return flatMap(likely, ({ path }) => engine.file(path)?.named(name) ?? NONE).filter(({ declaration, parent }) =>
      test(declaration, parent?.declaration),
    );
  };
}

function sourcesDeclaring(engine: Engine, language: Language, name: string, folder?: string): SourceFile[] {
  const view = folder === undefined ? engine.view : engine.files.viewOf(folder);
  const sources = view.filesUsing(name, Role.Declares, { language, folder }).map((path) => view.files.get(path));
  return sources.filter((source) => source !== undefined);
}

/** What is declared in no scope, and is no method. */
export const topLevelSymbolsNamed = searchFor(({ kind }, parent) => !parent && kind !== 'method');

export const embeddedFieldsNamed = searchFor(({ flags }) => (flags & Flag.Embedded) !== 0);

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

/** Each with its full name, and a dot at its end. */
const namespacesIn = cached((source: SourceFile) => {
  const all = headersIn(source);
  const prefixIn = (scope: Header | undefined): string =>
    scope ? prefixIn(all[scope.parent]) + (scope.kind === 'namespace' ? `${scope.name}.` : '') : '';
  return all.filter(({ kind }) => kind === 'namespace').map(prefixIn);
});

/** Whether any file declares this namespace or one inside it. */
export const isNamespaceDeclared = (engine: Engine, language: Language, namespace: string): boolean =>
  sourcesDeclaring(engine, language, lastSegmentOf(namespace)).some((source) =>
    namespacesIn(source).some((prefix) => prefix.startsWith(`${namespace}.`)),
  );
