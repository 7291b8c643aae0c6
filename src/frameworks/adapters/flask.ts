import type { Adapter } from '../adapter.js';
import { byVerb, lower } from '../patterns/route-names.js';
import { readRouters, type RouteMethod, type RouterRules } from '../patterns/routers.js';

const route = (verb: string): RouteMethod => ({ verb, verbs: ['methods'], path: [0, 'rule'], handlers: 'decorated' });

const HOOK = { passed: 'decorated' } as const;

const RULES: RouterRules = {
  creators: { 'flask.Flask': [], 'flask.Blueprint': ['url_prefix'], 'flask.blueprints.Blueprint': ['url_prefix'] },
  types: ['flask.Flask', 'flask.Blueprint'],
  mounts: { register_blueprint: { child: [0, 'blueprint'], prefix: ['url_prefix'], replacesPrefix: true } },
  routes: {
    ...byVerb(lower, route),
    route: route('GET'),
    add_url_rule: { ...route('GET'), handlers: [2, 'view_func'] },
  },
  middleware: { before_request: HOOK, after_request: HOOK, teardown_request: HOOK },
  keepsSlash: 'always',
};

export const flask: Adapter = {
  name: 'Flask',
  language: 'python',
  words: ['flask'],
  read: (scan) => readRouters(scan, RULES),
};
