import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';
import { SHOP, names } from './shop.js';

it('ranks by split and stemmed names and docs, with production code first', async () => {
  const { call } = await openLibrary({
    'http.py':
      'def parseHTTPHeaders(text): pass\ndef load_config(): pass\ndef wait():\n    """Backs off before a retry."""\n',
    'tests/test_http.py': 'def parse_http_headers(text): pass\n',
  });
  const found = async (query) => names((await call('search_code', { query })).results);
  expect((await found('parsing the http header')).slice(0, 2)).toEqual(['parseHTTPHeaders', 'parse_http_headers']);
  expect(await found('where are retries?')).toEqual(['wait']);
  expect(await found('configuration')).toEqual(['load_config']);
  await expect(found('=>')).rejects.toThrow('literal');
});

it('follows an edit, and keeps to a path and a language', async () => {
  const { call, write } = await openLibrary({
    'a/x.py': 'def refund(): pass\n',
    'b/x.go': 'package b\nfunc Refund() {}\n',
  });
  const found = async (args) => names((await call('search_code', { query: 'refund', ...args })).results);
  expect(await found({ path: 'a' })).toEqual(['refund']);
  expect(await found({ language: 'go' })).toEqual(['Refund']);
  await write({ 'a/x.py': 'def repay(): pass\n' });
  expect(await found({})).toEqual(['Refund']);
});

it('finds each matching line once, with its symbol, and counts what it did not search', async () => {
  const { call, write } = await openLibrary(SHOP);
  await write({ 'run.lua': 'order.id', 'logo.png': new Uint8Array([137, 0, 1]) });
  expect(await call('search_code', { query: 'order.id }', mode: 'literal' })).toMatchObject({
    results: [{ symbol: 'src/store.ts#encode', line_number: 11 }],
    not_searched: 1,
  });
  const { results } = await call('search_code', { query: '^function \\w+\\(o|zzz', mode: 'regex' });
  expect(names(results)).toEqual(['priceOf', 'encode']);
  expect((await call('search_code', { query: 'x*', mode: 'regex', path: 'src/api.ts' })).total).toBe(5);
  await expect(call('search_code', { query: '(', mode: 'regex' })).rejects.toThrow('not a valid regular expression');
});
