const ORDER = `
    class Order
      def self.parse = new
      def itself_again = self
    end
    class Rush < Order; end`;

export default {
  'infers a result from the last statement and each return': `${ORDER}
    def pick(fast)
      return Rush.new if fast
      raise "closed" if closed?
      Order.new
    end
    def guarded
      Order.new
    rescue IOError
      nil
    end
    /*type Order | Rush*/pick(true)
    /*type Order*/guarded`,

  'gives self the class of the receiver': `${ORDER}
    Rush./*type Rush*/parse
    Rush.new./*type Rush*/itself_again
    Rush.new./*type Rush*/dup`,

  'joins the assignments of branches and blocks': `${ORDER}
    order = Order.new
    order = Rush.new if fast
    p(/*type Order | Rush*/order)
    last = nil
    [Rush.new].each { |each| last = each }
    p(/*type Rush*/last)`,

  'takes a field from every assignment in the class and its ancestors': `${ORDER}
    class Till
      attr_reader :order
      attr_accessor :spare
      def initialize
        @order = Order.new
        @spare = Order.new
      end
    end
    class FastTill < Till
      def reset = @order = Rush.new
      def show = p(/*type Order | Rush*/@order)
    end
    Till.new./*type Order*/order
    Till.new./*type Order | unknown*/spare`,

  'hands the elements of a list to a block': `${ORDER}
    orders = [Order.new]
    orders.select { |order| p(/*type Order*/order) }./*type Order*/first
    orders.inject(0) { |sum, order| p(/*type Order*/order) }
    orders.each { p(/*type Order*/it) }
    orders./*type Array<Rush>*/map { Rush.new }
    orders./*type Array<Order>*/first(2)
    for order in orders do p(/*type Order*/order) end`,

  'gives a block what the method yields': `${ORDER}
    def with_order
      yield Order.new, 1
    end
    with_order { |order, count| p(/*type Order*/order) }
    Rush.new.tap { |order| p(/*type Rush*/order) }`,

  'narrows a variable by a test of its class': `${ORDER}
    def show(item)
      p(/*type Order*/item) if item.is_a?(Order)
      case item
      when Rush then p(/*type Rush*/item)
      when Comparable then p(/*type unknown*/item)
      end
      case item
      in Rush => rush then p(/*type Rush*/rush)
      end
      return unless Order === item
      p(/*type Order*/item)
    rescue Rush => error
      p(/*type Rush*/error)
    end`,

  "does not guess what a library's method gives": `
    JSON./*type unknown*/parse(text)
    p(/*type external Logger*/Logger.new)
    def all(*items, **options)
      p(/*type Array<unknown>*/items)
      p(/*type Hash<String, unknown>*/options)
    end`,

  'gives what any of the definitions of a method gives': `
    class Order; end
    class Rush; end
    if fast
      def pick = Rush.new
    else
      def pick = Order.new
    end
    /*type Order | Rush*/pick`,
};
