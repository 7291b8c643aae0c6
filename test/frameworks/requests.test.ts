import { describe, expect, it } from 'vitest';
import { routesOf } from '../../src/frameworks/frameworks.js';
import { searchRoutes } from '../../src/graph/names/route-search.js';
import { nameOf } from '../../src/graph/nodes.js';
import { edgesFrom, edgesTo } from '../../src/graph/uses/edges.js';
import { resolverFor } from '../../src/resolve/resolver.js';
import { parseFixture } from '../support/fixture.js';
import { fixedView } from '../support/view.js';

/** An application with these routes, whatever their spelling. */
const serving = (...routes: string[]) => ({
  'server/app.js': [
    "const app = require('express')();",
    ...routes
      .map((route) => route.split(' '))
      .map(([verb, path]) => `app.${verb.toLowerCase()}(${JSON.stringify(path)}, () => {});`),
  ].join('\n'),
});

describe('a URL', () => {
  const found = async (url: string, ...routes: string[]) =>
    searchRoutes(resolverFor(await fixedView(serving(...routes))), url).map(({ name }) => name);

  it.each([
    ['/jars/:id', '/jars/7', '/jars/7/lid'],
    ['/jars/:id?/lid', '/jars/x/lid', '/jars/x/y/lid'],
    ['/jars/lid{/:id}', '/jars/lid/7', '/jars/lid/7/8'],
    ['/jars/:id{[0-9]+}', '/jars/7', '/jars/x'],
    ['/jars/:from-:to', '/jars/1-2', '/jars/12'],
    ['/jars/{id:int}', '/JARS/7/', '/jars/x'],
    ['/jars/{name}.json', '/jars/a.json', '/jars/a.xml'],
    ['/jars/{kind:(?:jam|tea)}', '/jars/tea', '/jars/oil'],
    ['/jars/<int:id>/', '/jars/7', '/jars/x'],
    ['/jars/<path:rest>', '/jars/a/b', '/cans/a/b'],
    ['/jars/(?P<id>[^/]+)/lid', '/jars/7/lid', '/jars/7/8/lid'],
    ['/jars/[id]', '/jars/7', '/jars/7/8'],
    ['/jars/[...rest]', '/jars/7/8', '/cans/7'],
    ['/jars/{rest...}', '/jars/7/8', '/cans/7'],
    ['/jars/{**rest}', '/jars/7/8', '/cans/7'],
    ['/jars/*rest', '/jars/7/8', '/cans/7'],
    ['/jars:search', 'http://localhost:80/jars:search?q=1#top', '/jarsful'],
  ])('fits %s', async (path, fitting, other) => {
    expect(await found(`GET ${fitting}`, `GET ${path}`)).toEqual([`GET ${path.replace(/\/$/, '')}`]);
    expect(await found(`GET ${other}`, `GET ${path}`)).toEqual([]);
  });

  it('goes to the most specific route of each verb', async () => {
    const routes = [
      'GET /*',
      'GET /:shelf/top/lid',
      'GET /jars/:id/lid',
      'GET /jars/{id:int}/lid',
      'PUT /jars/:id/lid',
    ];
    expect(await found('GET /jars/top/lid', ...routes)).toEqual(['GET /jars/:id/lid']);
    expect(await found('/jars/7/lid', ...routes)).toEqual(['GET /jars/{id:int}/lid', 'PUT /jars/:id/lid']);
    expect(await found('GET /cans', ...routes)).toEqual(['GET /*']);
  });
});

const JARS = serving(
  'GET /api/jars',
  'POST /api/jars',
  'GET /api/jars/:id',
  'DELETE /api/jars/:id',
  'GET /api/jars/top',
);

