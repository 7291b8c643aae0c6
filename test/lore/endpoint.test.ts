import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, it, onTestFinished } from 'vitest';
import { EndpointModel } from '../../src/lore/search/endpoint.js';
import { fixture, scratchFolder } from '../support/fixture.js';
import { runCli, startServer } from '../support/server.js';
import { user } from './support.js';

const byTopic = (text) => (/cat|kitten/.test(text) ? [3, 0] : [0, 2]);

/** By default its vectors say which of two topics a text is on. `statusFor` may fail a request, or leave it unanswered. */
async function startEndpoint(vectorOf = byTopic) {
  const endpoint = { url: '', requests: [], statusFor: (input): number | undefined => input && 200 };
  const server = createServer(async (request, response) => {
    const { model, input } = JSON.parse(Buffer.concat(await request.toArray()).toString());
    endpoint.requests.push({ path: request.url, key: request.headers.authorization, model, input });
    const data = input.map((text, index) => ({ index, embedding: vectorOf(text) }));
    const status = endpoint.statusFor(input);
    if (status) response.writeHead(status).end(JSON.stringify({ data: data.reverse() }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(endpoint, { url: `http://127.0.0.1:${server.address().port}` });
}

async function searcher({ url }, contents, settings = {}) {
  const person = user(fixture({}), scratchFolder(), { embeddings: { url, model: 'tiny' }, ...settings });
  for (const content of contents) await person.add(content);
  return { ...person, search: (query) => person.call('semantic_search_lores', { query }) };
}

it('is asked only by a search, once for each lore, and its failure leaves search lexical', async () => {
  const endpoint = await startEndpoint();
  const flags = ['--toolsets', 'all', '--embeddings-url', endpoint.url, '--embeddings-model', 'tiny'];
  const { call } = await startServer([fixture({}), ...flags], { env: { LOREGREP_EMBEDDINGS_KEY: 'k' } });
  for (const content of ['a cat', 'a dog']) await call('create_lore', { content, type: 'other' });
  expect(endpoint.requests).toEqual([]);
  const search = (query) => call('semantic_search_lores', { query });
  for (const { lores } of await Promise.all([search('kitten'), search('kitten')]))
    expect(lores).toMatchObject([{ content: 'a cat', score: 1 }]);
  const sent = endpoint.requests.flatMap(({ input }) => input);
  expect(sent.filter((text) => text.startsWith('a ')).sort()).toEqual(['a cat', 'a dog']);
  expect(endpoint.requests[0]).toMatchObject({ path: '/v1/embeddings', key: 'Bearer k', model: 'tiny' });
  endpoint.statusFor = () => 401;
  expect(await search('dogs')).toMatchObject({
    mode: 'lexical',
    notice: expect.stringContaining('401'),
    lores: [{ content: 'a dog' }],
  });
});

it('has its vectors recorded by model, and rebuilt by lore embed', async () => {
  const endpoint = await startEndpoint();
  const { search, database, dataDir } = await searcher(endpoint, ['a cat']);
  await search('kitten');
  const models = async () => (await database()).column('SELECT model AS value FROM embeddings');
  expect(await models()).toEqual(['endpoint:tiny']);
  const options = { cwd: fixture({}), env: { LOREGREP_DATA_DIR: dataDir, LOREGREP_EMBEDDINGS_URL: endpoint.url } };
  expect(await runCli(['lore', 'embed'], options)).toMatchObject({ code: 3 });
  expect((await runCli(['lore', 'embed', '--embeddings-model', 'new'], options)).stdout).toContain('Embedded 1 lore');
  expect(await models()).toEqual(['endpoint:new']);
});

it.each([400, 413, 500])(
  'cuts a lore that gets a %i for its length, and passes over one that always does',
  async (status) => {
    const endpoint = await startEndpoint();
    endpoint.statusFor = (input) => (input.some((text) => text.length > 300 || text.includes('☠')) ? status : 200);
    const { search } = await searcher(endpoint, ['a dog', `a cat ${'会'.repeat(5000)}`, '☠ cat', 'a kitten']);
    expect(await search('cat')).toMatchObject({
      mode: 'semantic',
      total: 2,
      notice: expect.stringContaining('read 1 of'),
    });
  },
);

it('takes no lore for unreadable while the server fails for all', async () => {
  const endpoint = await startEndpoint();
  const { search, add } = await searcher(endpoint, ['a dog']);
  await search('cat');
  await add('a cat');
  endpoint.statusFor = ([text]) => (text === 'kitten' ? 200 : 500);
  expect(await search('kitten')).toMatchObject({ mode: 'lexical', notice: expect.stringContaining('500') });
  endpoint.statusFor = () => 200;
  expect((await search('kitten')).lores).toMatchObject([{ content: 'a cat' }]);
});

it.each([429, 503])('tries again after a %i', async (status) => {
  const endpoint = await startEndpoint();
  const refused = new Set();
  endpoint.statusFor = ([text]) => (refused.has(text) ? 200 : refused.add(text) && status);
  const { search } = await searcher(endpoint, ['a cat', 'a dog']);
  expect(await search('kitten')).toMatchObject({ mode: 'semantic', lores: [{ content: 'a cat' }] });
});

it('answers without a server that hangs', async () => {
  const endpoint = await startEndpoint();
  endpoint.statusFor = () => undefined;
  const { search } = await searcher(endpoint, ['a cat'], { timeoutMs: 100 });
  expect(await search('cat')).toMatchObject({ mode: 'lexical', total: 1, notice: expect.stringContaining('in time') });
});

it('gives up a request that hangs, though garbage is collected meanwhile', async () => {
  const endpoint = await startEndpoint();
  setFlagsFromString('--expose-gc');
  endpoint.statusFor = () => void runInNewContext('gc')();
  await expect(new EndpointModel({ url: endpoint.url, model: 'm' }, 500).embed(['a'])).rejects.toThrow('no answer');
});

/** Texts are alike by their words. `common` raises all cosines towards 1, and `noise` lowers them towards 0. */
function byWords({ common, noise }) {
  const places = new Map<string, number>();
  const placeOf = (key) => places.get(key) ?? places.set(key, places.size + 1).get(key);
  return (text) => {
    const vector = Array(1000).fill(0);
    const words = text.toLowerCase().match(/\w{5}/g) ?? [];
    for (const word of words) vector[placeOf(word)] += 1 / Math.sqrt(words.length);
    return Object.assign(vector, { 0: common, [placeOf(` ${text}`)]: noise });
  };
}

it.each([
  ['high', { common: 3, noise: 0 }],
  ['low', { common: 0, noise: 1.5 }],
])('keeps the default threshold useful for a model whose cosines are all %s', async (_, model) => {
  const contents = ['Invoices are printed on Fridays', 'Passwords are hashed with a salt', 'The logo must be green'];
  const { search } = await searcher(await startEndpoint(byWords(model)), contents);
  expect((await search('when are invoices printed')).lores).toMatchObject([{ content: contents[0] }]);
});
