export default {
  'a removed function or method breaks its callers': `
    //- Cart.swift
    «func reset() {}|»
    struct Cart: Equatable { «func clear() {}|» }
    //- App.swift
    func run(cart: Cart) { /*broken*/reset(); cart./*broken*/clear() }`,

  'a changed label breaks the calls that have the old one, and a default breaks none': `
    //- Cart.swift
    struct Cart {
      func add(«item|product»: Int) {}
      func clear(«|now: Bool = true») {}
    }
    func send(«to|for» name: String) {}
    //- App.swift
    func run(cart: Cart) { cart./*broken*/add(item: 1); cart.clear(); /*broken*/send(to: "a") }`,

  'a new stored property breaks the memberwise calls, unless it has a default': `
    //- Cart.swift
    struct Row: View { let title: String«|; let count: Int»; var body: some View { Text(title) } }
    struct Cart { let id: Int«|; var note: String?; var total = 0» }
    //- App.swift
    func run() { /*broken*/Row(title: "a"); Cart(id: 1) }`,

  'a class that has lost its initialiser takes no arguments': `
    //- Cart.swift
    class Cart { «init(id: Int) {}|» }
    //- App.swift
    func run() { /*broken*/Cart(id: 1) }`,

  'a new requirement breaks the conformers that have no default for it': `
    //- Shape.swift
    protocol Shape { «|func area(); func name()» }
    extension Shape { func name() {} }
    //- Disc.swift
    struct /*broken*/Disc: Shape {}
    struct Square: Shape {}
    extension Square { func area() {} }`,

  'a member that moves to an extension, or that a base of a library may have, breaks nothing': `
    //- Cart.swift
    struct Cart { «func clear() {}|» }
    class Page: UIViewController { «override func viewDidLoad() {}; |»func show(«_ page: Page|id: Int») {} }
    //- More.swift
    «|extension Cart { func clear() {} }»
    func run(cart: Cart, page: Page) { cart.clear(); page.viewDidLoad() }`,

  'new code may call what a library adds to a type of ours': `
    //- Cart.swift
    struct Cart: Codable { func encoded(pretty: Bool) {} }
    //- App.swift
    import Coding
    func run(cart: Cart) { «|cart.encoded(); cart.json()» }`,
};
