import type { CallExpr, Site } from '../../facts/model.js';
import { alternativesOf, type CodeFile, type Resolver, type Value } from '../../resolve/index.js';
import type { CallCounts } from './data.js';

export function countCalls(resolver: Resolver, file: CodeFile): CallCounts {
  const counts: CallCounts = { workspace: 0, library: 0, unknown: 0 };
  for (const site of file.facts.sitesIn()) if (site.kind === 'call') counts[destinationOf(resolver, file, site)]++;
  return counts;
}

function destinationOf(resolver: Resolver, file: CodeFile, site: Site): keyof CallCounts {
  const { targets, undecided, hasUnknownReceiver } = resolver.resolve(file, site);
  if (targets.length > 0 || undecided.length > 0) return 'workspace';
  const { expr } = site;
  const isCall = expr.kind === 'call' || expr.kind === 'new';
  return !hasUnknownReceiver && isCall && callsLibrary(resolver, file, expr) ? 'library' : 'unknown';
}

/** A call without a target need not be external: `callback()` has none, and may run the workspace's code. */
function callsLibrary(resolver: Resolver, file: CodeFile, call: CallExpr): boolean {
  if (!['name', 'member', 'type', 'super'].includes(call.callee.kind)) return false;
  const invocations = resolver.invocationsOf(file, call);
  return invocations.some(({ callee }) => alternativesOf(callee).some(isFromLibrary));
}

function isFromLibrary(value: Value): boolean {
  if (value.kind === 'class') return isFromLibrary(value.of);
  if (value.kind === 'instance') return value.symbol.file.isStandard;
  if (value.kind === 'declared') return value.members.some(({ symbol }) => symbol.file.isStandard);
  return value.kind === 'external';
}
