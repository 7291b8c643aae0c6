// References, renames, dead code and imports.
export default {
  'lists the reads and writes of a property': `
    class Order(var /*sought*/total: Int) {
      fun grow() { /*is write*/total += 1; ++this./*is write*/total }
      fun show() = "$/*is read*/total of \${/*is read*/total} /*is string*/total"
    }
    fun run(order: Order, /*is other*/total: Int) {
      Order(/*is write*/total = /*is other*/total).copy()
      println(Order::/*is read*/total)
      println(inherited./*is read?*/total)
    }`,

  'lists the uses of a type, also in annotations and type arguments': `
    open class /*sought*/Order
    @Uses(/*is read*/Order::class) class Basket
    val orders = emptyList</*is type*/Order>()
    fun (/*is type*/Order.() -> Unit).run(value: Any) = value is /*is type*/Order`,

  'finds a function after two colons': `
    class Order { fun /*def a*/ship() {} }
    fun Order./*def b*/pack() {}
    fun /*def c*/show(order: Order) {}
    fun run(orders: List<Order>) { orders.map(Order::/*ref a*/ship); orders.map(Order::/*ref b*/pack); orders.map(::/*ref c*/show) }`,

  'shows an extension property on an unknown receiver as possible': `
    import android.view.View
    val View./*sought*/isShown: Boolean get() = true
    fun run(view: View) { println(view./*is read*/isShown); println(inherited./*is read?*/isShown) }`,

  'renames a property with its overrides and named arguments': `
    interface Named { val /*rename title*/name: String }
    data class Order(override val /*edit*/name: String, val label: String = /*edit*/name) : Named
    fun run(order: Order) = order.copy(/*edit*/name = "")./*edit*/name`,

  'renames a class whose constructors do not write its name': `
    class /*rename Purchase*/Order(id: Int) { constructor() : this(1) }
    fun run() = /*edit*/Order()`,

  'refuses a keyword as a name': `fun /*refused when*/run() {}`,

  'is not sure of the rename of an operator': `
    class Money { operator fun /*unsure add*/unaryMinus() = this }`,

  'finds dead code, and leaves what the language or a framework calls': `
    fun /*live*/main() { Job().start() }
    internal class Job {
      internal fun /*live*/start() {}
      private fun /*dead*/stop() {}
      @JvmOverloads internal fun /*dead*/pause() {}
      @Scheduled internal fun /*live*/tick() {}
      internal operator fun /*live*/iterator() = listOf(1).iterator()
    }
    internal fun /*dead*/unused() {}`,

  'keeps main and overrides, but no other method of a subclass of a library': `
    internal fun /*live*/main() { Screen() }
    internal class Screen : Activity() {
      override fun /*live public*/onCreate() {}
      fun /*dead public*/helper() {}
    }`,

  'reports unused imports, but not those of operators and of links': `
    //- a/A.kt
    package a
    class Order
    class Draft
    infix fun Int.of(other: Int) = 1
    //- App.kt
    import a./*unused*/Draft
    import a./*fine*/Order
    import a./*fine*/of
    import lib./*fine*/getValue
    /** See [Order]. */
    val count by state(1 of 2)
    //- b/B.kt
    /*apart a/A.kt*/package b`,
};
