// What the server says about itself and its tools.
import { LANGUAGE_LABELS } from '../languages/index.js';
import { inputSchemaOf, type PropertySchema } from '../tools/input-schema.js';
import { lines } from '../tools/text.js';
import type { Tool } from '../tools/tool.js';

const usesOf = (tools: readonly Tool[]): string[] =>
  tools.flatMap(({ name, useFor }) => (useFor ? `- ${name}: ${useFor}` : []));

export const instructionsFor = (tools: readonly Tool[]): string =>
  lines(
    "LoreGrep answers exact questions about this repository's code. Use it before grep or reading whole files: " +
      `it follows imports and types (${LANGUAGE_LABELS.join(', ')}), searches other files as text, and reflects the latest save.`,
    usesOf(tools.filter(({ isEssential }) => isEssential)),
    usesOf(tools.filter(({ isEssential }) => !isEssential)),
    'Answers give symbol ids such as src/a.ts#Type.method; pass them on to other tools. Evidence name_candidate means that only the name matches.',
  );

/** For a host's instructions file. Teammates who lack the server may read it too. */
export function guidanceFor(tools: readonly Tool[]): string {
  const essential = tools.filter(({ isEssential }) => isEssential);
  return lines(
    'If the `loregrep` MCP tools are available, use them before grep or reading whole files:\n',
    usesOf(essential.length ? essential : tools),
  );
}

export function listingOf(tool: Tool) {
  // `additionalProperties` is left out: the server's own refusal of an unknown argument offers the right name.
  const { type, properties, required } = inputSchemaOf(tool);
  const described = Object.entries(properties).map(([name, schema]) => [name, withDefaultInWords(schema)] as const);
  return {
    name: tool.name,
    title: tool.title,
    description: tool.description,
    inputSchema: { type, properties: Object.fromEntries(described), required },
    annotations: { readOnlyHint: !tool.effect, destructiveHint: tool.effect === 'destroys', openWorldHint: false },
    // Claude Code shows the model only the names of the other tools, until it searches for them.
    ...(tool.isEssential && { _meta: { 'anthropic/alwaysLoad': true } }),
  };
}

/** Codex drops `default` from a schema before its model sees it. */
function withDefaultInWords(schema: PropertySchema): PropertySchema {
  if (schema.default === undefined) return schema;
  return { ...schema, description: [schema.description, `Default ${schema.default}`].filter(Boolean).join('. ') };
}
