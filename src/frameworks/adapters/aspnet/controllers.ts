import { Flag } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import {
  mappingsFor,
  nearestNamed,
  readControllers,
  type Action,
  type ActionRoute,
  type Mapping,
} from '../../patterns/controllers.js';
import { hooksOf } from '../../patterns/handlers.js';
import { ANY, byVerb, capitalised, joinRoute, verbsOf } from '../../patterns/route-names.js';
import { argumentsFrom, textsAt } from '../../reading/arguments.js';
import {
  annotationsOf,
  hasAny,
  libraryTypeArguments,
  ownAnnotationsOf,
  selfAndSupertypes,
  type Annotation,
} from '../../reading/library.js';
import type { Scan } from '../../scan.js';
import { entryOf } from '../../tables.js';
import { conventionsOf, routeValuesOf, serves, withValues } from './conventions.js';
import { FILTER_METHODS, typesNamedBy } from './pipeline.js';

const VERBS = byVerb(
  (verb) => `Http${capitalised(verb)}`,
  (verb) => verb,
);
const MAPPINGS = [...Object.keys(VERBS), 'AcceptVerbs', 'Route'];
const BASES = ['ControllerBase', 'Controller'];
const TEMPLATE = [0, 'template'];
export const CONTROLLER_WORDS = [...BASES, 'ApiController', 'AcceptVerbs', ...Object.keys(VERBS)];

export function readActions(scan: Scan): ActionRoute[] {
  const { resolver, language } = scan;
  const conventions = conventionsOf(scan);
  const lookup = resolver.moduleLookupOf(language);
  const classes = new Set(
    scan.filesUsing(...CONTROLLER_WORDS).flatMap(({ listed }) => listed.filter(({ kind }) => kind === 'class')),
  );
  for (const type of classes)
    if (isAbstract(type) || /Controller|Base/.test(type.name))
      for (const subtype of resolver.subtypesOf(type)) classes.add(subtype);
  return readControllers(scan, [...classes], {
    annotationsOf: ({ file, declaration }) => annotationsOf(resolver, file, declaration),
    isController: (type, annotations) => isController(scan, type, annotations),
    prefixes: ['Route'],
    path: TEMPLATE,
    mappingsOf: (action) => mappingsOf(scan, action),
    pathsOf(prefix, { path }, action) {
      const values = routeValuesOf(scan, action);
      const filled = (...parts: string[]) => withValues(joinRoute(parts.map((part) => part.replace(/^~/, ''))), values);
      if (path !== undefined && /^~?\//.test(path)) return [filled(path)];
      if (prefix !== undefined || path !== undefined) return [filled(prefix ?? '', path ?? '')];
      const project = lookup.projectOf(action.controller.file.path);
      const own = conventions.filter(({ site }) => lookup.projectOf(site.file.path) === project);
      return (own.length ? own : conventions)
        .filter((each) => serves(each, values))
        .map(({ pattern }) => filled(pattern));
    },
    middlewareOf: (action) => filtersOf(scan, action),
  });
}

const isAbstract = ({ declaration }: CodeSymbol) => /\babstract\b/.test(declaration.signature);

function isController({ resolver }: Scan, type: CodeSymbol, annotations: readonly Annotation[]): boolean {
  if (isAbstract(type) || type.declaration.generics.length > 0 || hasAny(annotations, 'NonController')) return false;
  const hasBase = selfAndSupertypes(resolver, type).some(({ file, declaration }) =>
    declaration.supers.some((base) => libraryTypeArguments(resolver, file, base, BASES)),
  );
  const isRouted = type.name.endsWith('Controller') && hasAny(annotations, 'Route');
  // A library's base class may itself be a controller.
  const hasActions = () =>
    resolver.hasLibraryBase(type) &&
    resolver
      .membersOf(type)
      .some(({ file, declaration }) => hasAny(annotationsOf(resolver, file, declaration), ...Object.keys(VERBS)));
  return hasBase || isRouted || hasAny(annotations, 'ApiController', 'Controller') || hasActions();
}

/** A verb without a template of its own applies to the action's `[Route]`s. */
function mappingsOf(scan: Scan, { method, levels }: Action): Mapping[] {
  const isAction = method.is(Flag.Public) && method.parent?.kind === 'class' && !hasAny(levels.flat(), 'NonAction');
  const annotations = nearestNamed(levels, MAPPINGS);
  const overridesLibrary = annotations.length === 0 && levels.length === 1 && method.is(Flag.Override);
  if (!isAction || overridesLibrary || method.declaration.generics.length > 0) return [];
  const verbs = annotations.flatMap((each) => verbMappingsOf(scan, each));
  const routes = annotations.flatMap((each) => (each.name === 'Route' ? textsAt(scan.tracer, each, TEMPLATE) : []));
  if (routes.length === 0) return verbs.length ? verbs : [{ verb: ANY, path: undefined }];
  const bare = verbs.filter(({ path }) => path === undefined).map(({ verb }) => verb);
  return [
    ...verbs.filter(({ path }) => path !== undefined),
    ...routes.flatMap((path) => (bare.length ? bare : [ANY]).map((verb) => ({ verb, path }))),
  ];
}

function verbMappingsOf(scan: Scan, annotation: Annotation): Mapping[] {
  const verb = entryOf(VERBS, annotation.name);
  if (verb) return mappingsFor(scan, annotation, verb, TEMPLATE);
  return (annotation.name === 'AcceptVerbs' ? argumentsFrom(annotation) : [])
    .flatMap((each) => (each.expr.kind === 'keyword' ? [] : verbsOf(scan.tracer, each)))
    .flatMap((each) => mappingsFor(scan, annotation, each, ['Route']));
}

/** The controller's own hooks, the workspace's filter attributes, and what `[ServiceFilter]` and `[TypeFilter]` name. */
function filtersOf(scan: Scan, { controller, method, levels, controllerAnnotations }: Action): CodeSymbol[] {
  const { resolver } = scan;
  const own = [...selfAndSupertypes(resolver, controller), method].flatMap((each) => ownAnnotationsOf(resolver, each));
  const named = [...controllerAnnotations, ...levels.flat()]
    .filter(({ name }) => name === 'ServiceFilter' || name === 'TypeFilter')
    .flatMap((each) => typesNamedBy(scan, each));
  return [controller, ...own.map(({ type }) => type), ...named].flatMap((type) => hooksOf(scan, type, FILTER_METHODS));
}
