// What is known about each MCP host: where it keeps its servers, its hooks and its instructions.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InvalidArguments } from '../../tools/errors.js';

/** The files that may hold a setting. */
export interface SettingsFiles {
  /** Relative to the project, the usual one first. */
  project: readonly string[];
  /** For all of the user's projects. */
  user?: () => string;
}

export interface HookProtocol {
  files: SettingsFiles;
  /** The event that ends an agent's turn. */
  event: string;
  /** Whether the event lists groups of commands, as in `[{ "hooks": [...] }]`, and not commands. */
  isGrouped: boolean;
  /** What its file must have beside the hooks. */
  header?: Record<string, unknown>;
  /** On Windows PowerShell runs the command, unless a POSIX shell does. `named`: only if the entry asks for it. */
  windowsShell?: 'posix' | 'named';
  /** The answer that keeps the agent working. */
  keepWorking(reason: string): object;
}

export interface Host {
  name: string;
  /** Its executable, if it has one on `PATH`. */
  program?: string;
  /** The user's own settings. It is there once the host has run. */
  folder(): string;
  files: Required<SettingsFiles>;
  /** The key that holds the servers. */
  key: string;
  /** Whether the user's file has a section for each project, which is then preferred to the project's files. */
  hasProjectSections?: boolean;
  /** What an entry has beside its command. */
  fields?: Record<string, unknown>;
  /** Whether `command` is a list that holds the arguments too. */
  hasCommandList?: boolean;
  /** How the server finds the root when the user names none: from the host, by a variable, or written into the entry. */
  root: 'host' | '${workspaceFolder}' | 'written';
  /** Its instructions files, the one that it prefers first. */
  instructions: readonly string[];
  hook?: HookProtocol;
  /** What is left for the user to do. */
  nextStep: string;
}

const home = (...parts: string[]) => join(homedir(), ...parts);
const xdgConfig = (name: string) => join(process.env.XDG_CONFIG_HOME || home('.config'), name);
const roaming = (name: string) => join(process.env.APPDATA || home('AppData', 'Roaming'), name);
const configFolder = (name: string) => (process.platform === 'win32' ? roaming(name) : xdgConfig(name));
const applicationFolder = (name: string) =>
  process.platform === 'darwin' ? home('Library', 'Application Support', name) : configFolder(name);

function claudeDesktopFolder(): string {
  // Installed from the Microsoft Store, it has a private copy of the roaming folder.
  const packaged = home('AppData/Local/Packages/Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude');
  return existsSync(packaged) ? packaged : applicationFolder('Claude');
}

const claudeFolder = () => process.env.CLAUDE_CONFIG_DIR || home('.claude');
const codexFolder = () => process.env.CODEX_HOME || home('.codex');
const geminiFolder = () => join(process.env.GEMINI_CLI_HOME || homedir(), '.gemini');
const zedFolder = () => (process.platform === 'darwin' ? home('.config', 'zed') : configFolder('zed'));

const GEMINI_FILES = { project: ['.gemini/settings.json'], user: () => join(geminiFolder(), 'settings.json') };
const STDIO = { type: 'stdio' };
const block = (reason: string) => ({ decision: 'block', reason });

