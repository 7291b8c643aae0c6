import { describe, expect, it } from 'vitest';
import { FileFlag, Flag, ParameterFlag } from '../../src/facts/model.js';
import { go } from '../../src/languages/go/index.js';
import { emptyFiles, lookupIn, viewerFor } from './facts-view.js';

const view = await viewerFor('a.go');
const inFunction = (code) => view(`package a\nfunc f(x T) (r R) {\n${code}\n}\n`);

describe('Go declarations', () => {
  const source = `//go:build linux

// Package shop sells. More.
package shop

import (
  "gopkg.in/yaml.v3"
  "x/chi/v5"
  db "x/store"
  . "x/dot"
  _ "x/driver"
)

type (
  // Ring holds items.
  Ring[T Item] struct {
    *db.Base
    a, b map[string][]T \`json:"a"\`
  }
  Store interface {
    io.Closer
    Put(items ...Item) (n int, err error)
  }
  Kind int
  Pair[T any] = Ring[T]
)

const (
  Small Kind = iota
  Large
)

var hook = func() {}
var _ Store = (*Ring[int])(nil)

//go:noinline
func (r *Ring[E]) Turn() <-chan E { return nil }
func TestTurn(t *testing.T) {}
`;
  const { outline, get, type, expr, importLines, facts, names } = view(source);

  it('finds each kind', () => {
    expect(outline).toEqual([
      ...['struct Ring', 'field Ring.Base', 'field Ring.a', 'field Ring.b', 'interface Store', 'method Store.Put'],
      ...[
        'type Kind',
        'type Pair',
        'variable Small',
        'variable Large',
        'function hook',
        'method Turn',
        'function TestTurn',
      ],
    ]);
    expect(facts).toMatchObject({
      packageName: 'shop',
      summary: 'Package shop sells.',
      flags: FileFlag.Conditional,
      problems: [],
    });
    expect(names('call')).toEqual([]);
  });

  it('describes types and their members', () => {
    expect(get('Ring')).toMatchObject({ summary: 'Ring holds items.', signature: 'type Ring[T Item] struct' });
    expect(get('Ring.Base').flags & Flag.Embedded).toBeTruthy();
    expect(get('Ring.b').decorators.map(expr)).toEqual([`'json:"a"'`]);
    const typed = ['Ring.b', 'Store.Put', 'Large', 'Turn'].map((name) => type(get(name).type));
    expect(typed).toEqual(['map<string, slice<T>>', '[int, error]', 'Kind', 'chan<E>']);
    expect(get('Store').supers.map(type)).toEqual(['io.Closer']);
    expect(get('Store.Put').parameters[0].flags).toBe(ParameterFlag.Rest);
    expect(['Kind', 'Pair'].map((name) => get(name).flags & Flag.Distinct)).toEqual([Flag.Distinct, 0]);
    expect([type(get('Turn').owner), get('Turn').generics[0].name, get('Turn').summary]).toEqual(['Ring<E>', 'E', '']);
    expect(get('TestTurn').flags & Flag.Test).toBeTruthy();
  });

  it('reads imports', () => {
    expect(importLines).toEqual(['gopkg.in/yaml.v3::yaml', 'x/chi/v5::chi', 'x/store::db', 'x/dot:*:', 'x/driver::']);
  });

  it('gives what parses of a half-typed file', () => {
    expect(view('package a\nfunc a() { b() }\nfunc c( {').outline).toContain('function a');
    for (let end = 0; end < source.length; end += 5) expect(() => view(source.slice(0, end))).not.toThrow();
  });
});

describe('Go receivers', () => {
  it.each([
    ['r.m()', '<R>.m'],
    ['_, y := g(); y.m()', 'g().1.m'],
    ['y, r := g(); r.m()', '<R>.m'],
    ['{ x := x.next(); x.m() }', '$x.next().m'],
    ['var y I = x; y.m()', '<I>.m'],
    ['if y, ok := x.(*A); ok { y.m() }', '<A>.m'],
    ['for _, y := range append(x, 1) { y.m() }', 'element($x).m'],
    ['select { case y, ok := <-x: y.m() }', 'element($x).m'],
    ['switch y := x.(type) { case *A: y.m() }', '<A>.m'],
    ['switch y := x.(type) { case A, B: y.m() }', '$x.m'],
    ['y := make([]A, 1); y[0].m()', '<slice<A>>[0].m'],
    ['(&p.A{}).m()', '<p.A>.m'],
    ['new(g(1)).m()', 'g(1).m'],
    ['p.m[A, B](x)', 'p.m'],
    ['y := m[A](x)', 'm'],
    ['m := func() {}; m()', '#f.m'],
    ['m := func() { m() }', 'm'],
  ])('follows %s', (code, expected) => expect(inFunction(code).callees('m')).toEqual([expected]));

  it('tells an indexed function from a generic one', () => {
    expect(inFunction('y := x.table[Key](1); table[x](2)').names('call')).toEqual(['', '']);
  });

  it('reports the fields that a literal sets', () => {
    const { facts, expr } = inFunction('_ = map[K]A{Key: {size: limit}}');
    const references = facts.sites.filter(({ kind }) => kind === 'reference' || kind === 'write');
    expect(references.map((site) => expr(site.expr))).toEqual(['Key', 'either(<A>.size, size)', 'limit']);
  });
});

describe('Go modules', () => {
  const { locate, modules } = lookupIn(go, {
    ...emptyFiles('app/a.go', 'app/store/a.go', 'app/tools/a.go', 'fork/a.go', 'app/vendor/x.io/lib/a.go', 'lib/a.go'),
    'go.work': 'use (\n  ./app\n  ./lib\n)',
    'app/go.mod':
      'module "x.io/app" // ours\r\nrequire x.io/app/extra v1.0.0\r\nreplace (\r\n  x.io/old v1.0.0 => ../fork\r\n)',
    'app/tools/go.mod': 'module x.io/tools',
    'lib/go.mod': 'module x.io/shared/v2',
  });

  it.each([
    ['x.io/app', 'app'],
    ['x.io/app/store', 'app/store'],
    ['x.io/app/gone', undefined],
    ['x.io/app/extra', 'external'],
    ['x.io/tools', 'app/tools'],
    ['x.io/old', 'fork'],
    ['x.io/lib', 'app/vendor/x.io/lib'],
    ['x.io/shared/v2', 'lib'],
    ['net/http', 'standard'],
  ])('finds %s', (specifier, expected) => expect(locate(specifier, 'app/store/a.go')).toBe(expected));

  it('knows the module of a file', () => expect(modules.projectOf('app/tools/a.go')).toBe('app/tools'));

  it('reads the standard library as a workspace', () => {
    const files = { ...emptyFiles('fmt/a.go', 'cmd/go/a.go'), 'go.mod': 'module std', 'cmd/go.mod': 'module cmd' };
    expect(['fmt', 'cmd/go'].map((path) => lookupIn(go, files).locate(path, 'cmd/vet/a.go'))).toEqual([
      'fmt',
      'cmd/go',
    ]);
  });

  it('guesses with care where there is no go.mod', () => {
    const bare = lookupIn(go, emptyFiles('a.go', 'errors/a.go'), { rootName: 'shop' });
    const paths = ['x.io/shop', 'x.io/shop/errors', 'github.com/pkg/errors', 'errors'];
    expect(paths.map((path) => bare.locate(path, 'a.go'))).toEqual(['', 'errors', 'external', 'standard']);
  });
});
