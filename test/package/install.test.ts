import { exec } from 'node:child_process';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { vAny } from '@anthropic-ai/mcpb';
import semver from 'semver';
import { expect, it } from 'vitest';
import { copyDependencies, copyPackage, manifest } from '../../build-mcpb.mjs';
import { fixture, isolatedEnv, scratchFolder } from '../support/fixture.js';

const CONSUMER = `
  //- package.json
  { "name": "consumer", "type": "module" }
  //- code/greet.py
  def greet(): pass
  //- use.ts
  import { LoreGrep, type ToolResult } from 'loregrep-mcp';
  const loregrep = LoreGrep.builder().withPythonAnalyzer().toolsets('core').build();
  const { files_scanned } = await loregrep.scan('code');
  const result: ToolResult = await loregrep.executeTool('search_functions', { pattern: 'greet' });
  console.log(files_scanned, result.data.count);
  // @ts-expect-error
  const wrong = () => LoreGrep.builder().toolsets('nonesuch');
`;

it('installs from its tarball, and answers by npx and as a typed library', { timeout: 240_000 }, async () => {
  const env = { ...process.env, ...isolatedEnv(), npm_config_offline: 'true', npm_config_audit: 'false' };
  const run = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout.trim();

  // Packed from a copy without scripts, since `prepare` would rebuild dist/ under the other tests.
  const staged = scratchFolder();
  copyPackage(staged);
  const { scripts, ...rest } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.keys(scripts).filter((name) => name.endsWith('install'))).toEqual([]);
  writeFileSync(join(staged, 'package.json'), JSON.stringify(rest));
  const tarball = join(staged, await run('npm pack --silent', staged));

  // The dependencies are put there beforehand, so that no registry is needed.
  const consumer = fixture(CONSUMER);
  copyDependencies(consumer, { withOptional: false });
  await run('npm rebuild --ignore-scripts', consumer);
  await run(`npm install --ignore-scripts --omit=optional "${tarball}"`, consumer);
  expect(readdirSync(join(consumer, 'node_modules/loregrep-mcp/dist'))).toContain('THIRD-PARTY-NOTICES.txt');
  expect(await run('npx loregrep call search_functions --pattern greet --root code', consumer)).toContain(
    'greet.py#greet',
  );

  await run(
    `node "${resolve('node_modules/typescript/bin/tsc')}" --strict --module nodenext --target es2022 use.ts`,
    consumer,
  );
  expect(await run('node use.js', consumer)).toBe('1 1');
});

it('locks only packages that support the oldest Node', () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  const oldest = semver.minVersion(packages[''].engines.node);
  const tooNew = Object.keys(packages).filter((path) => !semver.satisfies(oldest, packages[path].engines?.node ?? '*'));
  expect(tooNew).toEqual([]);
});

it('does not import `node:process`, which reads a title that a hidden console on Windows may lack', () =>
  expect(/__toESM\(require\("(?:node:)?process"/.test(readFileSync('dist/main.cjs', 'utf8'))).toBe(false));

it('has a valid bundle manifest with a folder picker', () => {
  expect(vAny.McpbManifestSchema.parse(manifest).user_config.roots.type).toBe('directory');
});
