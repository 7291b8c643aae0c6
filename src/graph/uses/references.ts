// Sorts every place that has a symbol's name into four lists. What is neither known to mean the symbol nor known to mean
// something else is shown, so a gap in the resolver costs precision and never a use.
import { LRUCache } from 'lru-cache';
import { cached } from '../../base/cache.js';
import { sortedBySigns } from '../../base/signs.js';
import { pause } from '../../base/slices.js';
import type { Evidence } from '../../facts/evidence.js';
import { Flag, calledNameOf, isFunctionKind, isTypeKind } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { conventionsOf } from '../../languages/conventions.js';
import { accessorsOf, type CodeFile, type CodeSymbol, type Resolver } from '../../resolve/index.js';
import { declarationsOf, isMember, partsAndConstructorsOf } from '../nodes.js';
import { allUsesOf } from './callers.js';
import { namesOf } from './candidates.js';
import { byPlace, isShown, rankMentions, type Mention } from './mentions.js';
import { isExplained, linkedBy, linksNaming, occurrencesOf, type Occurrence, type Place } from './occurrences.js';
import { isCertain, isExportedBy, type Use } from './search.js';
import { otherSpellingsOf } from './spellings.js';

/** Where one place has several, the earliest describes it. */
export const ROLES = ['definition', 'write', 'implementation', 'call', 'type', 'import', 'read'] as const;
export type ReferenceRole = (typeof ROLES)[number];

export interface Reference extends Place {
  file: CodeFile;
  role: ReferenceRole;
  evidence: Evidence;
}

export interface References {
  references: Reference[];
  possible: Reference[];
  mentions: Mention[];
  namesakes: Occurrence[];
  notSearched: number;
}

/** Paging asks again. */
const recentOf = cached<Resolver, LRUCache<CodeSymbol, References>>(() => new LRUCache({ max: 2 }));

export async function referencesTo(resolver: Resolver, symbol: CodeSymbol, signal?: AbortSignal): Promise<References> {
  const target = symbol.primary;
  const found = recentOf(resolver).get(target) ?? (await sortOccurrences(resolver, target, signal));
  if (found.notSearched === 0) recentOf(resolver).set(target, found);
  return found;
}

async function sortOccurrences(resolver: Resolver, target: CodeSymbol, signal?: AbortSignal): Promise<References> {
  const uses = await allUsesOf(resolver, target);
  const remote = new Set(
    uses.filter(({ isRemote }) => isRemote).map(({ file, site }) => keyOf({ path: file.path, at: site.at })),
  );
  const all = [
    ...declaringPlaces(resolver, target),
    ...uses.map((use) => referenceOf(use, target)),
    ...(await linkingPlaces(resolver, target)),
  ];
  const known = new Map<string, Reference>();
  for (const reference of all) {
    const other = known.get(keyOf(reference));
    if (!other || weightOf(reference) < weightOf(other)) known.set(keyOf(reference), reference);
  }
  const words = [target.name, ...otherSpellingsOf(target).map(({ word }) => word)];
  const { occurrences, notSearched } = await occurrencesOf(resolver, words, {
    source: 'all',
    isWanted: isShown,
    signal,
  });
  const mentions: Occurrence[] = [];
  const namesakes: Occurrence[] = [];
  for (const occurrence of occurrences) {
    if (known.has(keyOf(occurrence))) continue;
    if (occurrence.kind || mayCrossLayers(resolver, target, occurrence)) mentions.push(occurrence);
    else if (occurrence.word === target.name) namesakes.push(occurrence);
    await pause(signal);
  }
  const inOrder = sortedBySigns([...known.values()].sort(byPlace), (each) => [
    !isCertain(each.evidence) && remote.has(keyOf(each)),
    each.file !== target.file,
    each.file.language.isTestPath(each.path),
  ]);
  return {
    references: inOrder.filter(({ evidence }) => isCertain(evidence)),
    possible: inOrder.filter(({ evidence }) => !isCertain(evidence)),
    mentions: rankMentions(mentions, (word) => word === target.name),
    namesakes: namesakes.sort(byPlace),
    notSearched,
  };
}

const keyOf = ({ path, at }: Pick<Place, 'path' | 'at'>) => `${at} ${path}`;

const weightOf = ({ evidence, role }: Reference) => (isCertain(evidence) ? 0 : ROLES.length) + ROLES.indexOf(role);

