// Pairs the symbols of two versions, and says how each pair differs.
import { groupBy } from '../../base/collections.js';
import { fileNameOf } from '../../base/paths.js';
import { isTypeKind } from '../../facts/model.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { CodeNode } from '../nodes.js';
import type { Outline } from './outlines.js';

const CHANGE_KINDS = ['removed', 'signature', 'visibility', 'renamed', 'moved', 'body', 'added'] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface Change {
  kind: ChangeKind;
  /** The new version; the old one of what was removed. */
  symbol: Outline;
  previous: Outline | undefined;
}

/** Symbols with equal keys are the same symbol. An empty key matches nothing. */
type KeyOf = (symbol: Outline, home: string) => string;

/** A constructor may be named after its type, and a function is a method wherever it is put in one. */
const nameOf = ({ kind, name }: Outline) => (kind === 'constructor' ? kind : name);
const homeOf = ({ path, container }: Outline) => `${path}#${container}`;
const asHome = ({ path, container, name }: Outline) => `${path}#${container ? `${container}.` : ''}${name}`;
const holdsMembers = ({ kind }: Outline) =>
  kind !== 'file' && (isTypeKind(kind) || kind === 'module' || kind === 'variable');

/** Surest first. Under a key that is not `exact`, a pair counts only if it is the only one. */
const PASSES: readonly { keyOf: KeyOf; exact?: boolean }[] = [
  { keyOf: (each, home) => `${home} ${nameOf(each)} ${each.signatureKey} ${each.bodyKey}`, exact: true },
  { keyOf: (each, home) => `${home} ${nameOf(each)} ${each.signatureKey}`, exact: true },
  { keyOf: (each) => each.id, exact: true },
  { keyOf: (each, home) => `${home} ${nameOf(each)}` },
  { keyOf: (each, home) => `${home} ${nameOf(each)} ${each.bodyKey}` },
  {
    keyOf: (each) => `${fileNameOf(each.path)} ${each.container} ${each.name} ${each.signatureKey} ${each.bodyKey}`,
  },
  { keyOf: (each) => (each.container ? '' : `${each.kind} ${each.name} ${each.signatureKey}`) },
  { keyOf: (each) => each.likeness && `${each.name} ${each.likeness}` },
  { keyOf: (each, home) => each.likeness && `${home} ${each.kind} ${each.likeness}` },
  { keyOf: (each) => (each.kind === 'variable' || !each.likeness ? '' : `${each.kind} ${each.likeness}`) },
];

/** The most disruptive first, then by place. The members of a type go with it without being listed. */
export function changesBetween(before: readonly Outline[], after: readonly Outline[]): Change[] {
  const previousOf = new Map<Outline, Outline>();
  const paired = new Set<Outline>();
  /** Where the members of an old type are to be found now. */
  const newHomes = new Map<string, string>();
  const expectedHome = (old: Outline) => newHomes.get(homeOf(old)) ?? homeOf(old);
  const stageOf = (each: Outline) => (holdsMembers(each) ? Math.min(1, each.container.length) : 2);

  for (const stage of [0, 1, 2]) {
    const unpaired = (all: readonly Outline[]) => all.filter((each) => stageOf(each) <= stage && !paired.has(each));
    for (const { keyOf, exact } of PASSES) {
      const olds = groupBy(unpaired(before), (each) => keyOf(each, expectedHome(each)));
      for (const [key, news] of groupBy(unpaired(after), (each) => keyOf(each, homeOf(each)))) {
        const candidates = key ? (olds.get(key) ?? []) : [];
        if (!exact && (candidates.length !== 1 || news.length !== 1)) continue;
        news.forEach((symbol, i) => {
          const old = candidates[i];
          if (!old) return;
          previousOf.set(symbol, old);
          paired.add(symbol).add(old);
          if (holdsMembers(old)) newHomes.set(asHome(old), asHome(symbol));
        });
      }
    }
  }

  const changes: Change[] = [];
  const lone = (kind: ChangeKind, all: readonly Outline[]) => {
    const unpaired = all.filter((each) => !paired.has(each));
    const homes = new Set(unpaired.map(asHome));
    const isImplied = (each: Outline) => (each.kind === 'field' || each.kind === 'variant') && homes.has(homeOf(each));
    for (const symbol of unpaired)
      if (!isImplied(symbol)) changes.push({ kind, symbol, previous: kind === 'removed' ? symbol : undefined });
  };
  lone('removed', before);
  lone('added', after);
  for (const [symbol, previous] of previousOf) {
    const kind = kindOf(previous, symbol, expectedHome(previous));
    if (kind) changes.push({ kind, symbol, previous });
  }
  return changes.sort(
    (a, b) =>
      CHANGE_KINDS.indexOf(a.kind) - CHANGE_KINDS.indexOf(b.kind) ||
      Number(a.symbol.path > b.symbol.path) - Number(a.symbol.path < b.symbol.path) ||
      a.symbol.line - b.symbol.line,
  );
}

function kindOf(old: Outline, now: Outline, expectedHome: string): ChangeKind | undefined {
  if (nameOf(old) !== nameOf(now)) return 'renamed';
  if (expectedHome !== homeOf(now)) return 'moved';
  if (old.visibility !== now.visibility && old.shape === now.shape) return 'visibility';
  if (old.signatureKey !== now.signatureKey || old.kind !== now.kind) return 'signature';
  return old.bodyKey === now.bodyKey ? undefined : 'body';
}

/** The names by which code that has not changed knows the changed symbols. */
export const formerNames = (changes: readonly Change[]): string[] => [
  ...new Set(
    changes.flatMap(({ kind, symbol, previous = symbol }) =>
      kind === 'added' || previous.kind === 'file' || previous.kind === 'route' ? [] : previous.name,
    ),
  ),
];

/** Whether a symbol now takes or gives something else, so that its users may have to follow. */
export const isReshaped = ({ kind, symbol, previous }: Change): boolean =>
  previous !== undefined &&
  (symbol.shape !== previous.shape || (kind === 'signature' && symbol.kind !== previous.kind));

export const isLoss = ({ kind }: Change): boolean => ['removed', 'renamed', 'moved', 'visibility'].includes(kind);

/** In the newer version. Undefined for what was removed, and for a file's top-level code. */
export const changedSymbolOf = (resolver: Resolver, { kind, symbol }: Change): CodeSymbol | undefined =>
  kind === 'removed' ? undefined : resolver.file(symbol.path)?.symbolAt(symbol.index);

/** A file stands for its top-level code. */
export const changedNodesOf = (resolver: Resolver, changes: readonly Change[]): CodeNode[] =>
  changes
    .filter(({ kind }) => kind !== 'removed')
    .flatMap((change) => changedSymbolOf(resolver, change) ?? resolver.file(change.symbol.path) ?? []);
