import { z } from 'zod';
import { SIMILAR_THRESHOLD } from '../../lore/model.js';
import { pageOfLore } from '../lore/answers.js';
import { loreIdArgument, thresholdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { loreListText } from '../lore/text.js';
import { pageArguments } from '../paging.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 10;

export const findSimilarLores = defineTool({
  name: 'find_similar_lores',
  title: 'Find similar lore',
  description: 'Find the saved notes (lore) of the same realm that are close in meaning to one.',
  toolset: 'lore-admin',
  input: z.strictObject({
    lore_id: loreIdArgument,
    threshold: thresholdArgument(SIMILAR_THRESHOLD),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const service = await loreService(context);
    const found = await service.similar(args.lore_id, args.threshold);
    return pageOfLore(context, service, found, { ...args, defaultLimit: DEFAULT_LIMIT });
  },
  text: loreListText,
});
