import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { hasAny, mappingsFor, readControllers, type Action, type Mapping } from '../patterns/controllers.js';
import { ANY, byVerb, capitalised, joinPath } from '../patterns/route-names.js';
import { entryOf } from '../patterns/router-graph.js';
import { readRouters, type RouteMethod, type RouterRules } from '../patterns/routers.js';
import { textsAt } from '../reading/arguments.js';
import { libraryTypeArguments, selfAndSupertypes, type Annotation } from '../reading/library.js';
import type { Scan } from '../scan.js';

const route = (verb: string): RouteMethod => ({ verb, path: [0, 'pattern'], handlers: 1 });

const MINIMAL: RouterRules = {
  creators: {},
  types: ['WebApplication', 'IEndpointRouteBuilder', 'RouteGroupBuilder', 'WebApplication.CreateBuilder().Build()'],
  groups: { MapGroup: [0, 'prefix'] },
  routes: {
    ...byVerb((verb) => `Map${capitalised(verb)}`, route),
    MapMethods: { verb: ANY, verbs: [1, 'httpMethods'], path: [0, 'pattern'], handlers: 2 },
  },
  trustsNames: true,
};

export const minimalApis: Adapter = {
  name: 'ASP.NET Core',
  language: 'csharp',
  words: Object.keys(MINIMAL.routes),
  read: (scan) => readRouters(scan, MINIMAL),
};

const VERBS = byVerb(
  (verb) => `Http${capitalised(verb)}`,
  (verb) => verb,
);
const BASES = ['ControllerBase', 'Controller'];
const WORDS = [...BASES, 'ApiController', ...Object.keys(VERBS)];
const TEMPLATE = [0, 'template'];
const DEFAULT_PATTERN = '{controller=Home}/{action=Index}/{id?}';

export const controllers: Adapter = {
  name: 'ASP.NET Core',
  language: 'csharp',
  words: WORDS,
  read(scan) {
    const conventions = [
      ...scan.callsNamed('MapDefaultControllerRoute').map(() => DEFAULT_PATTERN),
      ...scan.callsNamed('MapControllerRoute').flatMap((site) => textsAt(scan.tracer, site, ['pattern', 1])),
    ].filter((pattern) => pattern.includes('{controller') && pattern.includes('{action'));
    const classes = new Set(
      scan.filesUsing(...WORDS).flatMap(({ listed }) => listed.filter(({ kind }) => kind === 'class')),
    );
    for (const type of classes)
      if (isAbstract(type) || /Controller|Base/.test(type.name))
        for (const subtype of scan.resolver.subtypesOf(type)) classes.add(subtype);
    readControllers(scan, [...classes], {
      isController: (type, annotations) => isController(scan, type, annotations),
      prefix: 'Route',
      path: TEMPLATE,
      mappingsOf: (action) => mappingsOf(scan, action),
      pathsOf(prefix, { path }, action) {
        const isAbsolute = path !== undefined && /^~?\//.test(path);
        const parts = isAbsolute ? [path.replace(/^~/, '')] : [prefix?.replace(/^~/, '') ?? '', path ?? ''];
        const templates = prefix === undefined && path === undefined ? conventions.map((each) => [each]) : [parts];
        return templates.map((template) => withTokens(scan, joinPath(template), action));
      },
    });
  },
};

const isAbstract = ({ declaration }: CodeSymbol) => /\babstract\b/.test(declaration.signature);

function isController({ resolver }: Scan, type: CodeSymbol, annotations: readonly Annotation[]): boolean {
  if (isAbstract(type) || type.declaration.generics.length > 0 || hasAny(annotations, 'NonController')) return false;
  const hasBase = selfAndSupertypes(resolver, type).some(({ file, declaration }) =>
    declaration.supers.some((base) => libraryTypeArguments(resolver, file, base, BASES)),
  );
  const isRouted = type.name.endsWith('Controller') && hasAny(annotations, 'Route');
  return hasBase || isRouted || hasAny(annotations, 'ApiController', 'Controller');
}

/** A verb without a template of its own applies to the action's `[Route]`s. */
function mappingsOf(scan: Scan, { method, annotations }: Action): Mapping[] {
  const isAction = method.is(Flag.Public) && method.parent?.kind === 'class' && !hasAny(annotations, 'NonAction');
  const verbs = annotations.flatMap((each) => {
    const verb = entryOf(VERBS, each.name);
    return verb ? mappingsFor(scan, each, verb, TEMPLATE) : [];
  });
  if (!isAction || (verbs.length === 0 && method.is(Flag.Override))) return [];
  const routes = annotations.flatMap((each) => (each.name === 'Route' ? textsAt(scan.tracer, each, TEMPLATE) : []));
  if (routes.length === 0) return verbs.length ? verbs : [{ verb: ANY, path: undefined }];
  const bare = verbs.filter(({ path }) => path === undefined).map(({ verb }) => verb);
  return [
    ...verbs.filter(({ path }) => path !== undefined),
    ...routes.flatMap((path) => (bare.length ? bare : [ANY]).map((verb) => ({ verb, path }))),
  ];
}

function withTokens({ tracer }: Scan, template: string, action: Action): string {
  const given = (name: string) =>
    [...action.annotations, ...action.controllerAnnotations].flatMap((each) =>
      each.name === name ? textsAt(tracer, each, [0]) : [],
    )[0];
  const tokens = {
    controller: action.controller.name.replace(/Controller$/, ''),
    action: given('ActionName') ?? action.method.name.replace(/(?<=.)Async$/, ''),
    area: given('Area'),
  };
  return template.replace(
    /\[(controller|action|area)\]|\{(controller|action)(?:=\w+)?\}/gi,
    (whole, token?: string, parameter?: string) => entryOf(tokens, (token ?? parameter)?.toLowerCase()) ?? whole,
  );
}
