import { z } from 'zod';
import { oneLore } from '../lore/answers.js';
import { loreIdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { oneLoreText } from '../lore/text.js';
import { defineTool } from '../tool.js';

export const archiveLore = defineTool({
  name: 'archive_lore',
  title: 'Archive lore',
  description: 'Retract a saved note (lore): it is left out of searches and context until restore_lore.',
  toolset: 'lore-admin',
  effect: 'writes',
  input: z.strictObject({ lore_id: loreIdArgument }),
  async run({ lore_id }, context) {
    const service = await loreService(context);
    return oneLore(context, await service.update(lore_id, { status: 'archived' }));
  },
  text: oneLoreText,
});
