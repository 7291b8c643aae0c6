import { describe, expect, it } from 'vitest';
import { viewerFor } from '../languages/facts-view.js';
import { check } from '../resolve/check.js';

/** Valid code that a grammar cannot read as it stands. Each `call(` in it is a call. */
const CURRENT_SYNTAX = {
  ts: {
    'members whose names start with an operator': 'interface A {\n a: 1\n in_use: 1\n instanceof2(): 1\n in?: 1\n}',
    'statements that start like an operator': 'const a = 1\nin_stock(call())\ninstanceof_b.c = call()',
    'modifiers as names': 'class A { abstract = call(); accessor() { call() } }\nusing(call());',
    'modifiers in any order':
      'abstract class A { static accessor a = call(); abstract override readonly b: 1; static declare c: 1 }',
    'using with a type and in a loop': 'async function f() { using a: A = call(); for (await using b of call()) {} }',
    'attributes of a re-export': "export { a } from './a.json' with { type: 'json' };\ncall();",
    'import phases': "import defer * as a from 'a'; import source b from 'b'; import.defer('c'); call();",
    'variance of type parameters': 'class A<const in out T> { m() { call() } }',
    'tuple labels that are keywords': 'type A = [symbol: string, number?: number]; call();',
    'a nameless default signature': 'export default function (): void;\ncall();',
  },
  tsx: {
    'bare ampersands': 'const a = <a href="?a=1&b=2" title=\'&\'>R&D && {call()} &copy <b>&</b></a>;',
  },
  js: {
    'bare ampersands': 'const a = <a href="?a=1&b=2">Q&A {call()}</a>;',
    'reserved words as exported names': "export { a as null, b as function }; import { class as c } from 'c'; call();",
    'auto-accessors': 'class A { static accessor a = call(); }',
    'import assertions': "import a from './a.json' assert { type: 'json' }; call();",
  },
  py: {
    'defaults of type parameters':
      'class A[T = int, *Ts = *tuple[int], **P = [int]]:\n  def m[\n    U: (int, str) = int,  # ]\n  ](self, a=1): call()',
    'template strings': 'a = t"{call()} {b!r:>{call()}}"',
    'exceptions without parentheses': 'try: call()\nexcept A, B: call()',
    'a line in brackets that is indented less': 'def f():\n    a = (b +  # (\n  call())\n    call()',
    'joined lines': 'a = call() if \\\n  call() else \\\n  call()',
    'lazy imports': 'lazy import a\nif a:\n    lazy from b import c\n    call()',
  },
  go: {
    'methods with type parameters': 'func (*A) M[\n\tK comparable,\n\tV ~map[K][]int,\n](k K) { call() }',
    'new of any expression':
      'var a, b, c, d = new(!call()), new(m[call()-1]), new([]int{call()}), make([]int, *new(call()))\nvar e = new(chan int)',
    'a variable named make': 'func f() { make := g; make(call(), 1) }',
  },
  rs: {
    'safety of foreign items': 'unsafe extern "C" { safe fn a(); unsafe static B: u8; } fn f() { call() }',
    'attributes in patterns': 'fn f() { let A { #[cfg(a)] b: c, .. } = call(); let g = |#[allow(x)] d| call(); }',
    'assignment to a struct pattern': 'fn f() { A { a, .. } = call(); }',
    'bare dollars in a macro': 'macro_rules! m { ($a:tt) => { ${count($a)} $$ } } fn f() { call() }',
    'unusual bounds': 'struct A<T> where T: B; fn f<T>() where T:, (): B { call(); g::<-1>(); }',
    'the manifest of a script': '#!/usr/bin/env cargo\n---\n[dependencies]\n---\nfn main() { call() }',
  },
  java: {
    'statements before super': 'class A { A() { call(); // Why.\n super(call()); } A(B b) { call(); b.super(); } }',
    'several patterns in one label':
      'class A { void f() { switch (a) { case B(_), C(int _) -> call(); case D<?> _, E _ -> call(); } } }',
    'a compact source file': 'import module java.base; void main() { call(); }',
  },
  cs: {
    'modifiers as names': 'class A { void F(bool async) { if (async) required = call(); partial = call(); } }',
    'assignment through a moving pointer': 'class A { unsafe void F() { *p++ = call(); } }',
    'extension blocks': 'static class A { extension<T>(T t) where T : allows ref struct { int P => call(); } }',
    'field and conditional assignment': 'class A { int P { get; set => field = call(); } void F() { a?.B = call(); } }',
  },
};

