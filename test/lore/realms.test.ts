import { join } from 'node:path';
import { expect, it } from 'vitest';
import { provincesIn } from '../../src/lore/realms/provinces.js';
import { fixture, isolatedEnv, scratchFolder, writeFiles } from '../support/fixture.js';
import { git } from '../support/git.js';
import { startServer } from '../support/server.js';
import { openLore, repository } from './support.js';

const serve = (roots: string[], env) => startServer([...roots, '--toolsets', 'all'], { env });
const note = { content: 'Keep it', type: 'decree' };

it('makes one realm of a repository, and judges its anchors in each worktree and subfolder', async () => {
  const [root, env] = [repository({ 'app/a.py': 'def f():\n    return 1\n' }), isolatedEnv()];
  const worktree = join(scratchFolder(), 'feature');
  git(root, 'worktree', 'add', worktree);
  writeFiles(worktree, { 'app/a.py': 'def f():\n    return 2\n' });
  const [main, other, inner] = await Promise.all([root, worktree, join(root, 'app')].map((each) => serve([each], env)));
  await inner.call('create_lore', { ...note, symbols: ['f'] });
  const anchorsIn = async ({ call }) => (await call('list_lores')).lores[0].anchors;
  expect(await anchorsIn(other)).toEqual([{ symbol: 'app/a.py#f', state: 'changed' }]);
  expect(await anchorsIn(main)).toEqual([{ symbol: 'app/a.py#f', state: 'current' }]);
  expect(await anchorsIn(inner)).toEqual([{ symbol: 'a.py#f', state: 'current' }]);
  expect((await other.call('list_realms')).realms).toMatchObject([{ path: root, lore_count: 1 }]);
});

it.each(['https://example.com/team/app', 'git@example.com:team/app.git', 'ssh://git@Example.com:22/team/app'])(
  'knows a second clone by its remote %s, and stores no credentials',
  async (remote) => {
    const { add, found, call } = await openLore();
    const [first, second] = [repository({}), repository({})];
    git(first, 'remote', 'add', 'origin', 'https://me:secret@example.com/team/app.git');
    git(second, 'remote', 'add', 'origin', remote);
    await add('shared', { realm_path: first });
    expect(await found('list_lores', { realm_path: second })).toEqual(['shared']);
    expect(await found('list_lores')).toEqual([]);
    expect(await found('list_lores', { realm_path: fixture({}) })).toEqual([]);
    expect(JSON.stringify(await call('list_realms'))).not.toContain('secret');
  },
);

it('keeps several roots apart, and says when it cannot check an anchor', async () => {
  const [folder, env] = [fixture({ 'api/a.py': 'def f(): pass\n', 'web/b.py': 'def g(): pass\n' }), isolatedEnv()];
  const { call } = await serve([join(folder, 'api'), join(folder, 'web')], env);
  await expect(call('create_lore', note)).rejects.toThrow('realm_path');
  await expect(call('create_lore', { ...note, symbols: ['f', 'g'] })).rejects.toThrow('outside');
  await call('create_lore', { ...note, realm_path: 'api' });
  const { lore } = await call('create_lore', { ...note, symbols: ['g'] });
  expect(lore).toMatchObject({ realm: 'web', anchors: [{ symbol: 'web/b.py#g', state: 'current' }] });
  expect((await call('list_lores')).total).toBe(2);
  const api = await serve([join(folder, 'api')], env);
  expect((await api.call('get_lore', { lore_id: lore.id })).lore.anchors).toEqual([
    { symbol: 'b.py#g', state: 'unknown' },
  ]);
});

it.each([
  ['package.json', '\ufeff{"workspaces": ["./libs/*/", "!libs/old"]}'],
  ['package.json', '{"workspaces": {"packages": ["libs/api", "libs/web", "../outside"]}}'],
  ['pnpm-workspace.yaml', 'packages:\n  - "libs/**"\n'],
  ['Cargo.toml', '[workspace]\nmembers = ["libs/*"]\nexclude = ["libs/old"]\n'],
  ['pyproject.toml', '[tool.uv.workspace]\nmembers = ["libs/api", "libs/web"]\n'],
  ['go.work', 'go 1.22\nuse (\n\t.\n\t./libs/api\n\t// ./libs/old\n)\nuse ./libs/web\n'],
  [
    'pom.xml',
    `<project><modules><module>libs/api</module><!-- <module>libs/old</module> --></modules>
      <profiles><profile><modules><module>libs/web</module></modules></profile></profiles></project>`,
  ],
  ['settings.gradle.kts', 'include(":libs:api",\n  ":libs:web")\n'],
  [
    'All.sln',
    'Project("{1}") = "Api", "libs\\api\\Api.csproj", "{2}"\r\nProject("{1}") = "Web", "libs\\web\\Web.csproj"',
  ],
])('reads provinces from %s', (name, text) => {
  const packages = {
    'libs/api/package.json': '{}',
    'libs/api/src/a': '',
    'libs/web/package.json': '{}',
    'libs/old/a': '',
  };
  expect(provincesIn(fixture({ [name]: text, ...packages, '../outside/a': '' }))).toEqual([
    { name: 'api', path: 'libs/api' },
    { name: 'web', path: 'libs/web' },
  ]);
});

it.each([
  ['a deep pattern', { 'pnpm-workspace.yaml': 'packages: ["libs/**"]', 'go.work': 'use ./libs/api' }],
  [
    'an exclusion',
    {
      'package.json': '{"workspaces": ["libs/web"]}',
      'Cargo.toml': '[workspace]\nmembers = ["libs/*"]\nexclude = ["libs/web"]\n',
    },
  ],
])("keeps a province from %s in another ecosystem's manifest", (_, manifests) => {
  const top = fixture({ ...manifests, 'libs/api/go.mod': 'module api', 'libs/web/package.json': '{}' });
  expect(provincesIn(top).map(({ path }) => path)).toEqual(['libs/api', 'libs/web']);
});

it('finds the Deno packages that a deep pattern matches', () => {
  const top = fixture({ 'deno.json': '{"workspace": ["libs/**"]}', 'libs/api/deno.json': '{}', 'libs/api/src/a': '' });
  expect(provincesIn(top)).toEqual([{ name: 'api', path: 'libs/api' }]);
});

it('puts an anchored lore in the province of its code', async () => {
  const { add, call } = await openLore({
    'package.json': '{"workspaces":["libs/*"]}',
    'libs/auth/a.ts': 'function f() {}',
  });
  expect((await add('x', { symbols: ['f'] })).provinces).toEqual(['auth']);
  expect((await call('list_realms')).realms).toMatchObject([{ is_monorepo: true, provinces: ['auth'] }]);
});
