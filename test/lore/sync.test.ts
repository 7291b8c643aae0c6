import { existsSync, readFileSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { fixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { commitAll, heldIn, team, user } from './support.js';

const NOTHING = { files_written: 0, files_removed: 0, conflicts: [] };

it('carries lore, edits, relations and deletions both ways, and then rests', async () => {
  const { ann, bob, id } = await team();
  const second = await bob.add('Second', { symbols: ['pay'] });
  const relation = { from_lore_id: second, to_lore_id: id, type: 'supports', strength: 0.5, metadata: '{"by":"bob"}' };
  await bob.call('create_relation', relation);
  await bob.edit(id, { status: 'ancient' });
  await bob.edit(id, { status: 'archived' });
  await bob.publish();
  ann.pull(bob);
  expect(heldIn(await ann.export())).toEqual(heldIn(await bob.export()));
  expect(await ann.sync()).toMatchObject(NOTHING);
  expect((await ann.call('restore_lore', { lore_id: id })).lore.status).toBe('ancient');
  await ann.remove(id);
  expect(await ann.publish()).toMatchObject({ files_removed: 1, files_written: 1 });
  bob.pull(ann);
  expect(await bob.contents()).toEqual(['Second']);
  expect(await bob.sync()).toMatchObject({ ...NOTHING, not_in_checkout: 1 });
});

it('lets an edit or a deletion that is not synced win over its unchanged file', async () => {
  const { bob, id } = await team();
  await bob.edit(id, { content: 'Edited' });
  expect(await bob.contents()).toEqual(['Edited']);
  await bob.remove(id);
  expect((await user(bob.root, bob.dataDir).export()).lores).toEqual([]);
  expect(bob.shared()).toContain('Original');
});

it('merges edits to different fields', async () => {
  const { ann, bob, id } = await team();
  await ann.edit(id, { content: 'Reworded', sigils: ['a', 'c'] });
  await ann.publish();
  await bob.edit(id, { confidence: 10, sigils: ['a', 'b', 'd'] });
  bob.pull(ann);
  const merged = { content: 'Reworded', confidence: 10, sigils: ['a', 'c', 'd'] };
  expect(await bob.get(id)).toMatchObject(merged);
  expect((await bob.sync()).conflicts).toEqual([]);
  expect(await user(bob.root).get(id)).toMatchObject(merged);
});

it.each(['merge', 'diff3'])('keeps both texts, and settles a conflict that git left in %s style', async (style) => {
  const { ann, bob, id } = await team();
  await ann.edit(id, { content: 'By Ann' });
  await bob.edit(id, { content: 'By Bob', why: 'Reason' });
  await Promise.all([ann.publish(), bob.publish()]);
  bob.git('config', 'merge.conflictStyle', style);
  expect(() => bob.pull(ann)).toThrow();
  expect((await bob.publish()).conflicts).toEqual([id]);
  ann.pull(bob);
  expect(await ann.sync()).toMatchObject(NOTHING);
  for (const each of [ann, bob]) {
    const { content, why, other_versions } = await each.get(id);
    expect(content.split('\n\n').sort()).toEqual(['By Ann', 'By Bob', '[conflicting edit]']);
    expect([why, other_versions]).toEqual(['Reason', undefined]);
  }
});

it('lets an edit outweigh a deletion, whichever is synced first', async () => {
  const { ann, bob, id } = await team();
  await ann.remove(id);
  await ann.publish();
  await bob.edit(id, { content: 'Still true' });
  bob.pull(ann);
  await bob.publish();
  ann.pull(bob);
  expect([await ann.contents(), await bob.contents()]).toEqual([['Still true'], ['Still true']]);
  await ann.remove(id);
  await bob.edit(id, { content: 'Truer' });
  await bob.publish();
  ann.pull(bob);
  expect(await ann.sync()).toMatchObject(NOTHING);
  expect(await ann.contents()).toEqual(['Truer']);
});

it('makes no conflict for a teammate who is many edits behind', async () => {
  const { ann, bob, id } = await team();
  await bob.sync();
  for (let n = 0; n < 25; n++) await ann.edit(id, { content: `Version ${n}` }).then(ann.sync);
  commitAll(ann.root);
  bob.pull(ann);
  expect(await bob.sync()).toMatchObject(NOTHING);
  expect(await bob.contents()).toEqual(['Version 24']);
});

it('keeps a relation to a lore that has not arrived yet', async () => {
  const { ann, bob, id } = await team();
  await ann.call('create_relation', { from_lore_id: id, to_lore_id: await ann.add('Later'), type: 'depends_on' });
  await ann.sync();
  ann.git('commit', '-am', 'Only the tracked file');
  bob.pull(ann);
  const relations = async () => (await bob.call('list_relations', { lore_id: id })).relations;
  expect(await relations()).toEqual([]);
  await bob.edit(id, { why: 'Edited meanwhile' });
  await bob.publish();
  commitAll(ann.root);
  bob.pull(ann);
  expect(await relations()).toMatchObject([{ type: 'depends_on' }]);
});

it('takes files that were edited, copied, written or deleted by hand, also without git', async () => {
  const { add, sync, root, contents } = user();
  expect(await sync()).toMatchObject(NOTHING);
  expect(existsSync(join(root, '.lore'))).toBe(false);
  const [kept, gone] = [await add('One'), await add('Gone')];
  await sync();
  const text = readFileSync(join(root, '.lore', `${kept}.json`), 'utf8');
  rmSync(join(root, '.lore', `${gone}.json`));
  writeFiles(root, {
    [`.lore/${kept}.json`]: text.replace('One', 'Two').replaceAll('\n', '\r\n'),
    '.lore/copy.json': text.replace('One', 'Copy'),
    '.lore/mine.json': '{"id": "../Up", "content": "Mine"}',
    '.lore/README.md': 'Notes',
  });
  expect(await contents()).toEqual(['Copy', 'Mine', 'Two']);
  await sync();
  expect(await contents()).toEqual(['Copy', 'Mine', 'Two']);
  expect(await contents({ status: 'archived' })).toEqual(['Gone']);
  expect(readdirSync(root)).toEqual(['.lore']);
  expect(readdirSync(join(root, '.lore'))).toHaveLength(4);
  expect(await sync()).toMatchObject(NOTHING);
});

it.each([
  ['{"format": 3, "content": "x"}', /bad\.json: its format is 3/],
  ['{"content": "x", "tags": ["kept"]}', /bad\.json.*no field "tags"/],
  ['{"content": "x", "type": "rumour"}', /bad\.json.*type must be/],
  [Buffer.from('{"content": "Café"}', 'latin1'), /bad\.json.*not UTF-8/],
])('says that it cannot read a file, shows the rest, and syncs nothing (%#)', async (text, message) => {
  const { add, sync, root, call } = user(fixture({ '.lore/bad.json': text, '.lore/a.json': '{"content":"a"}' }));
  await add('Local');
  await expect(sync()).rejects.toThrow(message);
  expect(await call('list_lores')).toMatchObject({ total: 2, warnings: [expect.stringMatching(message)] });
  expect(readdirSync(join(root, '.lore'))).toEqual(['a.json', 'bad.json']);
});

it('shows a lore as it last was while its file cannot be read', async () => {
  const { ann, id } = await team();
  writeFiles(ann.root, { [`.lore/${id}.json`]: '{' });
  expect(await ann.contents()).toEqual(['Original']);
});

it('does not write through a link', async () => {
  const { add, sync, root } = user();
  const outside = scratchFolder();
  symlinkSync(outside, join(root, '.lore'), 'junction');
  await add('Local');
  await expect(sync()).rejects.toThrow('link');
  expect(readdirSync(outside)).toEqual([]);
});
