import type { Adapter } from '../../adapter.js';
import { ANY, byVerb, capitalised } from '../../patterns/route-names.js';
import { readRouters, type RouteMethod, type RouterRules } from '../../patterns/routers.js';
import { CONTROLLER_WORDS, readActions } from './controllers.js';
import { MIDDLEWARE_METHODS, readPipeline } from './pipeline.js';

const route = (verb: string): RouteMethod => ({ verb, path: [0, 'pattern'], handlers: 1 });

const VERB_METHODS = byVerb((verb) => `Map${capitalised(verb)}`, route);

const MINIMAL: RouterRules = {
  creators: {},
  types: [
    ...['WebApplication', 'IEndpointRouteBuilder', 'RouteGroupBuilder'],
    ...[
      'WebApplication.CreateBuilder().Build()',
      'WebApplication.CreateSlimBuilder().Build()',
      'WebApplication.Create()',
    ],
  ],
  groupTypes: ['RouteGroupBuilder'],
  groups: { MapGroup: { prefix: [0, 'prefix'] } },
  routes: {
    ...VERB_METHODS,
    MapMethods: { verb: ANY, verbs: [1, 'httpMethods'], path: [0, 'pattern'], handlers: 2 },
    Map: { ...route(ANY), hasCommonName: true },
  },
  middleware: { AddEndpointFilter: { passed: 0 }, Use: { passed: 0 } },
  middlewareMethods: MIDDLEWARE_METHODS,
  extractorMethods: ['BindAsync'],
  hasRouteBuilders: true,
  trustsNames: true,
};

export const aspnet: Adapter = {
  name: 'ASP.NET Core',
  language: 'csharp',
  words: ['WebApplication', 'IEndpointRouteBuilder', 'MapMethods', ...Object.keys(VERB_METHODS), ...CONTROLLER_WORDS],
  read(scan) {
    readRouters(scan, MINIMAL);
    readPipeline(scan, readActions(scan));
  },
};
