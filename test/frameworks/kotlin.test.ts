import { describe, expect, it } from 'vitest';
import { open, routesIn } from './check.js';

describe('Spring on Kotlin', () => {
  it('reads routes from lists, constants and several paths', async () => {
    const routes = await routesIn(`
      //- Orders.kt
      import org.springframework.web.bind.annotation.*
      const val BASE = "/api"
      @RestController
      @RequestMapping(BASE + "/orders")
      class Orders {
        @GetMapping("/open", "/pending") fun list() = 1
        @PostMapping(value = ["/new"]) suspend fun add() = 1
        @RequestMapping(path = arrayOf("/old"), method = [RequestMethod.PUT]) fun replace() = 1
        @DeleteMapping("$ONE/all") fun clear() = 1
        companion object { const val ONE = "/{id}" }
      }`);
    expect(routes).toEqual([
      'DELETE /api/orders/{id}/all -> Orders.clear',
      'GET /api/orders/open -> Orders.list',
      'GET /api/orders/pending -> Orders.list',
      'POST /api/orders/new -> Orders.add',
      'PUT /api/orders/old -> Orders.replace',
    ]);
  });

  it('links a type to its components and beans, also through a composed annotation', async () => {
    const code = await open(`
      //- Marks.kt
      import org.springframework.stereotype.Repository
      @Repository annotation class Storage
      //- Cloud.kt
      @Storage class Cloud : Store
      //- Shop.kt
      import org.springframework.context.annotation.Bean
      interface Store
      class Memory : Store
      class Clock
      class Setup {
        @Bean fun store(): Store = Memory()
        @Bean fun clock() = Clock()
      }`);
    expect(await code.from('Store', 'registers')).toEqual(['Cloud', 'Memory', 'Setup.store']);
    expect(await code.from('Clock', 'registers')).toContain('Setup.clock');
  });

  it('links an event to its listeners', async () => {
    const code = await open(`
      //- Shop.kt
      import org.springframework.context.ApplicationEventPublisher
      import org.springframework.context.event.EventListener
      class Placed
      class Mail {
        @EventListener fun send(event: Placed) {}
        @EventListener(Placed::class) fun count() {}
      }
      class Orders(private val events: ApplicationEventPublisher) { fun place() = events.publishEvent(Placed()) }`);
    expect(await code.from('Orders.place', 'handles')).toEqual(['Mail.count', 'Mail.send']);
  });
});

it('JUnit and kotlin.test: link a test to its hooks, also those of a companion', async () => {
  const code = await open(`
    //- src/test/kotlin/OrderTest.kt
    import kotlin.test.*
    import org.junit.jupiter.api.BeforeAll
    import org.junit.jupiter.params.provider.MethodSource
    class OrderTest {
      @BeforeTest fun prepare() {}
      @Test @MethodSource("sizes") fun ships() {}
      fun helper() {}
      companion object {
        @JvmStatic @BeforeAll fun start() {}
        @JvmStatic fun sizes() = listOf(1)
      }
    }`);
  expect(await code.from('ships', 'tested_by')).toEqual([
    'OrderTest.Companion.sizes',
    'OrderTest.Companion.start',
    'OrderTest.prepare',
  ]);
  expect(await code.to('start', 'tested_by')).toEqual(['OrderTest.ships']);
});
