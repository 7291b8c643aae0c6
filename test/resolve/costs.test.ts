// What a question costs must not grow with the parts of a workspace that have nothing to do with it.
import { describe, expect, it, vi } from 'vitest';
import { Role } from '../../src/facts/names.js';
import { Inheritance } from '../../src/resolve/members/inheritance.js';
import { Resolver } from '../../src/resolve/resolver.js';
import { Imports } from '../../src/resolve/names/imports.js';
import { Conversions } from '../../src/resolve/types/conversions.js';
import { fixedView } from '../support/view.js';

const MANY = 40;

const many = (fileOf: (n: number) => [path: string, text: string]) =>
  Object.fromEntries(Array.from({ length: MANY }, (_, n) => fileOf(n)));

const lines = (lineOf: (n: number) => string) => Array.from({ length: MANY }, (_, n) => lineOf(n)).join('\n');

/** Resolves the imports and sites of one file. Gives the ids of their targets, and the other files that were opened. */
async function resolveAll(path: string, files: Record<string, string>) {
  const view = await fixedView(files);
  const factsOf = vi.spyOn(view, 'factsOf');
  const resolver = new Resolver(view);
  const file = resolver.file(path);
  for (const entry of file.facts.imports) resolver.faultOfImport(file, entry);
  const targets = file.facts.sitesIn().flatMap((site) => resolver.resolve(file, site).targets.map(({ id }) => id));
  const opened = factsOf.mock.calls.map(([each]) => each).filter((each) => each !== path);
  return { targets: [...new Set(targets)], opened: [...new Set(opened)].sort() };
}

describe('the files that are opened', () => {
  it('are not all those of a Java package that an import names', async () => {
    const files = {
      ...many((n) => [`shop/orders/T${n}.java`, `package shop.orders; public class T${n} { int orders; }`]),
      'app/App.java': 'package app; import shop.orders.T7; import shop.orders.*; class App { T7 a; T8 b; Missing c; }',
    };
    const { targets, opened } = await resolveAll('app/App.java', files);
    expect(targets).toEqual(['shop/orders/T7.java#T7', 'shop/orders/T8.java#T8']);
    expect(opened).toEqual(['shop/orders/T7.java', 'shop/orders/T8.java']);
  });

  it('are not all those of a C# namespace that a name starts with', async () => {
    const files = {
      ...many((n) => [`T${n}.cs`, `namespace Shop.Orders { public class T${n} { } }`]),
      'App.cs': 'namespace Shop { class App { Orders.T7 a; Shop.Orders.T8 b; } }',
    };
    const { targets, opened } = await resolveAll('App.cs', files);
    expect(targets).toEqual(['T7.cs#T7', 'T8.cs#T8']);
    expect(opened).toEqual(['T7.cs', 'T8.cs']);
  });

  it('are not all those of a Go package that have a method of the name', async () => {
    const files = {
      ...many((n) => [
        `t${n}.go`,
        `package shop\ntype t${n} struct{}\nfunc (t${n}) run() {}\nfunc (Client) op${n}() {}`,
      ]),
      'app.go': 'package shop\ntype Client struct{}\nfunc f(a t7, c Client) { a.run(); c.op8(); run() }',
    };
    const { targets, opened } = await resolveAll('app.go', files);
    expect(targets).toEqual(['t7.go#t7', 'app.go#Client', 't7.go#t7.run', 't8.go#Client.op8']);
    expect(opened).toEqual(['t7.go', 't8.go']);
  });

  it('are not all those with a namesake of what may be an extension method', async () => {
    const files = {
      ...many((n) => [`T${n}.cs`, `class T${n} { public void Run() {} }`]),
      'Extensions.cs': 'static class Extensions { public static void Run(this App app) {} }',
      'App.cs': 'class App { void F(T7 t) { t.Run(); this.Run(); } }',
    };
    const { targets, opened } = await resolveAll('App.cs', files);
    expect(targets).toEqual(['T7.cs#T7', 'T7.cs#T7.Run', 'Extensions.cs#Extensions.Run']);
    expect(opened).toEqual(['Extensions.cs', 'T7.cs']);
  });

  it('are not all those behind a barrel', async () => {
    const files = {
      ...many((n) => [`f${n}.ts`, `export function f${n}() {}`]),
      'index.ts': lines((n) => `export * from './f${n}';`),
      'app.ts': `import { f7 } from './index'; f7();`,
    };
    expect(await resolveAll('app.ts', files)).toEqual({ targets: ['f7.ts#f7'], opened: ['f7.ts', 'index.ts'] });
  });

  it('are not all those with a namesake of a method that may be an override', async () => {
    const view = await fixedView({
      ...many((n) => [`T${n}.java`, `class T${n} { void run() {} }`]),
      'App.java': 'class App extends T7 { void run() {} void stop() {} }',
    });
    const factsOf = vi.spyOn(view, 'factsOf');
    const resolver = new Resolver(view);
    const [type, ...methods] = resolver.file('App.java').listed;
    expect(methods.map((method) => resolver.mayBeOverride(method, type))).toEqual([true, false]);
    expect(factsOf.mock.calls.flat()).toEqual(['App.java', 'T7.java']);
  });
});

