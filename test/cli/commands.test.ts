import { readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import { describe, expect, it } from 'vitest';
import { HOSTS } from '../../src/cli/hosts/table.js';
import { fixture, isolatedEnv, scratchFolder } from '../support/fixture.js';
import { BIN, runCli } from '../support/server.js';

const FILES = {
  'a.py': 'def ring(): pass\ndef ring2(): ring()\n',
  'b.js': 'function ring3() {}\n',
  'c.lua': 'puts 1\n',
};
const json = async (args, options) => JSON.parse((await runCli([...args, '--format', 'json'], options)).stdout);

describe('call', () => {
  it('prints text, or JSON, and takes arguments of every type in either spelling', async () => {
    const cwd = fixture(FILES);
    expect((await runCli(['call', 'find_callers', '--function-name', 'ring'], { cwd })).stdout).toContain(
      'a.py:2 in ring2',
    );
    const args = ['--file_path', 'a.py', '--include_content', '--limit', '1'];
    expect(await json(['call', '--root', cwd, 'analyze_file', ...args])).toMatchObject({
      count: 1,
      content: FILES['a.py'],
    });
    expect(await json(['call', 'search_functions', '--pattern', '2'], { cwd })).toMatchObject({ total: 1 });
  });

  it('takes options from the environment, unless they are typed', async () => {
    const options = { cwd: fixture(FILES), env: { LOREGREP_LANGUAGES: 'js', LOREGREP_NO_CACHE: 'false' } };
    const search = ['call', 'search_functions', '--pattern', 'ring'];
    expect((await json(search, options)).total).toBe(1);
    expect((await json([...search, '--languages', 'js,Python'], options)).total).toBe(3);
    expect((await json([...search, '--exclude', '*.{js,ts}'], options)).total).toBe(0);
  });
});

it.each([
  [['--version'], 0, /^\d+\.\d+/],
  [['call', '--help'], 0, /find_callers/],
  [['call', 'analyze_file', '--file_path', 'nope.py'], 1, /No such path/],
  [['index', './nowhere'], 1, /does not exist/],
  [['docter'], 2, /Did you mean: doctor/],
  [['call', 'find_caller'], 2, /find_callers/],
  [['call', 'search_functions'], 3, /pattern is required/],
  [['call', 'search_functions', '--pattern', 'a', '--limit', 'many'], 3, /limit/],
  [['--toolsets', 'everything'], 3, /core, context/],
  [['index', '--max-file-size', 'big'], 3, /4MB/],
  [['--colour'], 3, /unknown option/],
  [['config', 'emacs'], 3, /claude-desktop/],
])('%j exits with %i', async (args, code, message) => {
  const result = await runCli(args, { cwd: fixture(FILES) });
  expect(result.stdout + result.stderr).toMatch(message);
  expect(result.code).toBe(code);
});

it('index fills the cache for the next run, and leaves the workspace alone', async () => {
  const options = { cwd: fixture(FILES), env: isolatedEnv() };
  expect(await json(['index'], options)).toMatchObject({ files_scanned: 2, functions_found: 3, files_skipped: 1 });
  expect(await json(['call', 'get_status', '--wait'], options)).toMatchObject({ files_parsed: 0, files_cached: 2 });
  expect(await json(['call', 'get_status', '--wait', '--no-cache'], options)).toMatchObject({ files_parsed: 2 });
  expect(readdirSync(options.cwd).sort()).toEqual(Object.keys(FILES));
});

describe('config', () => {
  it.each(HOSTS)('starts this installation in $name, with no shell', async (host) => {
    const cwd = fixture(FILES);
    const { stdout } = await runCli(['config', host.name, '--toolsets', 'all'], { cwd });
    const { command, args = [] } = (host.name === 'codex' ? parseToml(stdout) : JSON.parse(stdout))[host.key].loregrep;
    const [node, ...rest] = [command, args].flat();
    const root = { written: [cwd], host: [] }[host.root] ?? [host.root];
    expect(realpathSync(node)).toBe(realpathSync(process.execPath));
    expect(rest).toEqual([BIN, ...root, '--toolsets', 'all', '--format', 'text']);
  });
});

describe('doctor', () => {
  it('says what is indexed, skipped and misspelt', async () => {
    const root = fixture({ ...FILES, 'broken.py': 'def (\n' });
    const { stdout, code } = await runCli(['doctor', root], { env: { LOREGREP_TOOLSET: 'all' } });
    expect(stdout).toMatch(/indexed: 3 files[^]*unsupported_language \(1\): c\.lua[^]*LOREGREP_TOOLSETS[^]*broken\.py/);
    expect(code).toBe(0);
  });

  it('says that git is missing from a checkout', async () => {
    const root = fixture({ ...FILES, '.git/HEAD': 'ref: refs/heads/main\n' });
    expect((await runCli(['doctor', root], { env: { PATH: scratchFolder() } })).stdout).toContain(
      'git is not installed',
    );
  });

  it('names the manifests that it cannot read', async () => {
    const root = fixture({
      ...FILES,
      'Cargo.toml': '[package]\nname = \n',
      'package.json': '{\n"name": "a"\n"main": "b"}',
      'tsconfig.json': '{ /* fine */ "files": [], }',
    });
    expect((await runCli(['doctor', root])).stdout).toContain(
      '2 manifests: Cargo.toml (invalid TOML at line 2), package.json (invalid JSON at line 3).',
    );
  });

  it('fails on a missing root and a data folder that cannot be made', async () => {
    const env = { LOREGREP_DATA_DIR: join(fixture(FILES), 'a.py', 'data') };
    const { stdout, code } = await runCli(['doctor', join(scratchFolder(), 'gone')], { env });
    expect(stdout).toMatch(/error: The data folder[^]*error: The root/);
    expect(code).toBe(1);
  });
});
