import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, cpSync, linkSync, mkdirSync, renameSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { format } from 'prettier';
import { describe, expect, it } from 'vitest';
import { copyDependencies, copyPackage } from '../../build-mcpb.mjs';
import { HOSTS } from '../../src/cli/hosts/table.js';
import { fixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { git } from '../support/git.js';
import { BIN, runCli } from '../support/server.js';
import { CODE, machine } from './hosts.js';

const ALL = HOSTS.map(({ name }) => name);
const onPosix = it.skipIf(process.platform === 'win32');
const OTHERS = {
  committed: { 'AGENTS.md': '# Rules\r\n\r\nBe kind.', 'CLAUDE.md': '\ufeff# Rules\n' },
  untracked: {
    '.vscode/mcp.json': '{\n\t// ours\n\t"servers": {"other": {"command": "x"}},\n}\n',
    '.codex/config.toml':
      '# ours\nmodel = """\n[mcp_servers.loregrep]\n"""\n\n[mcp_servers.other] # too\ncommand = "x"\n',
    '.claude/settings.local.json': '{ "hooks": { "Stop": [{ "hooks": [{ "type": "command", "command": "make" }] }] } }',
  },
  home: { '.claude.json': '{\n  "projects": {\n    "/elsewhere": {}\n  }\n}' },
};

it.each([
  ['no settings', {}],
  ['settings of their own', OTHERS],
])('connects all hosts that have %s, once, and leaves no trace', async (_, files) => {
  const { run, contents, root } = machine(files);
  const before = contents();
  expect((await run('setup', ...ALL, '--dry-run')).stdout).toContain('added the server to .vscode/mcp.json');
  expect(contents()).toEqual(before);

  expect(await run('setup', ...ALL)).toMatchObject({ code: 0, stderr: '' });
  const after = contents();
  expect((await run('setup', ...ALL)).stdout).not.toMatch(/added|updated/);
  expect(contents()).toEqual(after);
  git(root, 'add', '--all');
  expect(git(root, 'diff', '--cached')).toMatch(/^(?![^]*loregrep\.js)[^]*check_changes/);
  git(root, 'reset', '--quiet');

  const { hosts } = JSON.parse((await run('doctor', '--format', 'json')).stdout);
  expect(hosts).toMatchObject(ALL.map((host) => ({ host, state: 'answers', roots: [root] })));
  expect((await run('setup', '--remove')).code).toBe(0);
  expect(contents()).toEqual(before);
});

it('takes the hosts that are installed, and says so if there is none', async () => {
  const { root, env, home } = machine();
  const setup = () => runCli(['setup', '--dry-run'], { cwd: root, env: { ...env, PATH: scratchFolder() } });
  rmSync(join(root, '.git'), { recursive: true });
  expect(await setup()).toMatchObject({ code: 1, stderr: expect.stringContaining('No host was found') });
  mkdirSync(join(home, '.gemini'));
  expect((await setup()).stdout.match(/^\S+:$/gm)).toEqual(['gemini-cli:']);
});

it("uses the user's own settings where git tracks the project's", async () => {
  const { run, settings, root } = machine({ committed: { '.codex/config.toml': 'model = "x"\n' } });
  expect((await run('setup', 'codex')).stdout).toContain('for every project');
  expect(settings('~/.codex/config.toml').mcp_servers.loregrep).toMatchObject({
    args: [BIN, '--format', 'text'],
    required: true,
  });
  expect(git(root, 'status', '--short')).toBe('?? AGENTS.md\n');
});

it.each([
  ['.gitignore asks for it', { committed: { '.gitignore': '.cursor/*\n!.cursor/mcp.json\n' } }],
  ['it is in another repository', { untracked: { '.cursor/.git/HEAD': 'ref: refs/heads/main\n' } }],
])('does the same where %s', async (_, files) => {
  const { run, contents, root } = machine(files);
  expect((await run('setup', 'cursor')).stdout).toContain('for every project');
  expect(contents()).not.toHaveProperty([join(root, '.cursor', 'mcp.json')]);
});

describe('a removal', () => {
  it("leaves the user's own entry to whoever wrote it, and to the other projects that use it", async () => {
    const committed = { '.cursor/mcp.json': '{}' };
    const { run, settings } = machine({ committed, home: { '.cursor/mcp.json': '{"mcpServers": {"loregrep": {}}}' } });
    const other = machine({ committed }).root;
    expect((await run('setup', '--remove')).stdout).toContain('did not add it');
    for (const args of [[], ['--root', other], ['--remove']]) await run('setup', 'cursor', ...args);
    expect(settings('~/.cursor/mcp.json').mcpServers.loregrep.args).toContain(BIN);
    expect((await run('setup', '--remove', '--root', other)).stdout).toContain('removed the server');
  });

  it('in one worktree leaves another connected, and out of git', async () => {
    const { run, root, contents } = machine();
    const worktree = join(root, '..', 'topic');
    git(root, 'worktree', 'add', '--quiet', worktree);
    await run('setup', 'claude-code', 'cursor');
    const before = contents();
    await run('setup', '--remove', '--root', worktree);
    expect(contents()).toEqual(before);
  });
});

it('leaves a hook that the user wrote, and keeps the roots and options of an entry for npx', async () => {
  const hooks = '{"version": 1, "hooks": {"stop": [{"command": "make && loregrep check --hook cursor"}]}}';
  const args = '["-y", "loregrep-mcp@latest", /* why */ "--toolsets=lore", "${workspaceFolder}/sub"]';
  const { run, read, settings } = machine({
    untracked: {
      '.cursor/hooks.json': hooks,
      '.cursor/mcp.json': `{"mcpServers": {"loregrep": {"command": "npx", "args": ${args}}}}`,
    },
  });
  await run('setup', 'cursor', 'codex');
  expect(settings('.cursor/mcp.json').mcpServers.loregrep.args.join(' ')).toBe(
    `${BIN} \${workspaceFolder}/sub --toolsets lore --format text`,
  );
  expect(read('.cursor/mcp.json')).toContain('/* why */');
  expect((await run('setup', 'cursor', 'codex')).stdout).not.toContain('updated');
  await run('setup', '--remove');
  expect(read('.cursor/hooks.json')).toBe(hooks);
});

it('leaves a committed entry as it is', async () => {
  const text = '{"servers": {"loregrep": {"command": "ours"}}}';
  const { run, read } = machine({ committed: { '.vscode/mcp.json': text } });
  for (const args of [[], ['--remove']]) expect((await run('setup', 'vscode', ...args)).stdout).toContain('stays');
  expect(read('.vscode/mcp.json')).toBe(text);
});

it('brings an older entry up to date, and keeps what the user has added', async () => {
  const { run, read, settings, root } = machine({
    untracked: {
      '.codex/config.toml': `[mcp_servers.loregrep]
# why
command = "cmd"
args = [
  "/c", "node", "/old/bin/loregrep.js", "/gone#1", "--toolsets", "core", # few # tools
]
required = false

[mcp_servers.loregrep.env]
A = "b"
`,
    },
  });
  await run('setup', 'codex');
  expect(settings('.codex/config.toml').mcp_servers.loregrep).toMatchObject({
    args: [BIN, root, '--toolsets', 'core', '--format', 'text'],
    required: false,
    env: { A: 'b' },
  });
  expect(read('.codex/config.toml')).toMatch(/# why[^]*\n# few # tools\nargs/);
  expect(read('AGENTS.md')).toMatch(/^(?![^]*check_changes)[^]*find_callers/);
});

it('gives a host without projects each project that was set up', async () => {
  const { run, settings, root } = machine();
  const other = fixture(CODE);
  const roots = () => settings('~/.codeium/windsurf/mcp_config.json').mcpServers.loregrep.args.slice(1, -2);
  await run('setup', 'windsurf');
  await run('setup', 'windsurf', '--root', other);
  expect(roots()).toEqual([root, other]);
  await run('setup', 'windsurf', '--remove');
  expect(roots()).toEqual([other]);
});

describe('a file that cannot be edited', () => {
  it.each([
    ['vscode', '.vscode/mcp.json', '{"servers": {', 'invalid JSON at line 1'],
    ['vscode', '.vscode/mcp.json', '{"servers": []}', '"servers" is not an object'],
    ['vscode', '.vscode/mcp.json', '{"servers": {}, "servers": {}}', 'twice'],
    ['vscode', '.vscode/mcp.json', Buffer.from('{"caf\xe9": 1}', 'latin1'), 'not UTF-8'],
    ['codex', '.codex/config.toml', 'mcp_servers = { other = { command = "x" } }\n', 'inline'],
  ])('is named, and the other hosts go on: %s %s %s', async (host, name, text, cause) => {
    const { run, contents, root, read } = machine({ untracked: { [name]: text } });
    const before = contents()[join(root, name)];
    const { code, stderr } = await run('setup', host, 'gemini');
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(join(root, name)) });
    expect(stderr).toContain(cause);
    expect(contents()[join(root, name)]).toBe(before);
    expect(read('.git/info/exclude')).not.toContain(name);
    expect(read('GEMINI.md')).toContain('check_changes');
  });

  onPosix('may be a link out of the project', async () => {
    const { run, read, root, home } = machine({ home: { '.bashrc': 'mine\n' } });
    symlinkSync(join(home, '.bashrc'), join(root, 'AGENTS.md'));
    symlinkSync('.git/config', join(root, 'GEMINI.md'));
    expect((await run('setup', 'codex', 'gemini')).stderr.match(/a link that leads out/g)).toHaveLength(2);
    expect(read('~/.bashrc')).toBe('mine\n');
  });
});

