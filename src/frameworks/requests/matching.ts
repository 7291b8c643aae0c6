// Which routes a URL is for. Searching by URL and the edges of requests both ask here.
import { cached } from '../../base/cache.js';
import { append } from '../../base/collections.js';
import type { Resolver } from '../../resolve/index.js';
import { routesOf } from '../frameworks.js';
import { ANY, pathOf, verbOf } from '../patterns/route-names.js';
import type { RouteSymbol } from '../route-symbol.js';
import { segmentsOf, type Segment } from './route-patterns.js';
import type { Url } from './urls.js';

export interface RouteMatch {
  route: RouteSymbol;
  /** Of two matches of one URL, the more specific has the text that sorts later. */
  specificity: string;
  /** Whether any text of the route's path is in the URL. `/{page}` and `/*` fit nearly anything. */
  sharesText: boolean;
  /** The leading segments of the route that the URL's unknown base must supply. */
  prefix: readonly string[];
}

interface RoutePattern {
  route: RouteSymbol;
  verb: string;
  segments: readonly Segment[];
  endsInSlash: boolean;
}

/** How well one segment of a URL fits. */
const Fit = { Repeated: '1', Parameter: '2', Constrained: '3', Partial: '4', Literal: '5' } as const;
const MAX_SEGMENTS = 32;
/** A server answers these with the route for `GET`. */
const SERVED_AS_GET = ['HEAD', 'WEBSOCKET'];

const literalOf = ({ pieces }: Segment): string | undefined => (pieces.length === 1 ? pieces[0] : undefined);

/** Each route under the last literal segment that it requires, or under '' if it has none. */
const patternsOf = cached((resolver: Resolver) => {
  const patterns = new Map<string, RoutePattern[]>();
  for (const route of routesOf(resolver)) {
    const [verb, path] = [verbOf(route), pathOf(route)];
    // In Go's own router, `/files/` serves everything below it.
    const isSubtree = route.route.framework === 'net/http' && path.endsWith('/');
    const segments = segmentsOf(isSubtree ? `${path}*` : path);
    const key = segments.flatMap((segment) => (segment.isOptional ? [] : (literalOf(segment) ?? []))).at(-1);
    append(patterns, key ?? '', { route, verb, segments, endsInSlash: path.endsWith('/') });
  }
  return patterns;
});

const literalsOf = cached(
  (resolver: Resolver) =>
    new Set([...patternsOf(resolver).values()].flat().flatMap(({ segments }) => segments.map(literalOf))),
);

export const isRouteSegment = (resolver: Resolver, text: string): boolean =>
  literalsOf(resolver).has(text.toLowerCase());

/** Every route that takes a URL. Without a verb, those of any verb do. */
export function routesMatching(resolver: Resolver, verb: string | undefined, url: Url): RouteMatch[] {
  if (url.segments.length > MAX_SEGMENTS) return [];
  const patterns = patternsOf(resolver);
  const keys = [...patterns.keys()].filter((key) => key === '' || url.segments.some((each) => spells(each, key)));
  return keys.flatMap((key) => patterns.get(key) ?? []).flatMap((pattern) => matchOf(pattern, verb, url) ?? []);
}

/** Those that no other beats. As in routers, a literal segment beats a parameter, from left to right. */
export function mostSpecific(matches: readonly RouteMatch[]): RouteMatch[] {
  const best = matches.reduce((most, { specificity }) => (specificity > most ? specificity : most), '');
  return matches.filter(({ specificity }) => specificity === best);
}

function matchOf(pattern: RoutePattern, verb: string | undefined, url: Url): RouteMatch | undefined {
  const { route, segments } = pattern;
  const isOwnVerb = verb === undefined || verb === ANY || verb === pattern.verb;
  if (!isOwnVerb && pattern.verb !== ANY && !(pattern.verb === 'GET' && SERVED_AS_GET.includes(verb))) return undefined;
  const prefix: string[] = [];
  for (let start = 0; start <= segments.length; start++) {
    const fits = fitsOf(segments.slice(start), url.segments);
    const sharesText = fits !== undefined && (fits.includes(Fit.Literal) || fits.includes(Fit.Partial));
    // A computed prefix is no wildcard: `/{?}` does not serve every URL.
    const isSwallowed = fits?.includes(Fit.Repeated) && segments.some(({ isComputed }) => isComputed);
    if (fits !== undefined && (sharesText || (start === 0 && !isSwallowed))) {
      const unused = segments.filter(({ isComputed }) => !isComputed).length > url.segments.length + start;
      const tieBreaks = [start === 0, !unused, isOwnVerb, pattern.endsInSlash === url.endsInSlash].map(Number);
      const isRoot = url.segments.length === 0 && segments.every(({ isOptional }) => isOptional);
      return { route, specificity: [fits, ...tieBreaks].join(''), sharesText: sharesText || isRoot, prefix };
    }
    const next = segments[start];
    if (!url.hasBase || !next || (next.pieces.join('') === '' && !next.isComputed)) break;
    prefix.push(next.pieces.join(''));
  }
  return undefined;
}

/** One `Fit` for each segment of the URL, for the best way to match them all. */
function fitsOf(segments: readonly Segment[], url: Url['segments']): string | undefined {
  // For each number of the URL's segments, the best fits with which the route's segments so far take them.
  let taken: (string | undefined)[] = [''];
  for (const segment of segments) {
    const next = segment.isOptional ? [...taken] : [];
    for (const [at, pieces] of url.entries()) {
      const fit = fitOf(segment, pieces);
      const before = segment.isRepeated ? [taken[at], next[at]] : [taken[at]];
      const ways = before.flatMap((fits) => (fits === undefined || !fit ? [] : fits + fit));
      next[at + 1] = [...ways, next[at + 1] ?? []].flat().sort().at(-1);
    }
    taken = next;
  }
  return taken[url.length];
}

function fitOf(segment: Segment, pieces: readonly string[]): string | undefined {
  const literal = literalOf(segment);
  const text = pieces.length === 1 ? pieces[0] : undefined;
  if (literal !== undefined) return spells(pieces, literal) ? Fit.Literal : undefined;
  if (segment.isRepeated) return Fit.Repeated;
  if (segment.pieces.join('') !== '')
    return hasPieces(pieces.join('\n'), segment.pieces) && pieces.join('') !== '' ? Fit.Partial : undefined;
  if (!segment.accepts || text === undefined) return Fit.Parameter;
  return segment.accepts(text) ? Fit.Constrained : undefined;
}

/** What is computed in a segment may be a version, as in `v${n}`, or else is taken for a query, as in `orders${query}`. */
function spells(pieces: readonly string[], literal: string): boolean {
  const text = pieces.join('');
  return text === literal || (text === 'v' && pieces.length === 2 && /^v\d+$/.test(literal));
}

/** Whether a text is the pieces with anything between them. */
export function hasPieces(text: string, pieces: readonly string[]): boolean {
  let from = 0;
  const isInOrder = pieces.every((piece) => {
    const at = text.indexOf(piece, from);
    from = at + piece.length;
    return at >= 0;
  });
  return isInOrder && text.startsWith(pieces[0] ?? '') && text.endsWith(pieces.at(-1) ?? '');
}
