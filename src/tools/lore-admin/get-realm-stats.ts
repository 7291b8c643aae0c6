import { z } from 'zod';
import { realmArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { tally } from '../statistics.js';
import { lines, pairsText } from '../text.js';
import { defineTool } from '../tool.js';

export const getRealmStats = defineTool({
  name: 'get_realm_stats',
  title: 'Get realm statistics',
  description: "Count a repository's saved notes (lore) by type, status, province, sigil and anchor state.",
  toolset: 'lore-admin',
  input: z.strictObject({ realm_path: realmArgument }),
  async run(args, context) {
    const service = await loreService(context);
    const { realm, all, lores, relations } = await service.contentsOf(args.realm_path);
    const confidence = lores.reduce((sum, lore) => sum + lore.confidence, 0) / (lores.length || 1);
    return {
      realm: { id: realm.id, name: realm.name, path: realm.path },
      total_lores: lores.length,
      archived_lores: all.length - lores.length,
      relations,
      average_confidence: Math.round(10 * confidence) / 10,
      by_type: tally(lores.map(({ type }) => type)),
      by_status: tally(all.map(({ status }) => status)),
      by_anchor_state: tally(lores.flatMap(({ anchors }) => anchors.map(({ state }) => state))),
      by_province: commonest(lores.flatMap(({ provinces }) => provinces)),
      provinces_total: new Set(lores.flatMap(({ provinces }) => provinces)).size,
      by_sigil: commonest(lores.flatMap(({ sigils }) => sigils)),
      sigils_total: new Set(lores.flatMap(({ sigils }) => sigils)).size,
    };
  },
  text: ({ realm, ...figures }) =>
    lines(
      `${realm.name} ${realm.path}`,
      Object.entries(figures).map(
        ([name, value]) =>
          `${name.replaceAll('_', ' ')}: ${typeof value === 'number' ? value : pairsText(value) || 'none'}`,
      ),
    ),
});

/** It sorts again, since an object lists keys such as `2024` first. */
const commonest = (labels: string[]) =>
  Object.fromEntries(
    Object.entries(tally(labels))
      .sort(([, a], [, b]) => b - a)
      .slice(0, 20),
  );
