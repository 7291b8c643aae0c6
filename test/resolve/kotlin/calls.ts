// Extensions, overloads, constructors and operators.
export default {
  'chooses an extension by its receiver': `
    open class Animal
    class Cat : Animal()
    fun Animal./*def a*/describe() {}
    fun Cat./*def b*/describe() {}
    fun List<Cat>./*def c*/describe() {}
    fun /*def d*/describe() {}
    fun run(animal: Animal, cat: Cat?, cats: List<Cat>) {
      animal./*call a*/describe(); cat?./*call b*/describe(); cats./*call c*/describe(); /*call d*/describe()
    }`,

  'prefers a member to an extension, if it takes the arguments': `
    class Log { fun /*def a*/write(text: String) {} }
    fun Log./*def b*/write(text: String) {}
    fun Log./*def c*/write(count: Int) {}
    fun run(log: Log) { log./*call a*/write(""); log./*call c*/write(1) }`,

  'keeps an extension possible beside a member where an argument is not known': `
    class Log { fun /*def a*/write(text: String) {} }
    fun Log./*def b*/write(count: Int) {}
    fun run(log: Log) = log./*call a*//*maybe b*/write(inherited.value)`,

  'finds the extensions of a class inside it and in its lambdas': `
    class Html { fun String./*def a*/emit() {}; fun own() = "a"./*call a*/emit() }
    fun html(block: Html.() -> Unit) {}
    fun run() { html { "b"./*call a*/emit() }; "c".emit() }`,

  'finds an extension on a companion, and one for the type of a library': `
    import android.content.Context
    import android.view.View
    class Order { companion object }
    fun Order.Companion./*def a*/parse() {}
    fun Context./*def b*/show() {}
    fun View./*def c*/show() {}
    fun run(view: View) { Order./*call a*/parse(); view./*call c*/show() }`,

  'is sure of an extension on an unknown receiver only if no method has its name': `
    import android.content.Context
    fun Context./*def a*/toast() {}
    fun Context./*def b*/close() {}
    class Door { fun /*def c*/close() {} }
    fun run() { inherited./*call a*/toast(); inherited./*maybe b*//*maybe c*/close() }`,

  'does not take a library for the standard one': `
    import lib.Live
    class Order { fun /*def*/ship() {} }
    fun run(live: Live<Order>) = live.map { it./*maybe*/ship() }`,

  'passes named, default and trailing arguments': `
    class Order { fun /*def c*/ship() {} }
    fun /*def a*/retry(times: Int = 3, wait: Long = 0, block: (Order) -> Unit) {}
    fun /*def b*/retry(label: String) {}
    fun run() { /*call a*/retry(wait = 5) { it./*call c*/ship() }; /*call a*/retry { }; /*call b*/retry(label = "") }`,

  'chooses by the parameters of a lambda or of a function type': `
    fun /*def a*/on(block: () -> Unit) {}
    fun /*def b*/on(block: (Int, Int) -> Unit) {}
    fun /*def c*/on(block: (String, String) -> Unit) {}
    fun run(pair: (Int, Int) -> Unit) { /*call a*/on { }; /*call b*/on(pair); /*call c*/on { a: String, b: String -> } }`,

  'chooses by literals, null and spreads': `
    fun /*def a*/put(value: Int) {}
    fun /*def b*/put(value: Any?) {}
    fun /*def c*/put(value: Long) {}
    fun /*def d*/put(value: Char) {}
    fun /*def e*/put(value: Float) {}
    fun /*def f*/put(value: Double) {}
    fun /*def g*/put(value: Boolean) {}
    fun /*def h*/put(value: String) {}
    fun /*def i*/put(vararg values: String) {}
    fun run(names: Array<String>) {
      /*call a*/put(1); /*call b*/put(null); /*call c*/put(1L); /*call d*/put('c'); /*call e*/put(1f)
      /*call f*/put(1.0); /*call g*/put(true); /*call h*/put(""); /*call i*/put(*names); /*call f*/put(1 * 2.0)
    }`,

  'passes an integer literal as a long, and an enum as a comparable': `
    enum class Size { SMALL }
    fun /*def a*/wait(time: Long) {}
    fun /*def b*/wait(name: String) {}
    fun /*def c*/keep(value: java.io.Serializable) {}
    fun /*def d*/keep(value: String, other: Int = 0) {}
    fun run() { /*call a*/wait(5); /*call c*/keep(Size.SMALL) }`,

  'prefers a supertype to a type parameter': `
    open class Animal
    class Cat : Animal()
    fun /*def a*/feed(animal: Animal) {}
    fun <T : CharSequence> /*def b*/feed(food: T) {}
    fun run() { /*call a*/feed(Cat()); /*call b*/feed("") }`,

  'gives an override the defaults of its base': `
    interface Store { fun /*def a*/save(force: Boolean = false) }
    class Disk : Store { override fun /*def b*/save(force: Boolean) {} }
    fun run(disk: Disk, store: Store) {
      disk./*call b*/save(); disk./*call b*/save(true); store./*call a*//*dispatch b*/save()
    }`,

  'constructs, also through a subclass, an alias and another constructor': `
    open class /*def a*/Order(id: Int) {
      /*def b*/constructor(name: String) : this(1)
      constructor() : /*call b*/this("")
    }
    class Rush : /*call a*/Order(1)
    typealias Purchase = Order
    fun run() { /*call a*//*call b*/Order(""); /*call a*/Purchase(2) }`,

  'tells a class from the function and the invoke operator of its name': `
    interface Clock { companion object { operator fun /*def c*/invoke() = 1 } }
    class /*def a*/Order(id: Int)
    fun /*def b*/Order(name: String): Order = /*call a*/Order(1)
    fun run() { /*call b*/Order(""); /*call c*/Clock() }`,

  'makes a fun interface from a lambda': `
    class Order { fun /*def b*/ship() {} }
    fun interface /*def a*/Handler { fun handle(order: Order) }
    fun register(handler: Handler) {}
    fun run() { /*call a*/Handler { it./*call b*/ship() }; register { it./*call b*/ship() } }`,

  'reads type arguments where the grammar sees comparisons': `
    class Order { fun /*def b*/ship() = 1 }
    fun <T> /*def a*/load(id: Int = 0, block: () -> Unit = {}): T = TODO()
    fun run() {
      /*call a*/load<Order>(1)./*call b*/ship()
      val total = 1 + /*call a*/load<Order> { }./*call b*/ship()
      println(listOf(/*call a*/load<Map<String, Order>>(2), !/*call a*/load<Boolean>()))
    }`,

  'follows infix calls and operators': `
    class Money {
      infix fun /*def a*/atMost(other: Money) = this
      operator fun /*def b*/plus(other: Money) = this
      operator fun /*def c*/get(index: Int) = this
      operator fun /*def d*/contains(other: Money) = true
    }
    fun run(a: Money, b: Money) {
      var sum = (a /*call b*/+ b) /*call a*/atMost b/*call c*/[0]
      sum /*call b*/+= a
      println(a /*call d*/in sum)
    }`,

  'calls what has an invoke operator, and a property that holds a function': `
    class Order { fun /*def c*/ship() {} }
    class LoadOrder { operator fun /*def a*/invoke(id: Int) = Order() }
    class App(val load: LoadOrder, val /*def b*/next: () -> Order) {
      fun run(app: App) { /*call a*/load(1)./*call c*/ship(); app./*call b*/next()./*call c*/ship() }
      fun other() = next.invoke()./*call c*/ship()
    }`,

  'calls through super and through a delegate': `
    interface Store { fun /*def a*/save() {} }
    class Disk : Store { override fun /*def b*/save() = super./*call a*/save() }
    class Cache(inner: Store) : Store by inner { fun /*def c*/clear() {} }
    fun run(cache: Cache) { cache./*call a*/save(); cache./*call c*/clear() }`,

  'shows a bare name in a lambda of a library as a possible use of members': `
    class Order { fun /*def a*/ship() {} }
    fun /*def b*/elsewhere() {}
    fun run() { configure { /*maybe a*/ship() }; ship() }
    //- other/Other.kt
    package other
    fun run() = configure { elsewhere() }`,

  'keeps a member of an unknown receiver possible beside the outer one': `
    class Order { fun /*def a*/ship() {} }
    class App {
      fun /*def b*/ship() {}
      fun run() = inherited.apply { /*maybe a*//*call b*/ship() }
    }`,

  'a property that holds a function takes no named argument, and a lambda only where it takes a function': `
    class Option(val convert: (String, List<Int>) -> Int)
    fun Option./*def*/convert(label: String, change: () -> Int) = change()
    fun Option.first() = /*call*/convert(label = "a") { 1 }
    fun Option.second() = /*call*/convert("a") { 1 }
    fun Option.third() = convert("a", listOf(1))`,
};
