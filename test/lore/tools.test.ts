import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Cache } from '../../src/base/cache.js';
import { literalMatches } from '../../src/lore/search/lexical.js';
import { fixture, isolatedEnv } from '../support/fixture.js';
import { serveFiles, startServer } from '../support/server.js';
import { openLore } from './support.js';

describe('the life of a lore', () => {
  it('has defaults, changes only what is given, and outlives the server', async () => {
    const [root, env] = [fixture({}), isolatedEnv()];
    const first = await startServer([root], { env });
    const { lore } = await first.call('create_lore', { content: 'Use Redis', type: 'decree', why: 'Shared' });
    expect(lore).toMatchObject({ confidence: 80, status: 'living', sigils: [], anchors: [], realm: 'workspace' });
    await first.call('update_lore', { lore_id: lore.id, confidence: 0, why: '', sigils: ['a', ' a ', ''] });
    await first.client.close();
    const { lores } = await (await startServer([root], { env })).call('search_lores', { query: 'redis' });
    expect(lores).toEqual([{ ...lore, why: undefined, confidence: 0, sigils: ['a'], updated_at: expect.any(String) }]);
  });

  it('is archived, restored and deleted', async () => {
    const { call, add, found } = await openLore();
    const { id: lore_id } = await add('old');
    await add('new');
    await call('update_lore', { lore_id, status: 'proclaimed' });
    await call('archive_lore', { lore_id });
    await call('archive_lore', { lore_id });
    expect(await found('list_lores')).toEqual(['new']);
    expect(await found('search_lores', { query: '*', status: 'archived' })).toEqual(['old']);
    expect((await call('restore_lore', { lore_id })).lore.status).toBe('proclaimed');
    expect(await found('list_lores')).toEqual(['new', 'old']);
    await expect(call('delete_lore', { lore_id, confirm: false })).rejects.toThrow('confirm');
    await call('delete_lore', { lore_id, confirm: true });
    await expect(call('get_lore', { lore_id })).rejects.toThrow('Lore not found');
  });

  it.each([
    [{ type: 'rumour' }, 'decree'],
    [{ content: ' \n' }, 'empty'],
    [{ content: 'a\0b' }, 'NUL'],
    [{ confidence: 101 }, 'at most 100'],
    [{ symbols: ['nothing'] }, 'No symbol'],
    [{ realm_path: '/no/such/folder' }, 'Realm not found'],
  ])('is not created from %j', async (args, message) => {
    const { add, found } = await openLore();
    await expect(add('text', args)).rejects.toThrow(message);
    expect(await found('list_lores')).toEqual([]);
  });
});

it('relates lores, marks the superseded, and drops relations with their lore', async () => {
  const { call, add } = await openLore();
  const [a, b] = [await add('a'), await add('b')];
  const relation = { from_lore_id: a.id, to_lore_id: b.id, type: 'supersedes' };
  await call('create_relation', { ...relation, strength: 0.5, metadata: '{"by":"review"}' });
  await call('create_relation', relation);
  const of = async (lore_id, direction) => (await call('list_relations', { lore_id, direction })).relations;
  expect(await of(b.id, 'to')).toMatchObject([{ ...relation, strength: 0.5, metadata: { by: 'review' } }]);
  expect(await of(b.id, 'from')).toEqual([]);
  expect((await call('get_lore', { lore_id: b.id })).lore.superseded_by).toEqual([a.id]);
  await expect(call('create_relation', { ...relation, to_lore_id: a.id })).rejects.toThrow('itself');
  await expect(call('create_relation', { ...relation, to_lore_id: 'x' })).rejects.toThrow('Lore not found');
  await call('delete_relation', relation);
  await expect(call('delete_relation', relation)).rejects.toThrow('Relation not found');
  await call('create_relation', relation);
  await call('delete_lore', { lore_id: b.id, confirm: true });
  expect(await of(a.id, 'both')).toEqual([]);
});

