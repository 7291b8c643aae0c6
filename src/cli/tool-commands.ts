import { Option, type Command } from 'commander';
import { printable } from '../base/printable.js';
import { inputSchemaOf, type PropertySchema } from '../tools/input-schema.js';
import { runTool } from '../tools/runner.js';
import { TOOLS } from '../tools/table.js';
import type { Tool } from '../tools/tool.js';
import { rootsOf, withSession } from './one-shot.js';
import { settingsFrom } from './options.js';

/** Makes each tool a subcommand, and each of its arguments an option. */
export function addToolCommands(call: Command): void {
  for (const tool of TOOLS) {
    const command = call.command(tool.name).summary(tool.title).description(tool.description);
    const args = addArguments(command, tool, call);
    command.action(async () => {
      const given = args();
      const settings = settingsFrom(call);
      const roots = rootsOf(call);
      const format = settings.format ?? 'text';
      const answer = await withSession({ ...settings, format }, roots, (services) => runTool(tool, given, services));
      console.log(printable(answer));
    });
  }
}

/** Gives a function that reads the arguments once the command line is parsed. */
export function addArguments(command: Command, tool: Tool, call: Command): () => Record<string, unknown> {
  const { properties, required = [] } = inputSchemaOf(tool);
  const typed = new Map<string, string[]>();
  for (const [name, schema] of Object.entries(properties)) {
    for (const spelling of new Set([name, name.replaceAll('_', '-')])) {
      const value = schema.type === 'boolean' ? '[true|false]' : `<${schema.enum?.join('|') ?? schema.type}>`;
      const option = new Option(`--${spelling} ${value}`, helpFor(schema, required.includes(name)));
      command.addOption(option.hideHelp(spelling !== name));
      command.on(`option:${spelling}`, (text: string | null) =>
        typed.set(name, [...(typed.get(name) ?? []), text ?? 'true']),
      );
    }
  }
  return () => {
    const args: Record<string, unknown> = {};
    for (const [name, schema] of Object.entries(properties)) {
      const texts = typed.get(name) ?? takeCommonOption(call, name);
      if (texts) args[name] = valueOf(schema, texts);
    }
    return args;
  };
}

/** Where a tool's argument has the name of a common option, it is the tool's. */
function takeCommonOption(call: Command, name: string): string[] | undefined {
  const texts: string[] | undefined = call.getOptionValue(name);
  if (texts) call.setOptionValueWithSource(name, undefined, 'default');
  return texts;
}

function helpFor(schema: PropertySchema, isRequired: boolean): string {
  const note = isRequired
    ? '(required)'
    : schema.default === undefined
      ? ''
      : `(default ${JSON.stringify(schema.default)})`;
  return [schema.description, note].filter(Boolean).join(' ');
}

/** Text that is not of the argument's type stays text, so that the tool's own check reports it. */
function valueOf({ type, items }: Pick<PropertySchema, 'type' | 'items'>, texts: readonly string[]): unknown {
  const text = texts.at(-1) ?? '';
  if (items) return texts.flatMap((each) => each.split(/,(?![^(<]*[)>])/)).map((each) => valueOf(items, [each.trim()]));
  if (type === 'boolean') return text === 'true' ? true : text === 'false' ? false : text;
  return type !== 'string' && text.trim() && Number.isFinite(Number(text)) ? Number(text) : text;
}
