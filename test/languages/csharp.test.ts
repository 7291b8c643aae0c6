import { describe, expect, it } from 'vitest';
import { FileFlag, ImportFlag, ParameterFlag } from '../../src/facts/model.js';
import { csharp } from '../../src/languages/csharp/index.js';
import { flagNames, lookupIn, showType, viewerFor } from './facts-view.js';

const read = await viewerFor('A.cs');
const callsIn = (body) => read(`class A { async Task<R> F(O o) { ${body} } }`).calls;
const parametersOf = ({ parameters }) =>
  parameters.map(({ name, type, flags }) => [name, showType(type), ...flagNames(flags, ParameterFlag)].join(' '));

describe('C# declarations', () => {
  it('reads namespaces and each form of using', () => {
    const facts = read(`global using A.B; using static A.C; using X = global::A.B.D; using L = A.List<int>;
      namespace N.M; using E; class T : X { }`);
    expect(facts.flagged).toEqual(['type L Local', 'namespace N.M Public', 'class N.M.T']);
    expect(facts.imports.map((i) => [i.module, i.name, i.local, i.scope, ...flagNames(i.flags, ImportFlag)])).toEqual([
      ['A.B', '*', '', -1, 'Global'],
      ['A.C', '*', '', -1, 'Static'],
      ['A.B', 'D', 'X', -1],
      ['E', '*', '', 1],
    ]);
  });

  it('reads every kind of member', () => {
    const facts = read(`public partial class A : B, I {
      const int C = 1; internal int P { get; set; } public T Q { set => value.G(); } int this[int i] => i;
      public event H E; static A() { } ~A() { } void I.M() { } protected override async Task O() { }
      public static A operator +(A a, A b) => a; public static implicit operator int(A a) => 1;
      delegate void D(int x); enum K : byte { V } interface J { void N(); } [Fact, Obsolete] void @try() { } }`);
    expect(facts.flagged).toEqual([
      'class A Public Partial Test',
      'field A.C Private Static',
      'field A.P',
      'property A.Q Public',
      'property A.this[] Private',
      'field A.E Public',
      'constructor A.A Private Static',
      'method A.~A Protected Override',
      'method A.M ExplicitImplementation',
      'method A.O Protected Async Override',
      'method A.operator+ Public Static',
      'method A.op_Implicit Public Static',
      'delegate A.D Private',
      'enum A.K Private',
      'variant A.K.V Public Static',
      'interface A.J Private',
      'method A.J.N Public Bodiless',
      'method A.try Private Deprecated Test',
    ]);
    expect([facts.find('M').supers.map(showType), facts.calls]).toEqual([['I'], ['<T>.G()']]);
  });

  it('reads signatures, parameters, generics and attributes', () => {
    const facts = read(`static class A {
      /// <summary>Finds it.</summary>
      [Get("a", Name = nameof(B.C))]
      public static (T, int?)[] Find<T>(this T? t, out dynamic d, string? s = null, [X] params B[] r) where T : I, new() => null;
    }`);
    const find = facts.find('Find');
    expect(find.signature).toMatch(/^public static .* new\(\)$/);
    expect([find.summary, showType(find.type)]).toEqual(['Finds it.', 'Array<[T, Nullable<int>]>']);
    expect(parametersOf(find)).toEqual([
      't Nullable<T> Receiver',
      'd unknown ByReference',
      's string Optional',
      'r B Rest',
    ]);
    expect(find.generics[0].bounds.map(showType)).toEqual(['I']);
    expect([find.decorators.map(facts.expr), facts.calls]).toEqual([["new Get('a', Name='C')"], []]);
  });

  it('reads primary constructors and extension blocks', () => {
    const facts = read(`record R(B X) : S(X); class C(B b) : D(1) { void M() => b.G(); C() : this(null) { } }
      static class E { extension<T>(L<T> l) { public int N() => l.G(); public int P => 1; } }`);
    expect(facts.flagged.slice(0, 3)).toEqual(['record R', 'constructor R.R Public Implicit', 'field R.X Public']);
    expect(facts.calls).toEqual(['new super($X)', 'new super(integer)', '<B>.G()', 'new self(null)', '$l.G()']);
    expect(parametersOf(facts.find('P'))).toEqual(['l L<T> Receiver']);
    expect(facts.names('type').filter((name) => name === 'L')).toHaveLength(1);
  });

  it('keeps the variables of top-level statements out of the types below', () => {
    const facts = read('var a = F(); a.G(); int F() => 1; class B { void M() => a.G(); }');
    expect([facts.flags, facts.calls]).toEqual([FileFlag.Executable, ['#F()', '#F().G()', 'a.G()']]);
  });
});

