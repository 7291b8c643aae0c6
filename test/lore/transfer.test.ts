import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { parseLoreFile } from '../../src/lore/sync/files.js';
import { markdownOf } from '../../src/lore/transfer/markdown.js';
import { fixture } from '../support/fixture.js';
import { git } from '../support/git.js';
import { cloneOf, heldIn, repository, team, user } from './support.js';

const FORMAT_1 = fileURLToPath(new URL('../fixtures/lore/format-1', import.meta.url));
const EXPORT = readFileSync(join(FORMAT_1, 'export.json'), 'utf8');

describe('an import', () => {
  const bulk = '{"lores": [\n{"content": "Café", "type": "decree"},\n{"content": "Two", "type": "risk"}\n]}';

  it.each([
    ['plain', bulk],
    ['with a BOM and CRLF', `\ufeff${bulk.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\ufeff${bulk}`, 'utf16le')],
    ['with comments and trailing commas', `// Notes\n${bulk.replace('\n]', ',\n],')} // End`],
    ['as a bare list', '[{"Content": "Café", "Type": " Decree ", "why": null}, {"content": "Two", "type": "RISK"}]'],
    ['one to a line', '{"content": "Café", "type": "decree"}\n{"content": "Two", "type": "risk"}\n'],
  ])('takes a bulk file %s, once', async (_, text) => {
    const target = user();
    await target.import(text);
    expect(await target.import(bulk)).toMatchObject({ created: 0, unchanged: 2 });
    expect(await target.contents()).toEqual(['Café', 'Two']);
  });

  it('takes camelCase names and times in any zone, and names the fields that it ignores', async () => {
    const target = user();
    const lores = [
      { id: 1, content: 'a', createdAt: '2024-01-10 08:00:00', colour: 'red' },
      { id: 'b', content: 'b', updated_at: '2024-01-10T10:00+02:00' },
    ];
    const relations = [{ fromLoreId: 1, toLoreId: 'b', type: 'supports' }];
    expect(await target.import(JSON.stringify({ version: '1.0', lores, relations }))).toMatchObject({
      relations_created: 1,
      ignored_fields: ['colour'],
    });
    expect((await target.export()).lores).toMatchObject([
      { id: '1', type: 'other', created_at: '2024-01-10T08:00:00.000Z' },
      { id: 'b', created_at: '2024-01-10T08:00:00.000Z' },
    ]);
  });

  it.each([
    [
      { lores: [{ content: 'a' }, { content: 'b', type: 'rumour' }] },
      /entry 2 \(lores\[1\]\): type must be one of decree/,
    ],
    [{ lores: [{ content: 'a' }, { contnet: 'b' }] }, /entry 2.*content is required/],
    [{ lores: [{ content: 'a', confidence: 0.85 }] }, /confidence must be a whole number.*0\.85/],
    [{ lores: [{ content: 'a', created_at: '01/02/2024' }] }, /created_at must be a time/],
    [{ lores: [{ content: 'a', anchors: [{ symbol: '../x.ts', text: '' }] }] }, /anchors\[0\]\.symbol/],
    [
      {
        lores: [
          { id: 'a', content: 'a' },
          { id: 'a', content: 'b' },
        ],
      },
      /entry 2.*id "a"/,
    ],
    [
      { lores: [{ id: 'a', content: 'a' }], relations: [{ from_lore_id: 'a', to_lore_id: 'z', type: 'supports' }] },
      /relations\[0\].*to_lore_id "z"/,
    ],
    [{ version: '2.0', lores: [] }, /version is 2\.0/],
    [{ notes: [] }, /"lores"/],
    ['{"lores": [\n{"content" "a"}]}', /line 2, column 12/],
    ['['.repeat(100_000), /nested/],
    ['{"lores": [{"content": "a"} {"content": "b"}]}', /comma expected/],
    ['{"lores": [{"content": "a"}', /ends too early/],
    [Buffer.from('[{"content": "Café"}]', 'latin1'), /not UTF-8/],
    [[{ content: 'a' }, { content: 'x'.repeat(100_001) }], /entry 2.*content must be at most 100000 characters/],
    [[{ content: 'a', sigils: ['x'.repeat(201)] }], /sigil must be at most 200/],
    [{ realms: [{ id: 'a', name: 'a', path: '/a' }], lores: [{ content: 'a', realmId: 'b' }] }, /"b" is no realm's id/],
  ])('stores nothing of a faulty file (%#)', async (file, message) => {
    const target = user();
    const isText = typeof file === 'string' || Buffer.isBuffer(file);
    await expect(target.import(isText ? file : JSON.stringify(file))).rejects.toThrow(message);
    expect(await target.contents()).toEqual([]);
  });

  it('replaces a lore only with a newer one, and copies one that another realm has', async () => {
    const target = user();
    const version = (content, year) => JSON.stringify([{ id: 'a', content, updated_at: `${year}-01-01` }]);
    for (const text of [version('first', 2020), version('newest', 2022), version('older', 2021)])
      await target.import(text);
    const other = user(fixture({}), target.dataDir);
    for (const created of [1, 0]) expect(await other.import(version('copy', 2023))).toMatchObject({ created });
    expect([await target.contents(), await other.contents()]).toEqual([['newest'], ['copy']]);
  });

  it('of every realm puts each lore back in its own', async () => {
    const first = user();
    const second = user(fixture({}), first.dataDir);
    const [from_lore_id, to_lore_id] = [await first.add('one'), await second.add('two')];
    await first.call('create_relation', { from_lore_id, to_lore_id, type: 'supersedes' });
    const whole = user();
    await whole.import(JSON.stringify(await first.export('all')));
    expect(await whole.contents()).toEqual([]);
    expect(await whole.contents({ realm_path: first.root })).toEqual(['one']);
    expect(await whole.list({ realm_path: second.root })).toMatchObject([{ superseded_by: [from_lore_id] }]);
    expect(await user().import(JSON.stringify(await second.export()))).toMatchObject({
      created: 1,
      relations_skipped: 1,
    });
  });

  it('of every realm keeps a fork and its upstream apart, though their lore has the same ids', async () => {
    const { ann, id } = await team();
    const fork = user(cloneOf(ann.root), ann.dataDir);
    await fork.edit(id, { content: 'Forked' });
    await fork.call('create_relation', { from_lore_id: id, to_lore_id: await fork.add('New'), type: 'supports' });
    const restored = user(ann.root);
    await restored.import(JSON.stringify(await ann.export('all')));
    expect(await restored.contents()).toEqual(['Original']);
    expect(await restored.contents({ realm_path: fork.root })).toEqual(['Forked', 'New']);
    expect((await restored.export()).relations).toEqual([]);
    expect((await user(fork.root, restored.dataDir).export()).relations).toHaveLength(1);
  });

  it("keeps the realms of LoreHub's export apart, and knows one by its path or its origin", async () => {
    const [here, clone] = [user(repository({})), repository({})];
    git(clone, 'remote', 'add', 'origin', 'git@example.com:team/site.git');
    const realms = [
      { id: 'a', name: 'here', path: here.root, isMonorepo: false, provinces: ['api'] },
      { id: 'b', name: 'client', path: '/home/example/client' },
      { id: 'c', name: 'site', path: '/home/example/site', gitRemote: 'https://me:secret@example.com/team/site.git' },
    ];
    const file = JSON.stringify({ realms, lores: realms.map(({ id, name }) => ({ id, realmId: id, content: name })) });
    const result = await here.import(file);
    expect(result.realms.map(({ has_checkout }) => has_checkout)).toEqual([true, false, false]);
    expect(await here.import(file)).toMatchObject({ created: 0 });
    expect(await here.contents()).toEqual(['here']);
    expect(await here.contents({ realm_path: 'client' })).toEqual(['client']);
    expect(await user(clone, here.dataDir).contents()).toEqual(['site']);
    expect(JSON.stringify(await here.export('all'))).not.toContain('secret');
  });

  it("gives LoreHub's export of one realm from another machine to this project", async () => {
    const target = user();
    const realms = [{ id: 'a', name: 'app', path: '/home/example/app' }];
    await target.import(JSON.stringify({ realms, lores: [{ realmId: 'a', content: 'mine' }] }));
    expect(await target.contents()).toEqual(['mine']);
  });

  it("restores other branches' lore, versions and awaited relations, and shares none of them", async () => {
    const { ann, id } = await team();
    const awaited = await ann.add('Awaited');
    await ann.call('create_relation', { from_lore_id: id, to_lore_id: awaited, type: 'supports' });
    await ann.sync();
    rmSync(join(ann.root, '.lore', `${awaited}.json`));
    await ann.publish();
    const bob = user(cloneOf(ann.root));
    bob.git('checkout', '-b', 'topic');
    await bob.edit(id, { content: 'Reworded' });
    await bob.add('Topical');
    await bob.publish();
    bob.git('checkout', 'main');
    const [backup, elsewhere, restored] = [await bob.export(), user(), user(bob.root)];
    for (const each of [elsewhere, restored]) {
      await each.import(JSON.stringify(backup));
      expect(heldIn(await each.export())).toEqual(heldIn(backup));
    }
    expect(backup.relations).toMatchObject([{ to_lore_id: awaited, pending: true }]);
    expect(await restored.get(id)).toMatchObject({ other_versions: [{ content: 'Reworded' }] });
    expect(await restored.contents({ status: 'archived' })).toEqual(['Topical']);
    expect(await restored.sync()).toMatchObject({ files_written: 0 });
  });

  it('of a backup brings back lore whose file has gone since', async () => {
    const { ann } = await team();
    const backup = JSON.stringify(await ann.export());
    ann.git('rm', '-r', '.lore');
    await ann.import(backup);
    expect(await ann.contents()).toEqual(['Original']);
  });
});

