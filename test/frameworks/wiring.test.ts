import { describe, expect, it } from 'vitest';
import { open } from './check.js';

describe('injection', () => {
  it('.NET: links a service to each way of registering it, and not through a look-alike', async () => {
    const code = await open(`
      //- Program.cs
      services.AddScoped<IStore, Sql>();
      services.TryAddSingleton(typeof(IStore), typeof(Memory));
      services.AddTransient<IStore>(provider => new Made());
      services.AddKeyedSingleton<IStore>(Kind.Fast, new Keyed());
      services.AddHostedService<Worker>();
      new Bag().AddScoped<IStore, Other>();
      //- Types.cs
      interface IStore {} enum Kind { Fast }
      class Sql : IStore {} class Memory : IStore {} class Made : IStore {} class Keyed : IStore {}
      class Other : IStore {} class Worker {}
      class Bag { public void AddScoped<A, B>() {} }`);
    expect(await code.from('IStore', 'registers')).toEqual(['Keyed', 'Made', 'Memory', 'Sql']);
    expect(await code.to('Worker', 'registers')).toEqual(['Program.cs']);
  });

  it('NestJS: follows class, string and symbol tokens', async () => {
    const code = await open(`
      //- app.ts
      import { Inject, Module } from '@nestjs/common';
      import { Inject as Other } from 'other';
      const CLOCK = Symbol('clock');
      abstract class Store {}
      class Sql extends Store {} class Mail {} class Clock {}
      class Orders { constructor(@Inject('mail') mail, @Inject(CLOCK) clock) {} }
      class Stranger { constructor(@Other('mail') mail) {} }
      @Module({ providers: [Orders, { provide: Store, useClass: Sql }, { provide: 'mail', useClass: Mail }, { provide: CLOCK, useClass: Clock }] })
      class App {}`);
    expect(await code.from('Store', 'registers')).toEqual(['Sql']);
    expect(await code.from('Orders', 'registers')).toEqual(['Clock', 'Mail']);
    expect(await code.from('App', 'registers')).toEqual(['Clock', 'Mail', 'Orders', 'Sql']);
    expect(await code.from('Stranger', 'registers')).toEqual([]);
  });

  it('FastAPI: follows functions, classes and callable objects', async () => {
    const code = await open(`
      //- app.py
      from typing import Annotated
      from fastapi import Depends
      import other
      def database(): pass
      class Paging: pass
      class Checker:
          def __call__(self): pass
      checker = Checker()
      def read(db: Annotated[object, Depends(database)], page: Paging = Depends(), ok=Depends(checker)): pass
      def stranger(db=other.Depends(database)): pass`);
    expect(await code.from('read', 'registers')).toEqual(['Checker.__call__', 'Paging', 'database']);
    expect(await code.from('stranger', 'registers')).toEqual([]);
  });

  it('Spring: links a type to its components and beans only', async () => {
    const code = await open(`
      //- Shop.java
      import org.springframework.context.annotation.Bean;
      import org.springframework.stereotype.Repository;
      import other.Service;
      interface Store {}
      @Repository class Sql implements Store {}
      @Service class Stranger implements Store {}
      class Memory implements Store {}
      class Setup { @Bean Store store() { return new Memory(); } }`);
    expect(await code.from('Store', 'registers')).toEqual(['Memory', 'Setup.store', 'Sql']);
  });
});

it('MediatR: links senders and messages to their own handlers', async () => {
  const code = await open(`
    //- Shop.cs
    using MediatR;
    record Place : IRequest<int>; record Cancel : IRequest; record Placed : INotification;
    class Orders : IRequestHandler<Place, int>, IRequestHandler<Cancel> {
      public int Handle(Place request) => 1;
      public void Handle(Cancel request) {}
    }
    class Mail : INotificationHandler<Placed> { public void Handle(Placed note) {} }
    class Audit : INotificationHandler<Placed> { public void Handle(Placed note) {} }
    class Own { public void Send(object message) {} }
    class Api(ISender sender, IPublisher publisher, Own own, IBus bus) {
      void Post(Place body) { sender.Send(body); }
      void Tell() { publisher.Publish(new Placed()); }
      void Stranger() { own.Send(new Place()); bus.Publish(new Placed()); }
    }`);
  expect(await code.from('Api.Tell', 'handles')).toEqual(['Audit.Handle', 'Mail.Handle']);
  expect(await code.to('Orders.Handle(Place)', 'handles')).toEqual(['Api.Post', 'Place']);
  expect(await code.to('Orders.Handle(Cancel)', 'handles')).toEqual(['Cancel']);
  expect(await code.from('Api.Stranger', 'handles')).toEqual([]);
});

