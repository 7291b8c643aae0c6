import type { Adapter } from '../adapter.js';
import { ANY, byVerb, lower } from '../patterns/route-names.js';
import { readRouters, verbMethod, type RouterRules } from '../patterns/routers.js';

const RULES: RouterRules = {
  creators: { express: [], 'express.Router': [] },
  types: ['express.Express', 'express.Application', 'express.Router', 'express.IRouter'],
  groups: { route: { prefix: [0] } },
  pathGroup: 'route',
  mounts: { use: {} },
  middleware: { use: { passed: 0, reaches: 'later', scope: 'prefix' } },
  routes: { ...byVerb(lower, verbMethod), all: verbMethod(ANY) },
  // Express knows `(error, request, response, next)` by its four parameters.
  handlesErrors: ({ tracer }, passed) =>
    tracer.functions(passed).some(({ declaration }) => declaration.parameters.length === 4),
};

export const express: Adapter = {
  name: 'Express',
  language: 'typescript',
  words: ['express'],
  read: (scan) => readRouters(scan, RULES),
};
