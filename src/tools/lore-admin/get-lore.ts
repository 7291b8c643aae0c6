import { z } from 'zod';
import { oneLore } from '../lore/answers.js';
import { loreIdArgument } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { oneLoreText } from '../lore/text.js';
import { defineTool } from '../tool.js';

export const getLore = defineTool({
  name: 'get_lore',
  title: 'Get lore',
  description: 'Get one saved note (lore) by its id, with the state of its anchors.',
  toolset: 'lore-admin',
  input: z.strictObject({
    lore_id: loreIdArgument,
    offset: z.int().min(0).optional().describe('next_offset of a lore that was cut short'),
  }),
  async run({ lore_id, offset }, context) {
    const service = await loreService(context);
    return oneLore(context, await service.get(lore_id), offset);
  },
  text: oneLoreText,
});
