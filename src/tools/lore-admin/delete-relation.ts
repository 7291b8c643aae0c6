import { z } from 'zod';
import { relationArguments } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { relationText } from '../lore/text.js';
import { defineTool } from '../tool.js';

export const deleteRelation = defineTool({
  name: 'delete_relation',
  title: 'Unrelate lore',
  description: 'Remove a relation between two saved notes (lore).',
  toolset: 'lore-admin',
  effect: 'destroys',
  input: z.strictObject(relationArguments),
  async run(relation, context) {
    await (await loreService(context)).unrelate(relation);
    return { relation, deleted: true };
  },
  text: ({ relation }) => `Deleted: ${relationText(relation)}`,
});