function referenceAt(file: CodeFile, at: number, role: ReferenceRole, evidence: Evidence): Reference {
  const { line, column } = file.facts.positionAt(at);
  return { path: file.path, at, line, column, file, role, evidence };
}

function referenceOf({ file, site, evidence, resolution }: Use, target: CodeSymbol): Reference {
  const accessors = accessorsOf(target).filter(
    ({ name }) => name === site.name && (site.kind === 'call' || name !== target.name),
  );
  const takesValue =
    'args' in site.expr
      ? conventionsOf(file).readsByCalling
        ? calledNameOf(site.expr) !== site.name
        : site.expr.args.length > 0
      : accessors[0]?.declaration.parameters.length;
  const isData = target.kind === 'property' || target.is(Flag.Setter);
  const isAccess = isData && site.kind === 'call' && conventionsOf(file).readsByCalling;
  const role =
    accessors.length === 0 && !isAccess
      ? roleOf(resolution.isRead ? 'reference' : site.kind, target)
      : takesValue
        ? 'write'
        : 'read';
  return referenceAt(file, site.at, role, evidence);
}

function roleOf(kind: Use['site']['kind'], target: CodeSymbol): ReferenceRole {
  if (kind === 'call' || kind === 'decorator') return 'call';
  if (kind === 'write' || kind === 'key') return 'write';
  if (kind === 'supertype') return 'implementation';
  return kind === 'type' || (kind !== 'reference' && isTypeKind(target.kind)) ? 'type' : 'read';
}

/** Its own declarations, those that override it, and those that it overrides. */
function declaringPlaces(resolver: Resolver, target: CodeSymbol): Reference[] {
  const parts = isTypeKind(target.kind) ? partsAndConstructorsOf(resolver, target) : resolver.partsOf(target);
  const at = (role: ReferenceRole, evidence: Evidence) => (symbol: CodeSymbol) =>
    declarationsOf(symbol.primary).map(({ file, declaration }) => {
      const isAssignment =
        role === 'definition' &&
        declaration !== symbol.primary.declaration &&
        !isFunctionKind(declaration.kind) &&
        !isTypeKind(declaration.kind);
      return referenceAt(file, declaration.nameAt, isAssignment ? 'write' : role, evidence);
    });
  const own = [...new Set([target, ...parts])].flatMap(at('definition', 'resolved'));
  if (!isMember(target)) return own;
  return [
    ...own,
    ...resolver.implementationsOf(target).flatMap(at('implementation', 'resolved')),
    ...resolver.overriddenBy(target).flatMap(at('definition', 'dispatch')),
  ];
}

/** The imports and exports of it, under any name. */
async function linkingPlaces(resolver: Resolver, target: CodeSymbol): Promise<Reference[]> {
  const places: Reference[] = [];
  const filter = { language: target.file.language };
  for (const [name, files] of await namesOf(resolver, target, filter)) {
    for (const file of files ?? resolver.filesUsing(name, Role.Imports, filter)) {
      for (const [at, link] of linksNaming(file, name)) {
        const { symbols, isUnknown } = linkedBy(resolver, file, link);
        const meansIt = symbols.includes(target) || (name === target.name && isExportedBy(resolver, target, symbols));
        const mayMeanIt = isUnknown && name === target.name && !isMember(target);
        if ((meansIt || mayMeanIt) && resolver.view.sourceOf(file.path).startsWith(name, at))
          places.push(referenceAt(file, at, 'import', meansIt ? 'resolved' : 'name_candidate'));
      }
      await pause();
    }
  }
  return places;
}

/** Data goes from one language or layer to another by its name alone, which no resolver follows. */
export function mayCrossLayers(resolver: Resolver, target: CodeSymbol, occurrence: Occurrence): boolean {
  const { file, word, sites } = occurrence;
  if (!file || !isExplained(occurrence)) return false;
  const [isOtherLanguage, isOtherSpelling] = [file.language !== target.file.language, word !== target.name];
  if (isOtherLanguage && isOtherSpelling) return true;
  return (isOtherLanguage || isOtherSpelling) && sites.some((site) => resolver.resolve(file, site).hasUnknownReceiver);
}

/** What a namesake means, if that is a symbol. */
export function symbolAt(resolver: Resolver, { file, sites, declarations, links }: Occurrence): CodeSymbol | undefined {
  if (!file) return undefined;
  return (
    sites.flatMap((site) => resolver.resolve(file, site).targets)[0] ??
    declarations[0]?.primary ??
    links.flatMap((link) => linkedBy(resolver, file, link).symbols)[0]
  );
}
