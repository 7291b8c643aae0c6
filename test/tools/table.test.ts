import { expect, it } from 'vitest';
import { defaultSettings } from '../../src/library/default-settings.js';
import { instructionsFor, listingOf } from '../../src/mcp/listing.js';
import { TOOLS, toolsIn } from '../../src/tools/table.js';
import { ARGUMENT_MEANINGS } from './argument-meanings.js';
import { toolReference } from './reference.js';

// `npm run docs` rewrites the snapshots and the reference.

it.each(TOOLS)('keeps the schema of $name', (tool) =>
  expect(`${JSON.stringify(listingOf(tool), null, 2)}\n`).toMatchFileSnapshot(`schemas/${tool.name}.snap`),
);

it('has a current reference', async () => expect(await toolReference()).toMatchFileSnapshot('../../docs/tools.md'));

it('has a meaning for exactly the arguments that have no description', () => {
  const undescribed = TOOLS.flatMap((tool) =>
    Object.entries(listingOf(tool).inputSchema.properties)
      .filter(([, schema]) => !schema.description)
      .map(([name]) => `${tool.name} ${name}`),
  );
  const explained = Object.entries(ARGUMENT_MEANINGS).flatMap(([tool, meanings]) =>
    Object.keys(meanings).map((name) => `${tool} ${name}`),
  );
  expect(explained.sort()).toEqual(undescribed.sort());
});

it('lists the default tools and the instructions within what hosts take', () => {
  expect(JSON.stringify({ tools: toolsIn(defaultSettings().toolsets).map(listingOf) }).length).toBeLessThan(16_000);
  expect(instructionsFor(TOOLS).length).toBeLessThan(2000);
});
