import { expect, it } from 'vitest';
import { open, routesIn } from './check.js';

it('Laravel: reads each kind of handler, groups and resources', async () => {
  expect(
    await routesIn(`
      //- app/Http.php
      <?php namespace App\\Http;
      class Orders { function index() {} function show() {} function store() {} function destroy() {} }
      class Ping { function __invoke() {} }
      class Guard { function handle() {} }
      //- routes/api.php
      <?php Route::apiResource('shops.orders', App\\Http\\Orders::class)->only(['index', 'show']);
      //- routes/web.php
      <?php
      use App\\Http\\{Orders, Ping, Guard};
      use Illuminate\\Support\\Facades\\Route;
      function greet() {}
      Route::get('/', fn () => greet());
      Route::match(['get', 'post'], 'ping', Ping::class)->middleware(Guard::class);
      Route::prefix('admin')->middleware([Guard::class, 'auth'])->group(function () {
        Route::get('orders', [Orders::class, 'index'])->name('orders');
        Route::group(['prefix' => 'old'], function () { Route::delete('{id}', 'Http\\Orders@destroy'); });
        Route::controller(Orders::class)->group(function () { Route::post('orders', 'store'); });
      });
      Cache::get('key', 'Orders@index');`),
  ).toEqual([
    'DELETE /admin/old/{id} -> Guard.handle, Orders.destroy',
    'GET / -> greet',
    'GET /admin/orders -> Guard.handle, Orders.index',
    'GET /api/shops/{shop}/orders -> Orders.index',
    'GET /api/shops/{shop}/orders/{order} -> Orders.show',
    'GET /ping -> Guard.handle, Ping.__invoke',
    'POST /admin/orders -> Guard.handle, Orders.store',
    'POST /ping -> Guard.handle, Ping.__invoke',
  ]);
});

it("Laravel: names a resource's parameter by the singular of its name", async () => {
  const project = await open(`
    //- routes/web.php
    <?php
    Route::resource('addresses', Controller::class)->only('show');
    Route::resource('order-statuses', Controller::class)->only('show');
    Route::resource('people.categories', Controller::class)->only('show');`);
  expect(project.routeNames()).toEqual([
    'GET /addresses/{address}',
    'GET /order-statuses/{order_status}',
    'GET /people/{person}/categories/{category}',
  ]);
});

it('Symfony: reads attributes and annotations, with the prefix of the class', async () => {
  expect(
    await routesIn(`
      //- src/Controllers.php
      <?php
      use Symfony\\Component\\Routing\\Attribute\\Route;
      #[Route('/blog')]
      class Blog {
        #[Route(path: '/{id}', name: 'show', methods: ['GET', 'HEAD'])]
        function show() {}
        /**
         * @Route("/new", name="new", methods={"POST"})
         */
        function create() {}
        function helper() {}
      }
      #[Route('/health')]
      class Health { function __invoke() {} }`),
  ).toEqual([
    'ANY /health -> Health.__invoke',
    'GET /blog/{id} -> Blog.show',
    'HEAD /blog/{id} -> Blog.show',
    'POST /blog/new -> Blog.create',
  ]);
});

it('PHPUnit: leads from a test to its hooks and providers', async () => {
  const project = await open(`
    //- tests/OrderTest.php
    <?php
    use PHPUnit\\Framework\\Attributes\\{DataProvider, Test};
    abstract class BaseTestCase extends PHPUnit\\Framework\\TestCase { protected function setUp(): void {} }
    class OrderTest extends BaseTestCase {
      #[Test, DataProvider('weights')]
      function ships() {}
      /** @dataProvider sizes */
      function testPacks() {}
      static function weights() {}
      static function sizes() {}
    }`);
  expect(await project.from('ships', 'tested_by')).toEqual(['BaseTestCase.setUp', 'OrderTest.weights']);
  expect(await project.from('testPacks', 'tested_by')).toEqual(['BaseTestCase.setUp', 'OrderTest.sizes']);
});
