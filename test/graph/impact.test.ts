import { describe, expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';
import { names } from './shop.js';

const PANTRY = `
  //- api/main.py
  from fastapi import FastAPI
  app = FastAPI()
  def query(key): return key
  def find(key): return query(key)
  def audit(): return query("all")
  @app.get("/jars/{key}")
  def read_jar(key): return find(key)
  @app.post("/printer")
  def test_printer(): return audit()
  //- api/tests/test_jars.py
  def test_reads(client): client.get("/jars/7")
  //- web/jars.tsx
  const loadJar = (key) => fetch(\`/jars/\${key}\`);
  const log = () => {};
  export const Button = () => <button onClick={() => { log(); loadJar(1); }} />;`;

describe('across HTTP', () => {
  it('finds a route by a URL, with its handlers', async () => {
    const { call } = await openLibrary(PANTRY);
    expect((await call('search_functions', { pattern: 'GET /jars/42?full=1' })).results).toMatchObject([
      { name: 'GET /jars/{key}', handlers: [{ symbol: 'api/main.py#read_jar', start_line: 7 }] },
    ]);
    for (const symbol of ['/jars/42', 'http://localhost:8000/jars/a.py'])
      expect((await call('get_symbol', { symbol })).name).toBe('GET /jars/{key}');
    for (const pattern of ['^POST ', 'OST.*printer', '^/pr'])
      expect(names((await call('search_functions', { pattern })).results)).toEqual(['POST /printer']);
  });

  it('traces from a button to a query and back', async () => {
    const { call } = await openLibrary(PANTRY);
    const way = ['loadJar', 'GET /jars/{key}', 'read_jar', 'find'];
    const down = await call('get_impact', { symbol: 'Button', to: 'query', direction: 'downstream' });
    expect(names(down.affected)).toEqual([...way, 'query']);
    expect(down.affected[1]).toMatchObject({ relation: 'requests', evidence: 'framework' });
    expect(names((await call('get_impact', { symbol: 'query', to: 'Button' })).affected)).toEqual([
      ...way.toReversed(),
      'Button',
    ]);
    expect((await call('get_impact', { symbol: 'query', to: 'Button', max_hops: 4 })).affected).toEqual([]);
    expect((await call('get_impact', { symbol: 'query', to: 'log' })).affected).toEqual([]);
    const calls = await call('get_impact', { symbol: 'find', relations: ['calls'] });
    expect(names(calls.affected)).toEqual(['read_jar']);
  });

  it('names the tests of a route on the last hop, and no handler', async () => {
    const { call } = await openLibrary(PANTRY);
    expect(await call('get_impact', { symbol: 'query' })).toMatchObject({
      tests: [{ name: 'test_reads' }],
      test_files: [{ file_path: 'api/tests/test_jars.py', tests: 1 }],
    });
    expect(names((await call('get_context', { symbol: 'read_jar' })).tiers.relevant_tests)).toEqual(['test_reads']);
  });
});

it.each([
  [
    'those that request the route or an unknown URL, and not all that build the router',
    `//- go.mod
    module pantry
    //- api.go
    package pantry
    import "net/http"
    func target() {}
    func list(w http.ResponseWriter, r *http.Request) { target() }
    func NewMux() { mux := http.NewServeMux(); mux.HandleFunc("GET /jars", list) }
    //- api_test.go
    package pantry
    import ("net/http/httptest"; "testing")
    func TestBuilds(t *testing.T) { NewMux() }
    func TestOther(t *testing.T) { NewMux(); httptest.NewRequest("GET", "/cans", nil) }
    func TestTable(t *testing.T) { NewMux(); httptest.NewRequest("GET", next(), nil) }
    func TestJars(t *testing.T) { NewMux(); httptest.NewRequest("GET", "/jars", nil) }`,
    ['TestJars', 'TestTable'],
  ],
  [
    'the nearest first',
    `//- sms/base.py
    def target(): pass
    def far(): target()
    //- mail/test_mail.py
    from sms.base import far, target
    def test_far(): far()
    def test_mail(): target()
    //- sms/test_sms.py
    from sms.base import target
    def test_sms(): target()`,
    ['test_sms', 'test_mail', 'test_far'],
  ],
  [
    "the users of pytest's and unittest's set-up",
    `//- app.py
    def target(): pass
    //- tests/plugin.py
    import pytest
    from app import target
    @pytest.fixture
    def test_stock(): target()
    //- conftest.py
    pytest_plugins = ["tests.plugin"]
    //- tests/test_a.py
    import pytest
    pytestmark = pytest.mark.usefixtures("test_stock")
    def test_marked(): pass
    //- tests/test_b.py
    import pytest
    from app import target
    class Base(TestCase):
        def setUpTestData(cls): target()
    class Jars(Base):
        def test_inherits(self): pass
    class TestOuter:
        @pytest.fixture(autouse=True)
        def fill(self): target()
        class TestInner:
            def test_nested(self): pass
    def test_alone(): pass`,
    ['test_marked', 'test_inherits', 'test_nested'],
  ],
  [
    "the tests of JUnit's nested classes",
    `//- src/main/java/Shelf.java
    class Shelf { static void target() {} }
    //- src/test/java/ShelfTest.java
    import org.junit.jupiter.api.*;
    class ShelfTest {
      @BeforeEach void fill() { Shelf.target(); }
      @Nested class Sold { @Nested class Twice { @Test void nested() {} } }
      static class Apart { @Test void alone() {} }
    }`,
    ['nested'],
  ],
  [
    "the users of xUnit's shared fixtures",
    `//- Shelf.cs
    class Shelf { public static void target() {} }
    //- tests/Stock.cs
    class Stock { public Stock() { Shelf.target(); } }
    //- tests/ShelfTests.cs
    using Xunit;
    [Collection("stock")] class ShelfTests { public ShelfTests(Stock stock) {} [Fact] public void Shares() {} }`,
    ['Shares'],
  ],
  [
    "the methods of testify's suites",
    `//- go.mod
    module pantry
    //- shelf.go
    package pantry
    func target() {}
    //- shelf_test.go
    package pantry
    type ShelfSuite struct{}
    type OtherSuite struct{}
    func (s *ShelfSuite) SetupTest() { target() }
    func (s *ShelfSuite) TestFull() {}
    func (s *OtherSuite) TestAlone() {}`,
    ['TestFull'],
  ],
  [
    "the users of rstest's fixtures",
    `//- src/lib.rs
    fn target() {}
    #[fixture] fn stock() { target() }
    #[rstest] fn uses(stock: ()) {}
    #[rstest] fn alone(other: ()) {}`,
    ['uses'],
  ],
  [
    'the tests of a block and not the block',
    `//- shelf.ts
    export function target() {}
    //- shelf.test.ts
    import { target } from './shelf';
    describe('shelf', () => { beforeEach(() => target()); describe('sold', () => { it('is empty', () => {}); }); });`,
    ['is empty'],
  ],
])('names as tests %s', async (_, files, expected) => {
  const { call } = await openLibrary(`    ${files}`);
  expect(names((await call('get_impact', { symbol: 'target' })).tests)).toEqual(expected);
});
