export default {
  'overloads are told apart by the number of arguments': `
    class App {
      void /*def none*/put() {}
      void /*def one*/put(int a) {}
      void run() { /*call none*/put(); /*call one*/put(1); }
    }`,

  'the nearest supertype wins among overloads': `
    class Top {}
    class Middle extends Top {}
    class Leaf extends Middle {}
    class App {
      void /*def any*/put(Object value) {}
      void /*def top*/put(Top value) {}
      void /*def middle*/put(Middle value) {}
      void run() { /*call middle*/put(new Leaf()); /*call any*/put("a"); }
    }`,

  'widening beats boxing, which beats a rest parameter': `
    class App {
      void /*def wide*/put(long value) {}
      void /*def boxed*/put(Integer value) {}
      void /*def boxed2*/add(Integer value) {}
      void /*def rest*/add(int... values) {}
      void run() { /*call wide*/put(1); /*call boxed2*/add(1); }
    }`,

  'null is no primitive, and goes to the most specific overload': `
    class App {
      void /*def int*/put(int value) {}
      void /*def any*/put(Object value) {}
      void /*def text*/put(String value) {}
      void run() { /*call text*/put(null); }
    }`,

  'nothing of a library extends String': `
    class App {
      void /*def text*/put(String value) {}
      void /*def other*/put(java.io.Reader value) {}
      void run(lib.Source source) { /*call other*/put(source); }
    }`,

  'overloads that an unknown argument cannot tell apart are all possible': `
    class App {
      void /*def*/put(String value) {}
      void /*def*/put(int value) {}
      void run() { /*maybe*/put(lib.Source.next()); }
    }`,

  'the overloads of a base compete with those of its subclass': `
    class Base { void /*def base*/put(int value) {} }
    class App extends Base { void /*def*/put(long value) {} void run() { /*call base*/put(1); } }`,

  'an override hides the method that it overrides': `
    class Base { void /*def base*/put(int value) {} }
    class App extends Base { void /*def*/put(int value) {} void run() { /*call*/put(1); super./*call base*/put(1); } }`,

  'a method overrides only the overload with the same parameters': `
    class Base<T> { void put(T value) {} void put(int value) {} }
    class Sub extends Base<String> { void /*def*/put(String value) {} }
    class App { void run(Base<String> base) { base./*dispatch*/put("a"); base.put(1); } }`,

  'a static method overrides nothing': `
    class Base { static void open() {} void run() { open(); } }
    class Sub extends Base { static void /*def*/open() {} }`,

  'having the methods of an interface does not implement it': `
    interface Saver { void save(); }
    class Store { public void /*def*/save() {} }
    class App { void run(Saver saver) { saver.save(); } }`,

  'an anonymous class overrides the methods of its base': `
    interface Saver { void save(); }
    class App { Saver saver = new Saver() { public void /*def*/save() {} }; void run() { saver./*dispatch*/save(); } }`,

  'a method of a class beats the default of an interface': `
    interface Saver { default void /*def default*/save() {} }
    class Top { public void /*def*/save() {} }
    class App extends Top implements Saver { void run() { /*call*/save(); } }`,

  'a lambda picks the overload with as many parameters': `
    import java.util.function.*;
    class App {
      void /*def one*/on(Consumer<String> visit) {}
      void /*def two*/on(BiConsumer<String, String> visit) {}
      void run() { /*call one*/on(a -> {}); /*call two*/on((a, b) -> {}); }
    }`,

  'a named supertype beats a type parameter': `
    class Base {}
    class Sub extends Base {}
    class App {
      <T> void /*def generic*/put(T value) {}
      void /*def base*/put(Base value) {}
      void run() { /*call base*/put(new Sub()); }
    }`,

  'new, this and super pick a constructor': `
    class Base {
      /*def none*/Base() { /*call one*/this(1); }
      /*def one*/Base(int size) {}
    }
    class Sub extends Base { Sub() { /*call one*/super(2); } Object make() { return new /*call none*/Base(); } }`,

  'a constructor is not inherited': `
    class Base { /*def*/Base(int... sizes) {} }
    class Sub extends Base { Object make() { return new Sub(); } }`,

  'an enum constant calls the constructor': `
    enum Level { /*call*/LOW(1); /*def*/Level(int rank) {} }`,

  'a private method is not called from another file': `
    class Store { private void /*def*/save() {} void run() { lib.Source.pick(this)./*maybe*/save(); } }
    //- Other.java
    class Other { void save() {} void run() { lib.Source.pick(this).save(); } }`,

  'no overload is chosen by how the name of a type is spelt': `
    import lib.*;
    class Main {
        static void /*def*/read(Source source) {}
        static void /*def*/read(Object any) {}
        void go(FileSource source) { /*maybe*/read(source); }
    }`,

  'a private overload of another class does not compete': `
    class App { void go() { Log./*call*/write("a"); } }
    //- Log.java
    class Log { static void /*def*/write(Object value) {} private static void /*def private*/write(String text) {} }`,

  'a standard type is known to extend its bases': `
    import java.io.*;
    class Main {
        static void /*def*/read(InputStream in) {}
        static void /*def file*/read(File file) {}
        static void /*def any*/read(Object any) {}
        void go(FileInputStream in, StringReader reader) { /*call*/read(in); /*call any*/read(reader); }
    }`,

  'an argument of unknown type may go to the overload with varargs': `
    class Main {
        static void /*def*/log(String text) {}
        static void /*def*/log(Object... values) {}
        static void /*def plain*/say(String format) {}
        static void /*def rest*/say(String format, Object... values) {}
        void go() { /*maybe*/log(lib.Lib.make(this)); /*call plain*/say(lib.Lib.make(this)); }
    }`,

  'an overload that the known arguments favour is called, and its rival is possible': `
    class Main {
        static void /*def*/equal(int a, int b) {}
        static void /*def rival*/equal(Object a, Object b) {}
        void go() { /*call*//*maybe rival*/equal(2, lib.Lib.make(this)); }
    }`,

  'a string is Serializable, although the stub does not say so': `
    class Main {
        static void /*def*/store(java.io.Serializable value) {}
        static void /*def other*/store(lib.Options options) {}
        void go() { /*call*/store("text"); }
    }`,
};
