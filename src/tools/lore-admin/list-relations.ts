import { z } from 'zod';
import { loreIdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { relationText } from '../lore/text.js';
import { pageArguments, paged } from '../paging.js';
import { lines, moreText, plural } from '../text.js';
import { defineTool } from '../tool.js';

const DEFAULT_LIMIT = 50;

export const listRelations = defineTool({
  name: 'list_relations',
  title: 'List relations',
  description: 'List the relations that lead from or to a saved note (lore).',
  toolset: 'lore-admin',
  input: z.strictObject({
    lore_id: loreIdArgument,
    direction: z.enum(['from', 'to', 'both']).default('both'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  async run(args, context) {
    const found = await (await loreService(context)).relationsOf(args.lore_id, args.direction);
    return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
      relations: page.list(found, (relation) => (page.tight ? { ...relation, metadata: undefined } : relation)),
    }));
  },
  text: (answer) => lines(plural(answer.total, 'relation'), answer.relations.map(relationText), moreText(answer)),
});
