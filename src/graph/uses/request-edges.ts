// The edges from the code that makes an HTTP request to the route that answers it.
import { pause } from '../../base/slices.js';
import { filesThatMayRequest, filesUsingUrlsOf } from '../../frameworks/requests/requesters.js';
import { requestsAmong, requestsIn, type RequestLink } from '../../frameworks/requests/requests.js';
import type { RouteSymbol } from '../../frameworks/route-symbol.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import { fileOf, type CodeNode } from '../nodes.js';
import { nodeAt, ownSites } from '../owners.js';
import { FILE_EFFORT, type Edge, type Effort } from './edge-model.js';

export function requestsFrom(resolver: Resolver, node: CodeNode): Edge[] {
  const file = fileOf(node);
  return requestsAmong(resolver, file, ownSites(node)).map((link) => requestEdge(file, link));
}

export async function requestsTo(resolver: Resolver, route: RouteSymbol, effort: Effort): Promise<Edge[]> {
  const edges: Edge[] = [];
  const writers = new Set(filesThatMayRequest(resolver, route));
  const paths = new Set(writers);
  for (const path of paths) {
    // Many routes share their clients' files, and each file is read once.
    const isNew = !effort.readForRequests.has(path);
    const file = isNew && effort.isSpent ? void effort.unsearched.add(path) : resolver.file(path);
    if (!file) continue;
    const { byRoute, calls } = requestsIn(resolver, file);
    effort.readForRequests.add(path);
    if (isNew) effort.spend(FILE_EFFORT + calls);
    for (const link of byRoute.get(route) ?? []) edges.push(requestEdge(file, link));
    for (const user of writers.has(path) ? filesUsingUrlsOf(resolver, file, route) : []) paths.add(user);
    if (isNew) await pause();
  }
  return edges;
}

const requestEdge = (file: CodeFile, { route, isGuess, at }: RequestLink): Edge => ({
  from: nodeAt(file, at),
  to: route,
  relation: 'requests',
  evidence: isGuess ? 'name_candidate' : 'framework',
  file,
  at,
});
