export interface Host {
  /** Where the snippet goes. */
  file: string;
  /** The key that holds the servers. */
  key: string;
  syntax?: 'toml';
  /** Whether an entry names its transport. */
  typed?: boolean;
  /** How the server finds the root when the user names none: from the host, by a variable, or written into the snippet. */
  root: 'host' | '${workspaceFolder}' | 'written';
  /** Set if it has a hook for the end of a turn: the `decision` that keeps its agent working. */
  hookDecision?: 'block' | 'deny';
}

export const HOSTS: ReadonlyMap<string, Host> = new Map([
  ['claude-desktop', { file: 'claude_desktop_config.json', key: 'mcpServers', root: 'written' }],
  ['claude-code', { file: '.mcp.json', key: 'mcpServers', typed: true, root: 'host', hookDecision: 'block' }],
  ['cursor', { file: '.cursor/mcp.json', key: 'mcpServers', typed: true, root: '${workspaceFolder}' }],
  ['vscode', { file: '.vscode/mcp.json', key: 'servers', typed: true, root: '${workspaceFolder}' }],
  [
    'codex',
    {
      file: '.codex/config.toml or ~/.codex/config.toml',
      key: 'mcp_servers',
      syntax: 'toml',
      root: 'written',
      hookDecision: 'block',
    },
  ],
  ['gemini-cli', { file: '.gemini/settings.json', key: 'mcpServers', root: 'host', hookDecision: 'deny' }],
  ['windsurf', { file: '~/.codeium/windsurf/mcp_config.json', key: 'mcpServers', root: 'written' }],
  ['zed', { file: "Zed's settings.json", key: 'context_servers', root: 'host' }],
]);

/** Takes usual spellings, such as `VS Code` and `gemini`. */
export function hostNamed(spelling: string): Host | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[^a-z]|cli$/g, '');
  return [...HOSTS].find(([name]) => plain(name) === plain(spelling))?.[1];
}

/**
 * Node goes by its full path, since hosts often have a bare `PATH`. No shell comes between: under `cmd /c`, a project's
 * own `node.cmd` would run in Node's place, and a folder named `R&D` would start a command.
 */
export async function snippetFor(host: Host, args: readonly string[]): Promise<string> {
  const server = { ...(host.typed && { type: 'stdio' }), command: process.execPath, args };
  const config = { [host.key]: { loregrep: server } };
  return host.syntax === 'toml'
    ? (await import('smol-toml')).stringify(config).trimEnd()
    : JSON.stringify(config, null, 2);
}
