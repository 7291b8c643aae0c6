import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

const KITCHEN = `
  //- kitchen/oven.py
  def unbaked(): pass
  def pre_bake_step(): pass
  def bake_bread(): pass
  def bake(): pass
  class Oven:
      """Gets hot. Very hot."""
      def bake_all(self, trays: int) -> bool: pass
  //- tests/test_oven.py
  def bake(): pass
  //- web/form.ts
  export function onSubmitForm() {}
  export const resetForm = () => {};
  export function value$() {}
  export interface FormState { dirty: boolean }
`;

async function open(files) {
  const library = await openLibrary(files);
  const found = async (pattern, args = {}, tool = 'search_functions') =>
    (await library.call(tool, { pattern, ...args })).results.map(({ symbol }) => symbol);
  const names = async (pattern, args = {}) => (await found(pattern, args)).map((id) => id.split('#')[1]);
  return { ...library, found, names };
}

describe('patterns', () => {
  it('ranks exact, prefix, whole word and the rest, with tests behind their equals', async () => {
    const { found } = await open(KITCHEN);
    expect(await found('BAKE')).toEqual([
      'kitchen/oven.py#bake',
      'tests/test_oven.py#bake',
      'kitchen/oven.py#Oven.bake_all',
      'kitchen/oven.py#bake_bread',
      'kitchen/oven.py#pre_bake_step',
      'kitchen/oven.py#unbaked',
    ]);
  });

  it.each([
    ['*Form', ['resetForm', 'onSubmitForm']],
    ['pre*step', ['pre_bake_step']],
    ['^bake_.*d$', ['bake_bread']],
    ['on.*form', ['onSubmitForm']],
    ['^Bake', []],
    ['(?i)^Unbake', ['unbaked']],
    ['Oven.bake', ['Oven.bake_all']],
    ['Oven::bake_all', ['Oven.bake_all']],
    ['Oven::*', ['Oven.bake_all']],
    ['^Oven\\.', ['Oven.bake_all']],
    ['kitchen.oven.bake', ['bake']],
    ['pre.bake', ['pre_bake_step']],
    ['value$', ['value$']],
    ['unbaked()', ['unbaked']],
  ])('reads %s as it was meant', async (pattern, expected) => {
    expect(await (await open(KITCHEN)).names(pattern)).toEqual(expected);
  });

  it('finds a name by any part of it, in any script', async () => {
    const all = ['parseMediaType', 'größe_messen', 'вычислить_сумму', '合計を計算する'];
    const { names } = await open({ 'a.py': all.map((name) => `def ${name}(): pass\n`).join('') });
    for (const name of all)
      for (let start = 0; start + 5 <= name.length; start++) expect(await names(name.slice(start))).toEqual([name]);
  });

  it('filters by language and path', async () => {
    const { names } = await open(KITCHEN);
    expect(await names('reset', { language: 'TS' })).toEqual(['resetForm']);
    expect(await names('reset', { language: 'py' })).toEqual([]);
    expect(await names('bake', { path: './tests/' })).toEqual(['bake']);
    await expect(names('a', { language: 'cobol' })).rejects.toThrow(/cobol.*python/);
    await expect(names('a', { path: 'kichen' })).rejects.toThrow('Did you mean: kitchen');
  });

  it('refuses a broken, an overlong and a catastrophic regex, and goes on', async () => {
    const { names } = await open({ 'a.py': `def ${'a'.repeat(60)}_b(): pass\n` });
    await expect(names('(a')).rejects.toThrow('not a valid regular expression');
    await expect(names('a'.repeat(1001))).rejects.toThrow('at most 1000 characters');
    await expect(names('^(a+)+$')).rejects.toThrow('took too long');
    expect(await names('^a+_b$')).toHaveLength(1);
  });

  it('answers or refuses any pattern or symbol, and never fails', async () => {
    const { loregrep } = await open(KITCHEN);
    const pieces = fc.constantFrom(...'ab.:*$^()[]{}|\\?+#<>~/ \n\0İ🍞', 'bake', 'Oven', '::', '(?i)', '\\p{', '.py');
    const check = fc.asyncProperty(fc.string({ unit: pieces, maxLength: 8 }), async (text) => {
      for (const [tool, args] of [
        ['search_functions', { pattern: text }],
        ['find_callers', { function_name: text }],
        ['analyze_file', { file_path: text }],
      ]) {
        const { success, error } = await loregrep.executeTool(tool, args);
        expect(success).toBe(error === null);
      }
    });
    await fc.assert(check, { seed: 7, numRuns: 500 });
  });
});

describe('results', () => {
  it('describe functions and types', async () => {
    const { call } = await open(KITCHEN);
    expect((await call('search_functions', { pattern: 'bake_all' })).results).toMatchObject([
      {
        name: 'bake_all',
        container: 'Oven',
        start_line: 7,
        parameters: [{ name: 'trays', param_type: 'int' }],
        return_type: 'bool',
      },
    ]);
    expect((await call('search_structs', { pattern: 'oven' })).results).toMatchObject([
      { kind: 'class', doc: 'Gets hot.' },
    ]);
    expect((await call('search_structs', { pattern: 'state' })).results).toMatchObject([
      { kind: 'interface', fields: [{ name: 'dirty', field_type: 'boolean', is_public: true }] },
    ]);
  });

  it('say when nothing matched but files were skipped', async () => {
    const { call, write } = await open({ 'a.py': 'def here(): pass\n', 'b.lua': 'def there; end\n' });
    expect((await call('search_functions', { pattern: 'there' })).note).toContain('1 skipped file');
    await write({ 'c.lua': 'def where; end\n' });
    expect((await call('search_functions', { pattern: 'there' })).note).toContain('2 skipped files');
  });

  it('follow edits across many files', async () => {
    const file = (n, name = `step_${n}`) => [`m${n}.py`, `def ${name}(): pass\n`];
    const { call, names, write } = await open(Object.fromEntries(Array.from({ length: 300 }, (_, n) => file(n))));
    for (const n of [0, 150, 299]) {
      expect(await names(`^step_${n}$`)).toHaveLength(1);
      await write(Object.fromEntries([file(n, `moved_${n}`)]));
      expect(await names(`^step_${n}$`)).toEqual([]);
    }
    expect(await names('moved')).toEqual(['moved_0', 'moved_150', 'moved_299']);
    expect((await call('search_functions', { pattern: 'step' })).total).toBe(297);
  });
});
