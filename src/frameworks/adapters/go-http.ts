import { captures } from '../../base/text.js';
import { calledNameOf } from '../../facts/model.js';
import type { Adapter } from '../adapter.js';
import { ANY, VERBS, byVerb, capitalised, verbsOf } from '../patterns/route-names.js';
import type { RouterGraph } from '../patterns/router-graph.js';
import { handingOver } from '../patterns/router-setup.js';
import { CATCH_ALL, readRouters, verbMethod, type RouteMethod, type RouterRules } from '../patterns/routers.js';
import { argumentOf, textsAt, type Called, type Slot } from '../reading/arguments.js';
import { calleeName, libraryNameOf } from '../reading/library.js';
import type { Written } from '../reading/tracer.js';
import { callsAmong, type CallSite, type Scan } from '../scan.js';

const withVerbs: RouteMethod = { verb: ANY, verbs: verbsInFirstArgument, path: [1], handlers: 2 };

/** Facts hold only the type of a slice such as `[]string{"GET", http.MethodPost}`, so its items are read from the source. */
function verbsInFirstArgument({ tracer, resolver }: Scan, site: CallSite): string[] {
  const first = argumentOf(tracer, site, [0]);
  if (first?.expr.kind !== 'typed') return verbsOf(tracer, first);
  const source = resolver.view.sourceOf(site.file.path);
  const words = captures(source.slice(site.at, source.indexOf('}', site.at)), /(?:"|\bMethod)(\w+)/g);
  return VERBS.filter((verb) => words.some((word) => word.toUpperCase() === verb));
}

/** The handler that is given to `StripPrefix`, or to a function such as `func logged(next http.Handler) http.Handler`. */
function wrappedBy({ tracer, resolver }: Scan, called: Called): { inner: Written; prefix?: Slot } | undefined {
  const { file, call } = called;
  if (calledNameOf(call) === 'StripPrefix' && calleeName(resolver, called) === 'net/http.StripPrefix')
    return call.args[1] && { inner: { file, expr: call.args[1] }, prefix: [0] };
  const [wrapper] = call.args.length ? tracer.functions({ file, expr: call.callee }) : [];
  if (!wrapper) return undefined;
  const { parameters, type: result } = wrapper.declaration;
  const isHandler = (type: typeof result) =>
    /^net\/http\.Handler(?:Func)?$/.test(libraryNameOf(resolver.typeOfAnnotation(wrapper.file, type)) ?? '');
  const expr = isHandler(result) ? call.args[parameters.findIndex(({ type }) => isHandler(type))] : undefined;
  return expr && { inner: { file, expr } };
}

/** `logged(mux)` is middleware of all that router's routes. */
function readWrappers(graph: RouterGraph): void {
  const { scan } = graph;
  for (const file of scan.filesUsing('NewServeMux', 'NewRouter', 'ListenAndServe', 'ListenAndServeTLS', 'StripPrefix'))
    for (const site of callsAmong(file, file.facts.sitesIn())) {
      const routers = wrappedBy(scan, site) ? graph.routersOf({ file, expr: site.call }) : [];
      for (const router of routers)
        router.middleware.push(graph.middlewareOf([{ file, expr: site.call.callee }], site));
    }
}

const HANDLERS = { handlerMethod: 'ServeHTTP', wrappedBy, setUp: readWrappers };

/** A pattern is `[METHOD ][host]/path`, and a route's name has no host. */
const WITH_PATTERN: RouteMethod = {
  ...verbMethod(ANY),
  paths: ({ tracer }, site) =>
    textsAt(tracer, site, [0]).map((pattern) => pattern.replace(/^([A-Z]+\s+)?[\w.:-]+(?=\/)/, '$1')),
};

const NET_HTTP: RouterRules = {
  ...HANDLERS,
  creators: { 'net/http.NewServeMux': [] },
  // The package's own functions use its default router.
  types: ['net/http', 'net/http.ServeMux', 'net/http.DefaultServeMux'],
  // A pattern only chooses the router, which sees the whole path.
  mounts: { Handle: { child: [1] } },
  routes: { Handle: WITH_PATTERN, HandleFunc: WITH_PATTERN },
  keepsSlash: 'always',
};

export const netHttp: Adapter = {
  name: 'net/http',
  language: 'go',
  words: ['HandleFunc', 'Handle'],
  read: (scan) => readRouters(scan, NET_HTTP),
};

const inGin = (name: string) => `github.com/gin-gonic/gin.${name}`;

const GIN: RouterRules = {
  creators: { [inGin('Default')]: [], [inGin('New')]: [] },
  types: ['Engine', 'RouterGroup', 'IRouter', 'IRoutes'].map(inGin),
  groupTypes: [inGin('RouterGroup')],
  groups: { Group: { prefix: [0], middleware: 1 } },
  middleware: { Use: { passed: 0, reaches: 'later' } },
  routes: { ...byVerb((verb) => verb, verbMethod), Any: verbMethod(ANY), Handle: withVerbs, Match: withVerbs },
  keepsSlash: 'always',
};

export const gin: Adapter = {
  name: 'Gin',
  language: 'go',
  words: ['gin'],
  read: (scan) => readRouters(scan, GIN),
};

const inChi = (name: string) => `github.com/go-chi/chi.${name}`;

const CHI: RouterRules = {
  ...HANDLERS,
  creators: { [inChi('NewRouter')]: [], [inChi('NewMux')]: [] },
  types: ['Router', 'Mux'].map(inChi),
  groups: { With: { middleware: 0 } },
  mounts: { Mount: { prefix: [0], child: [1] }, Route: handingOver([0]), Group: handingOver() },
  middleware: { Use: { passed: 0 } },
  routes: {
    ...byVerb(capitalised, verbMethod),
    Handle: verbMethod(ANY),
    HandleFunc: verbMethod(ANY),
    Method: withVerbs,
    MethodFunc: withVerbs,
    Mount: CATCH_ALL,
  },
  keepsSlash: 'unlessAlone',
};

export const chi: Adapter = {
  name: 'chi',
  language: 'go',
  words: ['chi'],
  read: (scan) => readRouters(scan, CHI),
};
