import { z } from 'zod';
import { DEFAULT_CONFIDENCE } from '../../lore/model.js';
import { defineTool } from '../tool.js';
import { oneLore } from './answers.js';
import {
  confidenceArgument,
  contentArgument,
  labelsArgument,
  realmArgument,
  symbolsArgument,
  textArgument,
  typeArgument,
} from './arguments.js';
import { loreService } from './service.js';
import { oneLoreText } from './text.js';

const input = z.strictObject({
  content: contentArgument,
  type: typeArgument.describe('decree: decision; wisdom: lesson; quest: to do; anomaly: bug'),
  why: textArgument.optional(),
  symbols: symbolsArgument.describe('Symbols, routes, files or folders (a/) that it is about'),
  confidence: confidenceArgument.default(DEFAULT_CONFIDENCE),
  sigils: labelsArgument.describe('Tags'),
  provinces: labelsArgument.describe('Monorepo packages'),
  realm_path: realmArgument,
});

export const createLore = defineTool({
  name: 'create_lore',
  title: 'Create lore',
  description:
    'Save a lasting note: a decision, constraint, risk or lesson. Anchored by symbols, it shows when that code is read and says when the code has changed.',
  useFor: 'keep what the code does not say',
  toolset: 'lore',
  effect: 'writes',
  input,
  async run({ realm_path, symbols, ...fields }, context) {
    const service = await loreService(context);
    return oneLore(context, await service.create(fields, realm_path, symbols));
  },
  text: oneLoreText,
});