export const HOSTS: readonly Host[] = [
  {
    name: 'claude-desktop',
    folder: claudeDesktopFolder,
    files: { project: [], user: () => join(claudeDesktopFolder(), 'claude_desktop_config.json') },
    key: 'mcpServers',
    root: 'written',
    instructions: [],
    nextStep: 'Quit Claude Desktop and start it again.',
  },
  {
    name: 'claude-code',
    program: 'claude',
    folder: claudeFolder,
    files: { project: ['.mcp.json'], user: () => join(process.env.CLAUDE_CONFIG_DIR || homedir(), '.claude.json') },
    key: 'mcpServers',
    hasProjectSections: true,
    fields: STDIO,
    root: 'host',
    instructions: ['CLAUDE.local.md', 'CLAUDE.md', '.claude/CLAUDE.md', 'AGENTS.md'],
    hook: {
      files: { project: ['.claude/settings.local.json'], user: () => join(claudeFolder(), 'settings.json') },
      event: 'Stop',
      isGrouped: true,
      windowsShell: 'named',
      keepWorking: block,
    },
    nextStep: 'Start Claude Code again.',
  },
  {
    name: 'cursor',
    program: 'cursor',
    folder: () => home('.cursor'),
    files: { project: ['.cursor/mcp.json'], user: () => home('.cursor', 'mcp.json') },
    key: 'mcpServers',
    fields: STDIO,
    root: '${workspaceFolder}',
    instructions: ['AGENTS.md'],
    hook: {
      files: { project: ['.cursor/hooks.json'], user: () => home('.cursor', 'hooks.json') },
      event: 'stop',
      isGrouped: false,
      header: { version: 1 },
      keepWorking: (reason) => ({ followup_message: reason }),
    },
    nextStep: "Turn loregrep on in Cursor's MCP settings.",
  },
  {
    name: 'vscode',
    program: 'code',
    folder: () => applicationFolder('Code'),
    files: { project: ['.vscode/mcp.json'], user: () => join(applicationFolder('Code'), 'User', 'mcp.json') },
    key: 'servers',
    fields: STDIO,
    root: '${workspaceFolder}',
    instructions: ['.github/copilot-instructions.md', 'AGENTS.md'],
    hook: {
      files: { project: ['.github/hooks/loregrep.json'] },
      event: 'Stop',
      isGrouped: false,
      // Its own agent reads the nested form, and Copilot's the plain one.
      keepWorking: (reason) => ({ ...block(reason), hookSpecificOutput: { hookEventName: 'Stop', ...block(reason) } }),
    },
    nextStep: 'Trust the server when VS Code asks.',
  },
  {
    name: 'codex',
    program: 'codex',
    folder: codexFolder,
    files: { project: ['.codex/config.toml'], user: () => join(codexFolder(), 'config.toml') },
    key: 'mcp_servers',
    // Otherwise Codex waits for one second, and then goes on without the tools and without a word.
    fields: { required: true },
    root: 'written',
    instructions: ['AGENTS.override.md', 'AGENTS.md'],
    hook: {
      files: { project: ['.codex/hooks.json'], user: () => join(codexFolder(), 'hooks.json') },
      event: 'Stop',
      isGrouped: true,
      keepWorking: block,
    },
    nextStep: 'Start Codex here, trust the project, and trust the hook in /hooks. Until then it skips both.',
  },
  {
    name: 'gemini-cli',
    program: 'gemini',
    folder: geminiFolder,
    files: GEMINI_FILES,
    key: 'mcpServers',
    root: 'host',
    instructions: ['GEMINI.md'],
    hook: {
      files: GEMINI_FILES,
      event: 'AfterAgent',
      isGrouped: true,
      keepWorking: (reason) => ({ decision: 'deny', reason }),
    },
    nextStep: 'Start Gemini CLI here, and trust the folder.',
  },
  {
    name: 'opencode',
    program: 'opencode',
    folder: () => xdgConfig('opencode'),
    files: { project: ['opencode.json', 'opencode.jsonc'], user: () => join(xdgConfig('opencode'), 'opencode.json') },
    key: 'mcp',
    fields: { type: 'local' },
    hasCommandList: true,
    root: 'written',
    instructions: ['AGENTS.md', 'CLAUDE.md'],
    nextStep: 'Start opencode again.',
  },
  {
    name: 'devin-desktop',
    program: 'devin',
    folder: () => configFolder('devin'),
    files: { project: ['.devin/mcp_config.local.json'], user: () => join(configFolder('devin'), 'mcp_config.json') },
    key: 'mcpServers',
    root: 'written',
    instructions: ['AGENTS.md'],
    hook: {
      files: { project: ['.devin/config.local.json'], user: () => join(configFolder('devin'), 'config.json') },
      event: 'Stop',
      isGrouped: true,
      windowsShell: 'posix',
      keepWorking: block,
    },
    nextStep: 'Start a new conversation.',
  },
  {
    name: 'windsurf',
    program: 'windsurf',
    folder: () => home('.codeium', 'windsurf'),
    files: { project: [], user: () => home('.codeium', 'windsurf', 'mcp_config.json') },
    key: 'mcpServers',
    root: 'written',
    instructions: ['AGENTS.md'],
    nextStep: 'Refresh the MCP servers in Cascade.',
  },
  {
    name: 'zed',
    program: 'zed',
    folder: zedFolder,
    files: { project: ['.zed/settings.json'], user: () => join(zedFolder(), 'settings.json') },
    key: 'context_servers',
    root: 'host',
    instructions: [
      ...['.rules', '.cursorrules', '.windsurfrules', '.clinerules', '.github/copilot-instructions.md'],
      ...['AGENT.md', 'AGENTS.md', 'CLAUDE.md', 'GEMINI.md'],
    ],
    nextStep: 'Trust the project if Zed asks.',
  },
];

export const projectFilesOf = ({ files, hook, instructions }: Host): string[] => [
  ...files.project,
  ...(hook?.files.project ?? []),
  ...instructions,
];

export const namesOf = (hosts: readonly Host[]): string => hosts.map(({ name }) => name).join(', ');

/** Takes usual spellings, such as `VS Code` and `gemini`. */
export function hostNamed(spelling: string): Host {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]|cli$/g, '');
  const host = HOSTS.find(({ name, program = name }) => [name, program].map(plain).includes(plain(spelling)));
  if (!host) throw new InvalidArguments(`Unknown host "${spelling}". Use one of: ${namesOf(HOSTS)}.`);
  return host;
}
