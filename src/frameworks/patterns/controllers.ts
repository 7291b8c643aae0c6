// Routes that are declared by annotating a class and its methods.
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { textsAt, type Slot } from '../reading/arguments.js';
import { allMembersOf, hasAny, selfAndSupertypes, type Annotation } from '../reading/library.js';
import type { Scan } from '../scan.js';
import type { Route } from '../wiring.js';
import { addRoute, asHandler } from './handlers.js';
import { attachMiddleware } from './middleware.js';

/** One way to reach an action. Without a path, it has only its controller's. */
export interface Mapping {
  verb: string;
  path: string | undefined;
}

export interface Action {
  controller: CodeSymbol;
  method: CodeSymbol;
  /** Those of the method, and then of each that it overrides. */
  levels: readonly (readonly Annotation[])[];
  /** Those of the controller and of the types above it, nearest first. */
  controllerAnnotations: readonly Annotation[];
}

export interface ControllerRules {
  annotationsOf(symbol: CodeSymbol): Annotation[];
  isController(type: CodeSymbol, annotations: readonly Annotation[]): boolean;
  /** The class annotations that hold the prefix. */
  prefixes: readonly string[];
  /** Where an annotation has its path. */
  path: Slot;
  mappingsOf(action: Action): Mapping[];
  /** The whole paths. `prefix` is undefined if the controller has none. */
  pathsOf(prefix: string | undefined, mapping: Mapping, action: Action): string[];
  /** The guards, filters and the like that an action's annotations name. */
  middlewareOf?(action: Action): CodeSymbol[];
}

export interface ActionRoute {
  action: Action;
  route: Route;
}

export function readControllers(scan: Scan, candidates: readonly CodeSymbol[], rules: ControllerRules): ActionRoute[] {
  const { resolver, tracer } = scan;
  return candidates.flatMap((controller) => {
    if (controller.kind !== 'class') return [];
    const types = selfAndSupertypes(resolver, controller).flatMap((type) => resolver.partsOf(type));
    const levels = types.map((type) => rules.annotationsOf(type));
    const controllerAnnotations = levels.flat();
    if (!rules.isController(controller, controllerAnnotations)) return [];
    const prefixes = nearestNamed(levels, rules.prefixes).flatMap((each) =>
      rules.prefixes.includes(each.name) ? textsAt(tracer, each, rules.path) : [],
    );
    return methodsOf(scan, controller).flatMap((chain) => {
      const levels = chain.map((each) => rules.annotationsOf(each));
      const action = { controller, method: chain[0], levels, controllerAnnotations };
      return readAction(scan, rules, action, prefixes.length ? prefixes : [undefined]);
    });
  });
}

function readAction(
  scan: Scan,
  rules: ControllerRules,
  action: Action,
  prefixes: readonly (string | undefined)[],
): ActionRoute[] {
  const { method } = action;
  const { file, declaration } = method;
  const place = { file, at: declaration.docEnd > declaration.outerStart ? afterDoc(method) : declaration.outerStart };
  const routes = rules
    .mappingsOf(action)
    .flatMap((mapping) =>
      prefixes
        .flatMap((prefix) => rules.pathsOf(prefix, mapping, action))
        .map((path) =>
          addRoute(scan, path, { verb: mapping.verb, handlers: [asHandler(method)] }, place, declaration.end),
        ),
    );
  const middleware = (routes.length > 0 && rules.middlewareOf?.(action)) || [];
  for (const route of routes) attachMiddleware(scan, route, middleware, place);
  return routes.map((route) => ({ action, route }));
}

/** The first level with an annotation of one of these names: an override's mapping replaces the one that it would inherit. */
export const nearestNamed = (levels: Action['levels'], names: readonly string[]): readonly Annotation[] =>
  levels.find((level) => hasAny(level, ...names)) ?? [];

/** Where the first annotation stands, or else the declaration itself. */
const afterDoc = ({ file, declaration: { docEnd, start } }: CodeSymbol) =>
  file.facts.sitesIn(docEnd, start)[0]?.at ?? start;

/** Each method that runs, followed by those that it overrides, whose annotations it inherits. */
function methodsOf({ resolver }: Scan, controller: CodeSymbol): [CodeSymbol, ...CodeSymbol[]][] {
  const chains: [CodeSymbol, ...CodeSymbol[]][] = [];
  for (const member of allMembersOf(resolver, controller)) {
    if (member.kind !== 'method' || member.is(Flag.Static)) continue;
    const chain = chains.find(([method]) => resolver.overrides(method, member));
    if (chain) chain.push(member);
    else chains.push([member]);
  }
  return chains;
}

/** One mapping for each path of an annotation, or one without a path. */
export function mappingsFor({ tracer }: Scan, annotation: Annotation, verb: string, slot: Slot): Mapping[] {
  const paths = textsAt(tracer, annotation, slot);
  return paths.length ? paths.map((path) => ({ verb, path })) : [{ verb, path: undefined }];
}
