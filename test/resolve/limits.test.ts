import { describe, expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';
import { check } from './check.js';

describe('code that goes round in circles', () => {
  it('ends for cyclic imports, bases, aliases and initialisers', () =>
    check(`
    //- a.ts
    export * from './b';
    export { loop } from './b';
    export class Store { /*def*/save() {} }
    //- b.ts
    export * from './a';
    export { loop } from './a';
    //- use.ts
    import { Store, loop, missing } from './b';
    class A extends B {}
    class B extends A {}
    type X = Y; type Y = X;
    const p = q, q = p;
    function f() { return g(); }
    function g() { return f(); }
    declare const x: X;
    new Store()./*call*/save(); loop./*maybe*/save(); missing./*maybe*/save();
    new A()./*maybe*/save(); x./*maybe*/save(); p./*maybe*/save(); f()./*maybe*/save();`));

  it('follows a very long chain, whatever was asked before', async () => {
    const steps = Array.from({ length: 3000 }, (_, i) => `v${i + 1} = v${i}.next()`);
    const source = [
      'class Link:',
      '    def next(self) -> "Link": ...',
      '    def last(self): ...',
      'v0 = Link()',
      ...steps,
      'v3000.last()',
      'v9.last()',
    ];
    const files = { 'chain.py': source.join('\n') };
    const direct = await (await openLibrary(files)).call('find_callers', { function_name: 'Link.last' });
    expect([direct.total, direct.possible_total]).toEqual([2, 0]);
    const { call } = await openLibrary(files);
    await call('find_callers', { function_name: 'Link.next' });
    expect(await call('find_callers', { function_name: 'Link.last' })).toEqual(direct);
  });
});
