// What an edit breaks.
export default {
  'breaks the calls of a removed function, method and extension': `
    //- Order.kt
    class Order { «fun ship() {}|» }
    «fun load() {}|»
    «fun Order.pack() {}|»
    //- App.kt
    fun run(order: Order) { order./*broken*/ship(); /*broken*/load(); order./*broken*/pack() }`,

  'breaks the calls that no longer fit, but not for a new default': `
    //- Order.kt
    class Order(id: Int«|, name: String») { fun ship(«|to: String») {} }
    class Draft«(id: Int)|»
    fun load(«id|key»: Int«|, force: Boolean = false») {}
    //- App.kt
    fun run() { /*broken*/Order(1)./*broken*/ship(); /*broken*/Draft(1); load(1); /*broken*/load(id = 1) }`,

  'breaks the calls of a re-signed extension, but not a new call that a library may take': `
    //- Views.kt
    import android.view.View
    fun View.show(«|animated: Boolean») {}
    fun View.post(first: Int, second: Int) {}
    //- App.kt
    import android.view.View
    fun run(view: View) { view./*broken*/show(); «|view.post(1)» }`,

  'breaks nothing for an extension of the standard library on a class of Java': `
    //- Order.java
    class Order {}
    //- App.kt
    fun run(order: Order) { «|println(order.javaClass)» }`,

  'breaks a spread that has no vararg to go to': `
    //- Order.kt
    fun load(«vararg ids: Int|first: Int, second: Int») {}
    //- App.kt
    fun run(ids: IntArray) = /*broken*/load(*ids)`,

  'breaks nothing where an imported function may take the arguments': `
    //- Order.kt
    class Order { fun ship(«|to: String») {} }
    //- App.kt
    import lib.ship
    fun run(order: Order) = order.ship()`,

  'breaks nothing where a member becomes an extension': `
    //- Order.kt
    class Order { «fun ship() {}|» }
    «|fun Order.ship() {}»
    //- App.kt
    fun run(order: Order) = order.ship()`,

  'breaks a class that lacks a member, unless it delegates or is sealed': `
    //- Store.kt
    interface Store { «|fun clear()» }
    //- App.kt
    class /*broken*/Disk : Store
    class Cache(inner: Store) : Store by inner
    sealed class Kind : Store`,

  'breaks an override of nothing': `
    //- Store.kt
    interface Store { «val size: Int|» }
    //- App.kt
    class Disk : Store { override val /*broken*/size = 1 }`,

  'breaks Java where a function of Kotlin goes': `
    //- Fares.kt
    fun other() {}
    «fun surcharge() {}|»
    //- Booth.java
    class Booth { void run() { FaresKt./*broken*/surcharge(); } }`,
};