it('searches literally, in any script, with only * and ? special', async () => {
  const { add, found } = await openLore();
  const texts = [
    '100% of [a-z] in "memory"',
    'snake_case',
    'snakeXcase',
    'Кэш СЕССИЙ',
    '缓存会话',
    'ΟΔΟΣ café',
    'two\nlines 😀!',
  ];
  for (const text of texts) await add(text);
  await add('tagged', { sigils: ['Redis'], why: 'For speed', provinces: ['auth'], type: 'risk' });
  const expected = {
    '100%': [texts[0]],
    '[a-z]': [texts[0]],
    '"MEM*"': [texts[0]],
    snake_case: [texts[1]],
    'snake?case': [texts[2], texts[1]],
    'кэш сесс?й': [texts[3]],
    会话: [texts[4]],
    'οδος cafe\u0301': [texts[5]],
    'two lines ?!': [texts[6]],
    redis: ['tagged'],
    SPEED: ['tagged'],
    "'; DROP TABLE lores; --": [],
  };
  for (const [query, contents] of Object.entries(expected))
    expect(await found('search_lores', { query }), query).toEqual(contents);
  expect(await found('search_lores', { query: '', type: 'risk' })).toEqual(['tagged']);
  expect(await found('list_lores', { province: 'Auth' })).toEqual(['tagged']);
});

it('finds literally what a regular expression finds', () => {
  const letters = ['a', 'b', ' ', '"', '-', '.', '\\', 'é', '会', '😀'];
  const textOf = (units, minLength, maxLength) =>
    fc.string({ unit: fc.constantFrom(...units), minLength, maxLength }).filter((text) => !text.includes('  '));
  const texts = fc.sample(textOf(letters, 10, 20), { seed: 1, numRuns: 100 });
  const items = texts
    .slice(0, 50)
    .map((content, i) => ({ lore: { content, why: texts[50 + i], sigils: [] }, cache: new Cache() }));
  const property = fc.property(textOf([...letters, '*', '?'], 1, 5), (query) => {
    const pattern = new RegExp(query.replace(/[.\\]/g, '\\$&').replaceAll('?', '.').replaceAll('*', '.*'), 'u');
    const expected = items.filter(({ lore }) => pattern.test(lore.content) || pattern.test(lore.why));
    expect(literalMatches(query, items)).toEqual(expected);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('adds the nearest lore to a literal search that finds none', async () => {
  const { add, call } = await openLore();
  await add('Invoices are printed on Fridays');
  await add('Passwords are hashed before they are saved');
  const answer = await call('search_lores', { query: 'hashing a password' });
  expect(answer).toMatchObject({ mode: 'literal', lores: [], total: 0 });
  expect(answer.nearest[0].content).toBe('Passwords are hashed before they are saved');
  expect(await call('search_lores', { query: 'hashed' })).not.toHaveProperty('nearest');
});

it('counts a realm', async () => {
  const { call, add } = await openLore({ 'a.py': 'def f(): pass\n' });
  await add('a', { confidence: 100, sigils: ['x'], symbols: ['f'] });
  await add('b', { type: 'risk', confidence: 50, sigils: ['x'] });
  await call('archive_lore', { lore_id: (await add('c')).id });
  expect(await call('get_realm_stats')).toMatchObject({
    total_lores: 2,
    archived_lores: 1,
    average_confidence: 75,
    by_type: { wisdom: 1, risk: 1 },
    by_sigil: { x: 2 },
    by_anchor_state: { current: 1 },
  });
});

it('keeps to the budget, and gives all of a long lore and a long list in pages', async () => {
  const { call, text } = await serveFiles({}, ['--toolsets', 'all', '--max-output', '1000']);
  const content = 'All work and no play 😀. '.repeat(200);
  const { lore } = await call('create_lore', { content, type: 'saga' });
  expect(lore.truncated).toBe(true);
  let whole = '';
  for (let offset = 0; offset !== undefined;) {
    const page = (await call('get_lore', { lore_id: lore.id, offset })).lore;
    [whole, offset] = [whole + page.content, page.next_offset];
  }
  expect(whole).toBe(content);
  for (let i = 0; i < 9; i++) await call('create_lore', { content: `note ${i}`, type: 'other' });
  const ids = new Set();
  for (let offset = 0; offset !== undefined;) {
    const sent = await text('list_lores', { offset });
    expect(sent.length).toBeLessThanOrEqual(1000);
    for (const { id } of JSON.parse(sent).lores) ids.add(id);
    offset = JSON.parse(sent).next_offset;
  }
  expect(ids.size).toBe(10);
});