describe('C# code', () => {
  it.each([
    [
      `G(1, 1L, 1u, 5000000000, 1f, 1m, 'c', @"s", $"{H()}");`,
      ["G(integer, long, <uint>, long, float, <decimal>, char, 's', '')", 'H()'],
    ],
    ['o?.A<T>(n: this)?[1]!.B(); base.C();', ['$o.A<T>(n=self)', '$o.A<T>(n=self)[integer].B()', 'super.C()']],
    ['N.L<T>.A(); int.B(); global::N.C();', ['N.L<T>.A()', 'int.B()', 'N.C()']],
    [
      'G(out var a, out B b, ref o); H(a, b);',
      ['G(reference(unknown), reference(<B>), reference($o))', 'H(expected#0, <B>)'],
    ],
    [
      'G(o ?? throw e, o as B, await o, o[1..], typeof(L<,>));',
      ['G($o, <B>, await($o), slice($o), <Type<L<unknown, unknown>>>)'],
    ],
    [
      'B b = new(1); G(new()); L<C> l = [new()]; return new();',
      ['new B(integer)', 'G(unknown)', 'new typeof G#0()', '<L<C>>.Add(new C())', 'new C()', 'new R()'],
    ],
    ['if (o is not B { C.D: var d } b) return null; G(b, d);', ['G(<B>, <B>.C.D)']],
    ['G(o switch { P(var x) => x, [var y, ..] => y, _ => throw e });', ['G(either(($o as P).0, element($o)))']],
    ['switch (o) { case B b when b.G(): H(); break; }', ['<B>.G()', 'H()']],
    ['var (a, b) = o; (var c, D d) = (o, o); G(b, c, d);', ['G($o.1, $o, <D>)']],
    ['await foreach (var x in o) x.G(); x.H();', ['asyncElement($o).G()', 'x.H()']],
    ['try { using (B u = o) u.G(); } catch (E e) when (e.H()) { }', ['<B>.G()', '<E>.H()']],
    ['G(from a in o let b = a.B select b into c select c.C);', ['G(list(element($o).B.C))']],
    ['Run(async); void L() { } L();', ['Run(async)', '#A.F.L()']],
  ])('evaluates %s', (body, calls) => expect(callsIn(body)).toEqual(calls));

  it('tells lambdas what their place expects', () => {
    const facts = read(
      'class A { F f = async x => x.Y; B M() => new B { P = (a, b) => new { a.N, K = b }, Q = { delegate { } } }; }',
    );
    const closures = facts.declarations.filter(({ kind }) => kind === 'closure');
    expect(closures.map(({ context, value }) => [facts.expr(context), facts.expr(value)])).toEqual([
      ['<F>', '$x.Y'],
      ['<B>.P', '#A.M.<closure>.<object>'],
      ['<B>.Q.Add#0', undefined],
    ]);
    expect(['N', 'K'].map((name) => facts.expr(facts.find(name).value))).toEqual(['$a.N', '$b']);
    expect(facts.names('reference')).toEqual(['Y', 'N']);
    expect(facts.names('write')).toEqual(['P', 'Q']);
  });

  it.each([
    '#!/usr/bin/env dotnet\n#:package A@1\nG();',
    'file class A<T> where T : allows ref struct { void F() { a?.b = G("""x""", "y"u8, (ref p, out q) => 1); } }',
    'class A { public required int P { get => G(field); } public void operator +=(A a) { } }',
  ])('reads current syntax: %s', (source) => {
    const facts = read(source);
    expect([facts.problems, facts.names('call')]).toEqual([[], ['G']]);
  });

  it('gives what parses of every half-typed file', () => {
    const source =
      'namespace N; [A(1)] class B(C c) : D(c) {\n#if X\nint P => E(out var f, new() { G = x => 1 });\n#else\n#endif\n}';
    for (let end = 0; end < source.length; end++) read(source.slice(0, end));
    expect(read('class A { void B() { C(; } void D() { E(); } }').names('call')).toContain('E');
  });
});

describe('C# directives', () => {
  const lines = (text) => read(text.replaceAll(' | ', '\r\n'));

  it.each([
    ['members', 'class A { | #if X | void M() { G(); } | #else | void M() { H(); } | #endif | }'],
    ['a base list', 'class A : B | #if X | , I | #endif | { void M() { G(); H(); } }'],
    ['an else-if', 'class A { void M() { if (a) G(); | #if X | else if (b) H(); | #endif | } }'],
    ['an expression', 'class A { int M(B b) => | #if X | b.G() | #else | b.H() | #endif | ; }'],
    ['a block', 'class A { void M() { | #if X | if (G()) { | #elif Y | while (H()) { | #endif | } } }'],
    ['a header', 'class A { | #if X | void M(int a) | #else | void N() | #endif | { G(); H(); } }'],
    ['a string', 'class A { string s = G(@" | #endif"); | #region r | int t = H(); | #endregion | }'],
  ])('indexes each branch once where they split %s', (_, source) => {
    const facts = lines(source);
    expect([facts.problems, facts.names('call')]).toEqual([[], ['G', 'H']]);
  });

  it('declares both headers of one body, and reads a later branch in its scope', () => {
    const facts = lines('class A { | #if X | int M(B b) => b.G() | #else | int N(C c) => c.H() | #endif | ; }');
    expect(facts.flagged).toEqual(['class A', 'method A.M Private Conditional', 'method A.N Private Conditional']);
    expect(facts.calls).toEqual(['$b.G()', '$c.H()']);
  });
});

describe('C# modules', () => {
  it('finds the nearest project file', () => {
    const { modules } = lookupIn(csharp, { 'src/Shop/Shop.csproj': '' });
    expect(['src/Shop/Orders/A.cs', 'B.cs'].map(modules.projectOf)).toEqual(['src/Shop', '']);
  });

  it('tells tests by their path', () => {
    const paths = ['Shop.UnitTests/A.cs', 'test/A.cs', 'CartTests.cs', 'Contests/Latest.cs', 'Exams/Test.cs'];
    expect(paths.map(csharp.isTestPath)).toEqual([true, true, true, false, false]);
  });
});
