export default {
  'a removed method or constant is broken, unless __call may stand in': `
    //- Order.php
    <?php class Order { «const MAX = 1; function ship() {} function pack() {}|function PACK() {}» }
    class Proxy { «function send() {}|» function __call($name, $args) {} }
    //- app.php
    <?php function run(Order $order, Proxy $proxy) { $order->/*broken*/ship(Order::/*broken*/MAX); $order->pack(); $proxy->send(); }`,

  'too few arguments are broken, and too many are not': `
    //- lib.php
    <?php function more($a«|, $b») {} function fewer($a«, $b|») {}
    //- app.php
    <?php /*broken*/more(1); fewer(1, 2);`,

  'a class that lacks a new method of its interface is broken': `
    //- Saver.php
    <?php interface Saver { «|function flush();» }
    //- app.php
    <?php trait Flushes { function flush() {} }
    class /*broken*/Disk implements Saver {}
    class Cloud implements Saver { use Flushes; }
    abstract class Base implements Saver {}`,

  'the uses of a removed class or function are broken': `
    //- lib.php
    <?php namespace Shop; «class Order {} function total() {}|» class Cart {}
    //- app.php
    <?php namespace Shop; new /*broken*/Order(); /*broken*/total(); strlen('a');`,
};
