import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { methodOf } from '../patterns/handlers.js';
import { byVerb, lower } from '../patterns/route-names.js';
import { readRouters, type RouteMethod, type RouterRules } from '../patterns/routers.js';
import { argumentOf } from '../reading/arguments.js';
import { calleeName, ownTypeOf } from '../reading/library.js';
import { ownerOf, type CallSite, type Scan } from '../scan.js';

const route = (verb: string): RouteMethod => ({ verb, verbs: ['methods'], path: [0, 'path'], handlers: 'decorated' });

const RULES: RouterRules = {
  creators: { 'fastapi.FastAPI': [], 'fastapi.APIRouter': ['prefix'], 'fastapi.routing.APIRouter': ['prefix'] },
  types: ['fastapi.FastAPI', 'fastapi.APIRouter', 'fastapi.routing.APIRouter'],
  mounts: {
    include_router: { child: [0, 'router'], prefix: ['prefix'] },
    mount: { child: [1, 'app'], prefix: [0, 'path'] },
  },
  routes: {
    ...byVerb(lower, route),
    websocket: route('WEBSOCKET'),
    add_api_websocket_route: { ...route('WEBSOCKET'), handlers: [1, 'endpoint'] },
    api_route: route('GET'),
    add_api_route: { ...route('GET'), handlers: [1, 'endpoint'] },
  },
  middleware: { middleware: { passed: 'decorated' }, add_middleware: { passed: 0 } },
  middlewareOption: ['dependencies'],
  middlewareMethods: ['dispatch', '__call__'],
  keepsSlash: 'always',
};

export const fastapi: Adapter = {
  name: 'FastAPI',
  language: 'python',
  words: ['fastapi'],
  read(scan) {
    readRouters(scan, RULES);
    for (const site of scan.callsNamed('Depends', 'Security')) {
      if (!calleeName(scan.resolver, site)?.startsWith('fastapi.')) continue;
      for (const dependency of dependenciesAt(scan, site)) scan.link(ownerOf(site), 'registers', dependency, site);
    }
  },
};

function dependenciesAt(scan: Scan, site: CallSite): CodeSymbol[] {
  const { file, call, at } = site;
  // Without an argument, the dependency is the class that the parameter is annotated with.
  const parameter = file
    .ownerAt(at)
    ?.declaration.parameters.find((each) => each.value === call || each.decorators.includes(call));
  const written = argumentOf(scan.tracer, site, [0, 'dependency']);
  const value = written
    ? scan.resolver.typeOfExpression(written.file, written.expr)
    : scan.resolver.typeOfAnnotation(file, parameter?.type);
  if (written && value.kind === 'instance') return methodOf(scan, written, '__call__');
  const type = ownTypeOf(value);
  if (type) return [type, ...scan.resolver.membersOf(type).filter(({ kind }) => kind === 'constructor')];
  return written ? scan.tracer.functions(written) : [];
}
