import { expect, it } from 'vitest';
import { defaultSettings } from '../../src/library/default-settings.js';
import { instructionsFor, listingOf } from '../../src/mcp/listing.js';
import { TOOLS, toolsIn } from '../../src/tools/table.js';
import { toolReference } from './reference.js';

// `npm run docs` rewrites the snapshots and the reference.

it.each(TOOLS)('keeps the schema of $name', (tool) =>
  expect(`${JSON.stringify(listingOf(tool), null, 2)}\n`).toMatchFileSnapshot(`schemas/${tool.name}.snap`),
);

it('has a current reference', async () => expect(await toolReference()).toMatchFileSnapshot('../../docs/tools.md'));

it('lists the default tools and the instructions within what hosts take', () => {
  expect(JSON.stringify({ tools: toolsIn(defaultSettings().toolsets).map(listingOf) }).length).toBeLessThan(16_000);
  expect(instructionsFor(TOOLS).length).toBeLessThan(2000);
});
