// Calls between Kotlin and Java.
export default {
  'calls Java, with its overloads, statics and lambdas': `
    //- shop/Store.java
    package shop;
    public class /*def c*/Store {
      public interface Visitor { void visit(Store store); }
      public void /*def a*/put(int count) {}
      public void /*def b*/put(String name) {}
      public static void each(Visitor visitor) {}
      public int count() { return 0; }
    }
    //- shop/App.kt
    package shop
    fun /*def d*/show(count: Int) {}
    fun /*def e*/show(name: String) {}
    fun run(count: Int) {
      /*call c*/Store()./*call a*/put(count)
      Store.each { it./*call b*/put(""); /*call d*/show(it.count()) }
    }`,

  'reads and writes the getters and setters of Java as properties': `
    //- Order.java
    public class Order {
      private Order next;
      public Order /*def a*/getNext() { return next; }
      public void /*def b*/setNext(Order order) {}
      public boolean /*def c*/isOpen() { return true; }
      public String /*def d*/getURL() { return ""; }
      public void /*def e*/ship() {}
    }
    //- App.kt
    fun run(order: Order) {
      order./*ref a*/next./*call e*/ship()
      order./*ref b*/next = order
      with(order) { println(/*ref c*/isOpen); println(/*ref d*/url) }
    }`,

  'keeps a getter alive that only Kotlin reads': `
    //- Order.java
    class Order {
      int /*live*/getTotal() { return 0; }
      int /*live*/getWeight() { return 0; }
      int /*dead*/getCount() { return 0; }
    }
    //- App.kt
    fun main() { println(Order().total); println(inherited.weight) }`,

  'is not sure of the rename of a getter that Kotlin reads': `
    //- Order.java
    class Order { int /*unsure getSum*/getTotal() { return 0; } }
    //- App.kt
    fun run(order: Order) = order.total`,

  'is called from Java through the class of a file': `
    //- rail/Fares.kt
    package rail
    fun /*def a*/surcharge() = 1
    fun String./*def b*/caption() = 1
    @JvmName("sumOfFares") fun /*def c*/sum() = 1
    var /*def d*/limit = 1
    //- rail/Names.kt
    @file:JvmName("Labels")
    package rail
    fun /*def e*/label() = 1
    //- app/Booth.java
    package app;
    import rail./*from rail/Fares.kt*/FaresKt;
    import static rail.Labels.label;
    class Booth {
      int run() {
        return FaresKt./*call a*/surcharge() + FaresKt./*call b*/caption("") + FaresKt./*call c*/sumOfFares()
          + FaresKt./*call d*/getLimit() + /*call e*/label();
      }
    }`,

  'is called from Java through objects, companions and accessors': `
    //- Order.kt
    object Tariff { fun /*def a*/single() = 1 }
    class Order(var /*def b*/total: Int) {
      companion object { @JvmStatic fun /*def c*/create() = Order(1) }
    }
    //- App.java
    class App {
      void run() {
        Order./*call c*/create()./*call b*/setTotal(Tariff.INSTANCE./*call a*/single());
        Order.Companion./*call c*/create()./*call b*/getTotal();
      }
    }`,

  'overrides in both directions': `
    //- Store.java
    interface Store { void /*def a*/put(int count); }
    //- Disk.kt
    open class Disk : Store { override fun /*def b*/put(count: Int) {} }
    fun run(store: Store, disk: Disk) {
      store./*call a*//*dispatch b*//*dispatch c*/put(1)
      disk./*call b*//*dispatch c*/put(1)
    }
    //- Cache.java
    class Cache extends Disk { public void /*def c*/put(int count) {} }`,

  'renames a property with the accessors that Java calls': `
    //- Order.kt
    class Order(var /*rename sum*/total: Int)
    //- App.java
    class App { void run(Order order) { order./*edit*/setTotal(order./*edit*/getTotal()); } }`,

  'hides the standard names of Kotlin from Java': `
    //- App.java
    class App { void run(Pair<App, App> pair) { show(/*type external Pair<App, App>*/pair); } }
    //- Other.kt
    class Other`,

  'does not take a Java getter for one that overrides nothing': `
    //- Named.kt
    interface Named { val name: String }
    //- App.java
    class App «|implements Named» { «|@Override» public String getName() { return ""; } }`,
};
