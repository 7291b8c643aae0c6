// Packages, imports and scopes.
export default {
  'finds the functions, properties and classes of its own package': `
    //- shop/Orders.kt
    package shop
    class /*def a*/Order
    fun /*def b*/load(): Order = /*call a*/Order()
    val /*def c*/latest = /*call b*/load()
    //- shop/App.kt
    package shop
    fun run() = println(/*ref c*/latest)
    //- other/App.kt
    package other
    fun run() = load()`,

  'prefers an import to its package, and its package to a wildcard': `
    //- a/A.kt
    package a
    fun /*def a*/first() {}
    fun /*def d*/second() {}
    fun /*def c*/third() {}
    //- b/B.kt
    package b
    fun /*def e*/first() {}
    fun /*def b*/second() {}
    //- b/App.kt
    package b
    import a./*from a/A.kt*/first
    import a.*
    fun run() { /*call a*/first(); /*call b*/second(); /*call c*/third(); a./*call d*/second() }`,

  'follows an import alias': `
    //- a/A.kt
    package a
    class /*def a*/Order { fun /*def c*/ship() {} }
    fun /*def b*/load() {}
    //- App.kt
    import a.Order as Purchase
    import a.load as fetch
    fun run() { /*call a*/Purchase()./*call c*/ship(); /*call b*/fetch() }`,

  'imports the members of objects, companions and enums': `
    //- a/A.kt
    package a
    object Tariff { fun /*def a*/single() = 1 }
    class Order { companion object { fun /*def b*/create() = Order() } }
    enum class Size { /*def c*/SMALL }
    //- App.kt
    import a.Order.Companion.create
    import a.Size.*
    import a.Tariff.single
    fun run() { /*call a*/single(); /*call b*/create(); println(/*ref c*/SMALL) }`,

  'goes through a package that has the name of a function': `
    //- shop/A.kt
    package shop
    fun orders() {}
    //- shop/orders/Order.kt
    package shop.orders
    class /*def*/Order
    //- App.kt
    import shop.orders.Order
    fun run() = /*call*/Order()`,

  'starts an import at a class that is in no package': `
    //- Tariff.kt
    object Tariff { fun /*def*/single() = 1 }
    //- a/App.kt
    package a
    import Tariff.single
    fun run() = /*call*/single()`,

  'keeps a private function to its file': `
    //- A.kt
    private fun /*def a*/helper() {}
    fun first() = /*call a*/helper()
    //- B.kt
    private fun /*def b*/helper() {}
    fun second() = /*call b*/helper()`,

  'finds a local function before a member, each in its own block': `
    class App {
      fun /*def a*/step() {}
      fun run(flag: Boolean) {
        if (flag) { fun /*def b*/step() {}; /*call b*/step() } else { fun /*def c*/step() {}; /*call c*/step() }
        /*call a*/step()
      }
    }`,

  'lets a variable hide a function only if it can be called': `
    fun /*def*/name(text: String) {}
    fun plain(name: String) = /*call*/name(name)
    fun hidden(name: (String) -> Unit) = name("")
    fun inferred() { val name = { text: String -> }; name("") }`,

  'gives a nested class no instance of the class around it': `
    fun /*def a*/build() {}
    class Outer {
      fun /*def b*/build() {}
      class Nested { fun run() { /*call a*/build(); /*call c*/shared() } }
      inner class Inner { fun run() = /*call b*/build() }
      companion object { fun /*def c*/shared() {} }
    }`,

  'sees the plain parameters of a primary constructor in initialisers only': `
    class Store { fun /*def a*/save() {} }
    class Draft { fun /*def b*/save() {} }
    class App(store: Store) {
      val store: Draft = Draft()
      val saved = store./*call a*/save()
      init { store./*call a*/save() }
      fun run() = store./*call b*/save()
    }`,

  'starts the path of a type at a type, though a property has its name': `
    class Shape { class Circle { fun /*def*/roll() {} } }
    class App {
      val Shape = 1
      fun run(circle: Shape.Circle) = circle./*call*/roll()
    }`,

  'takes a qualified name for a package, not for an unknown value': `
    class Reader { fun /*def*/read() {} }
    fun run() = java.lang.System.console().read()`,

  'reads names in backticks and in other scripts': `
    class /*def a*/Größe { fun /*def b*/ändern() {}; fun \`/*def c*/is empty\`() {} }
    fun 実行() { /*call a*/Größe()./*call b*/ändern(); /*call a*/Größe().\`/*call c*/is empty\`() }`,

  'tells overloads apart by their parameters, and names a member without its companion': `
    class Order {
      fun /*id Order.add(Int)*/add(count: Int) {}
      fun /*id Order.add(String?,Long...)*/add(name: String?, vararg ids: Long) {}
      companion object { fun /*named Order.create*/create() {} }
    }
    class Draft { fun create() {} }`,

  'renames an expect declaration with its actuals': `
    //- src/commonMain/Clock.kt
    expect class /*edit*/Timer
    //- src/jvmMain/Clock.kt
    actual class /*rename Clock*/Timer`,

  'takes an expect declaration and its actuals for one symbol': `
    //- src/commonMain/Clock.kt
    expect fun now(zone: String = ""): Long
    expect class Timer() { fun start() }
    fun run() { /*call a*//*call b*/now(); Timer()./*call c*/start() }
    //- src/jsMain/Clock.kt
    actual fun /*def a*/now(zone: String): Long = 0
    //- src/jvmMain/Clock.kt
    actual fun /*def b*/now(zone: String): Long = 0
    actual class Timer { actual fun /*def c*/start() {} }`,
};
