// The tiers of a context capsule, and how they share its budget.
import { NEIGHBOUR_TIERS } from './neighbours.js';

export const TIERS = ['target', 'lore', ...NEIGHBOUR_TIERS] as const;
export type Tier = (typeof TIERS)[number];

export const INTENTS = ['inspect', 'modify', 'debug'] as const;
export type Intent = (typeof INTENTS)[number];

/** The tiers take turns in this order. One that stands twice gets two items in each round. */
const TURNS: Record<Intent, readonly Tier[]> = {
  inspect: [
    'lore',
    'target',
    'target',
    'direct_callees',
    'direct_callees',
    'types',
    'framework',
    'direct_callers',
    'implementations',
    'relevant_tests',
  ],
  modify: [
    'lore',
    'target',
    'direct_callers',
    'direct_callers',
    'implementations',
    'relevant_tests',
    'framework',
    'types',
    'direct_callees',
  ],
  debug: [
    'lore',
    'target',
    'direct_callees',
    'direct_callees',
    'direct_callers',
    'direct_callers',
    'framework',
    'implementations',
    'relevant_tests',
    'types',
  ],
};

/** Tests are much alike, so beyond the first few they get only a share of the budget, even if the rest is unused. */
const FEW_TESTS = 5;
const TESTS_SHARE = 0.2;

/** The tokens of a tier's item at an index; undefined past its end. */
export type CostOf = (tier: Tier, index: number) => number | undefined;

/** How many items of each tier fit a budget, and their tokens. */
export function shareBudget(
  intent: Intent,
  budget: number,
  costOf: CostOf,
): { counts: Map<Tier, number>; tokens: number } {
  const counts = new Map<Tier, number>();
  let tokens = 0;
  let testTokens = 0;
  for (let before = -1; before !== tokens;) {
    before = tokens;
    for (const tier of TURNS[intent]) {
      const count = counts.get(tier) ?? 0;
      const cost = costOf(tier, count);
      if (cost === undefined || tokens + cost > budget) continue;
      if (tier === 'relevant_tests') {
        if (count >= FEW_TESTS && testTokens + cost > TESTS_SHARE * budget) continue;
        testTokens += cost;
      }
      counts.set(tier, count + 1);
      tokens += cost;
    }
  }
  return { counts, tokens };
}
