import { z } from 'zod';
import { SEARCH_MODES } from '../../lore/model.js';
import { pageArguments } from '../paging.js';
import { defineTool } from '../tool.js';
import { pageOfLore } from './answers.js';
import { filterArguments, queryArgument } from './arguments.js';
import { loreService } from './service.js';
import { loreListText } from './text.js';

const DEFAULT_LIMIT = 50;

export const searchLores = defineTool({
  name: 'search_lores',
  title: 'Search lore',
  description: 'Search the saved notes (lore). Archived ones are left out unless status asks for them.',
  useFor: 'what was decided or learnt before',
  toolset: 'lore',
  input: z.strictObject({
    query: queryArgument.describe('Text, with * and ?; for a question use mode hybrid'),
    mode: z.enum(SEARCH_MODES).default('literal'),
    ...filterArguments,
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const service = await loreService(context);
    const found = await service.find(args.query, args.mode, args);
    return pageOfLore(context, service, found, { ...args, defaultLimit: DEFAULT_LIMIT });
  },
  text: loreListText,
});