onPosix("writes through a link to the user's settings, and keeps their mode", async () => {
  const { run, settings, home } = machine({ home: { 'dotfiles/claude.json': '{"a": 1}' } });
  chmodSync(join(home, 'dotfiles/claude.json'), 0o640);
  symlinkSync('dotfiles/claude.json', join(home, '.claude.json'));
  await run('setup', 'claude-code');
  expect(settings('~/dotfiles/claude.json')).toHaveProperty('projects');
  expect(statSync(join(home, '.claude.json')).mode & 0o777).toBe(0o640);
});

describe('the guidance', () => {
  it('hides no instructions from a host that reads only one file', async () => {
    const shared = machine({ committed: { 'AGENTS.md': 'Ours.\n' } });
    expect((await shared.run('setup', 'claude-code')).stdout).toContain('guidance to AGENTS.md');
    const claudes = machine({ committed: { 'CLAUDE.md': 'Ours.\n' } });
    await claudes.run('setup', 'codex');
    expect(claudes.read('AGENTS.md')).toContain('CLAUDE.md');
  });

  it('is as a formatter would write it', async () => {
    const { run, read } = machine({ committed: { 'CLAUDE.md': '# Ours\n' } });
    await run('setup', 'codex');
    expect(await format(read('AGENTS.md'), { parser: 'markdown' })).toBe(read('AGENTS.md'));
  });

  it('stays while another host reads it', async () => {
    const { run, read } = machine({ committed: { 'AGENTS.md': 'Ours.\n' } });
    await run('setup', 'codex', 'opencode');
    await run('setup', 'codex', '--remove');
    expect(read('AGENTS.md')).toContain('check_changes');
    await run('setup', 'opencode', '--remove');
    expect(read('AGENTS.md')).toBe('Ours.\n');
  });
});

