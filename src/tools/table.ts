import { closeNames } from '../base/close-names.js';
import { shorten } from '../base/text.js';
import { CONTEXT_TOOLS } from './context/index.js';
import { CORE_TOOLS } from './core/index.js';
import { EDIT_TOOLS } from './edit/index.js';
import { UnknownCommand, didYouMean } from './errors.js';
import { LORE_ADMIN_TOOLS } from './lore-admin/index.js';
import { LORE_TOOLS } from './lore/index.js';
import { REFERENCE_TOOLS } from './reference/index.js';
import { REVIEW_TOOLS } from './review/index.js';
import type { Tool } from './tool.js';
import type { Toolset } from './toolsets.js';

/** Every tool. Each toolset's folder has its own list; a tool loads anything heavy inside `run`. */
export const TOOLS: readonly Tool[] = [
  ...CORE_TOOLS,
  ...CONTEXT_TOOLS,
  ...REVIEW_TOOLS,
  ...EDIT_TOOLS,
  ...REFERENCE_TOOLS,
  ...LORE_TOOLS,
  ...LORE_ADMIN_TOOLS,
];

export const toolsIn = (toolsets: readonly Toolset[]): Tool[] =>
  TOOLS.filter(({ toolset }) => toolsets.includes(toolset));

export function toolNamed(name: string, toolsets: readonly Toolset[]): Tool {
  const tool = TOOLS.find((each) => each.name === name);
  if (tool && toolsets.includes(tool.toolset)) return tool;
  if (tool)
    throw new UnknownCommand(`${name} is in the ${tool.toolset} toolset, which is off. Add it to the toolsets.`);
  const names = toolsIn(toolsets).map((each) => each.name);
  const next = didYouMean(closeNames(name, names)) || ` The tools are: ${names.join(', ')}.`;
  throw new UnknownCommand(`Unknown tool "${shorten(name, 100)}".${next}`);
}
