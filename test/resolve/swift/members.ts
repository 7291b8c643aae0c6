export default {
  'an extension in any file adds members and protocols to the one type': `
    //- Mast.swift
    protocol /*def p*//*base t*/Rigged {}
    extension Rigged { func /*def r*/check() {} }
    class /*def t*//*subtype p*/Mast { func /*def*//*member t*/hoist() {} }
    //- Reef.swift
    extension Mast: Rigged { func /*member t*/reef() { /*call*/hoist(); self./*call*/hoist() } }
    //- Crew.swift
    func run(mast: Mast) { mast./*call r*/check() }`,

  'extensions of standard and library types are found by the type of the receiver': `
    extension String { func /*def s*/shout() {} }
    extension Int { func /*def i*/shout() {} }
    extension CLLocation { func /*def l*/shout() {}; static var /*def h*/home: CLLocation { CLLocation() } }
    extension UIView { func /*def v*/shake() {} }
    class Badge: UILabel { func run() { /*call v*/shake() } }
    func run(place: CLLocation) {
      "a".lowercased()./*call s*/shout(); (1 + 2)./*call i*/shout()
      place./*call l*/shout(); CLLocation./*ref h*/home./*call l*/shout()
    }`,

  'a class of a library may inherit an extension through bases that are not known': `
    extension UIView { func /*def*/shake() {} }
    class Pin: MKAnnotationView { func run() { /*maybe*/shake() } }
    func run(map: MKMapView, name: String) { map./*maybe*/shake(); name.shake() }`,

  'a constrained extension holds only for what meets its clause, and knows the bounds': `
    protocol Priced { func /*def p*/price() }
    struct Apple: Priced { func price() {} }
    struct Note {}
    extension Array where Element: Priced { func /*def a*/total() { first?./*call p*/price(); forEach { $0./*call p*/price() } } }
    extension Sequence where Element == Note { func /*def b*/total() {} }
    func run(apples: [Apple], notes: [Note]) { apples./*call a*/total(); notes./*call b*/total() }`,

  'an extension for some conformers sees both types': `
    class Page { func /*def a*/show() {} }
    protocol Alerting { func /*def b*/alert() }
    extension Alerting where Self: Page { func warn() { /*call a*/show(); /*call b*/alert() } }`,

  'a call through a protocol names the requirement, and may run each implementation': `
    protocol Shape { func /*def r*/area(scale: Int) }
    extension Shape { func /*def d*/area(scale: Int) {}; func twice() { /*call r*//*dispatch d*//*dispatch c*/area(scale: 2) } }
    struct Dot: Shape {}
    struct Disc { func /*def other*/area(times: Int) {} }
    extension Disc { func /*def c*/area(scale: Int) {} }
    extension Disc: Shape {}
    func run(shape: any Shape) {
      shape./*call r*//*dispatch d*//*dispatch c*/area(scale: 1)
      Dot()./*call d*/area(scale: 1); Disc()./*call c*/area(scale: 1)
    }`,

  "a type's own member comes before a protocol's constrained one": `
    protocol Stored {}
    extension Stored where Self: Codable { static func /*def a*/load() {} }
    extension Int: Stored { static func /*def b*/load() {} }
    struct Note: Stored, Codable {}
    func run() { Int./*call b*/load(); Note./*call a*/load() }`,

  'a base class may implement what its subclass adopts': `
    protocol Named { func /*def r*/greet() }
    class Animal { func /*def*/greet() {} }
    class Cat: Animal, Named {}
    func run(named: Named) { named./*call r*//*dispatch*/greet() }`,

  'an override is dispatched to, and super reaches an extension of the base': `
    class Animal { func /*def a*/speak() {} }
    extension Animal { @objc func /*def e*/sleep() {} }
    class Cat: Animal {
      override func /*def c*/speak() { super./*call a*/speak() }
      override func sleep() { super./*call e*/sleep() }
    }
    class Dog: Animal {}
    func run(animal: Animal, dog: Dog) { animal./*call a*//*dispatch c*/speak(); dog./*call a*/speak() }`,

  'an optional has the members of its extensions': `
    struct Cart { func /*def c*/clear() {} }
    extension Optional { func /*def*/orThrow() -> Wrapped { self! } }
    func run(cart: Cart?) { cart./*call*/orThrow()./*call c*/clear(); cart.map { $0./*call c*/clear() } }`,

  'a static member for one conformer is taken from the protocol': `
    protocol Style {}
    struct Plain: Style {}
    extension Style where Self == Plain { static func /*def*/plain() -> Plain { Plain() } }
    func show(_ style: some Style = ./*call*/plain()) {}`,

  'what a library gives a type of ours may hand that type back': `
    struct Tool: ParsableCommand { func /*def*/work() {} }
    func run() { Tool.parseOrExit()./*maybe*/work() }`,

  "a view's modifiers give views, through builders and wrappers": `
    class Cart { var /*def n*/name = ""; var items: [Item] = []; func /*def c*/clear() {} }
    struct Item { func /*def i*/price() {} }
    extension View { func /*def*/card() -> some View { padding()./*call*/card() } }
    extension EnvironmentValues { @Entry var spare: Cart = Cart() }
    struct Page: View {
      @Environment(Cart.self) private var cart
      @Environment(\\.spare) private var spare
      @StateObject var own = Cart()
      var body: some View {
        VStack {
          TextField("a", text: $own./*ref n*/name).onSubmit { cart./*call c*/clear(); spare./*call c*/clear() }
          ForEach(cart.items, id: \\.self) { item in Text("\\(item./*call i*/price())") }
        }
        .padding()
        ./*call*/card()
      }
    }`,

  'self in an extension has the bounds of its where clause': `
    protocol Priced { func /*def*/price() }
    protocol Item {}
    extension Item where Self: Priced { func show() { self./*call*/price() } }`,

  'a subclass is constructed by the initialiser that it inherits': `
    //- Base.swift
    class Base { /*def*/init(id: Int) {} }
    //- Kinds.swift
    class Middle: Base {}
    class Leaf: Middle {}
    //- App.swift
    let leaf = /*call*/Leaf(id: 1)`,

  'a call on an unknown value may mean only a method with its labels': `
    struct Cart { func /*def*/add(_ item: Int, to list: Int) {} }
    func run() { mystery(Cart())./*maybe*/add(1, to: 2); mystery(Cart()).add(1, 2) }`,
};
