// A realm keeps its lore through whatever happens to its checkouts, and no other project gets any of it.
import { cpSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { git } from '../support/git.js';
import { cloneOf, commitAll, repository, user } from './support.js';

const [UPSTREAM, FORK] = ['https://example.com/team/app', 'https://example.com/me/app'];

function withOrigin(root: string, url: string | undefined): string {
  if (url) git(root, 'config', 'remote.origin.url', url);
  return root;
}

it.each([
  ['git@example.com:Team/App.git', 'https://example.com/team/app', true],
  ['git@ssh.dev.azure.com:v3/team/My%20Project/app', 'https://team@dev.azure.com/team/My%20Project/_git/app', true],
  ['https://team.visualstudio.com/DefaultCollection/shop/_git/app', 'https://dev.azure.com/team/shop/_git/app', true],
  ['ssh://git@code.example.com:7999/shop/app.git', 'https://code.example.com/scm/shop/app.git', true],
  ['https://example.com/team/app', 'https://example.com/team/app2', false],
  ['https://example.com/team/app', 'https://example.org/team/app', false],
])('takes %s and %s for one repository: %s', async (one, other, isSame) => {
  const first = user(withOrigin(repository({}), one));
  await first.add('Note');
  expect(await user(withOrigin(repository({}), other), first.dataDir).contents()).toEqual(isSame ? ['Note'] : []);
});

it.each([
  ['with an origin', () => withOrigin(repository({}), UPSTREAM)],
  ['without an origin', () => repository({})],
  ['without git', () => fixture({})],
])('follows a folder %s when it moves, and gives none of its lore to what takes its place', async (_, make) => {
  const before = user(make());
  await before.add('Private');
  const moved = `${before.root}-moved`;
  renameSync(before.root, moved);
  renameSync(withOrigin(repository({}), FORK), before.root);
  const newcomer = user(before.root, before.dataDir);
  expect(await newcomer.sync()).toMatchObject({ files_written: 0 });
  expect(await user(moved, before.dataDir).contents()).toEqual(['Private']);
  expect(await newcomer.contents()).toEqual([]);
});

it.each([UPSTREAM, undefined])('keeps the lore of a deleted project from a new one at its path (%s)', async (url) => {
  const old = user(withOrigin(repository({}), url));
  await old.add('Private');
  rmSync(old.root, { recursive: true });
  writeFiles(old.root, { 'a.txt': '' });
  git(old.root, 'init');
  commitAll(old.root);
  const newcomer = user(withOrigin(old.root, url && FORK), old.dataDir);
  expect(await newcomer.contents()).toEqual([]);
  expect((await newcomer.export('all')).lores).toMatchObject([{ content: 'Private' }]);
});

it('knows a repository without an origin by its history, after a copy to another disk', async () => {
  const old = user(repository({}));
  await old.add('Note');
  const copy = join(scratchFolder(), 'copy');
  cpSync(old.root, copy, { recursive: true });
  rmSync(old.root, { recursive: true });
  expect(await user(copy, old.dataDir).contents()).toEqual(['Note']);
});

it('keeps its lore through git init, a first origin and a changed one', async () => {
  const { root, add, contents } = user();
  await add('Note');
  for (const change of [() => git(root, 'init'), () => withOrigin(root, UPSTREAM), () => withOrigin(root, FORK)]) {
    change();
    expect(await contents()).toEqual(['Note']);
  }
});

it('takes its lore and anchors along when git init is run above it', async () => {
  const top = fixture({ 'backend/a.py': 'def f(): pass\n' });
  const inner = user(join(top, 'backend'));
  await inner.add('Shared', { symbols: ['f'] });
  await inner.sync();
  await inner.add('Local');
  git(top, 'init');
  expect(await user(top, inner.dataDir).list()).toMatchObject([
    { content: 'Local' },
    { content: 'Shared', anchors: [{ symbol: 'backend/a.py#f', state: 'current' }] },
  ]);
});

it('leaves two clones their common lore when their origins part, and each its own from then on', async () => {
  const first = user(withOrigin(repository({}), UPSTREAM));
  const second = user(withOrigin(cloneOf(first.root), UPSTREAM), first.dataDir);
  await first.add('Common');
  await second.list();
  withOrigin(first.root, FORK);
  await second.add('Upstream');
  await first.add('Fork');
  expect([await first.contents(), await second.contents()]).toEqual([
    ['Common', 'Fork'],
    ['Common', 'Upstream'],
  ]);
});

it('lets a fork read what it has checked out, and keeps its edits and deletions from its upstream', async () => {
  const upstream = user(withOrigin(repository({}), UPSTREAM));
  const [edited, deleted] = [await upstream.add('One'), await upstream.add('Two')];
  await upstream.publish();
  const fork = user(withOrigin(cloneOf(upstream.root), FORK), upstream.dataDir);
  await fork.edit(edited, { content: 'Confidential' });
  await fork.remove(deleted);
  await fork.add('Secret');
  expect(await fork.contents()).toEqual(['Confidential', 'Secret']);
  expect(await upstream.sync()).toMatchObject({ files_written: 0, files_removed: 0 });
  expect(await upstream.contents()).toEqual(['One', 'Two']);
  withOrigin(fork.root, UPSTREAM);
  expect(await fork.contents()).toEqual(['Confidential', 'Secret']);
  expect(await upstream.contents()).toEqual(['One', 'Two']);
});

it('keeps apart two projects whose files have the same name', async () => {
  const project = (content) => repository({ '.lore/architecture.json': JSON.stringify({ content }) });
  const first = user(project('Confidential'));
  const second = user(project('Harmless'), first.dataDir);
  await first.sync();
  await second.edit('architecture', { why: 'Edited' });
  await second.sync();
  expect(second.shared()).not.toContain('Confidential');
  expect(await first.list()).toEqual([expect.not.objectContaining({ why: 'Edited' })]);
});
