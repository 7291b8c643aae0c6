import { expect, it } from 'vitest';
import { search } from '../../src/cli/map/page/search.js';
import { API, atlasOf } from './support.js';

/** Each route as `name: middleware > handler`. */
async function routesOf(files: string): Promise<string[]> {
  const { items } = await atlasOf(files);
  return items
    .filter(({ kind }) => kind === 'route')
    .map(({ name, outgoing }) => {
      const names = (wanted: string) => outgoing.flatMap(({ relation, to }) => (relation === wanted ? to.name : []));
      return `${name}: ${names('passes_through').join(', ')} > ${names('routes_to').join(', ')}`;
    });
}

it('tells a handler from the middleware before it and around it', async () => {
  expect(await routesOf(API)).toEqual([
    'GET /crates: auth > listCrates',
    'POST /crates: logged > addCrate',
    'GET /crates/:id: inline middleware of GET /crates/:id > inline handler of GET /crates/:id',
  ]);
});

it("reads lists and factories, and takes no middleware for a library's handler", async () => {
  const routes = await routesOf(`
    //- app.js
    import express from 'express';
    import docs from 'some-docs';
    class Crate {}
    function auth() {}
    function list() {}
    const validate = (type) => () => {};
    const page = (name) => () => {};
    const app = express();
    app.get('/list', [auth, validate(Crate), list]);
    app.get('/factory', auth, page('home'));
    app.get('/library', auth, docs.serve());
    app.get('/twins', () => {}, () => {}, list);`);
  expect(routes).toEqual([
    'GET /list: auth, validate > list',
    'GET /factory: auth > page',
    'GET /library: auth > ',
    'GET /twins: inline middleware of GET /twins, inline middleware of GET /twins~2 > list',
  ]);
});

it.each([
  ['list, onError', 'onError > list'],
  ['[auth, list, onError]', 'auth, onError > list'],
  ['list, (error, request, response, next) => {}', 'inline middleware of GET /a > list'],
  ["auth, page('a', 'b', 'c', 'd')", 'auth > page'],
])('tells the handler from an error handler of Express in (%s)', async (passed, expected) => {
  const routes = await routesOf(`
    //- app.js
    import express from 'express';
    function auth() {}
    function list() {}
    function onError(error, request, response, next) {}
    const page = (name, title, layout, theme) => () => {};
    express().get('/a', ${passed});`);
  expect(routes).toEqual([`GET /a: ${expected}`]);
});

it("takes Fastify's handler from its key, wherever that stands", async () => {
  const routes = await routesOf(`
    //- app.js
    import Fastify from 'fastify';
    function auth() {}
    function list() {}
    const app = Fastify();
    app.route({ method: 'GET', url: '/a', handler: list, preHandler: [auth] });
    app.get('/b', { onRequest: auth }, list);`);
  expect(routes).toEqual(['GET /a: auth > list', 'GET /b: auth > list']);
});

it('does not take what a factory is given for its handler', async () => {
  const routes = await routesOf(`
    //- go.mod
    module shop
    //- main.go
    package main
    import "net/http"
    type Store struct{}
    func openStore() *Store { return nil }
    func list(store *Store) http.HandlerFunc { return func(w http.ResponseWriter, r *http.Request) {} }
    func logged(next http.Handler) http.Handler { return next }
    func main() {
      store := openStore()
      http.Handle("GET /a", list(store))
      http.Handle("GET /b", logged(list(store)))
    }`);
  expect(routes).toEqual(['GET /a:  > list', 'GET /b: logged > list']);
});

it('has the routes of decorators and of view classes', async () => {
  const routes = await routesOf(`
    //- app.py
    from flask import Flask
    app = Flask(__name__)
    @app.get('/a')
    def a(): pass
    //- urls.py
    from django.urls import path
    def staff(view): return view
    class Crates:
        def get(self): pass
    urlpatterns = [path('b', staff(Crates.as_view()))]`);
  expect(routes).toEqual(['GET /a:  > a', 'GET /b: staff > Crates.get, Crates']);
});

it('finds a route by its path, and counts a call in an inline function once', async () => {
  const { items, itemsById } = await atlasOf(API);
  expect(search(items, '/crates/:id')[0].id).toBe('api/app.ts#GET /crates/:id');
  expect(search(items, 'post /crates')[0].name).toBe('POST /crates');
  expect(itemsById.get('api/crates.ts#weigh').incoming.map(({ from }) => from.name)).toEqual([
    'inline handler of GET /crates/:id',
    'addCrate',
  ]);
});
