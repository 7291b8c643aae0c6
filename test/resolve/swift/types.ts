const ORDER = `
    struct Order { var next: Order?; func /*def*/ship() {} }
    struct Other { func ship() {} }`;

export default {
  'optionals are unwrapped, and casts give their type': `${ORDER}
    func run(order: Order?, thing: Any) {
      order?./*call*/ship(); order!.next?./*call*/ship(); (order ?? Order())./*call*/ship()
      if let first = order, let second = first.next { second./*call*/ship() }
      guard let cast = thing as? Order else { return }
      cast./*call*/ship()
      while let last = order?.next { last./*call*/ship() }
    }`,

  'a suffix belongs to the last operand, whatever the grammar says': `${ORDER}
    func run(order: Order, other: Other) async throws {
      _ = other + order./*call*/ship()
      _ = !order./*call*/ship()
      _ = try await other == order.next!./*call*/ship() && true
    }`,

  'a pattern gives a payload its type': `${ORDER}
    enum Event { case /*def placed*/placed(Order, at: Int), lost(Other) }
    func run(event: Event, result: Result<Order, Error>, things: [Any]) {
      switch event {
      case ./*ref placed*/placed(let order, at: _): order./*call*/ship()
      case let .lost(other), let .lost(other) where true: other.ship()
      }
      if case let Event./*ref placed*/placed(order, _) = event { order./*call*/ship() }
      if case .success(let order) = result { order./*call*/ship() }
      for case let order as Order in things { order./*call*/ship() }
      _ = Event./*call placed*/placed(Order(), at: 1)
    }`,

  'collections hand their elements on': `${ORDER}
    func run(orders: [Order], byName: [String: Order]) {
      for order in orders.filter({ _ in true }) { order./*call*/ship() }
      for (_, order) in byName { order./*call*/ship() }
      byName["a"]?./*call*/ship(); orders[0]./*call*/ship(); orders[1...].first?./*call*/ship()
      byName.forEach { _, order in order./*call*/ship() }
      orders.enumerated().forEach { $0.element./*call*/ship() }
      orders.compactMap(\\.next).first?./*call*/ship()
      [Order]().last?./*call*/ship(); [Order()].first?./*call*/ship()
    }`,

  'a sequence of our own says what it holds by its members': `${ORDER}
    struct Queue: Sequence, IteratorProtocol { mutating func next() -> Order? { nil } }
    struct Shelf: Sequence { func makeIterator() -> IndexingIterator<[Order]> { fatalError() } }
    struct Rack: Collection { typealias Element = Order }
    func run<S: Sequence>(queue: Queue, shelf: Shelf, rack: Rack, any: S) where S.Element == Order {
      for order in queue { order./*call*/ship() }
      for order in shelf { order./*call*/ship() }
      for order in any { order./*call*/ship() }
      rack.first?./*call*/ship()
    }`,

  'type arguments are written or inferred': `${ORDER}
    struct Box<T> { var value: T; static func make() -> Box<T> { fatalError() } }
    extension Box { func open() -> T { value } }
    func load<T>(_ type: T.Type) -> T { fatalError() }
    func run() {
      Box(value: Order()).open()./*call*/ship()
      Box<Order>.make().value./*call*/ship()
      load(Order.self)./*call*/ship()
    }`,

  'tuples have items by place and by label': `${ORDER}
    func split() -> (kept: Other, sent: Order) { fatalError() }
    func run() {
      split().sent./*call*/ship(); split().1./*call*/ship()
      let (_, order) = split()
      order./*call*/ship()
      let pair = (a: Order(), b: 1)
      pair.a./*call*/ship()
    }`,

  'properties are computed, observed or made by a closure': `${ORDER}
    struct Desk {
      var top: Order { get { Order() } set { newValue./*call*/ship() } }
      var last = Order() { didSet { oldValue./*call*/ship() } }
      lazy var spare = { Order() }()
      mutating func run(flag: Bool) {
        top./*call*/ship(); spare./*call*/ship()
        let chosen = if flag { top } else { last }
        chosen./*call*/ship()
      }
    }`,

  'a key path names properties of the type that its place expects': `
    struct Order { var /*def*/total = 0 }
    struct Other { var total = 0 }
    func sum(by path: KeyPath<Order, Int>) {}
    func run() { sum(by: \\./*ref*/total); _ = \\Order./*ref*/total; _ = \\Other.total }`,

  'a function without a result gives nothing': `
    func rest() -> Void {}
    func run() { /*type nothing*/rest() }`,

  'the holes of raw and multi-line strings are code, and their text is not': `${ORDER}
    func run(order: Order) {
      _ = #"order.ship() \\(order.ship()) "\\#(order./*call*/ship())""#
      _ = """
        "order.ship()" \\(order./*call*/ship()) // \\("\\(order./*call*/ship())")
        """
      _ = "a".contains(/ship"/) /* order.ship() /* order.ship() */ order.ship() */
    }`,
};
