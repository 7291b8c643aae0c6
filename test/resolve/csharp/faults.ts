export default {
  'a required member': `
    //- A.cs
    class A { public int X { get; set; }«| public required int Y { get; set; }» }
    //- B.cs
    class B { object a = new /*broken*/A { X = 1 }; }`,

  'a new property of an interface': `
    //- I.cs
    interface I { void Save();«| int Size { get; }» }
    //- B.cs
    class /*broken*/B : I { public void Save() {} }
    //- C.cs
    partial class C : I { public void Save() {} }`,

  'a property that a source generator now writes': `
    //- A.cs
    partial class A { «public int Size { get; set; }|[ObservableProperty] int size;» int F() => Size; }
    //- B.cs
    class B { int F(A a) => a.Size; }`,

  'a longer tuple': `
    //- A.cs
    class A { public static (int, int«|, int») Pair() => default; }
    //- B.cs
    class B { void F() { var (a, b) = A./*broken*/Pair(); } }`,

  'what may be an extension method, a named argument in its place, and an empty struct': `
    //- A.cs
    class A { public A(int a, int b) {} }
    struct S { public S(int a) {} }
    //- B.cs
    using Library;
    class B { void F(A a) { «|a.ToJson(); new A(a: 1, 2); new S();» } }`,

  'a constructor that is gone': `
    class App { object a = new /*broken*/A(1); }
    //- A.cs
    class A { «public A(int size) {}|» }`,

  'a new call of what does not exist, where no library could extend the type': `
    using System.Linq;
    class App { void Run(App app) { «|app./*broken*/Stop(); /*broken*/Stop();» } }`,
};
