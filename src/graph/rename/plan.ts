// Works out a rename: the edits, and what may mean the symbol but is left as it is.
import { fileNameOf, folderOf, joinPath } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { Flag } from '../../facts/model.js';
import { conventionsOf } from '../../languages/conventions.js';
import { accessorsOf, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { isMember } from '../nodes.js';
import { isConfined } from '../uses/candidates.js';
import { byPlace, isShown, onePerLine, rankMentions } from '../uses/mentions.js';
import {
  isExplained,
  linkedBy,
  occurrencesOf,
  type MentionKind,
  type Occurrence,
  type Place,
} from '../uses/occurrences.js';
import { mayCrossLayers } from '../uses/references.js';
import { isCertain, useAt } from '../uses/search.js';
import { otherSpellingsOf } from '../uses/spellings.js';
import { familyOf, meaningOf, type Meaning } from './family.js';
import { accessorChanges, foreignNameDoubts, respelledEdits, shortNameEdits } from './other-names.js';
import { callsVariable, isParameterOfField } from './parameters.js';
import { doubtsAbout, requireRenamable } from './limits.js';

/** Replaces `length` characters at its place. */
export interface Edit extends Place {
  length: number;
  text: string;
  /** Where in `text` the new name stands, if it is to mean the symbol there. */
  nameOffset: number | undefined;
}

export interface Leftover extends Place {
  kind: MentionKind | 'possible';
  isProse: boolean;
}

export interface RenamePlan {
  target: CodeSymbol;
  newName: string;
  family: ReadonlySet<CodeSymbol>;
  /** By file and place. */
  edits: Edit[];
  /** The new paths of the files that are named after the symbol. */
  moves: Map<string, string>;
  left: Leftover[];
  /** Why code that is not in the workspace may depend on the old name. */
  doubts: string[];
  notSearched: number;
}

export async function planRename(
  resolver: Resolver,
  target: CodeSymbol,
  wantedName: string,
  signal?: AbortSignal,
): Promise<RenamePlan> {
  // A setter `total=` is named `total`.
  const maySet = conventionsOf(target.file).readsByCalling && (target.is(Flag.Setter) || target.kind === 'property');
  const newName = maySet ? wantedName.replace(/=$/, '') : wantedName;
  requireRenamable(resolver, target, newName);
  const spellings = otherSpellingsOf(target).flatMap(({ word, followsName }) => (followsName ? word : []));
  const { occurrences, notSearched } = await occurrencesOf(resolver, [target.name, ...spellings], {
    source: 'all',
    isWanted: isShown,
    signal,
  });
  const meanings: Meaning[] = [];
  for (const occurrence of occurrences) {
    if (occurrence.word === target.name && occurrence.file?.language === target.file.language)
      meanings.push(meaningOf(resolver, occurrence));
    await pause(signal);
  }
  const family = await familyOf(resolver, target, meanings);
  const accessors = await accessorChanges(resolver, target, newName);
  const doubts = [
    ...doubtsAbout(resolver, family, meanings, newName),
    ...accessors.doubts,
    ...(await foreignNameDoubts(resolver, family)),
  ];
  const edited = new Map(
    meanings.flatMap((meaning) =>
      editOf(resolver, meaning, family, newName).map((edit) => [meaning.occurrence, edit] as const),
    ),
  );
  const respelled = await respelledEdits(resolver, target, newName);
  const shortened = await shortNameEdits(resolver, target, newName);
  const edits = [...edited.values(), ...accessors.edits, ...shortened, ...respelled].sort(byPlace);
  const isRespelled = ({ path, at }: Place) => respelled.some((edit) => edit.at === at && edit.path === path);
  const isInReach = [...family].every(isConfined) ? ({ path }: Place) => path === target.file.path : () => true;
  const rest = occurrences.filter((each) => isInReach(each) && !edited.has(each) && !isRespelled(each));
  return {
    target,
    newName,
    family,
    edits,
    moves: movesOf(family, newName),
    left: await leftAmong(resolver, target, family, rest),
    doubts,
    notSearched,
  };
}

export function withEdits(text: string, edits: readonly Edit[]): string {
  const parts = edits.flatMap((edit, i) => {
    const previous = edits[i - 1];
    return [text.slice(previous ? previous.at + previous.length : 0, edit.at), edit.text];
  });
  const last = edits.at(-1);
  return parts.join('') + text.slice(last ? last.at + last.length : 0);
}

function editOf(
  { view }: Resolver,
  { occurrence, symbols, shorthand }: Meaning,
  family: ReadonlySet<CodeSymbol>,
  newName: string,
): Edit[] {
  const { path, at, line, column, word, file } = occurrence;
  const isRenamed = (named: readonly CodeSymbol[]) => named.some((symbol) => family.has(symbol));
  const isParameter =
    (symbols.length === 0 || shorthand?.values.length === 0) && isParameterOfField(occurrence, family);
  const [isKey, isValue] = [isRenamed(symbols), isParameter || isRenamed(shorthand?.values ?? [])];
  const place = { path, at, line, column };
  if (!isKey && !isValue) return [];
  if (!shorthand || isKey === isValue)
    return [{ ...place, length: word.length, text: newName, nameOffset: isKey ? 0 : undefined }];
  const expanded = file && conventionsOf(file).expandShorthand?.(view.sourceOf(path).slice(shorthand.start, at));
  if (expanded) {
    const [before, between, after, dropped = ''] = expanded;
    const upToValue = before + (isKey ? newName : word) + between;
    const [length, text] = [
      at + word.length + dropped.length - shorthand.start,
      upToValue + (isKey ? word : newName) + after,
    ];
    return [{ ...place, at: shorthand.start, length, text, nameOffset: (isKey ? before : upToValue).length }];
  }
  // `{ size }` becomes `{ width: size }` for the key, and `{ size: width }` for the variable.
  if (isKey) return [{ ...place, at: shorthand.start, length: 0, text: `${newName}: `, nameOffset: 0 }];
  return [{ ...place, at: at + word.length, length: 0, text: `: ${newName}`, nameOffset: isParameter ? undefined : 2 }];
}

function movesOf(family: ReadonlySet<CodeSymbol>, newName: string): Map<string, string> {
  const named = [...family].filter((symbol) => conventionsOf(symbol.file).namesItsFile?.(symbol));
  return new Map(
    named.flatMap(({ file: { path }, name }) => {
      const fileName = fileNameOf(path);
      return fileName.startsWith(`${name}.`)
        ? [[path, joinPath(folderOf(path), newName + fileName.slice(name.length))] as const]
        : [];
    }),
  );
}

async function leftAmong(
  resolver: Resolver,
  target: CodeSymbol,
  family: ReadonlySet<CodeSymbol>,
  rest: readonly Occurrence[],
): Promise<Leftover[]> {
  // The keys of typed literals add nothing to what their types allow.
  const members = [...family].filter(
    (symbol) => symbol === target || symbol.parent?.kind !== 'object' || !symbol.parent.declaration.context,
  );
  const mayMeanIt = ({ file, word, sites, links }: Occurrence) =>
    file?.language === target.file.language &&
    (word === target.name || accessorsOf(target).some(({ name }) => name === word)) &&
    (links.some((link) => !isMember(target) && linkedBy(resolver, file, link).isUnknown) ||
      sites.some(
        (site) =>
          !callsVariable(site) &&
          members.some(
            (member) =>
              !isCertain(useAt(resolver, member, file, site, resolver.resolve(file, site))?.evidence ?? 'resolved'),
          ),
      ));
  const possible: Leftover[] = [];
  const mentions: Occurrence[] = [];
  for (const occurrence of rest) {
    if (occurrence.kind || mayCrossLayers(resolver, target, occurrence)) mentions.push(occurrence);
    else if (isExplained(occurrence) && mayMeanIt(occurrence))
      possible.push({ ...occurrence, kind: 'possible', isProse: false });
    await pause();
  }
  return onePerLine([...possible.sort(byPlace), ...rankMentions(mentions, (word) => word === target.name)]);
}