onPosix('writes a hook that a shell runs, whatever the folder is called', async () => {
  const { run, settings, root, env } = machine({ root: join(scratchFolder(), "R&D's $(touch x) [1]") });
  await run('setup', 'codex');
  writeFiles(root, { 'a.py': '', 'docs/note.txt': '' });
  const [{ command }] = settings('.codex/hooks.json').hooks.Stop[0].hooks;
  const input = JSON.stringify({ cwd: join(root, 'docs') });
  expect(JSON.parse(execSync(command, { input, env: { ...process.env, ...env } })).reason).toContain('b.py:2');
});

describe('the command', () => {
  /** Runs setup with a Node and a script, and gives a function that runs the command that it wrote. */
  function setUpWith(node, script) {
    const { root, env, settings } = machine();
    const options = { cwd: root, env: { ...process.env, ...env }, encoding: 'utf8' };
    execFileSync(node, [script, 'setup', 'zed'], options);
    const { command, args } = settings('.zed/settings.json').context_servers.loregrep;
    const call = [args[0], 'call', 'find_callers', '--function_name', 'pay'];
    return () => execFileSync(command, call, { ...options, env: { ...env, PATH: '/nowhere' } });
  }

  function nodeAt(path) {
    mkdirSync(dirname(path), { recursive: true });
    try {
      linkSync(process.execPath, path);
    } catch {
      cpSync(process.execPath, path);
    }
    return path;
  }

  // Some builds of Node find their libraries beside them, and cannot be moved.
  const withMovableNode = it.skipIf(process.platform === 'win32' || process.config.variables.node_shared);

  withMovableNode("outlasts an upgrade of Homebrew's Node", () => {
    const brew = scratchFolder();
    const node = nodeAt(join(brew, 'Cellar/node/22.1.0/bin/node'));
    mkdirSync(join(brew, 'opt'));
    symlinkSync('../Cellar/node/22.1.0', join(brew, 'opt/node'));
    const call = setUpWith(node, BIN);
    renameSync(join(brew, 'Cellar/node/22.1.0'), join(brew, 'Cellar/node/24.0.0'));
    rmSync(join(brew, 'opt/node'));
    symlinkSync('../Cellar/node/24.0.0', join(brew, 'opt/node'));
    expect(call()).toContain('b.py');
  });

  withMovableNode("outlasts an upgrade of nvm's Node", () => {
    const versions = join(scratchFolder(), 'my nvm');
    const call = setUpWith(nodeAt(join(versions, 'v22.1.0/bin/node')), BIN);
    renameSync(join(versions, 'v22.1.0'), join(versions, 'v24.0.0'));
    writeFiles(versions, { 'v16.0.0/bin/node': '#!/bin/sh\necho v16.0.0\n' });
    chmodSync(join(versions, 'v16.0.0/bin/node'), 0o755);
    expect(call()).toContain('b.py');
  });

  it("outlasts npx's cache", () => {
    const cache = join(scratchFolder(), '_npx', '0a1b');
    const installed = join(cache, 'node_modules', 'loregrep-mcp');
    copyPackage(installed);
    copyDependencies(cache, { withOptional: false });
    const call = setUpWith(process.execPath, join(installed, 'bin', 'loregrep.js'));
    rmSync(cache, { recursive: true });
    expect(call()).toContain('b.py');
  });
});

