import { describe, expect, it } from 'vitest';
import { FileFlag, ImportFlag, ParameterFlag } from '../../src/facts/model.js';
import { java } from '../../src/languages/java/index.js';
import { flagNames, lookupIn, showType, viewerFor } from './facts-view.js';

const read = await viewerFor('A.java');
const callsIn = (body) => read(`class A { void f(Object o) { ${body} } }`).calls;

describe('Java declarations', () => {
  it('puts types in their package and imports beside it', () => {
    const facts = read(`package a.b;
      import x.y.Used; import x.y.Linked; import x.y.Idle; import static x.y.Z.m; import x.w.*;
      /** See {@link Linked}. */ class A extends Used { int n = m(); }`);
    expect(facts.flagged).toEqual(['namespace a.b Public', 'class a.b.A', 'field a.b.A.n']);
    expect(facts.imports.map((i) => [i.module, i.name, i.scope, ...flagNames(i.flags, ImportFlag)])).toEqual([
      ['x.y', 'Used', -1],
      ['x.y', 'Linked', -1],
      ['x.y', 'Idle', -1, 'Unused'],
      ['x.y.Z', 'm', -1, 'Static'],
      ['x.w', '*', -1],
    ]);
  });

  it('reads signatures, docs, generics and annotations', () => {
    const facts = read(`class A {
      /** Finds it. Quickly. */
      @Override @Get(path = "/a")
      public <T extends B & C> List<? extends T>[] find(@Id final int id[], String... rest) throws E {}
      private static int a = 1, b[];
    }`);
    const find = facts.find('find');
    expect(find.signature).toMatch(/^public <T extends B & C> List.* throws E$/);
    expect(find.summary).toBe('Finds it.');
    expect(flagNames(find.flags)).toEqual(['Public', 'Override']);
    expect(showType(find.type)).toBe('Array<List<T>>');
    expect(find.generics[0].bounds.map(showType)).toEqual(['B', 'C']);
    expect(find.decorators.map(facts.expr)).toEqual(['Override', "new Get(path='/a')"]);
    expect(find.parameters.map(({ type, typeText, flags }) => [showType(type), typeText, flags])).toEqual([
      ['Array<int>', 'int[]', 0],
      ['String', 'String...', ParameterFlag.Rest],
    ]);
    expect(facts.find('b').signature).toBe('private static int b[]');
    expect(facts.calls).toEqual([]);
  });

  it('adds the members that a record leaves out', () => {
    expect(read('record R(int a, B b) { public B b() { return b; } }').flagged).toEqual([
      'record R',
      'constructor R.R Implicit',
      'field R.a Public',
      'method R.a Public Implicit',
      'field R.b Public',
      'method R.b Public',
    ]);
    const compact = read('record R(B b) { R { b.check(); } }');
    expect(compact.calls).toEqual(['$b.check()']);
    expect(compact.flagged.filter((line) => line.startsWith('constructor'))).toEqual(['constructor R.R']);
  });

  it('reads enums, interfaces and tests', () => {
    const facts = read(`enum E { X(1) { void m() {} }, Y } interface I { int N = 1; void m(); private void p() {} }
      class T { @Test void adds() {} } class Aspect { @Before("x") void log() {} }`);
    expect(facts.flagged).toEqual([
      'enum E',
      'variant E.X Public Static',
      'method E.X.m',
      'variant E.Y Public Static',
      'interface I',
      'field I.N Public Static',
      'method I.m Public Bodiless',
      'method I.p Private',
      'class T Test',
      'method T.adds Test',
      'class Aspect',
      'method Aspect.log',
    ]);
    expect([facts.names('call'), facts.calls]).toEqual([['X'], ['new E(integer)']]);
  });

  it('marks a file with a main method', () => {
    expect(read('class A { public static void main(String[] a) {} }').flags).toBe(FileFlag.Executable);
  });
});

