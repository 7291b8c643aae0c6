const ORDER = '<?php class Order { function /*def*/ship() {} } class Cart { function ship() {} }';

export default {
  'types properties by declaration, promotion, docblock and assignment': `
    ${ORDER}
    /** @property-read Order $magic */
    class Desk {
      private ?Order $typed;
      /** @var Order|null */
      private $documented;
      private $assigned;
      private array $all = [];
      function __construct(private readonly Order $promoted) { $this->assigned = $promoted; $this->all[] = $promoted; }
      function run() {
        $this->typed?->/*call*/ship(); $this->documented->/*call*/ship(); $this->promoted->/*call*/ship();
        $this->assigned->/*call*/ship(); $this->all[0]->/*call*/ship(); $this->magic->/*call*/ship();
      }
    }`,

  'reads lists, generics and callables in docblocks': `
    ${ORDER}
    /** @template T */
    class Repository {
      /** @return T|null */
      function find() {}
    }
    /** @extends Repository<Order> */
    class Orders extends Repository {}
    /**
     * @param Order[] $a
     * @param array<string, list<Order>> $b
     * @param \\Doctrine\\Collection<int, Order> $c
     * @param callable(int $id): Order $d
     * @param array{order: Order} $e
     */
    function run(array $a, $b, $c, $d, $e, Orders $orders) {
      $a[0]->/*call*/ship(); end($b['x'])->/*call*/ship(); $d(1)->/*call*/ship(); $e['order']->/*maybe*/ship();
      foreach ($c as $key => $order) $order->/*call*/ship();
      array_map(fn ($each) => $each->/*call*/ship(), $a);
      $orders->find()->/*call*/ship();
    }`,

  'takes a class-string for its class': `
    ${ORDER}
    /**
     * @template T
     * @param class-string<T> $class
     * @return T
     */
    function build(string $class) {}
    build(Order::class)->/*call*/ship();
    app(Order::class)->/*call*/ship();
    config('order')->/*maybe*/ship();`,

  'follows assignments, branches and inline hints': `
    ${ORDER}
    function run(Cart $item, $flag, $any) {
      $item->ship();
      $item = new Order();
      $item->/*call*/ship();
      $either = $flag ? new Cart() : new Order();
      $either->/*call*/ship();
      /** @var Order $hinted */
      $hinted = $any->load();
      $hinted->/*call*/ship();
      $later = function () use ($hinted) { $hinted->/*call*/ship(); $hinted = new Cart(); $hinted->ship(); };
      try {} catch (Cart | Order $caught) { $caught->/*call*/ship(); }
    }`,

  'narrows by instanceof, also after an exit and an assertion': `
    ${ORDER}
    function run($a, $b, $c) {
      if ($a instanceof Cart) $a->ship(); elseif ($a instanceof Order && $a->/*call*/ship()) {}
      if (!$b instanceof Order) { throw new Exception(); }
      $b->/*call*/ship();
      assert($c instanceof Order);
      $c->/*call*/ship();
    }`,

  'infers results, and binds static to the receiver': `
    ${ORDER}
    class Base { static function make(): static {} function all() { yield new Order(); } }
    class Desk extends Base { function first() { return new Order(); } }
    Desk::make()->first()->/*call*/ship();
    foreach (Desk::make()->all() as $order) $order->/*call*/ship();`,

  'loops over, indexes and calls objects that allow it': `
    ${ORDER}
    class Orders {
      /** @return Order[] */
      function getIterator() {}
      function offsetGet($key): Order {}
      function __invoke(): Order {}
    }
    function run(Orders $orders, Order ...$rest) {
      foreach ($orders as $order) $order->/*call*/ship();
      $orders[1]->/*call*/ship(); $orders()->/*call*/ship(); $rest[0]->/*call*/ship();
    }`,

  'gives strings and nothing their types': `
    <?php function log(): void {} function some() {} echo /*type nothing*/log(), /*type unknown*/some(), strlen(/*type scalar*/'a');`,

  'takes a class that its namespace lacks for unknown': `
    <?php namespace Shop;
    class Order { function /*def*/ship() {} }
    /** @param OrderAlias $a */
    function run($a, \\Post\\Parcel $b) { $a->/*maybe*/ship(); $b->ship(); }`,
};