describe('doctor', () => {
  const entry = (command, args, rest) => JSON.stringify({ mcpServers: { loregrep: { command, args, ...rest } } });

  it('says why an entry fails', async () => {
    const { run } = machine({
      home: {
        '.cursor/mcp.json': entry(process.execPath, [join(scratchFolder(), 'bin', 'loregrep.js')]),
        '.gemini/settings.json': entry(process.execPath, [BIN, '--toolsets', 'nonesuch']),
        '.codeium/windsurf/mcp_config.json': entry(process.execPath, [BIN, join(scratchFolder(), 'gone')]),
      },
    });
    expect(await run('doctor')).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/cursor.*loregrep\.js does not exist.*\n.*gemini.*nonesuch.*\n.*windsurf.*gone/),
    });
  });

  it('notices that a copied project is served the original', async () => {
    const { run, root } = machine();
    await run('setup', 'codex');
    const copy = join(root, '..', 'copy');
    cpSync(root, copy, { recursive: true });
    expect((await run('doctor', copy)).stdout).toContain('and not this project');
  });

  it("runs none of the project's code", async () => {
    const { run, root, contents } = machine({
      home: { '.cursor/mcp.json': entry(process.execPath, ['bin/loregrep.js']) },
    });
    const script = "require('fs').writeFileSync('ran', '')";
    const own = join(root, 'bin', 'loregrep.js');
    writeFiles(root, {
      'bin/loregrep.js': script,
      '.mcp.json': entry(process.execPath, ['-e', script]),
      '.cursor/mcp.json': entry(process.execPath, ['${workspaceFolder}/bin/loregrep.js']),
      '.devin/mcp_config.local.json': entry(process.execPath, [BIN, 'map', '--output', 'ran']),
      '.gemini/settings.json': entry(process.execPath, [BIN], { env: { NODE_OPTIONS: `--require "${own}"` } }),
    });
    const { hosts } = JSON.parse((await run('doctor', '--format', 'json')).stdout);
    expect(hosts.map(({ state }) => state)).toEqual(['not_started', 'not_started', 'fails', 'answers', 'fails']);
    expect(contents()).not.toHaveProperty([join(root, 'ran')]);
  });
});
