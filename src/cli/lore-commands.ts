import type { Command } from 'commander';
import { printable } from '../base/printable.js';
import { inputSchemaOf } from '../tools/input-schema.js';
import { listLores } from '../tools/lore-admin/list-lores.js';
import { listRealms } from '../tools/lore-admin/list-realms.js';
import { createLore } from '../tools/lore/create-lore.js';
import { searchLores } from '../tools/lore/search-lores.js';
import { runTool } from '../tools/runner.js';
import type { Tool } from '../tools/tool.js';
import { addTransferCommands } from './lore-transfer.js';
import { rootsOf, withSession } from './one-shot.js';
import { settingsFrom } from './options.js';
import { addArguments } from './tool-commands.js';

interface ToolCommand {
  name: string;
  summary: string;
  tool: Tool;
  /** The argument that is given without a flag. */
  words?: string;
  defaults?: object;
}

const TOOL_COMMANDS: readonly ToolCommand[] = [
  { name: 'add', summary: 'save a lore', tool: createLore, words: 'content', defaults: { type: 'other' } },
  { name: 'list', summary: 'list lore, newest first', tool: listLores },
  { name: 'search', summary: 'search lore', tool: searchLores, words: 'query' },
  { name: 'realms', summary: 'list the repositories that have lore', tool: listRealms },
];

export function addLoreCommands(lore: Command): void {
  for (const each of TOOL_COMMANDS) addToolCommand(lore, each);
  addTransferCommands(lore);
}

function addToolCommand(lore: Command, { name, summary, tool, words, defaults }: ToolCommand): void {
  const command = lore.command(name).description(summary);
  if (words) command.argument(`[${words}...]`);
  const args = addArguments(command, tool, lore);
  const limit = inputSchemaOf(tool).properties.limit?.default;
  command.action(async () => {
    const given = {
      ...defaults,
      ...(limit === undefined ? {} : { limit }),
      ...(words && command.args.length ? { [words]: command.args.join(' ') } : {}),
      ...args(),
    };
    const settings = settingsFrom(lore);
    // A script that asks for 500 lores must get 500: the budget is there for models.
    const unbounded = { ...settings, format: settings.format ?? 'text', maxOutput: Infinity };
    const roots = rootsOf(lore);
    console.log(printable(await withSession(unbounded, roots, (services) => runTool(tool, given, services))));
  });
}
