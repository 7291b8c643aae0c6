import { describe, expect, it } from 'vitest';
import { Flag, ImportFlag, ParameterFlag } from '../../src/facts/model.js';
import { typescript } from '../../src/languages/typescript/index.js';
import { emptyFiles, lookupIn, viewerFor } from './facts-view.js';

const [ts, tsx, js] = [await viewerFor('a.ts'), await viewerFor('a.tsx'), await viewerFor('a.js')];

describe('TypeScript declarations', () => {
  const source = `
/** Holds items. More. */
@Injectable()
export class Shelf<T extends Item> extends Base<T> implements Store {
  constructor(private readonly log: Log, ...rest: T[]) { super(); }
  @Get(':id')
  static async find({ id }: Query) {}
  get top() { return this.items[0]; }
  onChange = () => {};
}
interface Store { (a: A): B; [key: string]: B; put: (item: Item) => void }
type Options = { size: number };
export function pick(a: string): void;
export function pick(a: unknown) {}
export const store = { load() {}, size, ...base }, make = function* () {};
namespace A.B { export enum Side { Left } }
describe.each(rows)('shelf', () => { it('adds', () => {}); });
export default () => {};
`;
  const { outline, get, type, expr, exportLines } = ts(source);

  it('finds each kind', () => {
    expect(outline).toEqual([
      ...['class Shelf', 'constructor Shelf.constructor', 'field Shelf.log', 'method Shelf.find', 'property Shelf.top'],
      ...['method Shelf.onChange', 'interface Store', 'method Store.__call', 'field Store.__index', 'method Store.put'],
      ...[
        'type Options',
        'field Options.size',
        'function pick',
        'function pick',
        'variable store',
        'object store.<object>',
      ],
      ...['method store.<object>.load', 'field store.<object>.size', 'field store.<object>.<field>', 'function make'],
      ...['module A', 'module A.B', 'enum A.B.Side', 'variant A.B.Side.Left', 'test shelf', 'closure shelf.<closure>'],
      ...['test shelf.<closure>.adds', 'closure shelf.<closure>.adds.<closure>', 'function default'],
    ]);
    expect(exportLines).toEqual(['default #default']);
  });

  it('describes a class and its members', () => {
    expect(get('Shelf')).toMatchObject({
      summary: 'Holds items.',
      signature: 'export class Shelf<T extends Item> extends Base<T> implements Store',
      flags: Flag.Public | Flag.Exported,
    });
    expect(get('Shelf').supers.map(type)).toEqual(['Base<T>', 'Store']);
    expect(get('Shelf.log').flags & Flag.Private).toBeTruthy();
    expect(get('Shelf.constructor').parameters[1]).toMatchObject({ flags: ParameterFlag.Rest, type: { path: ['T'] } });
    expect(get('Shelf.find').decorators.map(expr)).toEqual(["Get(':id')"]);
    expect(get('Shelf.find').parameters[0].name).toBe('{ id }');
    expect(expr(get('Shelf.top').value)).toBe('self.items[0]');
    expect(get('pick').primary).toBe(get('pick').index + 1);
  });

  it.each([
    ['readonly a.B[]', 'Array<a.B>'],
    ['string | null | undefined', 'String'],
    ["'a' | 1", "typeof 'a' | typeof 1"],
    ['(this: A, b: B, ...c: C[]) => this', '(this = A, B, typeof element(<Array<C>>)) => self'],
    ['[a: A, b?: B]', '[A, B]'],
    ['A extends infer U ? U : B', 'computed'],
    ["A['b']", 'A[b]'],
    ["import('x').T<U>", 'typeof module(x).T'],
    ['{ a: A } & B', 'typeof #f.<object> & B'],
    ['x is A', 'is A'],
  ])('reads the type %s', (written, expected) => {
    const { get, type } = ts(`function f(): ${written} {}`);
    expect(type(get('f').type)).toBe(expected);
  });

  it('hands an expected type on to nested members', () => {
    const { get, expr } = ts('const a: A = { b: { c(x) {} } };');
    expect(expr(get('a.<object>.b.<object>.c').context)).toBe('<A>.b.c');
  });

  it('reads imports and exports', () => {
    const { importLines, exportLines, facts, get } =
      ts(`import a, { type b as c } from 'x'; import * as d from 'y'; import 'z';
      export { e as f } from 'x'; export * from 'y'; export * as g from 'z'; function h() {} export { h as i };`);
    expect(importLines).toEqual(['x:default:a', 'x:b:c', 'y::d', 'z::', 'x:e:f', 'y:*:', 'z::g']);
    expect(facts.imports[4].flags).toBe(ImportFlag.Reexport | ImportFlag.NoBinding);
    expect([exportLines, get('h').flags]).toEqual([['i h'], Flag.Public]);
  });

  it.each([
    'interface A<in out T, out U extends V> {}',
    "export type * from 'x';",
    "declare module 'a' {\n  global { var b: B }\n}",
    'class A { accessor x = 1; static [k: string]: B }',
    'async function f<const T>() { await using a = b satisfies C; }',
    "import j from 'j' with { type: 'json' };",
    "const a = await original<typeof import('./a')>();",
  ])('parses %s', (code) => expect([...ts(code).facts.problems, ...tsx(code).facts.problems]).toEqual([]));

  it('gives what parses of a half-typed file', () => {
    expect(ts('function a() { b() }\nfunction c( {').outline).toContain('function a');
    for (let end = 0; end < source.length; end += 7) expect(() => ts(source.slice(0, end))).not.toThrow();
  });
});

