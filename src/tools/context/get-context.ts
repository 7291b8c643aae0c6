import { z } from 'zod';
import { INTENTS, TIERS, shareBudget, type Intent, type Tier } from '../../graph/context/capsule.js';
import { NEIGHBOUR_TIERS, neighboursOf } from '../../graph/context/neighbours.js';
import { estimateTokens } from '../../graph/context/tokens.js';
import { fileOf, idOf, membersOf, nameInUses, type CodeNode } from '../../graph/nodes.js';
import { snapshotArgument } from '../arguments.js';
import { loreAbout } from '../lore/related.js';
import { USUAL_CHARS, pageArguments, paged, remembering } from '../paging.js';
import { withSource } from '../source.js';
import { symbolArguments } from '../symbols.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';
import {
  declarationItem,
  isSourcePart,
  itemOf,
  itemText,
  loreItem,
  neighbourItems,
  sourceText,
  type Item,
} from './capsule-items.js';
import { excerptRange, excerptsOf, type ExcerptRange } from './excerpts.js';
import { nodeFor } from './target.js';

const DEFAULT_TOKENS = 2000;
const DEFAULT_LIMIT = 50;
/** How many sites are resolved for each token of the budget, and for a tier that is asked for alone. */
const SITES_PER_TOKEN = 0.5;
const TIER_SITES = 100_000;
/** What a target that is over the budget leaves to its neighbours. */
const NEIGHBOURS_SHARE = 0.4;

const input = z.strictObject({
  ...symbolArguments,
  intent: z.enum(INTENTS).default('inspect').describe('modify favours callers and tests'),
  max_tokens: z.int().min(1).default(DEFAULT_TOKENS),
  max_hops: z.int().min(1).max(5).default(1),
  tier: z.enum(TIERS).optional().describe('Fetch one omitted tier, paged'),
  snapshot: snapshotArgument,
  ...pageArguments(DEFAULT_LIMIT),
});

interface Omitted {
  tier: Tier;
  reason: 'budget_exhausted' | 'search_limit';
  /** Items; lines for the target; files for a search that was cut. */
  count: number;
}

interface Capsule {
  symbol: string;
  tiers: Partial<Record<Tier, Item[]>>;
  estimated_tokens: number;
  estimated_artifact_tokens: number;
  truncated: boolean;
  omitted: Omitted[];
  next_offset?: number | undefined;
}

/** All that a capsule could hold. Items are made only when they are wanted, since that reads their files. */
interface Material extends ExcerptRange {
  offers: Map<Tier, (() => Item)[]>;
  unsearched: Omitted[];
}

export const getContext = defineTool({
  name: 'get_context',
  title: 'Get context for a symbol',
  description:
    "Get a symbol's source with what it calls, its callers' lines, types, implementations and tests, within a token budget. Use it before reading files or editing.",
  useFor: 'all that is needed to understand or change a symbol',
  toolset: 'context',
  input,
  run: (args, context) =>
    context.ask(async (code) => {
      const material = await gather(code, args, context);
      if (args.tier) return oneTier(code, material, args.tier, args, context);
      const chars = args.max_tokens <= DEFAULT_TOKENS ? USUAL_CHARS : Infinity;
      const fill = filler(code, material, args.intent);
      const fits = (capsule: Capsule) => context.fits(capsule, chars);
      let capsule = fill(args.max_tokens);
      for (let budget = capsule.estimated_tokens; budget > 0 && !fits(capsule);)
        capsule = fill((budget = Math.floor(0.9 * budget)));
      return measured(capsule, context);
    }, args.snapshot),
  text,
});

async function gather(code: Code, args: z.output<typeof input>, context: ToolContext): Promise<Material> {
  const { signal } = context;
  const target = await nodeFor(code, args);
  await context.countFilesOutside(code, [nameInUses(target)]);
  const sites = args.tier ? TIER_SITES : Math.max(args.max_tokens, DEFAULT_TOKENS) * SITES_PER_TOKEN;
  const { tiers, unsearched } = await neighboursOf(code.resolver, target, { maxHops: args.max_hops, sites, signal });
  const itemFor = neighbourItems(code.view);
  const offers: Material['offers'] = new Map();
  const lore = await loreAbout(context, code, [idOf(target)]);
  offers.set(
    'lore',
    lore.map((each) => () => loreItem(each)),
  );
  for (const tier of NEIGHBOUR_TIERS)
    offers.set(
      tier,
      tiers[tier].map((step) => () => itemFor(tier, step)),
    );
  return {
    ...excerptRange(target, args.line),
    offers,
    unsearched: unsearched ? [{ tier: 'direct_callers', reason: 'search_limit', count: unsearched }] : [],
  };
}

