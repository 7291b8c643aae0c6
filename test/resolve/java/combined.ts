// Several rules at once, as real code has them.
export default {
  'chooses overloads by the types of the arguments': `
    //- a/Log.java
    package a;
    import java.io.*;
    public class Log {
      enum Level { LOW { void show(Log log) { log./*call level*/put(this); } }; void show(Log log) {} }
      void /*def int*/put(long value) {}
      void /*def text*/put(String value) {}
      void /*def level*/put(Level value) {}
      void /*def stream*/put(InputStream value) {}
      void /*def rest*/put(String first, Object... rest) {}
      void run(java.util.List<String> names, FileInputStream file) {
        /*call int*/put(1 + 'c');
        /*call text*/put(names.get(0) + 1);
        /*call stream*/put(file);
        /*call rest*/put("a", 1, 2);
      }
    }`,

  'types lambdas, streams, inner classes and generic bases': `
    //- a/Store.java
    package a;
    public class Store { public void /*def*/save() {} }
    //- b/App.java
    package b;
    import a.*;
    import java.util.*;
    interface Visitor<T> { void visit(T item); }
    class Holder<T> { T held; T held() { return held; } }
    class App extends Holder<Store> {
      void each(Visitor<Store> visitor) {}
      class Inner { void run() { held./*call*/save(); held()./*call*/save(); } }
      void run(Map<String, List<Store>> all, Object any) {
        each(store -> store./*call*/save());
        for (var entry : all.entrySet()) entry.getValue().stream().map(s -> s).forEach(s -> s./*call*/save());
        if (any instanceof Store store) store./*call*/save();
        all.get("").forEach(Store::/*ref*/save);
      }
    }`,

  'knows what enums inherit and what their constants override': `
    //- State.java
    enum State {
      OPEN { void /*def open*/read() {} };
      abstract void /*def*/read();
      static void all() { for (State each : values()) each./*call*//*dispatch open*/read(); }
    }`,

  'leaves to a library base the calls that no overload of ours takes': `
    //- Limited.java
    class Limited extends java.io.InputStream {
      public int /*def*/read(byte[] into) { return read(); }
      void run() { /*call*/read(new byte[1]); }
    }`,

  'tells overloads apart by what arrays hold, by bounds and by the number of rest arguments': `
      //- A.java
      import java.util.*;
      class A {
        static void /*def raw*/show(int[] items) {}
        static void /*def any*/show(Object[] items) {}
        static <T extends Collection<?>> void /*def many*/need(T items) {}
        static <T extends CharSequence> void /*def text*/need(T text) {}
        static void /*def short*/read(String text, String... forms) {}
        static void /*def long*/read(String text, Locale locale, String... forms) {}
        void run(int[] raw, Integer[] boxed, List<String> list, String[] forms) {
          /*call raw*/show(raw);
          /*call any*/show(boxed);
          /*call many*/need(list);
          /*call text*/need("");
          /*call short*/read("", forms);
          /*call long*/read("", null, forms);
        }
      }`,
};
