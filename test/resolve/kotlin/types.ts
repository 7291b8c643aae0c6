// The types of expressions.
export default {
  'passes types through the scope functions': `
    class Order { fun /*def*/ship() = this }
    fun run(order: Order?) {
      order?.let { it./*call*/ship() }?./*call*/ship()
      order?.apply { /*call*/ship() }?.also { it./*call*/ship() }?.run { this./*call*/ship() }
      with(Order()) { /*call*/ship() }./*call*/ship()
      order?.takeIf { true }!!./*call*/ship()
    }`,

  'takes the innermost receiver, or the one that a label names': `
    class Table { fun /*def a*/add() {}; fun row(block: Row.() -> Unit) {} }
    class Row { fun /*def b*/add() {} }
    fun table(block: Table.() -> Unit) {}
    fun run() = table { /*call a*/add(); row { /*call b*/add(); this@table./*call a*/add() } }
    fun Row.fill(block: Row.() -> Unit) { /*call b*/add(); this.block() }`,

  'leaves it to the outer lambda where the inner one takes nothing': `
    class Order { fun /*def*/ship() {} }
    fun later(block: () -> Unit) {}
    fun run(orders: List<Order>) = orders.forEach { later { it./*call*/ship(); show(/*type Order*/it) } }`,

  'passes types through collections, loops and destructuring': `
    class Order { fun /*def*/ship() {} }
    data class Line(val count: Int, val order: Order)
    fun run(lines: List<Line>, byId: MutableMap<Int, Order>, array: Array<Order>) {
      lines.filter { it.count > 0 }.map { it.order }.first()./*call*/ship()
      for ((count, order) in lines) order./*call*/ship()
      for ((id, order) in byId) order./*call*/ship()
      byId.forEach { (_, order) -> order./*call*/ship() }
      byId.values.forEach { it./*call*/ship() }
      byId[1]?./*call*/ship()
      array.map { it./*call*/ship() }
      array[0]./*call*/ship()
      val (_, second) = 1 to Order()
      second./*call*/ship()
    }`,

  'joins branches and the items of a list in their common supertype': `
    open class Animal
    class Cat : Animal()
    class Dog : Animal()
    fun run(flag: Boolean, cat: Cat?) {
      show(/*type Animal*/if (flag) Cat() else Dog())
      show(/*type Cat*/cat ?: return)
      show(/*type List<Animal>*/listOf(Cat(), Dog()))
      show(/*type Cat*/try { Cat() } catch (error: Exception) { throw error })
      show(/*type Cat*/if (flag) Cat() else error("none"))
    }`,

  'casts variables and properties after a test': `
    sealed interface Shape
    class Circle : Shape { fun /*def*/roll() = true }
    class App(val own: Shape) {
      fun a(shape: Shape) = shape is Circle && shape./*call*/roll()
      fun b(shape: Shape) { if (shape !is Circle) return; shape./*call*/roll() }
      fun c() = when (own) { is Circle -> own./*call*/roll(); else -> false }
      fun d(app: App) { if (app.own is Circle) app.own./*call*/roll() }
      fun e(shape: Shape) { require(shape is Circle); shape./*call*/roll() }
      fun f(shape: Shape) { shape as Circle; shape./*call*/roll() }
      fun g() = when (val shape = own) { is Circle if shape./*call*/roll() -> shape./*call*/roll(); else -> false }
    }
    fun Shape.h() = when (this) { is Circle -> /*call*/roll(); else -> false }`,

  'takes the name of an object or of a class with a companion for that instance': `
    interface Factory
    object Tariff
    class Order { companion object : Factory }
    fun /*def a*/use(factory: Factory) {}
    fun /*def b*/use(tariff: Tariff) {}
    fun run() { /*call a*/use(Order); /*call b*/use(Tariff) }`,

  'gives a property the type of its initialiser, getter or delegate': `
    class Order { fun /*def a*/ship() {} }
    class Source { operator fun /*def b*/getValue(owner: Any?, property: Any) = Order() }
    val <T> List<T>.second: T get() = this[1]
    class App {
      val first = Order()
      val computed get() = first
      val late by lazy { Order() }
      val sourced /*call b*/by Source()
      fun run(all: List<Order>) {
        first./*call a*/ship(); computed./*call a*/ship(); late./*call a*/ship(); sourced./*call a*/ship()
        all.second./*call a*/ship()
      }
    }`,

  'knows what enums, data classes and aliases have': `
    enum class Size { SMALL { override fun /*def b*/grow() {} }; open fun /*def a*/grow() {} }
    data class Box(val size: Size)
    typealias Boxes = List<Box>
    fun run(boxes: Boxes) {
      Size.valueOf("")./*call a*//*dispatch b*/grow()
      Size.entries.first()./*call a*//*dispatch b*/grow()
      boxes[0].copy().size./*call a*//*dispatch b*/grow()
    }`,

  'knows classes, mocks and what a library constructs': `
    import android.content.Intent
    import io.mockk.mockk
    class Order
    fun run(order: Order) {
      show(/*type Class<Order>*/Order::class.java)
      show(/*type KClass<Order>*/order::class)
      show(/*type Order*/mockk<Order>())
      show(/*type external Intent*/Intent(order))
      show(/*type String*/order.toString())
    }`,

  'tells a property from a method of its name': `
    class Order { fun /*def a*/ship() {} }
    open class Base { val latest = Order() }
    class App : Base() {
      fun latest() = 1
      fun run(app: App) = app.latest./*call a*/ship()
    }`,
};
