import { z } from 'zod';
import { isTable } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { MAX_OBJECT_DEPTH, depthExceeds } from '../../lore/model.js';
import { relationArguments } from '../lore/arguments.js';
import { loreService } from '../lore/service.js';
import { relationText } from '../lore/text.js';
import { defineTool } from '../tool.js';

const MAX_METADATA_CHARS = 4000;

export const createRelation = defineTool({
  name: 'create_relation',
  title: 'Relate lore',
  description: 'Relate one saved note (lore) to another, as in: from supersedes to.',
  toolset: 'lore-admin',
  effect: 'writes',
  input: z.strictObject({
    ...relationArguments,
    strength: z.number().min(0).max(1).optional().describe('0-1').meta({ default: 1 }),
    metadata: z.string().max(MAX_METADATA_CHARS).optional().describe('A JSON object, as text'),
  }),
  async run({ metadata, ...args }, context) {
    const service = await loreService(context);
    const relation = await service.relate({ ...args, metadata: metadata ? objectIn(metadata) : undefined });
    return { relation: context.fits({ relation }) ? relation : { ...relation, metadata: undefined } };
  },
  text: ({ relation }) => relationText(relation),
});

function objectIn(json: string) {
  const value: unknown = attempt(() => JSON.parse(json));
  if (isTable(value) && !depthExceeds(value, MAX_OBJECT_DEPTH)) return value;
  throw new Refusal(`metadata must be a JSON object, such as {"source":"review"}, at most ${MAX_OBJECT_DEPTH} deep.`);
}