describe('TypeScript receivers', () => {
  it.each([
    ['let y = new A(); if (x) y = new B(); y.m()', 'either(new B(), new A()).m'],
    ['{ var y = new A(); } y.m()', 'new A().m'],
    ['const { a: [, b] } = x; b.m()', '$x.a.1.m'],
    ['for await (const y of x) y.m()', 'asyncElement($x).m'],
    ['if (!(x instanceof A)) return; x.m()', '($x is instance(A)).m'],
    ["typeof x === 'string' || x.m()", '($x not <String>).m'],
    ['isA(x) ? x.m() : 0', '($x is isA($x)).m'],
    ['assert(x instanceof A); x.m()', '($x is instance(A)).m'],
    ['(x as A)!.m!()', '<A>.m'],
    ['const y = await g<A>(); y?.m()', 'await(g<A>()).m'],
    ["const { m } = await import('y'); m()", 'module(y).m'],
    ['1 + x!.m()', '$x.m'],
    ['g() || !m!()', 'm'],
    ['using y = g(); y.m()', 'g().m'],
    ['m(); function m() {}', '#f.m'],
    ['g(function m() { m() })', '#f.m'],
  ])('follows %s', (code, expected) => expect(ts(`async function f(x) { ${code} }`).callees('m')).toEqual([expected]));

  it('takes components for calls, and elements not', () => {
    const { names } = tsx('const a = <ui.Row on={() => b()} {...c}><div id={d} /><Cell /></ui.Row>;');
    expect([names('call'), names('reference')]).toEqual([
      ['Row', 'b', 'Cell'],
      ['ui', 'c', 'd'],
    ]);
  });
});

describe('JavaScript', () => {
  it('builds classes from prototypes', () => {
    const { facts, type, get } = js(`using u = v;
      function Reply() { this.raw = 1; this.end = () => {}; }
      Reply.prototype.send = function () { this.sent = true; };
      Reply.from = () => {};
      Object.assign(Reply.prototype, { code() {} });
      Object.defineProperties(Reply.prototype, { log: { get() {} } });
      util.inherits(Reply, Base);`);
    expect(facts.declarations.slice(2).map(({ kind, name, owner }) => `${kind} ${type(owner) ?? ''}.${name}`)).toEqual([
      ...['field .raw', 'method .end', 'method Reply.send', 'field Reply.sent', 'method Reply.from'],
      ...['method Reply.code', 'property Reply.log'],
    ]);
    expect([get('from').flags & Flag.Static, get('Reply').supers.map(type)]).toEqual([Flag.Static, ['Base']]);
  });

  it('reads CommonJS', () => {
    const { importLines, exportLines, get } =
      js(`const a = require('x'), { b, c: d } = require('y'), e = require('z').f;
      require('w')(); function g() {}
      module.exports = { g, h() {} }; exports.i = () => {};`);
    expect(importLines).toEqual(['x::a', 'y:b:b', 'y:c:d', 'z:f:e', 'w::']);
    expect(exportLines).toEqual(['= #<object>', 'g g', 'h #<object>.h', 'i #i']);
    expect(get('g').flags).toBe(Flag.Public);
    expect(js('var app = exports = module.exports = {};').exportLines).toEqual(['= app']);
  });

  it('reads JSDoc types', () => {
    const { get, type, callees, importLines } = js(`
      /** @import { Log } from './log' */
      /**
       * @typedef {Object} Options
       * @property {?Array.<Log>} logs
       */
      /**
       * @template {Item} T
       * @param {import('x').A | null} a
       * @param {(item: T, at?: number) => void} [b]
       * @returns {Promise<T[]>}
       */
      function f(a, b) { /** @type {C} */ (a).m(); }`);
    expect(get('f').parameters.map((parameter) => type(parameter.type))).toEqual([
      'typeof module(x).A',
      '(T, Number) => void',
    ]);
    expect([get('f').type, get('f').generics[0].bounds[0], get('Options.logs').type].map(type)).toEqual([
      'Promise<Array<T>>',
      'Item',
      'Array<Log>',
    ]);
    expect([callees('m'), importLines]).toEqual([['<C>.m'], ['./log:Log:Log', 'x::']]);
  });

  it.each(['{', '{(((}', '{a<[{b:}', '{import(}', '{function(}', '{typeof}'])('survives the JSDoc type %s', (text) => {
    expect(js(`/** @param ${text} a */\nfunction f(a) {}`).outline[0]).toBe('function f');
  });
});

