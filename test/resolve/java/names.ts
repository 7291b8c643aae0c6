export default {
  'the files of a package share their types, and a subpackage does not': `
    //- a/Store.java
    package a;
    public class Store { public static void /*def*/open() {} }
    //- a/App.java
    package a;
    class App { void run() { Store./*call*/open(); } }
    //- a/b/App.java
    package a.b;
    import lib.*;
    class App { void run() { Store.open(); } }`,

  'an import by name beats the package, which beats a wildcard': `
    //- a/Store.java
    package a;
    public class Store { public static void /*def a*/open() {} }
    //- b/Store.java
    package b;
    public class Store { public static void /*def b*/open() {} }
    //- b/ByName.java
    package b;
    import /*from a/Store.java*/a.Store;
    class ByName { void run() { Store./*call a*/open(); } }
    //- b/ByWildcard.java
    package b;
    import a.*;
    class ByWildcard { void run() { Store./*call b*/open(); } }`,

  'a full name needs no import': `
    class App { void run() { a.b.Store./*call*/open(); } }
    //- a/b/Store.java
    package a.b;
    public class Store { public static void /*def*/open() {} }`,

  'a static import brings in a method, and a nested type is imported by its path': `
    import static a.Store.open;
    import a.Store.Row;
    class App { void run(Row row) { /*call*/open(); row./*call row*/show(); } }
    //- a/Store.java
    package a;
    public class Store {
      public static void /*def*/open() {}
      public static class Row { public void /*def row*/show() {} }
    }`,

  'overloads from several static wildcards compete': `
    import static a.Texts.*;
    import static a.Numbers.*;
    class App { void run() { /*call text*/show("a"); /*call number*/show(1); } }
    //- a/Texts.java
    package a;
    public class Texts { public static void /*def text*/show(String value) {} }
    //- a/Numbers.java
    package a;
    public class Numbers { public static void /*def number*/show(int value) {} }`,

  'a name under java is the standard one': `
    class Item {}
    class App { void run(java.util.List<Item> all) { all./*type Item*/get(0); } }`,

  'a bare name may be an inherited member, or one of an outer class': `
    class Base { void /*def base*/save() {} }
    class App {
      void /*def outer*/load() {}
      class Inner extends Base { void run() { /*call base*/save(); /*call outer*/load(); } }
    }`,

  'a field and a method of one name are different things': `
    class Size {}
    class Count {}
    class Base { Count size() { return null; } }
    class App extends Base { Size size; void run() { /*type Count*/size(); System.out.print(/*type Size*/size); } }`,

  'only a type can start the path of a type': `
    class Shop { static class Item {} }
    class App { String Shop; void run(Shop.Item item) { System.out.print(/*type Item*/item); } }`,

  'a base may take a nested type of its subclass as an argument': `
    class Box<T> { T held; }
    class App extends Box<App.Item> { static class Item {} void run() { this./*type Item*/held.toString(); } }`,

  'of namesakes in several projects the nearest is meant': `
    //- one/a/Store.java
    package a;
    class Store { static void /*def one*/open() {} }
    //- two/a/Store.java
    package a;
    class Store { static void /*def two*/open() {} }
    //- two/a/App.java
    package a;
    class App { void run() { Store./*call two*/open(); } }`,

  'overloads get their parameter types in their ids': `
    class App { void /*id App.put(int)*/put(int a) {} void /*id App.put(String...)*/put(String... all) {} }`,

  'a wildcard brings in the types of a package, and no other names': `
    import a.*;
    class App { void run(String text) { System.out.print(/*type String*/text); } }
    //- a/Store.java
    package a;
    public class Store {}`,
};
