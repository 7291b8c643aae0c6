import { describe, expect, it } from 'vitest';
import { FileFacts } from '../../src/facts/file-facts.js';
import { ImportFlag, ParameterFlag } from '../../src/facts/model.js';
import { packFacts } from '../../src/facts/pack.js';
import { rust } from '../../src/languages/rust/index.js';
import { flagNames, lookupIn, showType, viewerFor } from './facts-view.js';

const read = await viewerFor('a.rs');
const callsIn = (body) => read(`fn f(o: O) { ${body} }`).calls.filter((call) => !/^[\w.]+!\(.*'@'\)$/.test(call));

describe('Rust items', () => {
  it('gives one import per name', () => {
    const { imports } = read(`use a::b::{c, d as e, self, x::*}; use z; pub use super::T as _;
      extern crate k as l; pub mod m; #[cfg(unix)] #[path = "u/n.rs"] mod n; fn f() { c(); b::g(); z::h(); }`);
    expect(imports.map((i) => [i.module, i.name, i.local, ...flagNames(i.flags, ImportFlag)])).toEqual([
      ['a::b', 'c', 'c'],
      ['a::b', 'd', 'e', 'Unused'],
      ['a', 'b', 'b'],
      ['a::b::x', '*', ''],
      ['z', '', 'z'],
      ['super', 'T', '_', 'Reexport'],
      ['k', '', 'l'],
      ['./m', '', 'm', 'Reexport', 'Submodule'],
      ['./u/n.rs', '', 'n', 'Submodule', 'Conditional'],
    ]);
  });

  it('reads types with their fields, derives and docs', () => {
    const facts = read(`//! The crate. More.
      /// A pair.
      #[derive(Debug, x::Y)] #[cfg_attr(a, derive(Z))] #[serde(rename = "p", with = conv)]
      pub struct Pair<'a, T>(pub &'a T, u8);
      pub(crate) enum E { A, B(u8), C { d: [u8; 2] } }`);
    expect(facts.flagged).toEqual([
      'struct Pair Public Exported Tuple',
      'field Pair.0 Public Exported',
      'field Pair.1',
      'enum E Exported',
      'variant E.A',
      'variant E.B Tuple',
      'field E.B.0',
      'variant E.C',
      'field E.C.d',
    ]);
    const pair = facts.find('Pair');
    expect([facts.summary, pair.summary, pair.signature]).toEqual([
      'The crate.',
      'A pair.',
      "pub struct Pair<'a, T>(pub &'a T, u8)",
    ]);
    expect(pair.generics.map(({ name }) => name)).toEqual(['T']);
    expect(pair.supers.map(showType)).toEqual(['Debug', 'x.Y', 'Z']);
    expect(pair.decorators.map(facts.expr)).toEqual(["serde(rename='p', with=conv)"]);
    expect(facts.names('reference')).toEqual(['conv']);
  });

  it('reads traits, impls and tests', () => {
    const facts = read(`trait T: U { type I: B; fn m(&mut self, mut n: u8, (a, b): P); }
      impl<X: A> T for S<X> where X: B { type I = u8; async fn new() where X: C {} }
      #[cfg(test)] mod tests { #[tokio::test] fn t() { fn inner() {} } }`);
    expect(facts.flagged).toEqual([
      'trait T',
      'type T.I Public Bodiless',
      'method T.m Public Bodiless',
      'impl <impl>',
      'type <impl>.I Public Override',
      'method <impl>.new Public Async Static Override',
      'module tests Test Conditional',
      'function tests.t Test Conditional',
      'function tests.t.inner Conditional Local',
    ]);
    const impl = facts.find('', 'impl');
    expect([impl.typeText, ...impl.supers.map(showType), facts.names('supertype')]).toEqual(['S<X>', 'T', ['U', 'T']]);
    expect(facts.find('new').generics[0].bounds.map(showType)).toEqual(['A', 'B', 'C']);
    expect(facts.find('m').parameters.map(({ name, typeText, flags }) => [name, typeText, flags])).toEqual([
      ['self', '&mut Self', ParameterFlag.Receiver | ParameterFlag.Mutable],
      ['n', 'u8', ParameterFlag.Mutable],
      ['(a, b)', 'P', 0],
    ]);
  });

  it.each([
    ["&'a mut [(A, ())]", 'slice<[A, []]>'],
    ["Box<dyn Fn(A) -> B + Send + 'a>", 'Box<(A) => B & Send>'],
    ['impl Iterator<Item = &(dyn A)>', 'Iterator<Item = A>'],
    ['(T::Item, Self::Item, <T as A>::B, crate::a::B<_>)', '[T.Item, self[Item], T & A[B], crate.a.B<unknown>]'],
  ])('reads the type %s', (written, type) => {
    expect(showType(read(`fn f() -> ${written} {}`).find('f').type)).toBe(type);
  });
});

