// The requests that code makes to the workspace's own routes. Only the files that a question reaches are read.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { Flag, type CallExpr, type Expr, type Site } from '../../facts/model.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { COMPUTED } from '../reading/arguments.js';
import type { RouteSymbol } from '../route-symbol.js';
import { callsAmong, type CallSite } from '../scan.js';
import { URL_KEYS, isClientMethod } from './clients.js';
import { declaredRequests } from './declared-clients.js';
import { isRouteSegment } from './matching.js';
import { RequestReader } from './request-reader.js';
import { routesIn } from './routes-by-file.js';
import { targetsOf, type Target } from './targets.js';
import { isKnown } from './texts.js';
import { hasPart } from './values.js';

/** A request that is written at an offset of a file. */
export interface RequestLink extends Target {
  at: number;
}

interface Reading {
  links: RequestLink[];
  /** Those of its URLs that have a computed part and lead to no route. */
  openUrls: string[];
}

const URL_NAME = /(?:ur[il]|endpoint|route)s?$|^reverse$/i;
const NOTHING: Reading = { links: [], openUrls: [] };

/** The requests that some sites of a file make. */
export const requestsAmong = (resolver: Resolver, file: CodeFile, sites: readonly Site[]): RequestLink[] =>
  callsAmong(file, sites)
    .filter((site) => mayRequest(site, (word) => /^[\w.-]+$/.test(word)))
    .flatMap((site) => readingAt(resolver, site).links);

export const hasOpaqueRequest = (resolver: Resolver, file: CodeFile, sites: readonly Site[]): boolean =>
  callsAmong(file, sites).some(
    (site) =>
      isClientMethod(site.name) && readingAt(resolver, site).openUrls.some((url) => !isKnown(url.replaceAll('/', ''))),
  );

export interface FileRequests {
  byRoute: ReadonlyMap<RouteSymbol, readonly RequestLink[]>;
  /** The URLs that the callers of a function may complete. */
  open: { at: number; url: string }[];
  /** How many calls had to be read. */
  calls: number;
}

const knownRequestsOf = cached<CodeFile, { all?: FileRequests }>(() => ({}));

export function requestsIn(resolver: Resolver, file: CodeFile): FileRequests {
  const known = knownRequestsOf(file);
  if (known.all) return known.all;
  const sites = callsAmong(file, file.facts.sitesIn()).filter((site) =>
    mayRequest(site, (word) => isRouteSegment(resolver, word)),
  );
  const links = sites.flatMap((site) => readingAt(resolver, site).links);
  const open = sites.flatMap((site) => readingAt(resolver, site).openUrls.map((url) => ({ at: site.at, url })));
  return (known.all = { byRoute: groupBy(links, ({ route }) => route), open, calls: sites.length });
}

/** By its spelling alone: it has a client's name, or is given what may be a part of a URL. */
function mayRequest({ file, name, call }: CallSite, mayBeSegment: (word: string) => boolean): boolean {
  const isClient = isClientMethod(name) || /(?:Exchange|Mapping)$/.test(name);
  const isPart = (part: Expr) => {
    if (part.kind === 'literal') {
      const [path = ''] = part.type === 'string' ? part.text.split('?') : [];
      return /^[^\s<]+$/.test(path) && ((isClient && path.includes('/')) || path.split('/').some(mayBeSegment));
    }
    // Only a client's call is worth looking up every name for.
    return isClient
      ? ['name', 'member', 'typed', 'declaration'].includes(part.kind)
      : 'name' in part && URL_NAME.test(part.name);
  };
  // The `id` of `objects.get(id=jar.id)` is no URL.
  const args = call.args.filter((expr) => expr.kind !== 'keyword' || URL_KEYS.includes(expr.name));
  return args.some((expr) => hasPart({ file, expr }, isPart));
}

const readingsOf = cached<CodeFile, Map<CallExpr, Reading>>(() => new Map());

function readingAt(resolver: Resolver, site: CallSite): Reading {
  const known = readingsOf(site.file);
  const reading = known.get(site.call) ?? read(resolver, site);
  known.set(site.call, reading);
  return reading;
}

function read(resolver: Resolver, site: CallSite): Reading {
  const { file, at, call } = site;
  const owner = file.ownerAt(at);
  const isInTest =
    file.language.isTestPath(file.path) || (owner?.is(Flag.Test) ?? false) || (owner?.parent?.is(Flag.Test) ?? false);
  const requestsAt = (ignoresArguments: boolean) =>
    new RequestReader(resolver, isInTest).requestsAt(site, ignoresArguments);
  const requests = owner?.declaration.decorators.includes(call) ? declaredRequests(resolver, site) : requestsAt(false);
  if (requests.length === 0 || declaresRoute(resolver, site)) return NOTHING;
  const targets = requests.flatMap((request) => targetsOf(resolver, file, isInTest, request));
  // Who calls `loadOrder('7')` does not request what that function requests itself.
  const general = (targets.length ? requestsAt(true) : []).flatMap((each) => targetsOf(resolver, file, isInTest, each));
  const own = targets.filter(({ route }) => !general.some((each) => each.route === route));
  return {
    links: own.map((target) => ({ ...target, at })),
    openUrls: targets.length ? [] : requests.map(({ url }) => url).filter((url) => url.includes(COMPUTED)),
  };
}

const declaresRoute = (resolver: Resolver, { file, at }: CallSite) =>
  routesIn(resolver, file).some(({ start }) => start === at);
