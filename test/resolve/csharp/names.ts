export default {
  'code sees the namespaces around its own': `
    namespace Shop.Web { class App { void Run() { Store./*call*/Open(); Data.Table./*call table*/Open(); } } }
    //- Store.cs
    namespace Shop { class Store { public static void /*def*/Open() {} } }
    namespace Shop.Data { class Table { public static void /*def table*/Open() {} } }`,

  'a using brings in the types of one namespace': `
    using Shop.Data;
    class App { void Run() { Store./*call*/Open(); } }
    //- Store.cs
    namespace Shop.Data { class Store { public static void /*def*/Open() {} } }
    namespace Shop.Web { class Store { public static void /*def web*/Open() {} } }`,

  'a using inside a namespace may be relative to it': `
    namespace Shop { using Data; class App { void Run() { Store./*call*/Open(); } } }
    //- Store.cs
    namespace Shop.Data { class Store { public static void /*def*/Open() {} } }`,

  'a using gives a type another name': `
    using /*from Store.cs*/Depot = Shop.Store;
    class App { void Run() { Depot./*call*/Open(); } }
    //- Store.cs
    namespace Shop { class Store { public static void /*def*/Open() {} } }`,

  'a global using holds for its project alone': `
    //- One/One.csproj
    <Project />
    //- One/Usings.cs
    global using Shop;
    namespace Shop { class Store { public static void /*def*/Open() {} } }
    //- One/App.cs
    class App { void Run() { Store./*call*/Open(); } }
    //- Two/Two.csproj
    <Project />
    //- Two/App.cs
    using Library;
    class App { void Run() { Store.Open(); } }`,

  'types of one name differ by their number of type parameters': `
    namespace Shop;
    class /*id Box*/Box { public void /*def plain*/Open() {} }
    class /*id Box<T>*/Box<T> { public void /*def generic*/Open() {} }
    class App { void Run(Box a, Box<int> b) { a./*call plain*/Open(); b./*call generic*/Open(); } }`,

  'a nearer type with other type parameters is passed over': `
    namespace Shop { class Box<T> { public void /*def*/Open() {} } }
    namespace Shop.Web { class Box {} class App { void Run(Box<int> box) { box./*call*/Open(); } } }`,

  'a name under System is the standard one': `
    class Item {}
    class App { void Run(System.Collections.Generic.List<Item> all) { Console.Write(/*type Item*/all[0]); } }`,

  'a bare name may be an inherited member': `
    class Base { protected void /*def*/Save() {} }
    class App : Base { void Run() { /*call*/Save(); } }`,

  'a property may be named like its type': `
    class Color { public static Color /*def parse*/Parse() => null; public void /*def*/Show() {} public class Part {} }
    class App {
      Color Color { get; }
      void Run(Color.Part part) { Color./*call*/Show(); Color./*call parse*/Parse(); Console.Write(/*type Part*/part); }
    }`,

  'only a type can start the path of a type': `
    class Shop { public class Item {} }
    class App { string Shop; void Run(Shop.Item item) { Console.Write(/*type Item*/item); } }`,

  'the parts of a partial class share their bases, within one project': `
    //- One/One.csproj
    <Project />
    //- One/A.cs
    class Base { public void /*def*/Save() {} }
    partial class Store : Base {}
    //- One/B.cs
    partial class Store { void Run() { /*call*/Save(); } }
    //- Two/Two.csproj
    <Project />
    //- Two/C.cs
    partial class Store { public void /*def two*/Save() {} }`,

  'the base of a class is looked up outside it': `
    class Meta { public void /*def*/Show() {} }
    class Model : Meta { class Meta {} void Run() { /*call*/Show(); } }`,

  'a name that is given to a tool may start with global': `
    namespace Shop { class /*named global::Shop.Store*/Store {} }
    namespace Other { class Store {} }`,

  'types of one name differ by their type parameters outside any namespace too': `
    class Box { public void /*def*/Open() {} }
    class Box<T> { public void /*def generic*/Open() {} }
    class Shop { void Go(Box a, Box<int> b) { a./*call*/Open(); b./*call generic*/Open(); } }`,
};
