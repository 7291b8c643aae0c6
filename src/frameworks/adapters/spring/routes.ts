import { calledNameOf, type CallExpr } from '../../../facts/model.js';
import { mappingsFor, nearestNamed, readControllers, type Action, type Mapping } from '../../patterns/controllers.js';
import { hooksOf } from '../../patterns/handlers.js';
import { attachToApplication, coversPath, middlewareIn } from '../../patterns/middleware.js';
import { ANY, byVerb, capitalised, joinRoute, pathOf, verbsOf } from '../../patterns/route-names.js';
import { COMPUTED, argumentOf, argumentsFrom, textsOf } from '../../reading/arguments.js';
import { hasAny, type Annotation } from '../../reading/library.js';
import { callsNamedIn, isInTest, placeOf, type CallSite, type Scan } from '../../scan.js';
import { entryOf } from '../../tables.js';
import { springAnnotationsOf, symbolsUsing } from './annotations.js';
import { COMPONENTS, CONTROLLERS } from './beans.js';

const spelt = (ending: string) =>
  byVerb(
    (verb) => capitalised(verb) + ending,
    (verb) => [verb],
  );
const VERBS = { ...spelt('Mapping'), ...spelt('Exchange') };
/** These take their verbs as an argument, and may stand on a class. */
const GENERAL = ['RequestMapping', 'HttpExchange'];
const MAPPINGS = [...GENERAL, ...Object.keys(VERBS)];
const PATH = [0, 'value', 'path', 'url'];
const INTERCEPTOR_METHODS = ['preHandle', 'postHandle', 'afterCompletion'];
const FILTER_METHODS = ['doFilterInternal', 'doFilter'];

export function readRoutes(scan: Scan): void {
  readControllers(scan, symbolsUsing(scan, CONTROLLERS), {
    annotationsOf: (symbol) => springAnnotationsOf(scan, symbol),
    isController: (_, annotations) => hasAny(annotations, ...CONTROLLERS),
    prefixes: GENERAL,
    path: PATH,
    mappingsOf: (action) => mappingsOf(scan, action),
    pathsOf: (prefix = '', { path = '' }) => [joinRoute([prefix, path].map(withoutPlaceholders), true)],
  });
  readInterceptors(scan);
  readFilters(scan);
}

/** `${api.base:/api}` is a setting, which is taken to have its default. */
const withoutPlaceholders = (path: string) =>
  path.replace(/\$\{[^:{}]*(?::([^{}]*))?\}/g, (_, fallback?: string) => fallback ?? COMPUTED);

/** The verbs of the class's mapping are added to those of the method's. */
function mappingsOf(scan: Scan, { levels, controllerAnnotations }: Action): Mapping[] {
  const general = controllerAnnotations.find(({ name }) => GENERAL.includes(name));
  return nearestNamed(levels, MAPPINGS).flatMap((each) => {
    if (!MAPPINGS.includes(each.name)) return [];
    const verbs = new Set([...verbsFor(scan, each), ...(general ? verbsFor(scan, general) : [])]);
    return (verbs.size ? [...verbs] : [ANY]).flatMap((verb) => mappingsFor(scan, each, verb, PATH));
  });
}

const verbsFor = ({ tracer }: Scan, annotation: Annotation): string[] =>
  entryOf(VERBS, annotation.name) ?? verbsOf(tracer, argumentOf(tracer, annotation, ['method']));

/** `registry.addInterceptor(audit).addPathPatterns("/admin/**").excludePathPatterns("/admin/login")` */
function readInterceptors(scan: Scan): void {
  for (const site of scan.productionCallsNamed('addInterceptor')) {
    const methods = argumentsFrom(site).flatMap((each) => middlewareIn(scan, each, INTERCEPTOR_METHODS));
    const [included = [], excluded = []] = ['addPathPatterns', 'excludePathPatterns'].map((name) =>
      patternsAfter(scan, site, name),
    );
    attachToApplication(scan, methods, site, (route) => {
      const covers = (pattern: string) => coversPath(pattern, pathOf(route));
      return (included.length === 0 || included.some(covers)) && !excluded.some(covers);
    });
  }
}

function patternsAfter({ tracer }: Scan, { file, call: first }: CallSite, name: string): string[] {
  const follows = ({ callee }: CallExpr): boolean =>
    callee.kind === 'member' &&
    tracer
      .follow({ file, expr: callee.object })
      .some(
        (each) =>
          each.kind === 'call' &&
          (each.call === first ||
            (each.file === file && calledNameOf(each.call).endsWith('PathPatterns') && follows(each.call))),
      );
  return callsNamedIn(file, name)
    .filter(({ call }) => follows(call))
    .flatMap((site) => argumentsFrom(site).flatMap((each) => textsOf(tracer, each)));
}

/** A servlet filter runs for every request if it is a component or is added to the security chain. */
function readFilters(scan: Scan): void {
  const components = scan
    .filesUsing(...FILTER_METHODS)
    .flatMap(({ listed }) => listed)
    .filter(
      (type) =>
        type.kind === 'class' && !isInTest(placeOf(type)) && hasAny(springAnnotationsOf(scan, type), ...COMPONENTS),
    )
    .map((type) => ({ place: placeOf(type), methods: hooksOf(scan, type, FILTER_METHODS) }));
  const added = scan
    .productionCallsNamed('addFilter', 'addFilterBefore', 'addFilterAfter', 'addFilterAt')
    .map((site) => ({
      place: site,
      methods: argumentsFrom(site)
        .slice(0, 1)
        .flatMap((each) => middlewareIn(scan, each, FILTER_METHODS)),
    }));
  for (const { place, methods } of [...components, ...added]) attachToApplication(scan, methods, place);
}
