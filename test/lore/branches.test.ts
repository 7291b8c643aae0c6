// Whatever git does to `.lore/`, no text is lost.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { cloneOf, commitAll, team, user } from './support.js';

it.each([
  ['a branch without the folder', ['checkout -b bare', 'rm -r .lore', 'commit -m Bare'], ['checkout main']],
  ['a removal', ['rm -r .lore'], ['restore --staged --worktree .lore']],
  ['a revert', ['revert --no-edit HEAD'], ['revert --no-edit HEAD']],
  ['an older commit', ['checkout HEAD~1'], ['checkout main']],
])('archives a lore after %s, and revives it when its file is back', async (_, away, back) => {
  const { ann, id } = await team();
  for (const command of away) ann.git(...command.split(' '));
  expect(await ann.sync()).toMatchObject({ files_written: 0, not_in_checkout: 1 });
  expect(await ann.contents()).toEqual([]);
  expect(await ann.get(id)).toMatchObject({ content: 'Original', status: 'archived', not_in_checkout: true });
  for (const command of back) ann.git(...command.split(' '));
  expect(await ann.contents()).toEqual(['Original']);
  expect(await ann.sync()).toMatchObject({ files_written: 0, files_removed: 0 });
});

it('keeps a text that was only ever read, and shares it again once it is restored', async () => {
  const { bob, id } = await team();
  await bob.list();
  rmSync(join(bob.root, '.lore'), { recursive: true });
  await bob.edit(id, { why: 'An edit does not restore it' });
  expect(await bob.sync()).toMatchObject({ files_written: 0 });
  expect((await bob.call('restore_lore', { lore_id: id })).lore.status).toBe('living');
  await bob.sync();
  expect(bob.shared()).toContain('An edit does not restore it');
});

it('follows a reverted edit, and keeps its text as another version', async () => {
  const { ann, id } = await team();
  await ann.edit(id, { content: 'Wrong' });
  await ann.publish();
  ann.git('revert', '--no-edit', 'HEAD');
  expect(await ann.sync()).toMatchObject({ files_written: 0 });
  expect(await ann.get(id)).toMatchObject({ content: 'Original', other_versions: [{ content: 'Wrong' }] });
});

it('leaves lore on its branch, even with an edit that is not synced', async () => {
  const { ann } = await team();
  ann.git('checkout', '-b', 'topic');
  const id = await ann.add('Topical');
  await ann.publish();
  await ann.edit(id, { content: 'Topical, edited' });
  ann.git('checkout', 'main');
  expect(await ann.sync()).toMatchObject({ files_written: 0, waiting: [id] });
  ann.git('checkout', 'topic');
  await ann.sync();
  expect(ann.shared()).toContain('Topical, edited');
});

it('gives each worktree the lore of its own branch', async () => {
  const { ann, id } = await team();
  const other = user(join(ann.root, '..', 'topic'), ann.dataDir);
  ann.git('worktree', 'add', other.root);
  await other.edit(id, { content: 'Reworded' });
  await other.sync();
  expect([await ann.contents(), await other.contents()]).toEqual([['Original'], ['Reworded']]);
});

it('reads the lore that a sparse checkout hides, and syncs once it is shown', async () => {
  const { ann, id } = await team();
  const bob = user(cloneOf(ann.root, '--sparse'));
  await bob.edit(id, { why: 'Edited unseen' });
  await expect(bob.sync()).rejects.toThrow('sparse-checkout add .lore');
  expect(await bob.contents()).toEqual(['Original']);
  bob.git('sparse-checkout', 'add', '.lore');
  expect(await bob.sync()).toMatchObject({ files_written: 1 });
});

it('says that a partial clone lacks the lore that it hides', async () => {
  const { ann } = await team();
  ann.git('config', 'uploadpack.allowFilter', 'true');
  const bob = user(cloneOf(ann.root, '--sparse', '--filter=blob:none'));
  expect(await bob.call('list_lores')).toMatchObject({
    total: 0,
    warnings: [expect.stringContaining('clone lacks it')],
  });
});

it('does not bring back a deleted lore after a shallow fetch', async () => {
  const { ann, id } = await team();
  const bob = user(cloneOf(ann.root, '--depth=1'));
  await bob.sync();
  await ann.remove(id);
  await ann.publish();
  commitAll(ann.root);
  bob.git('fetch', '--depth=1');
  bob.git('reset', '--hard', 'origin/main');
  expect(await bob.sync()).toMatchObject({ files_written: 0 });
});

it('changes nothing, and says why, when git will not answer', async () => {
  const { ann } = await team();
  await ann.add('Pending');
  vi.stubEnv('GIT_TEST_ASSUME_DIFFERENT_OWNER', '1');
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(ann.root, 'none'));
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1');
  onTestFinished(() => void vi.unstubAllEnvs());
  await expect(ann.sync()).rejects.toThrow(/Nothing was synced.*(ownership|unsafe)/);
  expect(ann.shared()).not.toContain('Pending');
  expect(await ann.contents()).toEqual(['Original', 'Pending']);
});
