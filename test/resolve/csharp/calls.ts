export default {
  'an extension method is seen only where its namespace is': `
    using Texts;
    class App { void Run() { "a"./*call*/Shout(); } }
    //- Extensions.cs
    namespace Texts { static class A { public static void /*def*/Shout(this string text) {} } }
    namespace Other { static class B { public static void /*def other*/Shout(this string text) {} } }`,

  'an instance method that applies beats an extension method': `
    class Item { public void /*def*/Show() {} }
    static class More { public static void /*def more*/Show(this Item item, int times = 1) {} }
    class App { void Run(Item item) { item./*call*/Show(); item./*call more*/Show(2); } }`,

  'the receiver picks among extension methods': `
    class Base {}
    class Sub : Base {}
    static class More { public static void /*def base*/Show(this Base a) {} public static void /*def sub*/Show(this Sub a) {} }
    class App { void Run(Base a, Sub b) { a./*call base*/Show(); b./*call sub*/Show(); } }`,

  'an extension method that is called plainly takes its receiver as an argument': `
    static class More {
      public static void /*def none*/Show(this string text) {}
      public static void /*def one*/Show(this string text, string end) { /*call none*/Show(text); More./*call none*/Show(end); }
    }`,

  'an extension method on an unknown receiver is only possible': `
    class Item {}
    static class More { public static void /*def*/Show(this Item item) {} }
    class App { void Run(Item item) { Library.Pick(item)./*maybe*/Show(); } }`,

  'a polyfill under a condition gives way to the standard library': `
    static class Polyfill {
    #if NET20
      public static T /*def*/First<T>(this IEnumerable<T> all) => default;
    #endif
    }
    class App { void Run(List<int> all) { all.First(); } }`,

  'an applicable method hides all the overloads of the bases': `
    class Base { public void /*def base*/Put(int value) {} }
    class App : Base { public void /*def*/Put(long value) {} void Run() { /*call*/Put(1); } }`,

  'an override does not hide the overloads of its base': `
    class Base { public void /*def base*/Put(int value) {} public virtual void Put(long value) {} }
    class App : Base { public override void /*def*/Put(long value) {} void Run() { /*call base*/Put(1); } }`,

  'a number goes to the nearest type that it converts to': `
    class App {
      void /*def long*/Put(long value) {}
      void /*def double*/Put(double value) {}
      void /*def any*/Put(object value) {}
      void Run() { /*call long*/Put(1); /*call double*/Put(1f); /*call any*/Put(1m); }
    }`,

  'null is no value type': `
    struct Point {}
    enum Level { Low }
    class App {
      void /*def no*/Put(int value) {}
      void /*def no*/Put(Point value) {}
      void /*def no*/Put(Level value) {}
      void /*def*/Put(string value) {}
      void Run() { /*call*/Put(null); }
    }`,

  'nothing of a library extends string': `
    class App {
      void /*def text*/Put(string value) {}
      void /*def other*/Put(System.IO.Stream value) {}
      void Run(Library.Source source) { /*call other*/Put(source); }
    }`,

  'a type parameter beats a supertype, and loses to the exact type': `
    class Base {}
    class Sub : Base {}
    class App {
      void /*def generic*/Put<T>(T value) {}
      void /*def base*/Put(Base value) {}
      void Run() { /*call generic*/Put(new Sub()); /*call base*/Put(new Base()); }
    }`,

  'type arguments pick the generic overload, which needs them if it cannot infer them': `
    class App {
      void /*def generic*/Load<T>(string name) {}
      void /*def*/Load(object name) {}
      void Run() { /*call generic*/Load<int>("a"); /*call*/Load("a"); }
    }`,

  'an overload that needs no default and no params wins': `
    class App {
      void /*def*/Put(int a) {}
      void /*def default*/Put(int a, int b = 0) {}
      void /*def rest*/Put(params int[] all) {}
      void Run() { /*call*/Put(1); /*call default*/Put(1, 2); /*call rest*/Put(1, 2, 3); }
    }`,

  'a named argument picks the overload with that parameter': `
    class App {
      void /*def size*/Put(int size) {}
      void /*def count*/Put(long count) {}
      void Run() { /*call count*/Put(count: 1); }
    }`,

  'ref and out pick the overload that takes a reference': `
    class App {
      void /*def value*/Put(int a) {}
      void /*def ref*/Put(ref int a) {}
      void Run(int n) { /*call value*/Put(n); /*call ref*/Put(ref n); }
    }`,

  'an implicit operator converts an argument': `
    class Name { public static implicit operator Name(string text) => null; }
    class Other {}
    class App { void /*def*/Put(Name name) {} void /*def other*/Put(Other other) {} void Run() { /*call*/Put("a"); } }`,

  'a lambda is passed only as a delegate, which any type of a library may be': `
    class App {
      void /*def*/On(Library.EventCallback handler) {}
      void /*def*/On(Library.Options options) {}
      void /*def other*/On(App app) {}
      void Run() { /*maybe*/On(() => {}); }
    }`,

  'an explicit implementation is reached only through its interface': `
    interface ISaver { void Save(); }
    class Store : ISaver { void ISaver./*def explicit*/Save() {} public void /*def*/Save(int times = 1) {} }
    class App { void Run(Store store, ISaver saver) { store./*call*/Save(); saver./*dispatch explicit*/Save(); } }`,

  'new, this and base pick a constructor': `
    class Base {
      public /*def none*/Base() : /*call one*/this(1) {}
      public /*def one*/Base(int size) {}
    }
    class Sub : Base { Sub() : /*call one*/base(2) {} object Make() => new /*call none*/Base(); }`,

  'new without a type constructs the type of its place': `
    class Item { public /*def*/Item() {} }
    class App { void Run() { Item item = /*call*/new(); } }`,

  'a private method may be called from another part of its class': `
    partial class Store { private void /*def*/Save() {} }
    //- More.cs
    partial class Store { void Run() { Library.Pick(this)./*maybe*/Save(); } }`,

  'new without a type constructs the type of the parameter that takes it': `
    class Boat { public /*def*/Boat(int length) {} }
    class Harbour {
        void Moor(Boat boat) {}
        void Open() { Moor(/*call*/new(5)); }
    }`,

  'an integer literal fits an unsigned parameter': `
    class App {
      void /*def*/Seek(uint place) {}
      void /*def wide*/Seek(long place) {}
      void Run(int place) { /*call*/Seek(4); /*call wide*/Seek(place); }
    }`,

  'a method that a class declares anew beats its own override': `
    class Shape {} class Circle : Shape {}
    class Base { public virtual void Draw(Circle circle) {} public virtual void Fill(Circle circle) {} }
    class Derived : Base {
      public override void /*def override*/Draw(Circle circle) {}
      public void /*def*/Draw(Shape shape) {}
      public override void /*def fill*/Fill(Circle circle) {}
      void Run(Circle circle) { /*call*/Draw(circle); /*call fill*/Fill(circle); }
    }`,

  'an extension method takes what the one method of the type does not': `
    enum Offset {} enum Address {}
    class Image { public void /*def own*/Open(Offset offset) {} }
    static class Images { public static void /*def*/Open(this Image image, Address address) {} }
    class App { void Run(Image image, Address address) { image./*call*/Open(address); } }`,

  'an argument of unknown type may go to the method or to the extension': `
    class Reader { public void /*def*/Read(int count) {} }
    static class Readers { public static void /*def*/Read(this Reader reader, string text) {} }
    class App { void Run(Reader reader) { reader./*maybe*/Read(Library.Lib.Make()); } }`,

  'a written type argument decides between overloads': `
    class Item {}
    class App {
      static void /*def one*/Make<T>(T value) {}
      static void /*def*/Make<T>(IEnumerable<T> values) {}
      void Run(Item[] items) { /*call*/Make<Item>(items); }
    }`,

  'a var that is passed by ref has the type of its value': `
    class Reader {} class Writer {}
    class App {
      void /*def*/Free(ref Reader reader) {}
      void /*def other*/Free(ref Writer writer) {}
      void Run() { var reader = new Reader(); /*call*/Free(ref reader); }
    }`,

  'an enum is an Enum': `
    enum Level : byte { Low }
    class App {
      void /*def*/Show(Enum value) {}
      void /*def other*/Show(object value) {}
      void Run(Level level) { /*call*/Show(level); }
    }`,

  'a number is IComparable, although the stub does not say so': `
    class App {
      void /*def*/Show(IComparable value) {}
      void /*def other*/Show(Library.Options options) {}
      void Run() { /*call*/Show(1); }
    }`,

  'a property that holds no delegate leaves the call to an extension method': `
    class Sig { public bool /*def property*/IsPlain => this./*call*/IsPlain(); }
    static class Sigs { public static bool /*def*/IsPlain(this Sig sig) => true; }`,

  'an override of a method of Object is called without a qualifier': `
    class Money {
      public override string /*def*/ToString() => "";
      public string /*def format*/ToString(string format) => /*call*/ToString();
    }`,
};
