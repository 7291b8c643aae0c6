// The routers of Django REST framework, which make the patterns of a view set.
import { lastSegmentOf } from '../../../base/text.js';
import { calledNameOf } from '../../../facts/model.js';
import type { CodeSymbol } from '../../../resolve/index.js';
import { verbsOf } from '../../patterns/route-names.js';
import { argumentOf, flagAt, textsAt, textsOf, type Called } from '../../reading/arguments.js';
import { callsForRows } from '../../reading/call-variants.js';
import { allMembersOf, libraryTypesOf } from '../../reading/library.js';
import type { CallSite, Scan } from '../../scan.js';
import type { UrlLists } from './url-lists.js';
import { ViewClass, addViewRoutes, decoratorsOf, settingOf, type Served } from './views.js';

const LIST_ACTIONS = { GET: 'list', POST: 'create' };
const DETAIL_ACTIONS = { GET: 'retrieve', PUT: 'update', PATCH: 'partial_update', DELETE: 'destroy' };

export function readRestRouters(scan: Scan, lists: UrlLists): void {
  const { resolver, tracer } = scan;
  const withRoot = new Set<object>();
  for (const site of scan.filesUsing('rest_framework').length ? scan.callsNamed('register') : []) {
    const { file, call } = site;
    for (const router of call.callee.kind === 'member' ? tracer.follow({ file, expr: call.callee.object }) : []) {
      if (router.kind !== 'call') continue;
      const kinds = libraryTypesOf(resolver, resolver.typeOfExpression(router.file, router.call.callee))
        .filter((name) => name.startsWith('rest_framework.routers.'))
        .map(lastSegmentOf);
      if (kinds.length === 0) continue;
      const prefixes = lists.prefixesAt(router, site);
      if (kinds.includes('DefaultRouter') && !withRoot.has(router.call))
        addViewRoutes(scan, prefixes, [{ verb: 'GET', handlers: [], hooks: [] }], site);
      withRoot.add(router.call);
      for (const each of callsForRows(tracer, site)) readViewSet(scan, each, router, prefixes);
    }
  }
}

function readViewSet(scan: Scan, site: CallSite, router: Called, prefixes: readonly string[]): void {
  const { tracer, resolver } = scan;
  const written = argumentOf(tracer, site, [1, 'viewset']);
  if (!written) return;
  const view = new ViewClass(scan, written);
  const [base = ''] = textsAt(tracer, site, [0, 'prefix']);
  const lookup = settingOf(scan, view.own, 'lookup_url_kwarg') ?? settingOf(scan, view.own, 'lookup_field');
  const key = `<${(lookup && textsOf(tracer, lookup)[0]) ?? 'pk'}>`;
  const slash = flagAt(tracer, router, [0, 'trailing_slash']) === false ? '' : '/';
  const add = (parts: readonly string[], served: readonly Served[]) => {
    const path = parts
      .filter(Boolean)
      .join('/')
      .replace(/\(\?P(<\w+>)[^()]*\)/g, '$1');
    addViewRoutes(
      scan,
      prefixes.map((prefix) => prefix + (path && path + slash)),
      served,
      site,
    );
  };
  const usual = (actions: Record<string, string>) =>
    Object.entries(actions).flatMap(([verb, name]) => view.serve(verb, name));
  add([base], usual(LIST_ACTIONS));
  add([base, key], usual(DETAIL_ACTIONS));
  const members = view.own ? allMembersOf(resolver, view.own) : [];
  const methods = members.filter((each, at) => members.findIndex(({ name }) => name === each.name) === at);
  for (const method of methods)
    for (const action of decoratorsOf(scan, method).filter(({ name }) => name === 'action')) {
      const verbs = verbsOf(tracer, argumentOf(tracer, action, [0, 'methods']));
      const [path = method.name] = textsAt(tracer, action, [2, 'url_path']);
      add(
        [base, flagAt(tracer, action, [1, 'detail']) ? key : '', path],
        [
          ...(verbs.length ? verbs : ['GET']).flatMap((verb) => view.serve(verb, method.name, action)),
          ...methods.flatMap((other) =>
            verbsMappedBy(other, method).flatMap((verb) => view.serve(verb, other.name, action)),
          ),
        ],
      );
    }
}

/** `@password.mapping.delete` gives a method another verb of the action `password`. */
const verbsMappedBy = ({ declaration }: CodeSymbol, action: CodeSymbol): string[] =>
  declaration.decorators.flatMap((expr) =>
    expr.kind === 'member' &&
    expr.object.kind === 'member' &&
    expr.object.name === 'mapping' &&
    calledNameOf(expr.object.object) === action.name
      ? expr.name.toUpperCase()
      : [],
  );