describe('Node modules', () => {
  const json = JSON.stringify;
  const { locate, modules } = lookupIn(typescript, {
    ...emptyFiles(
      'app/src/a.ts',
      'app/src/b/index.tsx',
      'app/src/c.js',
      'app/src/c.d.ts',
      'app/web/d.ts',
      'shared/e.ts',
    ),
    ...emptyFiles(
      'libs/maps/src/entry.ts',
      'libs/maps/src/parts/road.ts',
      'libs/maps/src/inner.ts',
      'examples/react/index.js',
    ),
    'package.json': json({ workspaces: ['libs/*'], dependencies: { react: '^19', '@x/maps': '^1' } }),
    'tsconfig.base.json':
      '{ // note\n "extends": "./app/tsconfig", "compilerOptions": { "paths": { "@s/*": ["shared/*"], } } }',
    'app/tsconfig.json': json({
      extends: ['../tsconfig.base', 'missing'],
      references: [{ path: './tsconfig.web.json' }],
    }),
    'app/tsconfig.web.json': json({ include: ['web/**/*'], compilerOptions: { baseUrl: 'web' } }),
    'libs/maps/package.json': json({
      name: '@x/maps',
      exports: { '.': { types: './dist/entry.d.ts', import: './dist/esm/entry.mjs' }, './*': './dist/parts/*.js' },
      imports: { '#inner': './src/inner.js' },
    }),
    'examples/react/package.json': json({ name: 'react' }),
    'broken/package.json': '{"name": ',
  });

  it.each([
    ['./a.js', 'app/src/x.ts', 'app/src/a.ts'],
    ['./b', 'app/src/x.ts', 'app/src/b/index.tsx'],
    ['.', 'app/src/b/x.ts', 'app/src/b/index.tsx'],
    ['./c', 'app/src/x.ts', 'app/src/c.js'],
    ['./gone', 'app/src/x.ts', undefined],
    ['./a.css', 'app/src/x.ts', 'external'],
    ['@s/e', 'app/src/x.ts', 'shared/e.ts'],
    ['@s/gone', 'app/src/x.ts', undefined],
    ['d', 'app/web/x.ts', 'app/web/d.ts'],
    ['d', 'app/src/x.ts', 'external'],
    ['@x/maps', 'app/src/x.ts', 'libs/maps/src/entry.ts'],
    ['@x/maps/road', 'app/src/x.ts', 'libs/maps/src/parts/road.ts'],
    ['#inner', 'libs/maps/src/entry.ts', 'libs/maps/src/inner.ts'],
    ['react', 'app/src/x.ts', 'external'],
    ['fs/promises', 'app/src/x.ts', 'standard'],
  ])('finds %s from %s', (specifier, from, expected) => expect(locate(specifier, from)).toBe(expected));

  it('knows projects and entry points', () => {
    expect(modules.projectOf('libs/maps/src/inner.ts')).toBe('libs/maps');
    const entries = ['entry.ts', 'parts/road.ts', 'inner.ts'].map((name) =>
      modules.isEntryPoint(`libs/maps/src/${name}`),
    );
    expect(entries).toEqual([true, true, false]);
  });
});