describe('EF Core', () => {
  it('links sets, configurations and mapped properties', async () => {
    const code = await open(`
      //- Shop.cs
      class Order { public int Id { get; set; } public List<Line> Lines { get; set; } [NotMapped] public int Total => 1; }
      class Line { public int Count { get; set; } }
      class Log {}
      class OrderSetup : IEntityTypeConfiguration<Order> { public void Configure(EntityTypeBuilder<Order> builder) {} }
      class Db : DbContext {
        public DbSet<Order> Orders => Set<Order>();
        public List<Log> Logs { get; set; }
        protected override void OnModelCreating(ModelBuilder model) {
          model.Entity<Log>();
          model.ApplyConfigurationsFromAssembly(null);
        }
      }`);
    expect(await code.to('Order', 'maps_entity')).toEqual(['Db', 'Db.Orders', 'OrderSetup']);
    expect(await code.from('Order', 'maps_entity')).toEqual(['Order.Id', 'Order.Lines']);
    expect(await code.to('Line.Count', 'maps_entity')).toEqual(['Line']);
    expect(await code.to('Log', 'maps_entity')).toEqual(['Db.OnModelCreating']);
    expect(await code.to('OrderSetup', 'registers')).toEqual(['Db.OnModelCreating']);
  });

  it("ignores the workspace's own DbSet", async () => {
    const code = await open({ 'A.cs': 'class DbSet<T> {} class Order {} class Db { public DbSet<Order> Orders; }' });
    expect(await code.to('Order', 'maps_entity')).toEqual([]);
  });
});

it('serialization: links calls to contracts, and contracts to the members that take part', async () => {
  const code = await open(`
    //- Shop.cs
    using System.Text.Json;
    class Dto {
      public int Id { get; set; }
      [JsonIgnore] public int Secret { get; set; }
      [JsonInclude] private int Kept => 1;
      private int Hidden => 1;
    }
    [DataContract] class Marked { [DataMember] int count; }
    class Plain { public int Id { get; set; } }
    class Api {
      void Write(List<Dto> all) => JsonSerializer.Serialize(all);
      void Read(string text) => JsonSerializer.Deserialize<Dto>(text);
      void Stranger() => Printer.Serialize(new Plain());
    }`);
  expect(await code.to('Dto', 'serializes')).toEqual(['Api.Read', 'Api.Write']);
  expect(await code.from('Dto', 'serializes')).toEqual(['Dto.Id', 'Dto.Kept']);
  expect(await code.from('Marked', 'serializes')).toEqual(['Marked.count']);
  expect(await code.from('Plain', 'serializes')).toEqual([]);
});

describe('tests', () => {
  it('Jest, Vitest and node:test: a hook serves the tests of its block', async () => {
    const code = await open(`
      //- shop.ts
      export function seed() {}
      export function total() {}
      //- shop.test.ts
      import { beforeEach, describe, it } from 'vitest';
      import { seed, total } from './shop';
      describe('seeded', () => {
        beforeEach(() => seed());
        it('adds', () => total());
        describe('inner', () => { it('nests', () => {}); });
      });
      it('stands alone', () => {});`);
    expect(await code.to('total', 'tested_by')).toEqual(['adds']);
    expect(await code.to('seed', 'framework')).toEqual(['adds', 'nests']);
  });

  it('pytest: a test has the nearest fixture of each name, and the automatic ones', async () => {
    const code = await open(`
      //- tests/conftest.py
      import pytest
      @pytest.fixture
      def engine(): pass
      @pytest.fixture(name="db")
      def make_db(engine): pass
      @pytest.fixture(autouse=True)
      def clean(): pass
      @pytest.fixture(autouse=False)
      def user(): pass
      def plain(): pass
      //- tests/api/test_api.py
      import pytest
      @pytest.fixture(name="user")
      def admin(user): pass
      def test_read(db, user, plain): pass
      @pytest.mark.usefixtures("engine")
      @pytest.mark.parametrize("db", [1])
      def test_marked(db): pass
      class TestCart:
          def setup_method(self): pass
          def test_add(self): pass
      //- other/test_far.py
      def test_far(db): pass`);
    expect(await code.from('test_read', 'tested_by')).toEqual(['admin', 'clean', 'make_db']);
    expect(await code.from('test_marked', 'tested_by')).toEqual(['clean', 'engine']);
    expect(await code.from('test_add', 'tested_by')).toEqual(['TestCart.setup_method', 'clean']);
    expect(await code.to('make_db', 'tested_by')).toEqual(['test_read']);
    expect(await code.to('user', 'tested_by')).toEqual(['admin']);
  });

  it('go test and #[test]: tests cover what they call, and TestMain serves its package', async () => {
    const code = await open(`
      //- a/a.go
      package a
      func Sum() {}
      func TestLike() { Sum() }
      //- a/a_test.go
      package a
      import "testing"
      func TestSum(t *testing.T) { Sum() }
      //- a/main_test.go
      package a
      import "testing"
      func TestMain(m *testing.M) {}
      //- b/b_test.go
      package b
      import "testing"
      func TestFar(t *testing.T) {}
      //- src/lib.rs
      fn total() {}
      fn test_like() { total() }
      #[test] fn adds() { total() }`);
    expect(await code.to('Sum', 'tested_by')).toEqual(['TestSum']);
    expect(await code.to('TestMain', 'tested_by')).toEqual(['TestSum']);
    expect(await code.to('total', 'tested_by')).toEqual(['adds']);
  });

  it('JUnit: inherited hooks and argument sources serve a test', async () => {
    const code = await open(`
      //- src/test/Base.java
      abstract class Base { @BeforeEach void open() {} void setUp() {} }
      //- src/test/CartTest.java
      class CartTest extends Base {
        @ParameterizedTest @MethodSource("prices") void adds(int price) {}
        static Object prices() { return null; }
      }`);
    expect(await code.from('adds', 'tested_by')).toEqual(['Base.open', 'CartTest.prices']);
    expect(await code.to('Base.open', 'tested_by')).toEqual(['CartTest.adds']);
  });

  it('xUnit, NUnit and MSTest: constructors, fixtures, hooks and data members serve a test', async () => {
    const code = await open(`
      //- Tests.cs
      class Database { public Database() {} }
      class X : IClassFixture<Database> {
        public X() {}
        [Theory, MemberData(nameof(Rows))] public void Adds() {}
        public static object Rows() => null;
      }
      class N { [SetUp] public void Open() {} [Test] public void Opens() {} public void SetUp() {} }
      class M { [TestInitialize] public void Start() {} [TestMethod] public void Starts() {} }`);
    expect(await code.from('Adds', 'tested_by')).toEqual(['Database.Database', 'X.Rows', 'X.X']);
    expect(await code.from('Opens', 'tested_by')).toEqual(['N.Open']);
    expect(await code.from('Starts', 'tested_by')).toEqual(['M.Start']);
  });
});

