import { z } from 'zod';
import { oneLore } from '../lore/answers.js';
import { loreIdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { oneLoreText } from '../lore/text.js';
import { defineTool } from '../tool.js';

export const restoreLore = defineTool({
  name: 'restore_lore',
  title: 'Restore lore',
  description: 'Give an archived note (lore) back the status that it had.',
  toolset: 'lore-admin',
  effect: 'writes',
  input: z.strictObject({ lore_id: loreIdArgument }),
  async run({ lore_id }, context) {
    const service = await loreService(context);
    return oneLore(context, await service.restore(lore_id));
  },
  text: oneLoreText,
});
