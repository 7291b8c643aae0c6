export default {
  'the files of a folder without a manifest are one module': `
    //- Shop/Cart.swift
    func /*def*/total() {}
    //- Shop/Views/List.swift
    func show() { /*call*/total() }`,

  'a target sees the public names of those that it imports, and its own first': `
    //- Package.swift
    let package = Package(name: "Shop", targets: [
      .target(name: "Store"),
      // .target(name: "Store", path: "Old"),
      .target(name: "Till", dependencies: [.target(name: "Store")], path: "Code/Till"),
      .target(name: "Other"),
    ])
    //- Sources/Store/Disk/Store.swift
    public func /*def open*/open() {}
    public struct /*def theirs*/Item {}
    func /*def inner*/inner() {}
    //- Sources/Other/Other.swift
    public func /*def other*/open() {}
    //- Code/Till/Till.swift
    /*from Sources/Store*/import Store
    /*from external*/import Foundation
    struct /*def own*/Item {}
    func ring() { /*call open*/open(); /*call own*/Item(); Store./*call theirs*/Item(); inner() }`,

  'only the files that name a module are searched for its imports': `
    //- Package.swift
    let package = Package(name: "Shop", targets: [.target(name: "Store"), .target(name: "Till")])
    //- Sources/Store/Disk/File.swift
    public func open() {}
    //- Sources/Till/Till.swift
    import Store
    //- Sources/Till/Drawer.swift
    /*apart Sources/Store/Disk/File.swift*/import Foundation`,

  'a test target sees what is internal, and a target that is made in code is known by its folder': `
    //- Package.swift
    let package = Package(name: "Shop", targets: names.map { .target(name: $0) })
    //- Sources/Store/Store.swift
    func /*def*/open() {}
    //- Sources/Other/Other.swift
    func open() {}
    //- Tests/StoreTests/StoreTests.swift
    @testable import Store
    func check() { /*call*/open() }`,

  'a module may pass on one that it depends on': `
    //- Package.swift
    let package = Package(name: "Shop", targets: [
      .target(name: "Core"), .target(name: "Store", dependencies: ["Core"]), .target(name: "Till", dependencies: ["Store"]),
    ])
    //- Sources/Core/Core.swift
    public func /*def*/open() {}
    //- Sources/Store/Store.swift
    @_exported import Core
    //- Sources/Till/Till.swift
    import Store
    func ring() { /*call*/open() }`,

  'what is private belongs to its file, also in an extension of a standard type': `
    //- A.swift
    private func /*def f*/helper() {}
    private extension String { var /*def p*/slug: String { self } }
    func a() { /*call f*/helper(); _ = "a"./*ref p*/slug }
    //- B.swift
    private func helper() {}
    fileprivate extension String { var slug: String { self } }
    func b() { helper(); _ = "b".slug }`,

  'a member comes before a function, unless only the function has the labels': `
    func /*def outer*/save(to path: String) {}
    func /*def hidden*/load() {}
    struct Cart {
      func /*def save*/save() {}
      func /*def load*/load() {}
      func run() { /*call save*/save(); /*call load*/load(); /*call outer*/save(to: "") }
    }`,

  'a static member sees the static one of two namesakes': `
    struct Cart {
      static func /*def static*/make() {}
      func /*def own*/make() {}
      static func a() { /*call static*/make() }
      func b() { /*call own*/make(); Self./*call static*/make(); type(of: self)./*call static*/make() }
    }`,

  'a nested type may be declared in an extension, and extended itself': `
    //- Shop.swift
    enum Shop {}
    //- Cart.swift
    extension Shop { struct /*def type*/Cart {} }
    extension Shop.Cart { func /*def*/clear() {} }
    //- App.swift
    func run(thing: Any) {
      Shop./*call type*/Cart()./*call*/clear()
      (thing as? Shop.Cart)?./*call*/clear()
    }`,

  'a variable hides a member from where it is declared, and a guard not in its else': `
    struct Cart {
      var /*def*/owner: String?
      func a() { let owner = /*ref*/owner; print(owner) }
      func b() { guard let owner = find() else { print(/*ref*/owner); return }; print(owner) }
      func c() { if let /*ref*/owner { print(/*ref*/owner) } }
    }`,

  'a function in a function may be called before it is declared, and be overloaded': `
    func run(limit: Int?) {
      /*call a*/step(by: 1)
      guard let limit = limit else { return }
      func /*def a*/step(by size: Int) {}
      func /*def b*/step(to end: Int) {}
      /*call b*/step(to: limit)
    }`,

  'every branch of an #if is read, also inside a chain': `
    #if os(iOS)
    func /*def a*/open() {}
    #else
    func /*def b*/open() {}
    #endif
    struct Page { func /*def c*/wide() -> Page { self } }
    func run(page: Page) {
      /*call a*//*call b*/open()
      page
      #if os(macOS)
        ./*call c*/wide()
      #endif
        ./*call c*/wide()
    }`,

  'names may be in backticks, or not be ASCII': `
    struct Größe { func /*def a*/ändern() {}; static func \`/*def b*/default\`() {} }
    func 使う(größe: Größe) { größe./*call a*/ändern(); Größe./*call b*/default(); Größe.\`/*call b*/default\`() }`,

  'a macro is no function of its name': `
    macro /*def m*/trace(_ value: Int) = #externalMacro(module: "A", type: "B")
    func /*def f*/trace(_ value: Int) {}
    func run() { #/*call m*/trace(1); /*call f*/trace(1) }`,

  'ids tell overloads apart by labels and types, and a name may be given with its labels': `
    struct Winch {
      func /*id Winch.haul(metres:Int)*/haul(metres: Int) {}
      func /*id Winch.haul(turns:Int)*//*named Winch.haul(turns:)*/haul(turns count: Int) {}
      func /*id Winch.haul(_:[String])*//*named haul(_:[String])*/haul(_ names: [String]) {}
    }
    extension Winch: Equatable { func /*id Winch.haul()*/haul() {} }`,

  'an import names all the files of a target, in any of its folders': `
    //- Package.swift
    let package = Package(name: "Shop", targets: [.target(name: "Carts"), .target(name: "App", dependencies: ["Carts"])])
    //- Sources/Carts/Cart.swift
    public struct Cart {}
    //- Sources/Carts/Rows/Row.swift
    public struct Row {}
    //- Sources/App/main.swift
    /*importer Sources/Carts/Rows/Row.swift*/import Carts`,
};