describe.each(Object.entries(CURRENT_SYNTAX))('current %s syntax', (extension, samples) => {
  it.each(Object.entries(samples))('is read with %s', async (_, code) => {
    const { problems, names } = (await viewerFor(`a.${extension}`))(`${code}\n`);
    expect(problems).toEqual([]);
    expect(names('call').filter((name) => name === 'call')).toHaveLength(code.match(/\bcall\(/g)?.length ?? 0);
  });
});

describe('respelled code', () => {
  it('keeps the names of the source', async () => {
    const { outline } = (await viewerFor('a.ts'))('interface A {\n a: 1\n in_use: 1\n abstract: 1\n}');
    expect(outline).toEqual(['interface A', 'field A.a', 'field A.in_use', 'field A.abstract']);
  });

  it('keeps the ampersands of code beside those of markup', async () => {
    const { get, type } = (await viewerFor('a.tsx'))('type A = B & C; const a = <p>Q&A</p>;');
    expect(type(get('A').type)).toBe('B & C');
  });

  it('hashes the tokens of the source', async () => {
    const read = await viewerFor('a.tsx');
    const hashOf = (code) => read(`function f() { return 'a&b'; } ${code}`).get('f').bodyHash;
    expect(hashOf('const a = <p>Q&A</p>;')).toBe(hashOf(''));
  });

  it('keeps a real error', async () => {
    expect((await viewerFor('a.tsx'))('const a = <p>Q&A</p>; const = ;').problems).not.toEqual([]);
  });

  it('exports a nameless signature as the default', async () => {
    expect((await viewerFor('a.ts'))('export default function (): void;').exportLines).toEqual(['default #default']);
  });

  it('tells the bound of a type parameter from its default', async () => {
    const { get, type } = (await viewerFor('a.py'))('class A[T: B = C, U = D, V: E]: pass');
    const generics = get('A').generics.map(({ name, bounds, fallback }) => [name, bounds.map(type), type(fallback)]);
    expect(generics).toEqual([
      ['T', ['B'], 'C'],
      ['U', [], 'D'],
      ['V', ['E'], undefined],
    ]);
  });

  it("lists a method's type parameters after those of its receiver", async () => {
    const { get, names } = (await viewerFor('a.go'))('func (s Set[T]) Map[U Key](f func(T) U) {}\n');
    expect(get('Map').generics.map(({ name }) => name)).toEqual(['T', 'U']);
    expect(names('type')).toContain('Key');
  });
});

/** Fixtures by the file that they start in. `test/resolve/markers.ts` explains the markers. */
const RULES = {
  'src/lib.rs': {
    'an item in a block hides an import there, and only there': `
      mod fair { pub fn /*def fair*/roll() {} }
      fn game() {
          use fair::roll;
          { /*call loaded*/roll(); fn /*def loaded*/roll() {} }
          /*call fair*/roll();
      }`,
    'an import in a block hides an item there, and only there': `
      mod a { pub fn /*def a*/roll() {} }
      mod b { pub fn /*def b*/roll() {} }
      fn /*def top*/roll() {}
      fn game(x: bool) {
          if x { use a::roll; /*call a*/roll(); } else { use b::*; (|| /*call b*/roll())(); }
          /*call top*/roll();
      }`,
    'sibling blocks have types of their own': `
      struct Die;
      impl Die { fn /*def top*/new() {} }
      fn game() {
          { struct Die; impl Die { fn /*def one*/new() {} } Die::/*call one*/new(); }
          { enum Die {} impl Die { fn /*def two*/new() {} } Die::/*call two*/new(); }
          Die::/*call top*/new();
      }`,
    'a struct pattern reads its fields': `
      struct Point { /*def*/x: u8 }
      fn f(point: Point) { let Point { /*ref*/x } = point; }`,
    'a macro yields the value of the rule that matches': `
      struct A; struct B; struct C;
      macro_rules! make {
          () => { A };
          (b: $n:literal) => { $crate::B };
          ($first:expr, $($rest:expr),+ $(,)?) => {{ let mut c = C {}; $( drop($rest); )+ c }};
          ($only:expr) => { $only };
      }
      fn f() { g(/*type A*/make!()); g(/*type B*/make!(b: 1)); g(/*type C*/make!(|a, b| a, 2, 3,)); g(/*type B*/make!(B {})); }`,
    'a macro takes types and names': `
      struct A; struct Wrap<T>(T);
      impl A { fn new() -> Self { A } fn wrap(self) -> Wrap<A> { Wrap(self) } }
      impl<T> Wrap<T> { fn new() -> Self { todo!() } }
      macro_rules! new { ($t:ty) => { <$t>::new() }; }
      macro_rules! named { ($t:ident . $m:ident) => { $t::new().$m() }; }
      macro_rules! literal { ($t:path { $($f:ident: $v:expr),* }) => { $t { $($f: $v),* } }; }
      fn f() { g(/*type Wrap<A>*/new!(Wrap<A>)); g(/*type Wrap<A>*/named!(A.wrap)); g(/*type A*/literal!(A { x: 1 })); }`,
    'a macro in a function sees its variables': `
      struct Store; struct Item;
      impl Store { fn get(&self, key: &str) -> Option<Item> { None } }
      impl Item { fn /*def*/show(&self) {} }
      fn f(store: Store) {
          macro_rules! fetch { ($key:expr) => { match store.get($key) { Some(item) => item, None => return } } }
          let item = fetch!("a");
          item./*call*/show();
          fetch!("b")./*call*/show();
      }`,
    'a macro passes its arguments on to another': `
      struct A; struct B;
      macro_rules! pick { (@second $a:expr, $b:expr) => { $b }; ($($all:tt)*) => { pick!(@second $($all)*) }; }
      macro_rules! many { ($($x:expr),*) => { vec![$($x),*] }; }
      macro_rules! outer { ($x:expr) => {{ use std::mem; pick!(1, $x) }}; }
      fn f() { g(/*type B*/pick!(A {}, B {})); g(/*type A*/outer!(A {})); g(/*type A*/many!(A {}, A {})[0]); }`,
    'a macro that never ends yields nothing': `
      macro_rules! again { ($x:expr) => { (again!($x), again!($x)).0 }; }
      fn /*def*/g() {}
      fn f() { let a = again!(/*call*/g()); }`,
    'a macro of another file yields what its rule does': `
      #[macro_use] mod macros;
      pub struct A;
      fn f() { g(/*type A*/make!(1, 2)); }
      //- src/macros.rs
      macro_rules! make { ($($x:expr),*) => {{ const N: &'static str = ""; let a = $crate::A {}; $( a.add($x); )* a }}; }`,
  },
  'app.ts': {
    'sibling blocks have types of their own': `
      class Die { /*def top*/roll() {} }
      function game(x: boolean, outer: Die) {
        if (x) { class Die { /*def one*/roll() {} } const die: Die = make(); die./*call one*/roll(); }
        else { class Die { /*def two*/roll() {} } const die: Die = make(); die./*call two*/roll(); }
        outer./*call top*/roll();
      }`,
    'destructuring reads a getter': `
      class Box { get /*def*/size() { return 1; } }
      function f(box: Box, { /*ref*/size: other }: Box) { const { /*ref*/size } = box; }`,
    'a module that is started by its path is imported': `
      new Worker(new URL(/*from a.ts*/'./a.ts', import.meta.url));
      new SharedWorker(new URL(/*from jobs/b.ts*/'jobs/b.js?v=1', import.meta.url));
      fork(path.join(__dirname, 'jobs', /*from jobs/b.ts*/'b.js'));
      require.resolve(/*from a.ts*/'./a');
      //- a.ts
      export {};
      //- jobs/b.ts
      export {};`,
    'a path that names no module is no unresolved import': `
      new URL(/*fine*/'./logo.png', import.meta.url);
      new URL('../assets/', import.meta.url);
      new Worker(new URL('./built.js', import.meta.url));`,
    'the innermost test of a long ladder narrows': `
      ${[...'ABCDEFGH'].map((name) => `class ${name} {}`).join(' ')}
      function f(x: unknown) { ${[...'ABCDEFG'].map((name) => `if (x instanceof ${name}) {} else`).join(' ')} if (x instanceof H) g(/*type H*/x); }`,
  },
  'App.java': {
    'sibling blocks have classes of their own': `
      class Die { void /*def top*/roll() {} }
      class App { void game(boolean x) {
        if (x) { class Die { void /*def one*/roll() {} } new Die()./*call one*/roll(); }
        else { record Die() { void /*def two*/roll() {} } Die die = make(); die./*call two*/roll(); }
        new Die()./*call top*/roll();
      } }`,
  },
  'app.go': {
    'sibling blocks have types of their own': `
      package app
      type A struct{}
      type B struct{}
      type Die struct{}
      func (A) /*def a*/Roll() {}
      func (B) /*def b*/Roll() {}
      func (Die) /*def top*/Roll() {}
      func game(x int) {
        if x > 0 { type Die struct{ A }; Die{}./*call a*/Roll() }
        switch x { case 1: type Die = B; var die Die; die./*call b*/Roll() }
        Die{}./*call top*/Roll()
      }`,
    'a generic method may be given its type arguments': `
      package app
      type List struct{ next *List; handlers map[int]func(int) }
      const Ping = 1
      func (l List) /*def*/Map[U any](u U) List { return l }
      func (l List) /*def low*/fold[U any](u U) {}
      func f(l List) {
        l./*call*/Map[User](u)./*call*/Map[[]int](nil).next./*call low*/fold[string]("")
        l./*call low*/fold[List](l)
        l.handlers[Ping](1)
      }`,
    'new takes a variable or constant': `
      package app
      type Mode int
      func (Mode) /*def*/Show() {}
      const /*def fast*/Fast Mode = 1
      func f(local Mode) { new(/*ref fast*/Fast)./*call*/Show(); new(local)./*call*/Show(); new(Mode)./*call*/Show() }`,
  },
  'app.py': {
    'a keyword in a class pattern reads the attribute': `
      class Parcel:
          @property
          def /*def*/bulky(self): return True
      def rate(item):
          match item:
              case [Parcel(/*ref*/bulky=True)] | Parcel(/*ref*/bulky=False): pass`,
  },
  'App.cs': {
    'each element of a collection initialiser calls Add': `
      class Basket { public void /*def one*/Add(string item) {} public void /*def two*/Add(string item, int count) {} }
      class Cart { public Basket Basket { get; } }
      class App { void F() {
        var basket = new Basket { /*call one*/ "jam", /*call two*/{ "egg", 6 } };
        var cart = new Cart { Basket = { /*call one*/ "jam" } };
        Basket typed = new() { /*call one*/ "jam" }, listed = [/*call one*/ "jam"];
      } }`,
    'new takes the type that the same file writes': `
      using System.Collections.Generic;
      class Boat { public /*def*/Boat(int length) {} }
      class App {
        IEnumerable<Boat> F(bool x) {
          Boat? a = x ? /*call*/new(1) : null;
          (Boat, int) pair = (/*call*/new(2), 1);
          Boat[,] grid = { { /*call*/new(3) } };
          yield return /*call*/new(4);
        }
      }`,
    'new takes the type that its place has': `
      using System; using System.Collections.Generic;
      class Boat { public Boat(int length) {} }
      class App {
        Boat field;
        void Moor(int at, Boat boat) {}
        void Many(List<Boat> boats) {}
        void Later(Func<Boat> make) {}
        void F(bool x) {
          Moor(1, /*type Boat*/new(1));
          Moor(boat: x ? /*type Boat*/new(2) : default, at: 1);
          Many([/*type Boat*/new(3)]);
          Later(() => /*type Boat*/new(4));
          field = /*type Boat*/new(5);
          var list = new List<Boat> { /*type Boat*/new(6) };
          var map = new Dictionary<string, Boat> { { "a", /*type Boat*/new(7) }, };
          map = new() { ["b"] = /*type Boat*/new(8) };
        }
      }`,
  },
};

describe.each(Object.entries(RULES))('in %s', (path, rules) => {
  it.each(Object.entries(rules))('%s', (_, fixture) => check(fixture, path));
});

it('imports all that an included file declares, into the including module', async () => {
  const { imports, get } = (await viewerFor('a.rs'))(
    'mod a { include!("b/c.rs"); include!(concat!(env!("OUT_DIR"), "/d.rs")); }',
  );
  expect(imports).toMatchObject([{ module: './b/c.rs', name: '*', scope: get('a').index }]);
});
