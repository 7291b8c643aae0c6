import { calledNameOf } from '../../facts/model.js';
import type { Adapter } from '../adapter.js';
import { ANY, byVerb, lower, verbsOf } from '../patterns/route-names.js';
import { leadingPaths } from '../patterns/router-setup.js';
import { CATCH_ALL, readRouters, verbMethod, type RouteMethod, type RouterRules } from '../patterns/routers.js';
import { argumentOf, textsOf } from '../reading/arguments.js';
import type { Written } from '../reading/tracer.js';
import type { CallSite, Scan } from '../scan.js';
import { entryOf } from '../tables.js';

const route = (verb: string): RouteMethod => ({ ...verbMethod(verb), layout });

const VERB_METHODS = { ...byVerb(lower, route), all: route(ANY) };
const CLASSES = ['hono.Hono', 'hono/tiny.Hono', 'hono/quick.Hono', '@hono/zod-openapi.OpenAPIHono'];

const RULES: RouterRules = {
  creators: Object.fromEntries([...CLASSES, 'hono/factory.createFactory().createApp'].map((name) => [name, []])),
  types: CLASSES,
  groups: { basePath: { prefix: [0] } },
  mounts: { route: { prefix: [0], child: [1] } },
  middleware: { use: { passed: 0, reaches: 'later', scope: 'pattern' } },
  routes: {
    ...VERB_METHODS,
    on: { verb: ANY, verbs: [0], path: [1], handlers: 2 },
    mount: CATCH_ALL,
    openapi: {
      ...{ verb: ANY, path: [], handlers: [1] },
      verbs: (scan, site) => verbsOf(scan.tracer, described(scan, site, 'method')),
      paths: describedPaths,
    },
  },
  keepsSlash: 'unlessAlone',
};

export const hono: Adapter = {
  name: 'Hono',
  language: 'typescript',
  words: ['hono'],
  read: (scan) => readRouters(scan, RULES),
};

const lacksPath = ({ tracer }: Scan, { file, call: { args } }: CallSite) =>
  args.length === 1 || (args[0] !== undefined && tracer.functions({ file, expr: args[0] }).length > 0);

/** In `app.get('/a', show).post(save)`, a method without a path has that of the call before it. */
function layout(scan: Scan, site: CallSite): Partial<RouteMethod> {
  if (!lacksPath(scan, site)) return {};
  for (let { callee } = site.call; callee.kind === 'member' && callee.object.kind === 'call';) {
    const call = callee.object;
    const paths = entryOf(VERB_METHODS, calledNameOf(call)) ? leadingPaths(scan, { ...site, call }) : [];
    if (paths.length) return { handlers: 0, paths: () => paths };
    callee = call.callee;
  }
  return { handlers: 0, paths: () => ['/'] };
}

/** An option of the route in `app.openapi(createRoute({ method, path }), handler)`. */
function described({ tracer }: Scan, site: CallSite, key: string): Written | undefined {
  const first = argumentOf(tracer, site, [0]);
  const [origin] = first ? tracer.follow(first) : [];
  return argumentOf(tracer, origin?.kind === 'call' ? origin : site, [key]);
}

function describedPaths(scan: Scan, site: CallSite): string[] {
  const path = described(scan, site, 'path');
  return (path ? textsOf(scan.tracer, path) : []).map((text) => text.replace(/\{(\w+)\}/g, ':$1'));
}