it('writes Markdown in which lore stays text', async () => {
  const { add, export: exported } = user();
  await add('# <script>x</script> [a](b) snake_case', { why: '1. *really*' });
  expect(markdownOf(await exported())).toContain(
    '\\# \\<script\\>x\\</script\\> \\[a\\](b) snake_case\n\n**Why:** 1\\. \\*really\\*',
  );
});

describe('fuzzing', () => {
  const options = { seed: 6, numRuns: 400 };
  const pathsIn = (value, path = []) =>
    typeof value === 'object' && value !== null
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];

  /** The text with a stretch of bytes, or one of its values, replaced. */
  function mutationsOf(text: string) {
    const bytes = Buffer.from(text);
    const spliced = fc
      .tuple(fc.nat(bytes.length), fc.nat(40), fc.uint8Array({ maxLength: 6 }))
      .map(([at, length, junk]) => Buffer.concat([bytes.subarray(0, at), junk, bytes.subarray(at + length)]));
    const values = fc.oneof(
      fc.jsonValue({ stringUnit: 'binary' }),
      fc.constantFrom('\0', '\ud800', 1e308, -1e12, '[', undefined),
    );
    const replaced = fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(text))), values).map(([path, value]) => {
      const json = JSON.parse(text);
      path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
      return Buffer.from(JSON.stringify(json));
    });
    return fc.oneof(spliced, replaced, replaced);
  }

  it('finds no import that crashes, half happens, repeats itself or cannot be exported again', async () => {
    const [target, copy] = [user(), user()];
    const forgetAll = async ({ database }) => (await database()).exec('PRAGMA synchronous = OFF; DELETE FROM realms');
    const property = fc.asyncProperty(mutationsOf(EXPORT), async (bytes) => {
      for (const each of [target, copy]) await forgetAll(each);
      try {
        await target.import(bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        expect(error.message).not.toContain('database');
        return void expect((await target.export('all')).lores).toEqual([]);
      }
      expect(await target.import(bytes)).toMatchObject({ created: 0, updated: 0, relations_created: 0 });
      await copy.import(JSON.stringify(await target.export()));
      expect(heldIn(await copy.export())).toEqual(heldIn(await target.export()));
    });
    await fc.assert(property, options);
  });

  it('finds no .lore file that crashes its reader', () => {
    const text = readFileSync(join(FORMAT_1, '.lore', 'a1.json'), 'utf8');
    const property = fc.property(mutationsOf(text), (bytes) => {
      const { versions, fault } = parseLoreFile('a.json', bytes);
      if (fault) expect(fault).toMatch(/^(it |its |the lore|relations\[)/);
      else expect(versions).toHaveLength(1);
    });
    fc.assert(property, options);
  });
});
