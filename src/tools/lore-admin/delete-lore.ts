import { z } from 'zod';
import { Refusal } from '../../base/refusal.js';
import { loreIdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { lines } from '../text.js';
import { defineTool } from '../tool.js';

const NOT_ERASED =
  'The database is in use or its disk is full, so its file may hold traces of the text until the next deletion.';

export const deleteLore = defineTool({
  name: 'delete_lore',
  title: 'Delete lore',
  description: 'Delete a saved note (lore) and its relations for good. archive_lore can be undone.',
  toolset: 'lore-admin',
  effect: 'destroys',
  input: z.strictObject({ lore_id: loreIdArgument, confirm: z.boolean().describe('Must be true') }),
  async run({ lore_id, confirm }, context) {
    if (!confirm) throw new Refusal('Deleting cannot be undone. Pass confirm: true, or use archive_lore.');
    const isErased = await (await loreService(context)).delete(lore_id);
    return { lore_id, deleted: true, notice: isErased ? undefined : NOT_ERASED };
  },
  text: ({ lore_id, notice }) => lines(`Deleted ${lore_id}.`, notice),
});
