import { expect, it } from 'vitest';
import { defaultSettings } from '../../src/library/default-settings.js';
import { instructionsFor, listingOf } from '../../src/mcp/listing.js';
import { inputSchemaOf } from '../../src/tools/input-schema.js';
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
    Object.entries(inputSchemaOf(tool).properties)
      .filter(([, schema]) => !schema.description)
      .map(([name]) => `${tool.name} ${name}`),
  );
  const explained = Object.entries(ARGUMENT_MEANINGS).flatMap(([tool, meanings]) =>
    Object.keys(meanings).map((name) => `${tool} ${name}`),
  );
  expect(explained.sort()).toEqual(undescribed.sort());
});

it('gives each default in words too, and marks the few tools to load at once', () => {
  const listed = TOOLS.map(listingOf);
  const properties = listed.flatMap(({ inputSchema }) => Object.values(inputSchema.properties));
  const withDefault = properties.filter((schema) => 'default' in schema);
  expect(withDefault.filter((schema) => !schema.description.endsWith(`Default ${schema.default}`))).toEqual([]);
  expect(listed.filter(({ _meta }) => _meta?.['anthropic/alwaysLoad']).map(({ name }) => name)).toEqual([
    'find_callers',
    'check_changes',
    'get_context',
    'find_references',
    'search_code',
  ]);
});

it('lists the default tools and the instructions within what hosts take', () => {
  expect(JSON.stringify({ tools: toolsIn(defaultSettings().toolsets).map(listingOf) }).length).toBeLessThan(16_000);
  expect(instructionsFor(TOOLS).length).toBeLessThan(2000);
});
