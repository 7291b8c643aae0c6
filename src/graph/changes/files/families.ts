// What a change has added beside its like: a field among fields, a key among keys, a file among files.
import { groupBy } from '../../../base/collections.js';
import { fileNameOf, fileTypeOf, folderOf } from '../../../base/paths.js';
import { lastSegmentOf } from '../../../base/text.js';
import { Flag, isFunctionKind, isTypeKind } from '../../../facts/model.js';
import { conventionsOf } from '../../../languages/conventions.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { changedSymbolOf } from '../changes.js';
import type { Edit, Hunk } from '../edits.js';
import type { Inquiry } from './clues.js';
import { stemOf } from './file-names.js';
import { termOf } from './terms.js';

export interface Family {
  /** `fields` are a type's or a schema's, `settings` a module's variables, and `keys` those of any other text file. */
  kind: 'fields' | 'settings' | 'keys' | 'files' | 'other';
  added: string[];
  /** Nearest first. */
  siblings: string[];
  path: string;
  /** Whether code in its own file does something with the new one, which may be all that it is for. */
  isInUse?: boolean;
}

const MAX_SIBLINGS = 12;
const MAX_SIBLING_FILES = 30;
const MAX_FAMILIES = 200;
/** Siblings that are only written alike are looked for this many lines away. */
const REACH = 12;
const TOKEN = /[\p{L}_][\p{L}\p{N}_]*(?:[.-][\p{L}_][\p{L}\p{N}_]*)*|\d+|\S/gu;
const COMMENT = /^\s*(?:\/[/*]|\* |# |-- )/;
const MAX_LINE_LENGTH = 400;
const FIELD_KINDS = ['field', 'variant', 'property'];
const SCHEMA = /\.(?:prisma|proto|graphql|gql|thrift)$/;

export function familiesOf(inquiry: Inquiry): Family[] {
  const families = declaredFamilies(inquiry);
  for (const edit of inquiry.edits) {
    if (families.length > MAX_FAMILIES) break;
    const { before } = inquiry.termsOf(edit);
    const isNew = (word: string) => word.length > 2 && !before.has(termOf(word));
    // In C, the line `Queue ready;` is written like `int count;`.
    const file = inquiry.view.files.get(edit.path);
    const keywords = file ? conventionsOf(file).reservedWords : [];
    const withoutKeywords = (family: Family) => ({
      ...family,
      siblings: family.siblings.filter((word) => !keywords.includes(word)),
    });
    const kind = SCHEMA.test(edit.path)
      ? 'fields'
      : inquiry.view.texts?.get(edit.path)?.kind === 'text'
        ? 'keys'
        : 'other';
    if (edit.before)
      families.push(
        ...edit.hunks
          .slice(0, MAX_FAMILIES)
          .flatMap((hunk) => writtenFamilies(kind, edit, hunk, isNew))
          .map(withoutKeywords),
      );
    else if (edit.after && !inquiry.isTest(edit.path)) families.push(familyOfFile(inquiry, edit.path));
  }
  return families.filter(({ siblings }) => siblings.length > 0).slice(0, MAX_FAMILIES);
}

function declaredFamilies({ resolver, changes }: Inquiry): Family[] {
  const symbols = changes
    .flatMap((change) => (change.kind === 'added' && changedSymbolOf(resolver, change)) || [])
    .filter(({ kind }) => kind !== 'test' && !isTypeKind(kind));
  const homeOf = ({ file, declaration, containers, kind }: CodeSymbol) =>
    [file.path, declaration.parent, containers, kind].join();
  const names = (members: readonly CodeSymbol[]) => members.slice(0, MAX_SIBLINGS).map(({ name }) => name);
  return [...groupBy(symbols, homeOf)].slice(0, MAX_FAMILIES).flatMap(([home, added]): Family | [] => {
    const [first] = added;
    if (!first) return [];
    const { file, declaration } = first;
    const distance = (other: CodeSymbol) => Math.abs(other.declaration.start - declaration.start);
    const isAdded = new Set(added);
    const siblings = file
      .childrenOf(declaration.parent)
      .filter(
        (other) => homeOf(other) === home && other.primary === other && other.name.length > 2 && !isAdded.has(other),
      )
      .sort((a, b) => distance(a) - distance(b));
    const isField = FIELD_KINDS.includes(first.kind) && (first.kind === 'variant' || !first.is(Flag.Static));
    const kind = isField ? 'fields' : first.kind === 'variable' ? 'settings' : 'other';
    return { kind, added: names(added), siblings: names(siblings), path: file.path, isInUse: added.every(isInUse) };
  });
}

/** Its accessors and the constructor only hold it. */
function isInUse({ file, name }: CodeSymbol): boolean {
  return file.facts.sitesNamed(name).some(({ at }) => {
    const user = file.ownerAt(at);
    return (
      user !== undefined &&
      user.kind !== 'constructor' &&
      isFunctionKind(user.kind) &&
      !termOf(user.name).endsWith(termOf(name))
    );
  });
}

const isWord = (token: string) => /^[\p{L}_]/u.test(token);
const tokensOf = (line: string): string[] => (line.length > MAX_LINE_LENGTH ? [] : (line.match(TOKEN) ?? []));
const indentOf = (line: string) => line.length - line.trimStart().length;

/** `seal: 1,` below `weight: 2,`, and the `seal` of `(label, weight, seal)`. */
function writtenFamilies(
  kind: Family['kind'],
  { path, lines }: Edit,
  { index, added, removed }: Hunk,
  isNew: (word: string) => boolean,
): Family[] {
  const around = Array.from({ length: REACH }, (_, step) => [
    lines[index - step - 1],
    lines[index + added.length + step],
  ])
    .flat()
    .map((line = '') => ({ indent: indentOf(line), tokens: tokensOf(line) }));
  const families = new Map<string, Family>();
  for (const line of added.slice(0, 2 * REACH)) {
    const tokens = tokensOf(line);
    const at = tokens.findIndex((token) => isWord(token) && isNew(lastSegmentOf(token)));
    if (at < 0 || COMMENT.test(line)) continue;
    const shapeOf = (all: readonly string[]) =>
      all
        .slice(0, at + 2)
        .map((token) => (isWord(token) ? 'w' : token))
        .join('');
    const isInList = removed.length > 0 && tokens.filter((token) => token === ',').length > 1;
    const others = isInList
      ? tokens.filter((_, place) => place !== at && (tokens[place - 1] === tokens[at - 1] || tokens[place + 1] === ','))
      : around.flatMap(
          (other) =>
            (other.indent === indentOf(line) && shapeOf(other.tokens) === shapeOf(tokens) && other.tokens[at]) || [],
        );
    const siblings = [...new Set(others.filter(isWord).map(lastSegmentOf))]
      .filter((word) => word.length > 2 && !isNew(word))
      .slice(0, MAX_SIBLINGS);
    const family = families.get(siblings.join()) ?? { kind, added: [], siblings, path };
    family.added.push(lastSegmentOf(tokens[at] ?? ''));
    families.set(siblings.join(), family);
  }
  return [...families.values()];
}

/** What lists the other files of a folder, as an index or a table of plug-ins does, probably wants the new one too. */
function familyOfFile({ view }: Inquiry, path: string): Family {
  const standsForFolder = stemOf(path) === fileNameOf(folderOf(path));
  const homeOf = (each: string) => (standsForFolder ? folderOf(folderOf(each)) : folderOf(each));
  const fileType = fileTypeOf(path);
  const paths = view.has(path) ? view.files.keys() : (view.texts?.keys() ?? []);
  const siblings = [...paths].filter(
    (other) => other !== path && other.endsWith(fileType) && homeOf(other) === homeOf(path),
  );
  return {
    kind: 'files',
    added: [stemOf(path)],
    siblings: [...new Set(siblings.sort().map(stemOf))].slice(0, MAX_SIBLING_FILES),
    path,
  };
}
