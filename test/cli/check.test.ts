import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fixture, isolatedEnv, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { BIN, runCli } from '../support/server.js';

const FILES = {
  'a.py': 'def total_price(): pass\n',
  'b.py': 'import a\na.total_price()\n',
  'page.html': '{{ total_price }}',
};
const BREAKING = { 'a.py': 'def total_price(tax): pass\n' };

function repository(edit = {}) {
  const root = fixture(FILES);
  commitAll(root);
  writeFiles(root, edit);
  return root;
}

describe('check', () => {
  it('fails only if something is broken', async () => {
    const cwd = repository({ 'a.py': '', 'b.py': '' });
    expect(await runCli(['check'], { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('page.html:1 (likely)'),
    });
    writeFiles(cwd, { ...FILES, ...BREAKING });
    commitAll(cwd);
    expect(await runCli(['check', '--since', 'HEAD~1'], { cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('b.py:2'),
    });
  });

  it('fails without git unless there is a snapshot', async () => {
    const options = { cwd: fixture(FILES), env: isolatedEnv() };
    expect(await runCli(['check'], options)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('nothing to compare with'),
    });
    expect((await runCli(['check', '--since', 'start'], options)).code).toBe(3);
    await runCli(['snapshot', 'create'], options);
    writeFiles(options.cwd, BREAKING);
    const { code, stdout } = await runCli(['check', '--format', 'json'], options);
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({
      code: 1,
      broken: [{ file_path: 'b.py' }],
      warnings: [expect.stringContaining('Only source')],
    });
  });
});

describe('the hook', () => {
  function hook(host, input, ...args) {
    const { status, stdout } = spawnSync(process.execPath, [BIN, 'check', '--hook', host, ...args], {
      input: typeof input === 'string' ? input : JSON.stringify(input),
      env: { ...process.env, ...isolatedEnv() },
      encoding: 'utf8',
    });
    expect(status).toBe(0);
    return JSON.parse(stdout);
  }

  it.each([
    ['claude-code', 'block'],
    ['codex', 'block'],
    ['gemini', 'deny'],
    ['devin', 'block'],
  ])('keeps %s working once', (host, decision) => {
    const cwd = repository(BREAKING);
    expect(hook(host, { cwd, stop_hook_active: false })).toEqual({
      decision,
      reason: expect.stringContaining('b.py:2'),
    });
    expect(hook(host, { cwd, stop_hook_active: true })).toEqual({});
  });

  it("speaks VS Code's and Cursor's protocols", () => {
    const cwd = repository(BREAKING);
    expect(hook('vscode', { cwd }).hookSpecificOutput).toMatchObject({ hookEventName: 'Stop', decision: 'block' });
    const stop = { workspace_roots: [cwd], status: 'completed', loop_count: 0 };
    expect(hook('cursor', `\ufeff${JSON.stringify(stop)}`)).toEqual({
      followup_message: expect.stringContaining('b.py:2'),
    });
    expect(hook('cursor', { ...stop, status: 'aborted' })).toEqual({});
    expect(hook('claude-code', { ...stop, loop_count: 1 })).toEqual({});
  });

  it('checks the worktree that the agent is in', () => {
    const root = repository();
    const cwd = join(root, '..', 'topic');
    git(root, 'worktree', 'add', '--quiet', cwd);
    writeFiles(cwd, BREAKING);
    expect(hook('claude-code', { cwd }, root).decision).toBe('block');
  });

  it('says nothing of what is only likely', () => {
    expect(hook('codex', { cwd: repository({ 'a.py': '', 'b.py': '' }) })).toEqual({});
  });

  it('lets the agent go on when it fails or runs out of time', () => {
    const cwd = repository(BREAKING);
    expect(hook('codex', 'not JSON', cwd)).toEqual({});
    expect(hook('codex', { cwd: fixture(FILES) })).toEqual({});
    expect(hook('codex', { cwd }, '--since', 'nowhere')).toEqual({});
    expect(hook('codex', { cwd }, '--timeout', '0.001')).toEqual({});
  });

  it('refuses a host that has no hook', async () => {
    expect(await runCli(['check', '--hook', 'zed'])).toMatchObject({
      code: 3,
      stderr: expect.stringContaining('claude-code'),
    });
  });
});
