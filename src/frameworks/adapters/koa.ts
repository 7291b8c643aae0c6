import type { Adapter } from '../adapter.js';
import { ANY, byVerb, lower } from '../patterns/route-names.js';
import { readRouters, verbMethod, type RouteMethod, type RouterRules } from '../patterns/routers.js';
import { textsAt } from '../reading/arguments.js';

const route = (verb: string): RouteMethod => ({
  ...verbMethod(verb),
  // A route may have a name before its path: `router.get('user', '/users/:id', show)`.
  layout: ({ tracer }, site) =>
    textsAt(tracer, site, [1]).some((text) => text.startsWith('/')) ? { path: [1], handlers: 2 } : {},
});

const ROUTERS = ['@koa/router', '@koa/router.Router', 'koa-router'];

const RULES: RouterRules = {
  creators: { koa: [], ...Object.fromEntries(ROUTERS.map((name) => [name, ['prefix']])) },
  types: ['koa', ...ROUTERS],
  prefixSetter: 'prefix',
  mounts: { use: {} },
  middleware: { use: { passed: 0, reaches: 'later', scope: 'prefix' } },
  routes: { ...byVerb(lower, route), del: route('DELETE'), all: route(ANY) },
};

export const koa: Adapter = {
  name: 'Koa',
  language: 'typescript',
  words: ['koa'],
  read: (scan) => readRouters(scan, RULES),
};
