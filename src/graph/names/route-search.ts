// Finds routes by their names. Only a text that looks like one sets the adapters to work.
import { attempt } from '../../base/errors.js';
import { compileRegex, regexTimeLimit } from '../../base/guarded-regex.js';
import { routesOf } from '../../frameworks/frameworks.js';
import { ANY, VERBS } from '../../frameworks/patterns/route-names.js';
import type { RouteSymbol } from '../../frameworks/route-symbol.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';

const ROUTE_NAME = /^[A-Za-z]+ +\//;
const VERB_ALONE = new Set<string>([...VERBS, ANY]);

export const isRouteName = (text: string): boolean => ROUTE_NAME.test(text);

/** `/users/:id`, `/users/{id}` and `/users/<int:id>/` have one shape. */
const shapeOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/ +/, ' ')
    .replace(/\{[^{}]*\}|<[^<>]*>|:\w+/g, '{}')
    .replace(/(?<=[^ ])\/$/, '');

/** The routes of exactly this name, or else of its shape. */
export function routesNamed(resolver: Resolver, name: string, file?: CodeFile): RouteSymbol[] {
  const routes = routesOf(resolver, file && [file.language]).filter((route) => !file || route.file === file);
  const exact = routes.filter((route) => route.name === name);
  return exact.length ? exact : routes.filter((route) => shapeOf(route.name) === shapeOf(name));
}

/** The routes whose names contain a verb or a part of a path, in which `*` is any text, or else that fit it as a regex. Whole matches come first. */
export function searchRoutes(resolver: Resolver, text: string): RouteSymbol[] {
  if (!text.includes('/') && !VERB_ALONE.has(text.trim())) return [];
  const wanted = shapeOf(text.trim());
  const parts = wanted.split('*');
  const matching = routesOf(resolver).filter(({ name }) => hasInOrder(shapeOf(name), parts) || name.includes(text));
  if (matching.length === 0) return routesFitting(resolver, text);
  const isWhole = ({ name }: RouteSymbol) => ` ${shapeOf(name)}`.endsWith(` ${wanted}`);
  return matching.sort((a, b) => Number(isWhole(b)) - Number(isWhole(a)));
}

function routesFitting(resolver: Resolver, pattern: string): RouteSymbol[] {
  const routes = /[$^|\\]|\.[*+]/.test(pattern) ? routesOf(resolver) : [];
  const regex = routes.length > 0 && attempt(() => compileRegex(pattern));
  const fitting: RouteSymbol[] = [];
  if (regex) regexTimeLimit()(() => routes.forEach((route) => regex.test(route.name) && fitting.push(route)));
  return fitting;
}

function hasInOrder(text: string, parts: readonly string[]): boolean {
  let from = 0;
  return parts.every((part) => {
    const at = text.indexOf(part, from);
    from = at + part.length;
    return at >= 0;
  });
}
