import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';
import { serveFiles } from '../support/server.js';

const MANY = Array.from({ length: 400 }, (_, n) => `def task_${n}(first, second):\n    return "${n}"\n`).join('');

it('keeps a usual page small, and lets a limit fill the budget', async () => {
  const { call } = await openLibrary({ 'tasks.py': MANY });
  const size = async (args) => JSON.stringify(await call('analyze_file', { file_path: 'tasks.py', ...args })).length;
  expect(await size({})).toBeLessThan(8000);
  expect(await size({ limit: 1e9 })).toSatisfy((chars) => chars > 23_000 && chars <= 24_000);
  expect(await call('search_functions', { pattern: 'task' })).toMatchObject({ count: 20, total: 400, next_offset: 20 });
  expect(await call('search_functions', { pattern: 'task', offset: 400 })).toMatchObject({ count: 0, total: 400 });
});

it('reaches every entry and every line exactly once under a small budget', async () => {
  const { text } = await serveFiles({ 'tasks.py': MANY }, ['--max-output', '3000']);
  const page = async (args) => {
    const answer = await text('analyze_file', { file_path: 'tasks.py', ...args });
    expect(answer.length).toBeLessThanOrEqual(3000);
    return JSON.parse(answer);
  };
  const names = [];
  for (let offset = 0; offset !== undefined;) {
    const { functions, exports, next_offset } = await page({ offset });
    names.push(...functions.map(({ name }) => name), ...exports.map(({ exported_item }) => exported_item));
    offset = next_offset;
  }
  const expected = Array.from({ length: 400 }, (_, n) => `task_${n}`);
  expect(names).toEqual([...expected, ...expected]);
  let source = '';
  for (let start_line = 1; start_line !== undefined;) {
    const { content, next_line } = await page({ include_content: true, start_line });
    source += content;
    start_line = next_line;
  }
  expect(source).toBe(MANY);
});

it('says so when one line or one entry is over the budget', async () => {
  const fields = Array.from({ length: 100 }, (_, n) => `    column_${n}: int\n`).join('');
  const { call } = await serveFiles({ 'a.py': `TEXT = "${'ab '.repeat(600)}"\nclass Row:\n${fields}` }, [
    '--max-output',
    '1500',
  ]);
  expect(await call('analyze_file', { file_path: 'a.py', include_content: true })).toMatchObject({
    line_truncated: true,
    next_line: 2,
  });
  expect((await call('search_structs', { pattern: 'Row' })).results).toMatchObject([
    { name: 'Row', fields_total: 100 },
  ]);
});

it.each([
  [{}, 'pattern is required'],
  [{ pattern: 3 }, 'pattern must be of type string'],
  [{ pattern: 'a', limit: 0 }, 'limit must be at least 1'],
  [{ pattern: 'a', limt: 5 }, 'unknown argument limt. It takes: pattern'],
  [{ pattern: 'a'.repeat(2_000_000) }, 'over the limit'],
  [[], 'must be an object'],
])('names the fault in bad arguments (%#)', async (args, message) => {
  await expect((await openLibrary({})).call('search_functions', args)).rejects.toThrow(message);
});

it('ignores the argument that Gemini CLI adds, but not a misspelling of it', async () => {
  const { call } = await openLibrary({ 'a.ts': 'function a() {}' });
  expect(await call('search_functions', { pattern: 'a', wait_for_previous: true })).toMatchObject({ total: 1 });
  await expect(call('search_functions', { pattern: 'a', wait_for_previus: true })).rejects.toThrow('unknown argument');
});

it('takes null for an argument left out', async () => {
  expect(await (await openLibrary({})).call('search_functions', { pattern: 'a', language: null })).toMatchObject({
    status: 'success',
  });
});
