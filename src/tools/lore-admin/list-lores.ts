import { z } from 'zod';
import { pageOfLore } from '../lore/answers.js';
import { filterArguments } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { loreListText } from '../lore/text.js';
import { pageArguments } from '../paging.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 20;

export const listLores = defineTool({
  name: 'list_lores',
  title: 'List lore',
  description: 'List the saved notes (lore), newest first. Archived ones are left out unless status asks for them.',
  toolset: 'lore-admin',
  input: z.strictObject({ ...filterArguments, ...pageArguments(DEFAULT_LIMIT) }),
  async run(args, context) {
    const service = await loreService(context);
    const found = { items: await service.list(args) };
    return pageOfLore(context, service, found, { ...args, defaultLimit: DEFAULT_LIMIT });
  },
  text: loreListText,
});