describe('a barrel', () => {
  it('passes on inner barrels, renamed exports and the members of an exported object', async () => {
    const { targets } = await resolveAll('app.ts', {
      ...many((n) => [`f${n}.ts`, `export function f${n}() {}`]),
      'inner/index.ts': `export * from './deep'; export * from '../index';`,
      'inner/deep.ts': `export function deep() {} function own() {} export { own as renamed };`,
      'whole.js': `module.exports = require('./parts');`,
      'parts.js': 'exports.part = function part() {};',
      'index.ts': `export * from './inner'; export * from './whole'; ${lines((n) => `export * from './f${n}';`)}`,
      'app.ts': `import { deep, renamed, part, f3 } from './index'; deep(); renamed(); part(); f3();`,
    });
    expect(targets).toEqual(['inner/deep.ts#deep', 'inner/deep.ts#own', 'parts.js#part', 'f3.ts#f3']);
  });

  it('passes on submodules, and of two namesakes the last', async () => {
    const { targets } = await resolveAll('app.py', {
      ...many((n) => [`shop/m${n}.py`, `from shop import *\ndef f${n}(): pass`]),
      'shop/first.py': 'def twice(): pass',
      'shop/second.py': 'def twice(): pass',
      'shop/inner/__init__.py': '',
      'shop/inner/tools.py': 'def cut(): pass',
      'shop/__init__.py':
        ['first', 'inner', 'second'].map((name) => `from .${name} import *\n`).join('') +
        lines((n) => `from .m${n} import *`),
      'app.py': 'from shop import *\ntwice()\ntools.cut()\nf3()',
    });
    expect(targets).toEqual(['shop/second.py#twice', 'shop/inner/tools.py#cut', 'shop/m3.py#f3']);
  });

  it('is not searched for the crate that a glob of each of its modules starts at', async () => {
    const throughWildcards = vi.spyOn(Imports.prototype, 'throughWildcards');
    const { targets } = await resolveAll('src/m1.rs', {
      ...many((n) => [`src/m${n}.rs`, `use super::*; use rayon::prelude::*; pub fn f${n}() { f3() }`]),
      'src/lib.rs': lines((n) => `mod m${n}; pub use m${n}::*;`),
    });
    expect(targets).toEqual(['src/m3.rs#f3']);
    expect(throughWildcards.mock.calls.length).toBeLessThan(MANY / 4);
    throughWildcards.mockRestore();
  });

  it('passes on the variants of an enum', async () => {
    const { targets } = await resolveAll('src/app.rs', {
      ...many((n) => [`src/m${n}.rs`, `use super::*; pub fn f${n}() {}`]),
      'src/colors.rs': 'pub enum Color { Red }',
      'src/shades.rs': 'pub use crate::colors::Color::*;',
      'src/lib.rs': `mod app; mod colors; mod shades; pub use shades::*; ${lines((n) => `mod m${n}; pub use m${n}::*;`)}`,
      'src/app.rs': 'use super::*; fn f() { f3(); Red; }',
    });
    expect(targets).toEqual(['src/m3.rs#f3', 'src/colors.rs#Color.Red']);
  });
});

