export default {
  'a field is read and assigned, with or without a receiver': `
    class Box {
      int /*sought*/size;
      Box(int /*is other*/size) { this./*is write*/size = 1; }
      int grow(Box other) { /*is write*/size++; return other./*is read*/size; }
    }`,

  'a constant is named by a static import and by a case': `
    //- shop/Size.java
    package shop;
    public enum Size { /*sought*/SMALL }
    //- App.java
    import shop.Size;
    import static shop.Size./*is import*/SMALL;
    class App {
      Size run(Size size) { switch (size) { case /*is read*/SMALL: return /*is read*/SMALL; } return size; }
    }`,

  'the field of an anonymous class hides a variable around it': `
    class Box { void /*def*/open() {} }
    class App {
      void run(String item) { new Object() { Box item; void go() { item./*call*/open(); } }; }
    }`,

  'a field is also sought under the name of its column': `
    class Box {
      @Column(name = "/*is string*/kilos")
      int /*sought*/grossWeight;
      String query = "select /*is string*/gross_weight from boxes";
    }`,

  'a rename of a class changes its constructors and moves its file': `
    //- Box.java
    public class /*moves Crate$.java*//*rename Crate$*/Box {
      /*edit*/Box() {}
      static /*edit*/Box make() { return new /*edit*/Box(); }
    }`,

  'a rename of the component of a record changes its accessor and its parameter': `
    record Point(int /*rename left*/x) {
      Point { if (/*edit*/x < 0) throw new Error(); }
      int twice(Point other) { return /*edit*/x + other./*edit*/x(); }
    }`,

  'a reserved word is refused, and so is an override of a library': `
    class App implements Runnable {
      void /*refused goto*/jump() {}
      @Override public void /*refused work*/run() {}
    }`,

  'the runtime or an interface of a library may call a method by its name': `
    class App implements org.shop.Listener {
      private Object /*unsure resolve*/readResolve() { return this; }
      public void /*unsure handle*/onEvent() {}
    }`,
};
