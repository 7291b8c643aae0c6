// Routes that are requested by a name: Django's `reverse('shop:order')`, and `url_for('orders.show')` of Flask and Starlette.
// Rails has a helper for each: `order_path`.
import { cached } from '../../base/cache.js';
import { append } from '../../base/collections.js';
import { singularOf } from '../../base/inflection.js';
import { wordsIn } from '../../base/words.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import { routesOf } from '../frameworks.js';
import { textsAt } from '../reading/arguments.js';
import { Tracer } from '../reading/tracer.js';
import { handlersOf, type RouteSymbol } from '../route-symbol.js';
import { callsAmong, type CallSite } from '../scan.js';

/** It stands in a URL's text for the path that the name gives. */
const NAMED = /\0([^\0]*)\0/;
/** The actions of a REST framework view set that have a URL without a key, and with one. */
const VIEW_SET_NAMES = new Map([
  ...['list', 'create'].map((action) => [action, 'list'] as const),
  ...['retrieve', 'update', 'partial_update', 'destroy'].map((action) => [action, 'detail'] as const),
]);

export const namedRouteText = (name: string): string => `\0${name}\0`;

export const isNamedRouteText = (text: string): boolean => NAMED.test(text);

/** The routes that a URL's text names. A namespace or blueprint only chooses among namesakes. */
export function routesNamedIn(resolver: Resolver, text: string): RouteSymbol[] {
  const [, written = ''] = NAMED.exec(text) ?? [];
  const { routes } = namesOf(resolver);
  const [name = '', ...spaces] = written.split(':').reverse();
  const [endpoint = '', ...blueprints] = name.split('.').reverse();
  const namesakes = routes.get(name) ?? routes.get(endpoint) ?? [];
  const qualifiers = routes.has(name) ? spaces : blueprints;
  const placed = namesakes.filter(({ file, name }) =>
    qualifiers.some((qualifier) => wordsIn(`${file.path} ${name}`).includes(qualifier)),
  );
  return placed.length ? placed : namesakes;
}

export const routeNamesOf = (resolver: Resolver, route: RouteSymbol): readonly string[] =>
  namesOf(resolver).names.get(route) ?? [];

const namesOf = cached((resolver: Resolver) => {
  const tracer = new Tracer(resolver);
  const routes = new Map<string, RouteSymbol[]>();
  const names = new Map<RouteSymbol, string[]>();
  for (const route of routesOf(resolver).filter(({ file, route }) => route.helpers ?? file.language.id === 'python')) {
    names.set(route, route.route.helpers ?? readNames(resolver, tracer, route));
    for (const name of names.get(route) ?? []) append(routes, name, route);
  }
  return { routes, names };
});

function readNames(resolver: Resolver, tracer: Tracer, { file, route }: RouteSymbol): string[] {
  const [site] = callsAmong(file, file.facts.sitesIn(route.start, route.start + 1));
  const handlers = handlersOf(resolver, route);
  if (site?.name === 'register') return viewSetNames(tracer, site, route.name, handlers);
  const given = site
    ? textsAt(tracer, site, site.name === 'add_url_rule' ? [1, 'endpoint'] : ['name', 'endpoint'])
    : [];
  return given.length || route.framework.startsWith('Django') ? given : handlers.map(({ name }) => name);
}

/** `order-list`, `order-detail`, and `order-mark-paid` for the action `mark_paid`. */
function viewSetNames(tracer: Tracer, site: CallSite, routeName: string, handlers: readonly CodeSymbol[]): string[] {
  const [prefix = ''] = textsAt(tracer, site, [0, 'prefix']);
  // By default it is the name of the model, of which the prefix is usually the plural. `media` is taken as it is.
  const words = prefix.replaceAll('-', '_');
  const model = (words.endsWith('s') ? singularOf(words) : words).replaceAll('_', '');
  const [basename = model] = textsAt(tracer, site, [2, 'basename']);
  const action = handlers.find(({ kind }) => kind === 'method')?.name;
  const inherited = /[>})]\/?$/.test(routeName) ? 'detail' : 'list';
  return [`${basename}-${action ? (VIEW_SET_NAMES.get(action) ?? action.replaceAll('_', '-')) : inherited}`];
}
