import { z } from 'zod';
import { SEARCH_THRESHOLD } from '../../lore/model.js';
import { pageOfLore } from '../lore/answers.js';
import { queryArgument, realmArgument, thresholdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { loreListText } from '../lore/text.js';
import { pageArguments } from '../paging.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 20;

export const semanticSearchLores = defineTool({
  name: 'semantic_search_lores',
  title: 'Search lore by meaning',
  description: 'Find saved notes (lore) that mean what the query means, in whatever words.',
  toolset: 'lore-admin',
  input: z.strictObject({
    query: queryArgument,
    realm_path: realmArgument,
    threshold: thresholdArgument(SEARCH_THRESHOLD),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const service = await loreService(context);
    const found = await service.find(args.query, 'semantic', args, args.threshold);
    return pageOfLore(context, service, found, { ...args, defaultLimit: DEFAULT_LIMIT });
  },
  text: loreListText,
});
