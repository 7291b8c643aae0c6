import { format, resolveConfig } from 'prettier';
import { inputSchemaOf } from '../../src/tools/input-schema.js';
import { TOOLS } from '../../src/tools/table.js';
import { TOOLSETS } from '../../src/tools/toolsets.js';
import { ARGUMENT_MEANINGS } from './argument-meanings.js';

const cell = (text: string) => text.replace(/[|*<]/g, '\\$&');

function argumentRows(tool) {
  const { properties, required = [] } = inputSchemaOf(tool);
  return Object.entries(properties).map(([name, schema]) => {
    const { type, enum: choices } = schema.items ?? schema;
    const kind = (schema.items ? 'list of ' : '') + (choices?.map((choice) => `\`${choice}\``).join(', ') ?? type);
    const fallback = required.includes(name) ? 'required' : `${schema.default ?? ''}`.replace(/.+/, '`$&`');
    const meaning = schema.description ?? ARGUMENT_MEANINGS[tool.name]?.[name] ?? '';
    return `| \`${name}\` | ${kind} | ${fallback} | ${cell(meaning)} |`;
  });
}

function toolSection(tool) {
  const rows = argumentRows(tool);
  const table = ['| Argument | Type | Default | Meaning |', '| - | - | - | - |', ...rows].join('\n');
  return [`### \`${tool.name}\``, cell(tool.description), rows.length ? table : 'It takes no arguments.'];
}

/** The text of docs/tools.md. */
export async function toolReference(): Promise<string> {
  const blocks = [
    '# Tools',
    'Generated from the tool table by `npm run docs`. [Answers](answers.md) gives the rules that all tools share.',
    ...TOOLSETS.flatMap((toolset) => {
      const tools = TOOLS.filter((tool) => tool.toolset === toolset);
      return tools.length ? [`## ${toolset}`, ...tools.flatMap(toolSection)] : [];
    }),
  ];
  return format(blocks.join('\n\n'), { ...(await resolveConfig('docs/tools.md')), parser: 'markdown' });
}