describe('reflection', () => {
  it('Python: tells written names from computed ones, and both from reading data', async () => {
    const code = await open(`
      //- base.py
      class Visitor:
          def visit(self, kind): return getattr(self, "visit_" + kind)()
          def run(self, name):
              method = getattr(self, name)
              method()
          def read(self, name): return getattr(self, name)
      //- printer.py
      from base import Visitor
      class Printer(Visitor):
          def visit_text(self): pass
          def flush(self): pass
      class Colours(Printer):
          def visit_colour(self): pass
      class Stranger:
          def visit_text(self): pass
      //- far.py
      def close(thing): getattr(thing, "flush")()
      def log(): print("flush")`);
    expect(await code.to('Printer.visit_text', 'runtime_unknown')).toEqual(['Visitor.run', 'Visitor.visit']);
    expect(await code.to('Printer.flush', 'runtime_unknown')).toEqual(['Visitor.run']);
    expect(await code.to('Printer.flush', 'name_candidate')).toEqual(['close']);
    expect(await code.to('Stranger.visit_text', 'runtime_unknown')).toEqual([]);
    expect(await code.from('Visitor.visit', 'runtime_unknown')).toEqual(['Colours.visit_colour', 'Printer.visit_text']);
  });

  it.each([
    [
      'A.cs',
      'class Job { void Go() {} } class B { void Go() {} void Named() { typeof(Job).GetMethod("Go"); } void Any(Job job, string name) { job.GetType().GetMethod(name); } }',
    ],
    [
      'A.java',
      'class Job { void Go() {} } class B { void Go() {} void Named() { Job.class.getMethod("Go"); } void Any(Job job, String name) { job.getClass().getMethod(name); } }',
    ],
    [
      'a.ts',
      'class Job { Go() {} } class B { Go() {} Named(job: Job) { job["Go"](); } Any(job: Job, name: string) { job[name](); } }',
    ],
    [
      'a.go',
      'package a\nimport "reflect"\ntype Job struct{}\ntype B struct{}\nfunc (Job) Go() {}\nfunc (B) Go() {}\nfunc (B) Named(job Job) { reflect.ValueOf(job).MethodByName("Go") }\nfunc (B) Any(job Job, name string) { reflect.ValueOf(job).MethodByName(name) }\n',
    ],
  ])('%s: keeps to the type that is looked into', async (path, source) => {
    const code = await open({ [path]: source });
    expect(await code.to('Job.Go', 'name_candidate')).toEqual(['B.Named']);
    expect(await code.to('Job.Go', 'runtime_unknown')).toEqual(['B.Any']);
    expect(await code.to('B.Go', 'name_candidate')).toEqual([]);
  });
});
