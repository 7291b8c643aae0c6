// Chooses what a context capsule holds: which lines of the target, and which neighbours, for a budget of tokens.
// How an item reads, and so what it costs, is up to the caller's `ItemForm`.
import { memoised } from '../../base/memo.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';
import { fileOf, isSymbol, membersOf, type CodeNode } from '../nodes.js';
import { TIERS, shareBudget, type Intent, type Tier } from './capsule.js';
import { excerptsOf, type ExcerptRange } from './excerpts.js';
import type { Reached } from './impact.js';
import { NEIGHBOUR_TIERS, neighboursOf } from './neighbours.js';
import type { LineRange } from './node-lines.js';

export const DEFAULT_TOKENS = 2000;
/** How many sites are resolved for each token of the budget, and for a tier that is asked for alone. */
const SITES_PER_TOKEN = 0.5;
const TIER_SITES = 100_000;
/** What a target that is over the budget leaves to its neighbours. */
const NEIGHBOURS_SHARE = 0.4;
const MAX_MORE_LINES = 8;

/** Where a neighbour uses the target. */
export interface Use {
  file: CodeFile;
  at: number;
  /** Further lines of that file on which it does. */
  moreLines: number[];
}

/** Makes the items of an answer, and prices them. */
export interface ItemForm<Item> {
  source(run: LineRange): Item;
  member(symbol: CodeSymbol): Item;
  user(step: Reached, use: Use): Item;
  used(step: Reached, symbol: CodeSymbol): Item;
  /** For one item, or for all the runs of the target's source. */
  tokensOf(tier: Tier, items: readonly Item[]): number;
}

export interface Omitted {
  tier: Tier;
  reason: 'budget_exhausted' | 'search_limit';
  /** Items; lines for the target; files for a search that was cut. */
  count: number;
}

/** All that a capsule could hold beside its target. Items are made only when wanted, since that reads their files. */
export interface Candidates<Item> {
  byTier: Map<Tier, (() => Item)[]>;
  unsearched: Omitted[];
}

export interface Choice<Item> {
  tiers: Partial<Record<Tier, Item[]>>;
  tokens: number;
  omitted: Omitted[];
}

interface SearchOptions {
  maxHops: number;
  /** Undefined where one tier is wanted whole. */
  maxTokens: number | undefined;
  signal: AbortSignal;
}

/** Finds the target's neighbours, with an effort that suits the budget. The `lore` tier is for the caller to add. */
export async function candidatesFor<Item>(
  resolver: Resolver,
  target: CodeNode,
  form: ItemForm<Item>,
  { maxHops, maxTokens, signal }: SearchOptions,
): Promise<Candidates<Item>> {
  const sites = maxTokens === undefined ? TIER_SITES : Math.max(maxTokens, DEFAULT_TOKENS) * SITES_PER_TOKEN;
  const { tiers, unsearched } = await neighboursOf(resolver, target, { maxHops, sites, signal });
  // What uses the target is shown by its line of use, and the rest by its declaration.
  const itemOf = (tier: Tier, step: Reached) =>
    isTierOfUsers(tier) || !isSymbol(step.node) ? form.user(step, useOf(step)) : form.used(step, step.node);
  return {
    byTier: new Map(NEIGHBOUR_TIERS.map((tier) => [tier, tiers[tier].map((step) => () => itemOf(tier, step))])),
    unsearched: unsearched ? [{ tier: 'direct_callers', reason: 'search_limit', count: unsearched }] : [],
  };
}

export const isTierOfUsers = (tier: Tier): boolean => tier === 'direct_callers' || tier === 'relevant_tests';

function useOf({ edge: { file, at }, edges }: Reached): Use {
  const others = new Set(edges.filter((edge) => edge.file === file).map((edge) => file.facts.lineAt(edge.at)));
  others.delete(file.facts.lineAt(at));
  return { file, at, moreLines: [...others].sort((a, b) => a - b).slice(0, MAX_MORE_LINES) };
}

/** Gives the choice for any budget. It may be asked for several, and makes each item once. */
export function capsuleChooser<Item>(
  resolver: Resolver,
  range: ExcerptRange,
  { byTier, unsearched }: Candidates<Item>,
  form: ItemForm<Item>,
  intent: Intent,
): (budget: number) => Choice<Item> {
  const { target } = range;
  const sourceItems = (runs: readonly LineRange[]) => runs.map((run) => form.source(run));
  const excerpts = excerptsOf(range, (runs) => form.tokensOf('target', sourceItems(runs)));
  const priced = (tier: Tier, item: Item) => ({ item, cost: form.tokensOf(tier, [item]) });
  const members = membersOf(resolver, target).map((member) => ({ member, make: () => form.member(member) }));
  // A prototype has the documentation and the default arguments.
  const prototypes = isSymbol(target) ? [resolver.describingPartOf(target)].filter((part) => part !== target) : [];
  const others = [...prototypes.map((member) => ({ member, make: () => form.member(member) })), ...members];
  const made = new Map(TIERS.map((tier) => [tier, memoised((make: () => Item) => priced(tier, make()))]));

  /** What the source gets before the neighbours have their turn. */
  const reserved = (budget: number) => {
    const share = budget * (1 - NEIGHBOURS_SHARE);
    const start = excerpts.within(share);
    if (start.linesLeft === 0) return start;
    // The members' signatures tell more about a long type than its first lines do.
    return excerpts.allCode(budget) ?? (members.length ? excerpts.within(share / 3) : start);
  };

  return (budget) => {
    const shown = reserved(budget);
    const unshown = others.filter(({ member }) => member.file !== fileOf(target) || !shown.has(member.startLine));
    const lists = new Map(byTier).set(
      'target',
      unshown.map(({ make }) => make),
    );
    const pricedAt = (tier: Tier, index: number) => {
      const make = lists.get(tier)?.[index];
      return make && made.get(tier)?.(make);
    };
    const { counts, tokens } = shareBudget(intent, budget - shown.cost, (tier, index) => pricedAt(tier, index)?.cost);
    const lead = excerpts.within(budget - tokens);
    const tiers: Choice<Item>['tiers'] = {};
    const omitted: Omitted[] = [];
    for (const tier of TIERS) {
      const count = counts.get(tier) ?? 0;
      const chosen = Array.from({ length: count }, (_, index) => pricedAt(tier, index) ?? []).flat();
      const items = chosen.map(({ item }) => item);
      tiers[tier] = tier === 'target' ? [...sourceItems(lead.runs), ...items] : items;
      const left = (tier === 'target' && lead.linesLeft) || (lists.get(tier)?.length ?? 0) - count;
      if (left) omitted.push({ tier, reason: 'budget_exhausted', count: left });
    }
    return { tiers, tokens: tokens + lead.cost, omitted: [...omitted, ...unsearched] };
  };
}
