export default {
  'keeps a property and a method of one name apart': `
    <?php class Order {
      public $/*def field*/total, $/*def closure*/onSale;
      function /*def*/total() { return $this->/*ref field*/total + $this->/*call*/total() + $this->/*maybe closure*/onSale(); }
    }`,

  'calls static methods through self, static and parent': `
    <?php
    class Base { static function /*def*/make() {} }
    class Order extends Base {
      static function /*def own*/make() { parent::/*call*/make(); self::/*call own*/make(); static::/*call own*/make(); }
    }
    Base::/*call*/make();`,

  'runs an inherited constructor, also for new self and new static': `
    <?php
    class /*def class*/Base {
      function /*def*/__construct() {}
      static function make() { new /*call*//*call class*/self(); return new /*call*/static(); }
    }
    class Order extends Base {}
    class Sale extends Base { function __construct() { parent::/*call*/__construct(); } }
    new /*call*/Order();`,

  'takes the method of a trait before that of the base, and as insteadof says': `
    <?php
    trait Audited { function save() {} }
    trait Cached { function /*def*/save() {} }
    class Base { function save() {} }
    class Order extends Base { use Audited, Cached { Cached::/*ref*/save insteadof Audited; } }
    (new Order())->/*call*/save();`,

  'lets the method of a trait implement an interface of its user': `
    <?php
    interface Saver { function /*def base*//*edit*/save(); function flush(); }
    trait Saves { function /*def*//*rename store*/save() {} function /*live public*/flush() {} }
    class Order implements Saver { use Saves; }
    run(new Order());
    function run(Saver $saver) { $saver->/*call base*//*dispatch*//*edit*/save(); }`,

  'lets a trait call a private method of its user': `
    //- Saves.php
    <?php trait Saves { function save() { $this->/*maybe*/write(); } }
    //- Order.php
    <?php class Order { use Saves; private function /*def*/write() {} }
    //- app.php
    <?php function run($any) { $any->write(); }`,

  'takes a callable for a use of the method': `
    <?php class Order {
      public $ship;
      function /*def*/ship() { return [[$this, '/*ref*/ship'], [self::class, '/*ref*/ship'], $this->/*ref*/ship(...), $this->ship]; }
    }`,

  'does not rule out a call that a library base may pass on': `
    <?php
    class Logger { function /*def*/add($entry) {} }
    class Activity extends \\Illuminate\\Support\\Facades\\Facade {}
    function run(\\ArrayObject $list, $any) { Activity::/*maybe*/add(1, 2); $list->add(1); $any->add(); }`,

  'follows the queries and scopes of a Laravel model': `
    <?php
    class Order extends \\Illuminate\\Database\\Eloquent\\Model { function /*def*/ship() {} function /*def scope*/scopePaid($query) {} }
    Order::findOrFail(1)->/*call*/ship();
    foreach (Order::query()->where('a')->get() as $order) $order->/*call*/ship();
    Order::/*call scope*/paid();`,

  'tells reads, writes, docblocks and variables apart': `
    <?php class Order {
      function __construct(private int $/*sought*/weight) {}
      /** The /*is comment*/weight. */
      function run($/*is other*/weight) {
        $this->/*is write*/weight += $/*is other*/weight;
        return "{$this->/*is read*/weight} /*is string*/weight" . $/*is other*/weight->/*is read?*/weight;
      }
    }`,

  'renames a class in docblocks too, with its file': `
    //- Order.php
    <?php namespace Shop; class /*rename Sale*//*moves Sale.php*/Order {}
    //- app.php
    <?php use Shop\\/*edit*/Order;
    /** @param list</*edit*/Order> $orders */
    function run($orders): ?/*edit*/Order { return \\Shop\\/*edit*/Order::class; }`,

  'refuses a reserved word': `
    <?php function /*refused foreach*/total() {}
    class Order { function /*refused this*/ship() {} }`,

  'doubts the rename of a magic method': `
    <?php class Order { function /*unsure text*/__toString() {} }`,

  'doubts the rename of what may override a library': `
    <?php class Order extends \\ArrayObject { function /*unsure size*/count() {} }`,

  'keeps magic methods and what a string names alive': `
    <?php class Order {
      private function /*live*/__clone() {}
      #[\\Deprecated] private function /*dead*/old() {}
      private function /*live*/pack() {}
    }
    //- jobs.php
    <?php $job = 'Shop\\Order@pack';
    new Order();`,

  'keeps alive what a computed name may call': `
    <?php class Order {
      function run($step) { $this->{'on' . $step}(); }
      private function /*live*/onPaid() {}
      private function /*dead*/pack() {}
    }`,
};