describe('among many namesakes in one file', () => {
  it('a type has its own attached members', async () => {
    const types = lines((n) => `function T${n}() {} T${n}.prototype.run = function () {};`);
    const { targets } = await resolveAll('app.js', {
      'types.js': types,
      'app.js': 'new T7().run();',
    });
    expect(targets).toEqual(['types.js#T7', 'types.js#T7.run']);
  });

  it('a class has its own merged parts', async () => {
    const { targets } = await resolveAll('app.ts', {
      'types.ts': lines((n) => `namespace N${n} { export interface Box { size: number } export class Box {} }`),
      'app.ts': 'new N8.Box().size;',
    });
    expect(targets.at(-1)).toBe('types.ts#N8.Box.size');
  });
});

describe('among many overloads', () => {
  const types = lines((n) => `class T${n} {}`);
  const overloads = lines((n) => `public void visit(T${n} t) {}`);
  const visitsIn = async (path: string, text: string) =>
    (await resolveAll(path, { [path]: text })).targets.flatMap((id) => /visit(\(.*)/.exec(id)?.[1] ?? []);

  it('a call compares its argument with few', async () => {
    const between = vi.spyOn(Conversions.prototype, 'between');
    const text = `${types} class A { ${overloads} void f(A a, T7 t) { visit(t); a.visit(new T8()); } }`;
    expect(await visitsIn('A.java', text)).toEqual(['(T7)', '(T8)']);
    expect(between.mock.calls.length).toBeLessThan(MANY / 4);
    between.mockRestore();
  });

  it('a method is compared with few of its bases', async () => {
    const count = 300;
    const each = (lineOf: (n: number) => string) => Array.from({ length: count }, (_, n) => lineOf(n)).join('\n');
    const text = `${each((n) => `class T${n} {}`)} class Other {} class Extra {}
      class Base<T> { ${each((n) => `void visit(T${n} t) {}`)} void visit(T t) {} }
      class Sub extends Base<Extra> { void visit(T299 t) {} void visit(Extra e) {} void visit(Other o) {} }`;
    const resolver = new Resolver(await fixedView({ 'A.java': text }));
    const [type, ...methods] = resolver.file('A.java').listed.slice(-4);
    const overrides = vi.spyOn(Inheritance.prototype, 'overrides');
    expect(methods.map((method) => resolver.mayBeOverride(method, type))).toEqual([true, true, false]);
    expect(overrides.mock.calls.length).toBeLessThan(count / 10);
    overrides.mockRestore();
  });

  it('a supertype, the root type and a rest parameter still take what nothing nearer does', async () => {
    const text = `${types} class Sub extends T3 { void f(A a) { a.visit(this); a.visit(a); a.visit(this, this); } }
      class A { void visit(Object o) {} void visit(T3... all) {} ${overloads} }`;
    expect(await visitsIn('A.java', text)).toEqual(['(T3)', '(Object)', '(T3...)']);
  });

  it('an implicit conversion still counts', async () => {
    const text = `${types} class Money { public static implicit operator Money(Coin c) => null; } class Coin {}
      class Note { public static implicit operator T5(Note n) => null; }
      class A { void visit(object o) {} void visit(Money m) {} ${overloads} void F() { visit(new Coin()); visit(new Note()); } }`;
    expect(await visitsIn('A.cs', text)).toEqual(['(Money)', '(T5)']);
  });
});

it('a large folder has the users of a name that lie directly in it', async () => {
  const others = Array.from({ length: 200 }, (_, n) => [`shop/f${n}.go`, `package shop\nfunc f${n}() { open() }`]);
  const declarers = ['open.go', 'shop/b.go', 'shop/a.go', 'shop/inner/c.go', 'shops/d.go'];
  const view = await fixedView(
    Object.fromEntries([...others, ...declarers.map((path) => [path, 'package shop\nfunc open() {}'])]),
  );
  expect(view.filesUsing('open', Role.Declares, { folder: 'shop' })).toEqual(['shop/a.go', 'shop/b.go']);
});
