// Finds routes by their names and by URLs. Only a text that looks like one sets the adapters to work.
import { groupBy } from '../../base/collections.js';
import { attempt } from '../../base/errors.js';
import { compileRegex, regexTimeLimit } from '../../base/guarded-regex.js';
import { routesOf } from '../../frameworks/frameworks.js';
import { ANY, VERBS, pathOf, verbOf } from '../../frameworks/patterns/route-names.js';
import { hasPieces, mostSpecific, routesMatching, type RouteMatch } from '../../frameworks/requests/matching.js';
import { parseUrl } from '../../frameworks/requests/urls.js';
import type { RouteSymbol } from '../../frameworks/route-symbol.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';

const ROUTE_NAME = /^[A-Za-z]+ +\//;
const REQUEST_LINE = /^(?:([A-Za-z]+) +)?((?:\/|(?:https?|wss?):\/\/)\S*)(?: +HTTP\/[\d.]+)?$/;
const STARTS_WITH_VERB = new RegExp(`^\\W*(?:${[...VERBS, ANY].join('|')})\\b`);

type RouteFilter = (route: RouteSymbol) => boolean;

export const isRouteName = (text: string): boolean => ROUTE_NAME.test(text);

/** Such as `/orders/7` or `GET https://shop.example/orders/7?page=2`. */
export const isUrl = (text: string): boolean => REQUEST_LINE.test(text);

/** `/users/:id`, `/users/{id}` and `/users/<int:id>/` have one shape. */
const shapeOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/ +/, ' ')
    .replace(/\{[^{}]*\}|<[^<>]*>|:\w+/g, '{}')
    .replace(/(?<=[^ ])\/$/, '');

/** The routes of exactly this name, or else of its shape, or else those that serve it as a URL. */
export function routesNamed(resolver: Resolver, name: string, file?: CodeFile): RouteSymbol[] {
  const isWanted = (route: RouteSymbol) => !file || route.file === file;
  const routes = routesOf(resolver, file && [file.language]).filter(isWanted);
  const exact = routes.filter((route) => route.name === name);
  const named = exact.length ? exact : routes.filter((route) => shapeOf(route.name) === shapeOf(name));
  return named.length ? named : routesServing(resolver, name, isWanted).map(({ route }) => route);
}

/**
 * The routes that serve a URL, and those whose names contain a verb or a part of a path, in which `*` is any text.
 * Whole matches come first. Failing all that, the text is a regex.
 */
export function searchRoutes(resolver: Resolver, text: string, isWanted: RouteFilter = () => true): RouteSymbol[] {
  if (!text.includes('/') && !STARTS_WITH_VERB.test(text)) return [];
  const wanted = shapeOf(text.trim());
  const parts = ['', ...wanted.split('*'), ''];
  const matching = routesOf(resolver).filter(
    (route) => isWanted(route) && (hasPieces(shapeOf(route.name), parts) || route.name.includes(text)),
  );
  const whole = matching.filter(({ name }) => ` ${shapeOf(name)}`.endsWith(` ${wanted}`));
  const serving = whole.length || /\*|\||\$$/.test(text) ? [] : routesServing(resolver, text, isWanted);
  const likely = serving.filter(({ sharesText }) => sharesText || matching.length === 0).map(({ route }) => route);
  const found = [...new Set([...whole, ...likely, ...matching])];
  return found.length ? found : routesFitting(resolver, text).filter(isWanted);
}

/** The routes whose names fit a pattern, if that is a regex. */
export function routesFitting(resolver: Resolver, pattern: string): RouteSymbol[] {
  const routes = /[$^|\\[]|\.[*+]/.test(pattern) ? routesOf(resolver) : [];
  const regex = routes.length > 0 && attempt(() => compileRegex(pattern));
  if (!regex) return [];
  const fitting: RouteSymbol[] = [];
  // `^/orders` is about the path alone.
  const fits = (route: RouteSymbol) => regex.test(route.name) || regex.test(pathOf(route));
  regexTimeLimit()(() => routes.forEach((route) => fits(route) && fitting.push(route)));
  return fitting;
}

/** For `GET /orders/7`, the route that would answer. Without a verb, the one for each verb. */
function routesServing(resolver: Resolver, text: string, isWanted: RouteFilter): RouteMatch[] {
  const [, verb, url] = REQUEST_LINE.exec(text.trim()) ?? [];
  const matches = url ? routesMatching(resolver, verb?.toUpperCase(), parseUrl(url)) : [];
  const wanted = matches.filter(({ route }) => isWanted(route));
  const telling = wanted.some(({ sharesText }) => sharesText) ? wanted.filter(({ sharesText }) => sharesText) : wanted;
  return [...groupBy(telling, ({ route }) => verb ?? verbOf(route)).values()].flatMap(mostSpecific);
}