describe('Java code', () => {
  it.each([
    [
      `g(1, 2L, 0xFF, 1f, 1.0, 'c', "s", null, -1);`,
      ["g(integer, long, integer, float, double, char, 's', null, integer)"],
    ],
    ['int g = 1; g(g); var v = o; v.h();', ['g(<int>)', '$o.h()']],
    ['x.a(); { B x; x.b(); } x.c();', ['x.a()', '<B>.b()', 'x.c()']],
    ['new a.B<>(o); o.new C();', ['new a.B($o)', 'new $o.C()']],
    ['A.this.g(); I.super.g(); super.<T>g();', ['<A>.g()', '<I>.g()', 'super.g<T>()']],
    ['g(B::m, B::new, B.class, new B[1][]);', ['g(B.m, B, <Class<B>>, <Array<Array<B>>>)']],
    ['for (var x : o) x.g();', ['element($o).g()']],
    ['try (B r = o) { r.g(); } catch (X | Y e) { e.g(); r.g(); }', ['<B>.g()', '<X | Y>.g()', 'r.g()']],
    ['if (o instanceof B x && x.a()) {} x.b();', ['<B>.a()', 'x.b()']],
    ['if (!(o instanceof B x)) return; x.b();', ['<B>.b()']],
    ['if (o instanceof P(B x, Q(var y))) y.g();', ['(($o as P).1 as Q).0.g()']],
    ['g(switch (o) { case B x when x.a() -> x; default -> { yield 1; } });', ['g(either(<B>, integer))', '<B>.a()']],
    ['class L {} B x; new B() { C x; void m() { x.g(); } };', ['new B()', 'x.g()']],
  ])('evaluates %s', (body, calls) => expect(callsIn(body)).toEqual(calls));

  it('gives lambdas their context and result, and anonymous classes their base', () => {
    const facts = read('class A { A() { this(1, x -> x.y); F f = () -> { return new B() { void m() {} }; }; } }');
    const closures = facts.declarations.filter(({ kind }) => kind === 'closure');
    expect(closures.map(({ context, value }) => [facts.expr(context), facts.expr(value)])).toEqual([
      ['self#1', '$x.y'],
      ['<F>', '#A.A.<closure>.<object>'],
    ]);
    expect(facts.find('', 'object').supers.map(showType)).toEqual(['B']);
    expect([facts.names('call'), facts.names('type')]).toEqual([['this', 'B'], ['F']]);
  });

  it.each([
    ['import module java.base; void main() { g(); }', ['g()']],
    ['class A { A() { g(); super(1); } }', ['g()', 'new super(integer)']],
    ['class A { void f() { if (o instanceof S.P(S.Q(var x))) x.g(); } }', ['((o as S.P).0 as S.Q).0.g()']],
    ['class A { void f() { switch (o) { case B _, C _ -> g(); case final D d -> d.g(); } } }', ['g()', '<D>.g()']],
    ['sealed interface I permits B { default void f(B @N ... b) { g("""\n a"""); } }', ["g('\n a')"]],
    [
      'class A { void f(a.@N B b) { for (var _ : b) g(_ -> 1); switch (b) { case P(_, var _) -> {} } } }',
      ['g(#A.f.<closure>)'],
    ],
  ])('reads current syntax: %s', (source, calls) => {
    expect(read(source)).toMatchObject({ problems: [], calls });
  });

  it('gives what parses of every half-typed file', () => {
    const source = 'package p; class A { void a() { b(new C() { int d; }); } record R(int e) {} enum E { F(1) } }';
    for (let end = 0; end < source.length; end++) read(source.slice(0, end));
    expect(read('class A { void a() { b(; } void c() { d(); } }').names('call')).toContain('d');
  });
});

describe('Java modules', () => {
  it('finds the nearest build file and leaves packages to their declarations', () => {
    const { modules } = lookupIn(java, { 'pom.xml': '', 'app/build.gradle.kts': '' });
    expect(['app/src/A.java', 'lib/B.java'].map(modules.projectOf)).toEqual(['app', '']);
    expect(modules.locate('org', 'lib/B.java')).toEqual({ kind: 'namespace', name: 'org' });
  });

  it('tells tests by their path', () => {
    const paths = ['a/src/test/java/B.java', 'CartTest.java', 'src/main/java/test/SpeedTest.java', 'Contest.java'];
    expect(paths.map(java.isTestPath)).toEqual([true, true, false, false]);
  });
});