describe('Rust code', () => {
  it.each([
    ['let o = o.a(); o.b(); o::c();', ['$o.a()', '$o.a().b()', 'o.c()']],
    [
      'Self::a(); Vec::<A>::b::<B>(); <A as T>::c(); self::d();',
      ['self.a()', 'Vec<A>.b<B>()', 'A & T.c()', 'self.d()'],
    ],
    [
      'g(&o, *o, o?, o.await, o[1..], o[0], 1u8, 0xf32);',
      ['g($o, dereference($o), try($o), await($o), slice($o), $o[integer], <u8>, integer)'],
    ],
    ['g(match o { A => return, B => panic!(), C => 1, _ => { h(); "s" } });', ["g(either(integer, 's'))", 'h()']],
    ["g('a: loop { loop { break 'a o; } });", ['g($o)']],
    ['if let Some(E::V { a, b: (_, c) }) = o { c.g() } else { c.h() }', ['(($o as Some).0 as E.V).b.1.g()', 'c.h()']],
    ['for [a, r @ ..] in o { g(a, r) }', ['g(element(element($o)), slice(element($o)))']],
    ['let Some(o) = o else { o.a() }; o.b();', ['$o.a()', '($o as Some).0.b()']],
    ['let x; x = o; x.g(); let mut y = None; y = o; y.h();', ['$o.g()', '$o.h()']],
    ['let mut v = Vec::new(); v.push(o);', ['Vec.new()', 'new Vec($o).push($o)']],
    ['E::V { a: 1 }.g();', ['new E.V()', '<E.V>.g()']],
    ['h(); fn h() {} let k = |x| x; k(1);', ['#f.h()', '#f.k(integer)']],
  ])('evaluates %s', (body, calls) => expect(callsIn(body)).toEqual(calls));

  it.each([
    ['assert!(o.a(|x| x.b()), "{}", n = c());', ['$o.a(#f.<closure>)', '$x.b()', 'c()']],
    ['vec![o; n()].a(); format!("{o}").b();', ['n()', 'new Vec($o).a()', '<String>.b()']],
    ['vec![o; 2].a();', ['new Vec($o).a()']],
    ['matches!(o, Some(x) if x.a(),);', ['($o as Some).0.a()']],
    ['map! { a() => o.b(), }', ['a()', '$o.b()']],
    [
      'json!({ "k": o.a().b::<Vec<u8>>(|x| x.c()), "l": [m::d(1)] });',
      ['$o.a()', '$o.a().b(#f.<closure>)', '$x.c()', 'm.d(integer)'],
    ],
    ['quote! { a() }; stringify!(b());', []],
  ])('reads the arguments of %s', (body, calls) => expect(callsIn(body)).toEqual(calls));

  it('finds the items in macro invocations and the calls in macro rules', () => {
    const facts = read(`cfg_if! { if #[cfg(a)] { mod m; fn f() {} } else { fn f() {} } }
      lazy_static! { static ref S: T = make(); }
      bitflags! { pub struct F: u32 { const A = 1; } }
      proptest! { #[test] fn p(x in any()) { check(x) } }
      #[macro_export] macro_rules! r { ($e:expr) => { fn g() { $crate::a($e.b(), n!(c())) } } }`);
    expect(facts.flagged).toEqual([
      'function f Conditional',
      'function f Conditional',
      'variable S',
      'struct F Public Exported',
      'function p Test',
      'macro r Public Exported',
    ]);
    expect(facts.imports.map(({ module }) => module)).toEqual(['./m']);
    expect(facts.names('call').join(' ')).toBe('cfg_if lazy_static make bitflags proptest any check a b n c');
  });

  it.each([
    'fn f() { if let A = b && let C = d { g(&raw const x, c"a", async || {}) } }',
    'unsafe extern "C" { pub safe fn f(); } #[unsafe(no_mangle)] fn h() -> impl A + use<> { g() }',
    'fn f() { let S { #[cfg(a)] b } = c; try!(g(&raw)); }',
    'trait T { type A: B<C = D> = E; fn f() { g() } }',
  ])('reads current syntax: %s', (source) => {
    const facts = read(source);
    expect(facts.problems).toEqual([]);
    expect(facts.names('call')).toContain('g');
  });

  it('gives what parses of every half-typed file', () => {
    const source =
      '#[a(b)] impl<T> A for B { fn c(&self) { m!(d, [e()]); match f { G { h } => |i| j.0 } } } use k::{l};';
    for (let end = 0; end < source.length; end++) read(source.slice(0, end));
    expect(read('fn a() { b(; } fn c() { d(); }').names('call')).toContain('d');
  });
});

