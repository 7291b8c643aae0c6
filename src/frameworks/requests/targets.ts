// Which of the workspace's routes a request goes to.
import { cached } from '../../base/cache.js';
import { folderOf, foldersUpFrom } from '../../base/paths.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import { ANY, verbOf } from '../patterns/route-names.js';
import type { RouteSymbol } from '../route-symbol.js';
import { mostSpecific, routesMatching, type RouteMatch } from './matching.js';
import { isNamedRouteText, routesNamedIn } from './named-routes.js';
import type { Request } from './client-calls.js';
import { mayBePath, parseUrl } from './urls.js';

export interface Target {
  route: RouteSymbol;
  isGuess: boolean;
}

/** What a client's base or a proxy usually adds or takes away. */
const USUAL_PREFIX = /^(?:api|rest|v\d*|)$/;

export function targetsOf(resolver: Resolver, file: CodeFile, isInTest: boolean, request: Request): Target[] {
  const { verb, isGuess } = request;
  if (isNamedRouteText(request.url)) {
    const takesVerb = (route: RouteSymbol) => !verb || [verb, ANY].includes(verbOf(route));
    return routesNamedIn(resolver, request.url).flatMap((route) => (takesVerb(route) ? { route, isGuess } : []));
  }
  const url = parseUrl(request.url);
  if (url.isRemote || !mayBePath(request.url)) return [];
  const isWritten = url.segments.every((pieces) => pieces.length === 1) && !url.hasBase;
  // Go's tests make a request for `/` whenever they need any, so it counts only beside the router.
  const isDummy = request.isOnlyMade && isWritten && url.segments.length === 0;
  const isPossible = ({ route, sharesText, prefix }: RouteMatch) =>
    (!isDummy || folderOf(route.file.path) === folderOf(file.path)) &&
    (sharesText || (isWritten && isInTest)) &&
    (url.hasBase || prefix.every((segment) => USUAL_PREFIX.test(segment))) &&
    (isInTest || !route.file.language.isTestPath(route.file.path));
  const matching = (segments: typeof url.segments, hasBase: boolean) =>
    routesMatching(resolver, verb, { ...url, segments, hasBase }).filter(isPossible);
  if (url.hasBase && url.segments.length === 0 && !isInTest) return [];
  // A path that is served with another verb lacks no prefix.
  const isWhole = routesMatching(resolver, undefined, { ...url, hasBase: false }).some(({ sharesText }) => sharesText);
  const direct = matching(url.segments, url.hasBase || (request.mayHaveBase && !(isInTest && isWhole)));
  const [first = []] = url.segments;
  const isProxied = direct.length === 0 && !isInTest && first.join('') === 'api' && url.segments.length > 1;
  const matches = isProxied ? matching(url.segments.slice(1), false) : direct;
  const best = isInTest ? nearest(resolver.view, file, matches) : mostSpecific(matches);
  const isAmbiguous = new Set(best.map(({ prefix }) => prefix.join('/'))).size > 1;
  return best.map(({ route, prefix }) => ({
    route,
    isGuess: isGuess || isProxied || isAmbiguous || !prefix.every((segment) => USUAL_PREFIX.test(segment)),
  }));
}

/** A test requests the application that it declares itself, or else that of its project. */
function nearest(view: View, file: CodeFile, matches: readonly RouteMatch[]): RouteMatch[] {
  const own = matches.filter(({ route }) => route.file === file);
  if (own.length) return mostSpecific(own);
  const shared = matches.filter(({ route }) => !route.file.listed.some(route.file.language.testRunner.isRunnable));
  const projects = foldersUpFrom(folderOf(file.path)).filter((folder) => projectFoldersOf(view).has(folder));
  const inProjects = projects.map((folder) => shared.filter(({ route }) => route.file.path.startsWith(`${folder}/`)));
  return mostSpecific(inProjects.find((each) => each.length > 0) ?? shared);
}

const projectFoldersOf = cached((view: View) => new Set(Array.from(view.manifests.keys(), folderOf)));