/** Each request as `user -> route`, with `?` for a guess. It is the same from both ends. */
async function requests(fixture: string, server: Record<string, string> = JARS) {
  const view = await fixedView({ ...server, ...parseFixture(fixture) });
  const resolver = resolverFor(view);
  const shown = async (lists) => {
    const edges = (await Promise.all(lists)).flat().filter(({ relation }) => relation === 'requests');
    const lines = edges.map(
      ({ from, to, evidence }) => `${nameOf(from)} -> ${to.name}${evidence === 'framework' ? '' : '?'}`,
    );
    return [...new Set(lines)].sort();
  };
  const upstream = await shown(routesOf(resolver).map((route) => edgesTo(resolver, route)));
  const nodes = [...view.files.keys()].map((path) => resolver.file(path)).flatMap((file) => [file, ...file.listed]);
  expect(await shown(nodes.map((node) => edgesFrom(resolver, node)))).toEqual(upstream);
  return upstream;
}

describe('a request', () => {
  it('is read from fetch, axios and their kin', async () =>
    expect(
      await requests(`
        //- web/paths.ts
        export const PATHS = { best: '/api/jars/top' };
        //- web/best.ts
        import { PATHS } from './paths';
        function a() { fetch(PATHS.best); }
        //- web/jars.ts
        import axios from 'axios';
        const api = axios.create({ baseURL: '/api' });
        function b(id) { fetch(\`\${process.env.HOST}/api/jars/\${id}?full=1\`, { method: 'DELETE' }); }
        function c() { api.post('jars', { url: '/api/jars/top' }); }
        function d() { axios({ url: '/api/jars' }); }
        function e(xhr) { xhr.open('POST', '/api/jars'); }
        function f(id) { fetch(new URL('/api/jars/' + id, location.href).toString()); }
        function g(builder) { builder.mutation({ query: (id) => ({ url: \`jars/\${id}\`, method: 'DELETE' }) }); }`),
    ).toEqual([
      'a -> GET /api/jars/top',
      'b -> DELETE /api/jars/:id',
      'c -> POST /api/jars',
      'd -> GET /api/jars',
      'e -> POST /api/jars?',
      'f -> GET /api/jars/:id',
      'g -> DELETE /api/jars/:id',
    ]));

  it('belongs to the caller that gives a wrapper its path', async () =>
    expect(
      await requests(`
        //- web/http.ts
        const send = (method, url, options = {}) => fetch(url.startsWith('http') ? url : \`/api\${url}\`, { ...options, method });
        export const useApi = () => ({ read: useCallback((url) => send('GET', url)), drop: (url) => send('DELETE', url) });
        export const load = (kind) => send('GET', \`/\${kind}/top\`);
        export const create = (path) => fetch(\`\${BASE}\${path}\`, { method: 'POST' });
        export const loadJar = (id) => send('GET', \`/jars/\${id}\`);
        //- web/jars.ts
        import { create, load, loadJar, useApi } from './http';
        function a() { const { read } = useApi(); read('/jars'); }
        function b(id) { useApi().drop(\`/jars/\${id}\`); }
        function c() { load('jars'); }
        function d() { loadJar('7'); }
        function e(all) { create(all ? '/shelves/jars' : '/jars'); }`),
    ).toEqual([
      'a -> GET /api/jars',
      'b -> DELETE /api/jars/:id',
      'c -> GET /api/jars/top',
      'e -> POST /api/jars',
      'loadJar -> GET /api/jars/:id',
    ]));

  it('is read from generated and declared clients', async () =>
    expect(
      await requests(`
        //- web/sdk.ts
        import { request as __request } from 'generated-core';
        export const a = (id) => __request(config, { method: 'DELETE', url: '/api/jars/{id}', path: { id } });
        export const b = (options) => (options.client ?? client).post({ url: '/api/jars', ...options });
        //- Jars.java
        import org.springframework.cloud.openfeign.FeignClient;
        import org.springframework.web.bind.annotation.GetMapping;
        @FeignClient(name = "jars", path = "/api/jars")
        interface Jars { @GetMapping("/{id}") String c(String id); }
        interface Served { @GetMapping("/api/jars") String no(); }
        //- IJars.cs
        using Refit;
        interface IJars { [Get("/api/jars/top")] string D(); }`),
    ).toEqual([
      'D -> GET /api/jars/top',
      'a -> DELETE /api/jars/:id',
      'b -> POST /api/jars',
      'c -> GET /api/jars/:id',
    ]));

  it('is read in every language', async () =>
    expect(
      await requests(`
        //- tests/test_jars.py
        class JarTests(TestCase):
            def setUp(self): self.url = "/api/jars/%s" % self.jar.id
            def test_a(self): self.client.delete(self.url)
            def test_b(self): self.client.get("/api/jars/{}".format("top"))
        @pytest.mark.parametrize("status, url", [(200, "/api/jars")])
        def test_rows(client, url, status): client.get(url)
        //- jars_test.go
        package jars
        import ("fmt"; "net/http"; "net/http/httptest"; "testing")
        func TestC(t *testing.T) { httptest.NewRequest(http.MethodDelete, fmt.Sprintf("/api/jars/%d", 7), nil) }
        func TestD(t *testing.T) { http.Get(server.URL + "/api/jars") }
        //- tests/jars.rs
        fn e() { Request::builder().uri("/api/jars").method("POST").body(()); }
        fn f(id: u8) { client.get(&format!("{}/api/jars/{id}", address)); }
        //- JarsTest.java
        import static org.springframework.test.web.servlet.request.MockMvcRequestBuilders.post;
        class JarsTest {
          void g() { mvc.perform(post("/api/jars")); }
          void h() { web.delete().uri("/api/jars/{id}", 7).exchange(); }
          void i() { rest.exchange("/api/jars", HttpMethod.POST, null); }
        }
        //- JarsTests.cs
        class JarsTests {
          void J(HttpClient client, int id) { client.GetFromJsonAsync<Jar>($"api/Jars/{id}"); }
          void K() { new HttpRequestMessage(HttpMethod.Post, "/api/jars"); }
        }
        //- test/jars.ts
        import request from 'supertest';
        it('l', () => request(app).get('/api/jars/top'));
        it('m', () => app.inject({ method: 'POST', url: '/api/jars' }));
        it('n', () => app.request('/api/jars/7', { method: 'DELETE' }));`),
    ).toEqual([
      'J -> GET /api/jars/:id',
      'K -> POST /api/jars',
      'TestC -> DELETE /api/jars/:id',
      'TestD -> GET /api/jars',
      'e -> POST /api/jars',
      'f -> GET /api/jars/:id',
      'g -> POST /api/jars',
      'h -> DELETE /api/jars/:id',
      'i -> POST /api/jars',
      'l -> GET /api/jars/top',
      'm -> POST /api/jars',
      'n -> DELETE /api/jars/:id',
      'test_a -> DELETE /api/jars/:id',
      'test_b -> GET /api/jars/top',
      'test_rows -> GET /api/jars',
    ]));

  it('may be for the root, which has no word to look for', async () =>
    expect(
      await requests("//- app.test.js\nit('t', (client) => client.get('/'));\n$.get('/', () => {});", serving('GET /')),
    ).toEqual(['app.test.js -> GET /', 't -> GET /']));

  it('is none where a Go test only needs any request', async () =>
    expect(
      await requests(
        `//- cookies/cookies_test.go
package cookies
import ("net/http/httptest"; "testing")
func TestReads(t *testing.T) { httptest.NewRequest("GET", "/", nil) }`,
        serving('GET /'),
      ),
    ).toEqual([]));

  it('may name its route', async () =>
    expect(
      await requests(
        `
        //- shop/urls.py
        from django.urls import include, path
        from rest_framework import routers, viewsets
        class Cans(viewsets.ViewSet):
            def retrieve(self, request, pk): pass
            def list(self, request): pass
        def show(request, pk): pass
        router = routers.SimpleRouter()
        router.register("cans", Cans, basename="tin")
        urlpatterns = [path("jars/<int:pk>/", show, name="jar-page"), path("", include(router.urls))]
        //- site.py
        from flask import Flask
        app = Flask(__name__)
        @app.get("/hours")
        def opening(): pass
        //- shop/tests.py
        from django.urls import reverse
        def test_a(client): client.get(reverse("shop:jar-page", args=[1]) + "?full=1")
        def test_b(client): client.get(reverse("tin-detail", args=[1]))
        def test_c(client): client.get(url_for("opening"))
        def test_d(): assert reverse("jar-page")`,
        {},
      ),
    ).toEqual([
      'test_a -> ANY /jars/<int:pk>/',
      expect.stringMatching(/^test_b -> GET \/cans\/.+/),
      'test_c -> GET /hours',
    ]));

  it('may name a view set by the singular of its prefix', async () =>
    expect(
      await requests(
        `
        //- shop/urls.py
        from rest_framework import routers, viewsets
        class Listed(viewsets.ViewSet):
            def list(self, request): pass
        router = routers.SimpleRouter()
        router.register("addresses", Listed)
        router.register("gift-boxes", Listed)
        router.register("media", Listed)
        urlpatterns = router.urls
        //- shop/tests.py
        from django.urls import reverse
        def test_a(client): client.get(reverse("address-list"))
        def test_b(client): client.get(reverse("giftbox-list"))
        def test_c(client): client.get(reverse("media-list"))`,
        {},
      ),
    ).toEqual(['test_a -> GET /addresses/', 'test_b -> GET /gift-boxes/', 'test_c -> GET /media/']));

  it('is a guess where a part of its path must come from elsewhere', async () =>
    expect(
      await requests(
        `
        //- web/jars.ts
        function a(base) { fetch(\`\${base}/top\`); }
        function b() { fetch('/api/cans'); }
        function no() { fetch('/top'); }`,
        serving('GET /jars/top', 'GET /cans'),
      ),
    ).toEqual(['a -> GET /jars/top?', 'b -> GET /cans?']));

  it('is read from a function that declares its result, and from a template without a slash', async () =>
    expect(
      await requests(
        `
        //- web/jars.ts
        const jarUrl = (id: number): string => \`/jars/\${id}\`;
        const CANS = '/cans';
        function a() { fetch(jarUrl(1)); }
        function b(page) { fetch(\`\${CANS}?page=\${page}\`); }`,
        serving('GET /jars/:id', 'GET /cans'),
      ),
    ).toEqual(['a -> GET /jars/:id', 'b -> GET /cans']));

  it('of a test goes to the application of its own project', async () => {
    const app = (handler: string) => `require('express')().get('/health/:${handler}', () => {});`;
    const server = { 'a/package.json': '{}', 'a/app.js': app('a'), 'b/package.json': '{}', 'b/app.js': app('b') };
    expect(await requests("//- b/app.test.js\nit('t', () => client.get('/health/1'));", server)).toEqual([
      't -> GET /health/:b',
    ]);
  });

  it('is not taken from other hosts, other verbs, mocks, tables or declarations', async () =>
    expect(
      await requests(`
        //- web/jars.ts
        import nock from 'nock';
        import { http } from 'msw';
        import { handler } from 'somewhere';
        fetch('https://api.github.com/api/jars');
        fetch('/api/jars', { method: 'PUT' });
        nock('http://localhost').get('/api/jars');
        http.get('/api/jars', () => {});
        cache.get('/api/jars');
        request.query.get('jars');
        fastify.route({ method: 'GET', url: '/api/jars', handler });
        class Shelf { get(key) { return key; } }
        new Shelf().get('/api/jars');
        function download(url) { return fetch(url); }
        download('https://example.com/api/jars');
        console.log('GET', '/api/jars');`),
    ).toEqual([]));
});
