import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, isolatedEnv, scratchFolder } from '../support/fixture.js';
import { BIN, runCli } from '../support/server.js';
import { SHOP, writeMap } from './support.js';

const isWindows = process.platform === 'win32';
const read = (path: string) => readFileSync(path, 'utf8');

/** How a map of version 0.1.0 starts. */
const FIRST_RELEASE =
  '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">\n' +
  `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-a'; style-src 'sha256-b'">\n` +
  '<meta name="viewport" content="width=device-width, initial-scale=1">\n<title>LoreGrep map</title>\n';

it.each([
  ['source', 'a.ts', 'export const a = 1;\n'],
  ['another page', 'map.html', '<!doctype html>\n<title>Our offices</title>\n'],
  ['code that quotes a map', 'page.ts', `export const page = \`${FIRST_RELEASE}\`;\n`],
])('refuses to overwrite %s, before it scans', async (_, name, text) => {
  const [root, env] = [fixture({ [name]: text, 'b.ts': 'export function b() {}' }), isolatedEnv()];
  expect(await runCli(['map', root, '--output', join(root, name)], { env })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a LoreGrep map'),
  });
  expect(read(join(root, name))).toBe(text);
  expect(existsSync(env.LOREGREP_CACHE_DIR)).toBe(false);
});

it.each([
  ['an empty file', ''],
  ['a map of the first release', FIRST_RELEASE],
  ['a map whose line ends git has changed', FIRST_RELEASE.replaceAll('\n', '\r\n')],
])('replaces %s, and then its own map', async (_, text) => {
  const root = fixture({ 'a.ts': 'export function a() {}', 'map.html': text });
  for (let run = 0; run < 2; run++)
    expect(await runCli(['map', '--output', 'map.html'], { cwd: root })).toMatchObject({ code: 0 });
  expect(read(join(root, 'map.html'))).toContain('<script id="data"');
  expect(readdirSync(root).sort()).toEqual(['a.ts', 'map.html']);
});

it.skipIf(isWindows)('judges a link by its target, and keeps the link', async () => {
  const root = fixture({ 'a.ts': 'export function a() {}', 'empty.html': '' });
  const codeThroughLink = async (target: string) => {
    const link = join(scratchFolder(), 'map.html');
    symlinkSync(join(root, target), link);
    const { code } = await runCli(['map', root, '--output', link]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
    return code;
  };
  expect(await codeThroughLink('a.ts')).toBe(1);
  expect(await codeThroughLink('missing.html')).toBe(1);
  expect(await codeThroughLink('empty.html')).toBe(0);
  expect(read(join(root, 'a.ts'))).toBe('export function a() {}');
  expect(read(join(root, 'empty.html'))).toContain('<script id="data"');
});

it.skipIf(isWindows)('leaves the earlier map whole when a write fails', async () => {
  const root = fixture(SHOP);
  const { output, html } = await writeMap([root]);
  const command = [process.execPath, BIN, 'map', root, '--no-cache', '--output', output];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8 && exec "$@"', 'sh', ...command], {
    env: { ...process.env, ...isolatedEnv() },
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('EFBIG') });
  expect(read(output)).toBe(html);
  expect(readdirSync(dirname(output))).toEqual(['map.html']);
});

it('says why it cannot write, and needs --output', async () => {
  const [root, folder] = [fixture(SHOP), scratchFolder()];
  writeFileSync(join(folder, 'notes'), 'mine');
  const refusal = (cause: RegExp) => ({ code: 1, stderr: expect.stringMatching(cause) });
  expect(await runCli(['map', root, '--output', folder])).toMatchObject(refusal(/it is a folder/));
  expect(await runCli(['map', root, '--output', join(folder, 'notes', 'map.html')])).toMatchObject(
    refusal(/not a (folder|directory)/),
  );
  expect(await runCli(['map', root])).toMatchObject({ code: 3, stderr: expect.stringContaining('--output') });
});