/** Gives the capsule for any budget. */
function filler({ view, resolver }: Code, material: Material, intent: Intent): (budget: number) => Capsule {
  const { target, offers } = material;
  const excerpts = excerptsOf(view, material);
  const priced = (tier: Tier, item: Item) => ({ item, cost: estimateTokens(itemText(tier, item)) + 1 });
  const members = membersOf(resolver, target).map((member) => ({ member, offer: () => declarationItem(view, member) }));
  const made = new Map(TIERS.map((tier) => [tier, remembering((offer: () => Item) => priced(tier, offer()))]));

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
    const unshown = members.filter(({ member }) => member.file !== fileOf(target) || !shown.has(member.startLine));
    const lists = new Map(offers).set(
      'target',
      unshown.map(({ offer }) => offer),
    );
    const pricedAt = (tier: Tier, index: number) => {
      const offer = lists.get(tier)?.[index];
      return offer && made.get(tier)?.(offer);
    };
    const { counts, tokens } = shareBudget(intent, budget - shown.cost, (tier, index) => pricedAt(tier, index)?.cost);
    const lead = excerpts.within(budget - tokens);
    const tiers: Capsule['tiers'] = {};
    const omitted: Omitted[] = [];
    for (const tier of TIERS) {
      const count = counts.get(tier) ?? 0;
      const items = Array.from({ length: count }, (_, index) => pricedAt(tier, index)?.item ?? []).flat();
      tiers[tier] = tier === 'target' ? [...lead.parts, ...items] : items;
      const left = (tier === 'target' && lead.linesLeft) || (lists.get(tier)?.length ?? 0) - count;
      if (left) omitted.push({ tier, reason: 'budget_exhausted', count: left });
    }
    return capsuleOf(target, tiers, tokens + lead.cost, [...omitted, ...material.unsearched]);
  };
}

function oneTier(
  code: Code,
  material: Material,
  tier: Tier,
  args: z.output<typeof input>,
  context: ToolContext,
): Capsule {
  const { target, first, last, offers, unsearched } = material;
  const holding = (items: Item[]) => {
    const tokens = estimateTokens(lines(items.map((item) => itemText(tier, item))));
    const isCut = tier === 'direct_callers' || tier === 'relevant_tests';
    return capsuleOf(target, { [tier]: items }, tokens, isCut ? unsearched : []);
  };
  const made = remembering((offer: () => Item) => offer());
  if (tier !== 'target') {
    const request = { ...args, defaultLimit: DEFAULT_LIMIT };
    const page = paged(context, request, (part) => holding(part.list(offers.get(tier) ?? [], made)));
    return measured({ ...page, truncated: page.truncated || page.next_offset !== undefined }, context);
  }
  // Here the offset counts lines.
  const from = Math.min(last, first + (args.offset ?? 0));
  const range = { view: code.view, file: fileOf(target), first: from, last };
  const { next_line, ...capsule } = withSource(context, range, (source) => ({
    ...holding([{ ...itemOf(target, source), line_number: from, end_line: last }]),
    next_offset: last,
  }));
  return measured(
    { ...capsule, truncated: next_line !== undefined, next_offset: next_line && next_line - first },
    context,
  );
}

function capsuleOf(target: CodeNode, tiers: Capsule['tiers'], tokens: number, omitted: Omitted[]): Capsule {
  return {
    symbol: idOf(target),
    tiers,
    estimated_tokens: tokens,
    // It holds the place of the real figure while the answer is fitted.
    estimated_artifact_tokens: Number.MAX_SAFE_INTEGER,
    truncated: omitted.length > 0,
    omitted,
  };
}

function measured(capsule: Capsule, { services }: ToolContext): Capsule {
  const sent = services.settings.format === 'json' ? JSON.stringify(capsule) : text(capsule);
  return { ...capsule, estimated_artifact_tokens: estimateTokens(sent) };
}

/** The tiers whose emptiness is worth saying, since it decides how safe a change is. */
const TOLD_IF_EMPTY: readonly Tier[] = ['direct_callers', 'relevant_tests'];

function text(capsule: Capsule): string {
  const { tiers, omitted } = capsule;
  const parts = tiers.target?.filter(isSourcePart) ?? [];
  const members = tiers.target?.slice(parts.length);
  const tierText = (tier: Tier, items: readonly Item[] = []) => items.map((item) => itemText(tier, item));
  const omittedText = ({ tier, reason, count }: Omitted) => {
    if (reason === 'search_limit')
      return `${plural(count, 'more file')} may use it: pass tier "${tier}" or use find_callers`;
    if (tier !== 'target') return `${count} ${tier}: pass tier "${tier}"`;
    const nextLines = parts.flatMap(({ next_line }) => next_line ?? []);
    if (nextLines.length === 0) return `${plural(count, 'member')}: use get_symbol`;
    return `${plural(count, 'line')}: use get_symbol with start_line ${nextLines.join(' or ')}`;
  };
  const isEmpty = (tier: Tier) =>
    tiers[tier]?.length === 0 && !omitted.some((each) => each.tier === tier || each.reason === 'search_limit');
  const empty = TIERS.filter((tier) => isEmpty(tier) && (parts.length === 0 || TOLD_IF_EMPTY.includes(tier)));
  return lines(
    sourceText(parts) || capsule.symbol,
    section('members', tierText('target', members)),
    TIERS.map((tier) => tier !== 'target' && section(tier, tierText(tier, tiers[tier]))),
    empty.length > 0 && `none found: ${empty.join(', ')}`,
    section('omitted', omitted.map(omittedText)),
    moreText(capsule),
  );
}
