import { z } from 'zod';
import { defineTool } from '../tool.js';
import { oneLore } from './answers.js';
import {
  confidenceArgument,
  contentArgument,
  labelsArgument,
  loreIdArgument,
  statusArgument,
  symbolsArgument,
  textArgument,
  typeArgument,
} from './arguments.js';
import { loreService } from './service.js';
import { oneLoreText } from './text.js';

export const updateLore = defineTool({
  name: 'update_lore',
  title: 'Update lore',
  description: 'Change the given fields of a saved note (lore). Status archived retracts it.',
  toolset: 'lore',
  effect: 'destroys',
  input: z.strictObject({
    lore_id: loreIdArgument,
    content: contentArgument.optional(),
    type: typeArgument.optional(),
    why: textArgument.optional(),
    symbols: symbolsArgument.describe("Replaces the anchors, confirmed against today's code"),
    confidence: confidenceArgument.optional(),
    status: statusArgument.optional(),
    sigils: labelsArgument,
    provinces: labelsArgument,
  }),
  async run({ lore_id, symbols, ...changes }, context) {
    const service = await loreService(context);
    return oneLore(context, await service.update(lore_id, changes, symbols));
  },
  text: oneLoreText,
});