describe('Rust modules', () => {
  const manifest = (name, rest = '') => `[package]\nname = "${name}"\nedition = "2021"\n${rest}`;
  const files = {
    'Cargo.toml': '[workspace]\n[workspace.dependencies]\nbase = { path = "base", package = "my-base" }',
    'base/Cargo.toml': manifest('my-base', '[lib]\nname = "stone"\npath = "stone.rs"'),
    'base/stone.rs': '',
    'log/Cargo.toml': `${manifest('log')}[broken`,
    'log/src/lib.rs': '',
    'old/Cargo.toml': '[package]\nname = "old"\n[dependencies]\nmy-base = { path = "../base" }',
    'old/src/lib.rs': 'mod a; mod b;',
    'old/src/a.rs': '',
    'old/src/b.rs': '',
    'app/Cargo.toml': manifest('my-app', '[dependencies]\nbase.workspace = true\nlog = "0.4"'),
    'app/src/lib.rs': 'mod a; mod inline { mod r#type; }',
    'app/src/main.rs': 'mod cli;',
    'app/src/cli.rs': '',
    'app/src/a.rs': 'mod b; #[path = "../gen/x.rs"] mod far;',
    'app/src/a/b/mod.rs': '',
    'app/src/inline/type.rs': '',
    'app/gen/x.rs': 'mod y;',
    'app/gen/y.rs': '',
    'app/tests/it.rs': 'mod common;',
    'app/tests/common/mod.rs': '',
  };
  const factsOf = (path) => new FileFacts(packFacts(read(files[path])));
  const { modules } = lookupIn(rust, files, { factsOf });

  it.each([
    ['./b', 'app/src/a.rs', 'app/src/a/b/mod.rs'],
    ['./cli', 'app/src/a.rs', undefined],
    ['./y', 'app/gen/x.rs', 'app/gen/y.rs'],
    ['super', 'app/src/a/b/mod.rs', 'app/src/a.rs'],
    ['super', 'app/gen/x.rs', 'app/src/a.rs'],
    ['super', 'app/src/inline/type.rs', 'app/src/lib.rs'],
    ['super', 'app/src/lib.rs', undefined],
    ['crate', 'app/gen/y.rs', 'app/src/lib.rs'],
    ['crate', 'app/src/cli.rs', 'app/src/main.rs'],
    ['crate', 'app/tests/common/mod.rs', 'app/tests/it.rs'],
    ['my_app', 'app/tests/it.rs', 'app/src/lib.rs'],
    ['base', 'app/src/a.rs', 'base/stone.rs'],
    ['stone', 'old/src/a.rs', 'base/stone.rs'],
    ['b', 'old/src/a.rs', 'old/src/b.rs'],
    ['log', 'base/stone.rs', 'log/src/lib.rs'],
  ])('finds %s from %s', (specifier, from, path) => expect(modules.locate(specifier, from)?.path).toBe(path));

  it('tells libraries from the workspace, even where their names agree', () => {
    expect(['core', 'log'].map((name) => modules.locate(name, 'app/src/a.rs'))).toEqual([
      { kind: 'external', name: 'core', standard: true },
      { kind: 'external', name: 'log', standard: false },
    ]);
    expect(modules.projectOf('app/gen/x.rs')).toBe('app');
    expect(['base/stone.rs', 'app/src/a.rs'].map((path) => modules.isEntryPoint(path))).toEqual([true, false]);
  });
});
