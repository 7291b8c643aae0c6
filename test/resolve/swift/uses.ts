export default {
  'what nothing calls is dead, unless the language or a library may call it': `
    @main struct /*live*/Shop: App {
      var /*live*/body: some Scene { WindowGroup { Page() } }
    }
    struct Page: View {
      var /*live*/body: some View { Text("\\(Cart())\\(Table())") }
      @MainActor @ViewBuilder func /*dead*/footer() -> some View { Text("") }
    }
    struct Cart: Codable, CustomStringConvertible {
      enum /*live*/CodingKeys: String, CodingKey { case total }
      var /*live*/description: String { "" }
      func /*live*/encode(to encoder: Encoder) throws {}
      func /*dead*/clear() {}
      static func /*live*/== (a: Cart, b: Cart) -> Bool { true }
    }
    class Table: UIViewController, UITableViewDelegate {
      override func /*live*/viewDidLoad() {}
      func /*live*/tableView(_ view: UITableView, didSelectRowAt path: IndexPath) {}
      @objc private func /*live*/tapped() {}
      @IBAction private func /*live*/pressed() {}
      private func /*dead*/unused() {}
      /*live*/deinit {}
    }
    struct /*dead*/Forgotten {}`,

  'a nested type, and a member of an extension of a library type, may be what a protocol asks for': `
    protocol Store { associatedtype Key }
    struct Disk: Store { struct /*live*/Key {}; struct /*dead*/Spare {} }
    extension URL: Identifiable { var /*live*/id: String { "" } }
    extension URL { func /*dead*/unused() {} }
    let disk: any Store = Disk()`,

  'reads, writes and namesakes of a property are told apart': `
    struct Cart {
      var /*sought*/total = 0
      mutating func add(/*is other*/total: Int) { self./*is write*/total += /*is other*/total }
    }
    // The /*is comment*/total of a cart.
    func run(cart: Cart) { print(cart./*is read*/total, "/*is string*/total", mystery./*is read?*/total); Cart(/*is write*/total: 1) }`,

  'a rename reaches the requirement, its implementations and the projections of a wrapper': `
    protocol Counting { var /*edit*/count: Int { get } }
    struct Dial: Counting {
      @State var /*rename level*/count: Int
      init(start: Int) { /*edit*/_count = State(initialValue: start) }
      func show() { Stepper(value: $/*edit*/count) }
    }`,

  'a rename of a type reaches its extensions, and leaves init and Self': `
    //- Cart.swift
    struct /*rename Basket*/Cart { static func make() -> /*edit*/Cart { Self() } }
    //- More.swift
    extension /*edit*/Cart { static let empty: [/*edit*/Cart] = [.init(), /*edit*/Cart()] }`,

  'a rename to a keyword is refused': `func /*refused guard*/watch() {}`,

  'a rename of what the compiler finds by its name is not certain': `
    @propertyWrapper struct Clamped { var /*unsure value*/wrappedValue: Int }`,

  "a rename of what a library's protocol may ask for is not certain": `
    class Table: UITableViewDelegate { func /*unsure picked*/didPick() {} }`,

  'imports are neither unused nor unresolved': `
    /*fine*/import Foundation
    import struct Vendor.Thing`,

  'previews and intents are found without being named': `
    struct /*live*/Page_Previews: PreviewProvider { static var previews: some View { Text("") } }
    struct /*live*/Shortcuts: AppShortcutsProvider {}
    struct /*live*/Pay: AppIntent {}`,

  'a fileprivate method may implement a private protocol': `
    private protocol Lock { func lock() }
    final class Latch: Lock, Vendor {
      fileprivate func /*live*/lock() {}
      fileprivate func /*dead*/spin() {}
    }
    let latch = Latch()`,

  'a rename of an associated type, or of what meets it, is not certain': `
    protocol Store { associatedtype /*unsure Handle*/Key }
    struct Disk: Store { typealias /*unsure Handle*/Key = Int }
    extension URL: Identifiable { var /*unsure key*/id: String { "" } }
    struct Cart: Codable { var /*unsure sum*/total: Int }`,

  'a rename of a method is certain where the protocols of its type are known to lack it': `
    struct Cart: Equatable { func /*rename empty*/clear() {} }
    func run(cart: Cart) { cart./*edit*/clear() }`,
};
