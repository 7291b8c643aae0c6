import { lastSegmentOf } from '../../base/text.js';
import type { Expr } from '../../facts/model.js';
import type { Adapter } from '../adapter.js';
import { asMiddleware, handlersIn, type Endpoint } from '../patterns/handlers.js';
import { ANY, byVerb, constantVerb, lower } from '../patterns/route-names.js';
import { readRouters, type RouterRules } from '../patterns/routers.js';
import { calleeName } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import type { Scan } from '../scan.js';
import { entryOf } from '../tables.js';

const VERBS = { ...byVerb(lower, (verb) => verb), any: ANY };
const MAX_CHAIN = 32;
const LAYER = { passed: 0, reaches: 'earlier' } as const;

const RULES: RouterRules = {
  creators: { 'axum.Router.new': [], 'axum.Router.default': [], 'axum.routing.Router.new': [] },
  types: ['axum.Router', 'axum.routing.Router'],
  mounts: { nest: { prefix: [0], child: [1] }, merge: { child: [0] } },
  routes: { route: { verb: ANY, path: [0], handlers: 1, endpoints } },
  middleware: { layer: LAYER, route_layer: LAYER },
  middlewareMethods: ['layer'],
  extractorMethods: ['from_request_parts', 'from_request'],
  keepsSlash: 'unlessAlone',
};

export const axum: Adapter = {
  name: 'axum',
  language: 'rust',
  words: ['axum'],
  read: (scan) => readRouters(scan, RULES),
};

/** Reads a chain such as `get(list).post(create).layer(auth)` from its end. */
function endpoints(scan: Scan, written: Written, depth = 0): Endpoint[] {
  return scan.tracer.follow(written).flatMap((origin) => {
    if (origin.kind !== 'call' || depth > MAX_CHAIN) return [];
    const { file, call } = origin;
    const { callee, args } = call;
    const name = callee.kind === 'member' ? callee.name : lastSegmentOf(calleeName(scan.resolver, origin) ?? '');
    const before = callee.kind === 'member' ? endpoints(scan, { file, expr: callee.object }, depth + 1) : [];
    const passed = () => args.flatMap((expr) => handlersIn(scan, { file, expr }));
    if (entryOf(RULES.middleware, name))
      return before.map(({ verb, handlers }) => ({ verb, handlers: [...handlers, ...passed().map(asMiddleware)] }));
    const verbs =
      name === 'on' && args[0] ? filteredVerbs(args[0]) : [entryOf(VERBS, name.replace(/_service$/, '')) ?? []].flat();
    return [...before, ...verbs.map((verb) => ({ verb, handlers: passed() }))];
  });
}

/** `MethodFilter::GET.or(MethodFilter::POST)` */
const filteredVerbs = (filter: Expr): string[] =>
  filter.kind === 'call' && filter.callee.kind === 'member'
    ? [filter.callee.object, ...filter.args].flatMap(filteredVerbs)
    : [constantVerb(filter)];
