export default {
  'finds a class in its namespace, through an import, under an alias and by its full name': `
    //- Shop/Order.php
    <?php namespace Shop; class /*def*/Order {} new /*call*/Order();
    //- Other/Order.php
    <?php namespace Other; class Order {} new Order();
    //- app.php
    <?php
    namespace App;
    use Shop\\Order as Sale, Shop as Store;
    use Shop\\{Order, function total};
    new /*call*/Sale(); new /*call*/Order(); new \\Shop\\/*call*/Order(); new Store\\/*call*/Order(); new Other\\Order();`,

  'tells a class from the namespace of its name': `
    //- Query.php
    <?php namespace Orm; class Query {}
    //- Expr.php
    <?php namespace Orm\\Query; class /*def*/Expr {}
    //- app.php
    <?php
    /*from Expr.php*/use Orm\\Query\\Expr;
    /*from external*/use Psr\\Log\\Logger;
    new /*call*/Expr();`,

  'takes a function of the namespace before a global one': `
    //- helpers.php
    <?php
    if (!function_exists('total')) { function /*def global*/total() {} }
    function /*def tax*/tax() {}
    //- app.php
    <?php
    namespace Shop { function /*def*/total() {} /*call*/total(); \\/*call global*/total(); /*call tax*/tax(); }
    namespace App { use function Shop\\total as sum; /*call global*/total(); /*call*/sum(); namespace\\total(); }`,

  'keeps constants, functions, classes and variables apart': `
    <?php
    const /*def*/limit = 1;
    function /*def function*/limit() {}
    define('/*def defined*/MAX', 2);
    function run($limit) { return /*ref*/limit + /*call function*/limit() + $limit + $MAX + /*ref defined*/MAX; }`,

  'takes of two classes the one that Composer loads': `
    //- composer.json
    { "autoload": { "psr-4": { "Shop\\\\": "src/" } } }
    //- src/Order.php
    <?php namespace Shop; class /*def*/Order {}
    //- tools/Order.php
    <?php namespace Shop; class Order {}
    //- tools/run.php
    <?php new Shop\\/*call*/Order();`,

  'follows includes from the file and from the scripts above it': `
    //- lib/keys.php
    <?php
    //- pages/rooms.php
    <?php
    /*from lib/keys.php*/require_once dirname(__DIR__) . '/lib/keys.php';
    /*from lib/keys.php*/include('lib/keys.php');
    /*fine*/require __DIR__ . '/../vendor/autoload.php';
    /*fine*/require 'PEAR/Mail.php';
    /*unresolved*/require __DIR__ . '/gone.php';`,

  'counts an import that only a docblock uses': `
    <?php
    use /*fine*/Shop\\Order;
    use /*fine*/Doctrine\\ORM\\Mapping as ORM;
    use /*unused*/Shop\\Cart;
    /** @ORM\\Entity
     * @see Order::ship() */
    class Sale {}`,

  'takes the names that PHP writes': `
    <?php namespace Shop\\Sales;
    class Order { function /*named Shop\\Sales\\Order::ship*//*named \\Shop\\Sales\\Order->ship*/ship() {} }`,

  'reads names that are not ASCII': `
    <p>🍜</p><?php class Größe { function /*def*/wählen() {} } $maß = new Größe(); ?><?= $maß->/*call*/wählen() ?>`,
};
