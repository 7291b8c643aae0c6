import { z } from 'zod';
import { memoised } from '../../base/memo.js';
import {
  DEFAULT_TOKENS,
  candidatesFor,
  capsuleChooser,
  isTierOfUsers,
  type Candidates,
  type Choice,
  type Omitted,
} from '../../graph/context/capsule-choice.js';
import { INTENTS, TIERS, type Tier } from '../../graph/context/capsule.js';
import { excerptRange, type ExcerptRange } from '../../graph/context/excerpts.js';
import { estimateTokens } from '../../graph/context/tokens.js';
import { fileOf, idOf, nameInUses, type CodeNode } from '../../graph/nodes.js';
import { snapshotArgument } from '../arguments.js';
import { loreAbout } from '../lore/related.js';
import { mentionFieldsFor, mentionsText, type MentionFields } from '../mentions.js';
import { USUAL_CHARS, pageArguments, paged } from '../paging.js';
import { withSource } from '../source.js';
import { symbolArguments } from '../symbols.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';
import { isSourcePart, itemForm, itemOf, itemText, loreItem, sourceText, type Item } from './capsule-items.js';
import { nodeFor } from './target.js';

const DEFAULT_LIMIT = 50;

const input = z.strictObject({
  ...symbolArguments,
  intent: z.enum(INTENTS).default('inspect').describe('modify favours callers and tests'),
  max_tokens: z.int().min(1).default(DEFAULT_TOKENS),
  max_hops: z.int().min(1).max(5).default(1),
  tier: z.enum(TIERS).optional().describe('Fetch one omitted tier, paged'),
  snapshot: snapshotArgument,
  ...pageArguments(DEFAULT_LIMIT),
});

interface Capsule extends Partial<MentionFields> {
  symbol: string;
  tiers: Partial<Record<Tier, Item[]>>;
  estimated_tokens: number;
  estimated_artifact_tokens: number;
  truncated: boolean;
  omitted: Omitted[];
  next_offset?: number | undefined;
}

export const getContext = defineTool({
  name: 'get_context',
  title: 'Get context for a symbol',
  description:
    "Get a symbol's source with what it calls, its callers' lines, types, implementations and tests, within a token budget. Use it before reading files or editing.",
  useFor: 'a symbol with its callers, callees, types and tests, before you change it',
  isEssential: true,
  toolset: 'context',
  input,
  run: (args, context) =>
    context.ask(async (code) => {
      const range = excerptRange(await nodeFor(code, args), args.line);
      const { target } = range;
      await context.countFilesOutside(code, [nameInUses(target)]);
      const form = itemForm(code.resolver, range);
      const search = {
        maxHops: args.max_hops,
        maxTokens: args.tier ? undefined : args.max_tokens,
        signal: context.signal,
      };
      const candidates = await candidatesFor(code.resolver, target, form, search);
      const lore = await loreAbout(context, code, [idOf(target)]);
      candidates.byTier.set(
        'lore',
        lore.map((each) => () => loreItem(each)),
      );
      if (args.tier) return oneTier(code, { ...range, ...candidates }, args.tier, args, context);
      const choose = capsuleChooser(code.resolver, range, candidates, form, args.intent);
      const mentionFields = await mentionFieldsFor(code, [target], context);
      const withMentions = (capsule: Capsule): Capsule => {
        const whole = { ...capsule, ...mentionFields() };
        return context.fits(whole) ? whole : { ...whole, mentions: [] };
      };
      const fill = (budget: number) => withMentions(capsuleOf(target, choose(budget)));
      const chars = args.max_tokens <= DEFAULT_TOKENS ? USUAL_CHARS : Infinity;
      const fits = (capsule: Capsule) => context.fits(capsule, chars);
      let capsule = fill(args.max_tokens);
      for (let budget = capsule.estimated_tokens; budget > 0 && !fits(capsule);)
        capsule = fill((budget = Math.floor(0.9 * budget)));
      return measured(capsule, context);
    }, args.snapshot),
  text,
});

function oneTier(
  code: Code,
  { target, first, last, byTier, unsearched }: ExcerptRange & Candidates<Item>,
  tier: Tier,
  args: z.output<typeof input>,
  context: ToolContext,
): Capsule {
  const holding = (items: Item[]) => {
    const tokens = estimateTokens(lines(items.map((item) => itemText(tier, item))));
    return capsuleOf(target, { tiers: { [tier]: items }, tokens, omitted: isTierOfUsers(tier) ? unsearched : [] });
  };
  const made = memoised((make: () => Item) => make());
  if (tier !== 'target') {
    const request = { ...args, defaultLimit: DEFAULT_LIMIT };
    const page = paged(context, request, (part) => holding(part.list(byTier.get(tier) ?? [], made)));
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

function capsuleOf(target: CodeNode, { tiers, tokens, omitted }: Choice<Item>): Capsule {
  return {
    symbol: idOf(target),
    tiers,
    estimated_tokens: tokens,
    // The widest possible figure, so that the real one cannot make a fitted answer too long.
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
  const { tiers, omitted, mentions = [], mentions_total = 0 } = capsule;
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
    mentionsText({ mentions, mentions_total }),
    section('omitted', omitted.map(omittedText)),
    moreText(capsule),
  );
}
