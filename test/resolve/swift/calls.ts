export default {
  'labels, defaults and variadics choose the overload': `
    func /*def a*/send(_ text: String, to name: String = "", urgent: Bool = false) {}
    func /*def b*/send(all texts: String..., last: Bool) {}
    func run() {
      /*call a*/send("a"); /*call a*/send("a", urgent: true)
      /*call b*/send(all: "a", "b", last: true); /*call b*/send(last: true)
    }`,

  'a trailing closure passes over what is no function, and further ones have labels': `
    struct Order { func /*def o*/ship() {} }
    func /*def a*/load(retries: Int = 0, then: (Order) -> Void) {}
    func /*def b*/load(done: (Order) -> Void, failed: (Int) -> Void) {}
    func run() {
      /*call a*/load { $0./*call o*/ship() }
      /*call b*/load { order in order./*call o*/ship() } failed: { _ in }
    }`,

  'the types of the arguments choose among equal labels': `
    protocol Priced {}
    struct Cart: Priced {}
    struct Gift: Priced {}
    func /*def int*/add(_ count: Int) {}
    func /*def double*/add(_ weight: Double) {}
    func /*def text*/add(_ name: String?) {}
    func /*def bool*/add(_ isOn: Bool) {}
    func /*def cart*/add(_ cart: Cart) {}
    func /*def generic*/add<T: Priced>(_ item: T) {}
    func /*def any*/add(_ thing: Any) {}
    func run() {
      /*call int*/add(1); /*call double*/add(1.5); /*call text*/add("a"); /*call bool*/add(true)
      /*call cart*/add(Cart()); /*call generic*/add(Gift()); /*call any*/add([Cart()])
    }`,

  'an argument that is not known leaves the overloads possible': `
    func /*def a*/add(_ count: Int) {}
    func /*def b*/add(_ name: String) {}
    func run() { /*maybe a*//*maybe b*/add(mystery) }`,

  'an awaited call takes the async overload': `
    actor Store {
      func /*def sync*/read() -> Int { 1 }
      func /*def async*/read() async throws -> Int { 1 }
    }
    func run(store: Store) async throws { _ = try await store./*call async*/read() }
    extension Store { func peek() -> Int { /*call sync*/read() } }`,

  'what a closure gives chooses between a generic overload and one for Void': `
    func /*def value*/locked<T>(_ body: () -> T) -> T { body() }
    func /*def void*/locked(_ body: () -> Void) {}
    func run() {
      _ = /*call value*/locked { 1 }
      /*call void*/locked { print(1); print(2) }
    }`,

  'a construction calls the type, and the initialiser that has its labels': `
    class /*def type*/Boat {
      /*def a*/init(name: String) {}
      convenience /*def b*/init() { self./*call a*/init(name: "") }
      static func make() -> Boat { /*call type*//*call b*/Self() }
    }
    class Yacht: Boat { init(length: Int) { super./*call a*/init(name: "") } }
    class Dinghy: Boat {}
    func run() {
      /*call type*//*call a*/Boat(name: "a"); Boat./*call type*//*call b*/init(); /*call a*/Dinghy(name: "b")
      let boat: Boat = ./*call type*//*call a*/init(name: "c")
    }`,

  'a memberwise initialiser gives its arguments their types, and writes the fields': `
    enum Size { case /*def small*/small }
    struct /*def type*/Box {
      let id = 1
      var /*def field*/size: Size
      var note: String?
    }
    func run() { /*call type*/Box(/*ref field*/size: ./*ref small*/small) }`,

  'an extension may add an initialiser to a type of a library': `
    extension UIColor { convenience /*def*/init(hex: Int) { self.init(white: 0, alpha: 1) } }
    func run() { /*call*/UIColor(hex: 1); UIColor(white: 0, alpha: 1) }`,

  'a leading dot takes its type from the place': `
    enum Colour { case /*def*/red, blue; static func /*def f*/grey(_ level: Int) -> Colour { ./*ref*/red } }
    enum Wine { case red }
    struct Palette: ExpressibleByArrayLiteral { init(arrayLiteral colours: Colour...) {} }
    func paint(_ colour: Colour = ./*ref*/red, all: [Colour] = [./*ref*/red], palette: Palette = [./*ref*/red]) {}
    func /*def drink*/pour(_ wine: Wine) {}
    func pour(_ count: Int) {}
    func run(colour: Colour, make: (() -> Colour) -> Void) {
      paint(./*call f*/grey(1)); /*call drink*/pour(.red)
      if colour == ./*ref*/red && true { paint(true ? ./*ref*/red : .blue) }
      var names: [Colour: Wine] = [./*ref*/red: .red]
      var other: Colour? = nil
      other = other ?? ./*ref*/red
    }`,

  'a property and a method may share a name': `
    struct Cart: View {
      var font: Int
      var /*def p*/first: Int { 1 }
      func /*def m*/first(where test: Int) -> Int { /*ref p*/first }
      var body: some View { self./*call m*/first(where: 1); return self./*type View*/font(.title) }
    }`,

  'subscripts and callAsFunction are called without their names': `
    struct Order { func /*def o*/ship() {} }
    struct Shelf {
      /*def a*/subscript(place: Int) -> Order { Order() }
      /*def b*/subscript(named name: String) -> Int { 1 }
      func /*def c*/callAsFunction() -> Order { Order() }
    }
    func run(shelf: Shelf) {
      shelf/*call a*/[1]./*call o*/ship(); shelf/*call b*/[named: "a"]
      /*call c*/shelf()./*call o*/ship()
    }`,

  'a selector and a compound name mean one overload': `
    class Page: NSObject {
      @objc func /*def a*/tap(_ sender: Any) {}
      @objc func /*def b*/tap(at point: Int) {}
      func run() { listen(#selector(/*ref a*/tap(_:))); listen(#selector(Page./*ref b*/tap(at:))) }
    }`,

  'an operator of the code itself may be called wherever it is written': `
    infix operator <+>
    func /*def*/<+> (a: Int, b: Int) -> Int { a }
    func run() { _ = 1 /*maybe*/<+> 2 }`,

  'a call on an unknown value may mean only a method with its labels': `
    struct Cart { func /*def*/add(item: Int) {} }
    func run() { mystery./*maybe*/add(item: 1); mystery.add(other: 1) }`,

  'a standard function is not taken for an overload of it': `
    func /*def*/fatalError<E: Error>(_ error: E) {}
    struct Oops: Error {}
    func run() { fatalError("a"); /*call*/fatalError(Oops()) }`,

  'a property wrapper with arguments is a construction': `
    @propertyWrapper struct /*def t*/Clamped { var wrappedValue: Int; /*def i*/init(wrappedValue: Int, to limit: Int) {} }
    struct Dial { @/*call t*//*call i*/Clamped(to: 9) var level = 1 }`,

  'a value that is called chooses by labels too': `
    struct Adder {
      func /*def plain*/callAsFunction(_ step: Int) {}
      func /*def to*/callAsFunction(to limit: Int) {}
    }
    func run(add: Adder) { /*call plain*/add(1); /*call to*/add(to: 2) }`,
};
