export default {
  'literals have their standard types': `
    class App { void run() {
      System.out.print(/*type String*/"a"); System.out.print(/*type char*/'a'); System.out.print(/*type boolean*/true);
      System.out.print(/*type int*/1); System.out.print(/*type long*/1L);
      System.out.print(/*type float*/1f); System.out.print(/*type double*/1.0);
    } }`,

  'arithmetic promotes to the widest number, and at least to int': `
    class App { void run(byte small, long big) {
      System.out.print(/*type int*/small + small); System.out.print(/*type long*/1 + big);
    } }`,

  'adding a string gives a string': `
    class App { void run() { System.out.print(/*type String*/1 + "a"); } }`,

  'branches join in their nearest common supertype': `
    class Base {}
    class A extends Base {}
    class B extends Base {}
    class App { void run(boolean flag) {
      System.out.print(/*type Base*/flag ? new A() : new B()); System.out.print(/*type A*/flag ? null : new A());
    } }`,

  'a variable keeps its declared type, and var takes that of its value': `
    class Base {}
    class Sub extends Base {}
    class App { void run() {
      Base declared = new Sub(); var inferred = new Sub();
      System.out.print(/*type Base*/declared); System.out.print(/*type Sub*/inferred);
    } }`,

  'a rest parameter is an array': `
    class Item {}
    class App { void run(Item... all) { System.out.print(/*type Item*/all[0]); } }`,

  'a loop goes through iterator and next': `
    class Item {}
    abstract class Items implements Iterable<Item> {}
    class App { void run(Items all) { for (var each : all) System.out.print(/*type Item*/each); } }`,

  'every object has the methods of Object': `
    class Item {}
    class App { void run(Item item, lib.File file) { item./*type String*/toString(); file./*type int*/hashCode(); } }`,

  'an enum has the methods of Enum': `
    enum Level { LOW }
    class App { void run() { Level./*type Level*/valueOf("LOW"); Level.LOW./*type int*/ordinal(); } }`,

  'a lambda takes its parameters from the one abstract method of an interface': `
    class Item {}
    interface Visitor { boolean equals(Object other); default void skip(int n) {} void visit(Item item); }
    class App { void each(Visitor visitor) {} void run() { each(item -> System.out.print(/*type Item*/item)); } }`,

  'a type argument is inferred from a lambda or a method reference': `
    import java.util.function.Supplier;
    class Item {}
    class App {
      <T> T make(Supplier<T> create) { return create.get(); }
      static Item one() { return null; }
      void run() { /*type Item*/make(() -> new Item()); /*type Item*/make(App::one); }
    }`,

  'a type argument is inferred from a class literal': `
    class Item {}
    class App { <T> T find(Class<T> type) { return null; } void run() { /*type Item*/find(Item.class); } }`,

  'the diamond infers from the arguments of the constructor': `
    class Item {}
    class Box<T> { Box(T held) {} }
    class App { void run() { System.out.print(/*type Box<Item>*/new Box<>(new Item())); } }`,

  'a wildcard stands for its bound': `
    class Item {}
    class App { void run(java.util.List<? extends Item> all) { all./*type Item*/get(0); } }`,

  'a record has accessors, and a pattern takes it apart': `
    class Item {}
    record Pair(String name, Item item) {}
    class App { void run(Pair pair, Object any) {
      pair./*type Item*/item();
      if (any instanceof Pair(var name, var item)) System.out.print(/*type Item*/item);
    } }`,

  'a void method gives nothing': `
    class App { void run() { /*type nothing*/run(); } }`,
};
