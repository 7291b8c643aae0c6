// Where an impact walk begins: at one symbol or file, or at all that has changed since an older version.
import { isInside } from '../../base/paths.js';
import type { Resolver } from '../../resolve/index.js';
import type { AskOptions, ViewSource } from '../../workspace/view.js';
import { breakageOf } from '../changes/broken/broken.js';
import type { Disk } from '../excuses.js';
import { changedNodesOf, formerNames } from '../changes/changes.js';
import { compare } from '../changes/comparison.js';
import { idOf, nameInUses, withContents, type CodeNode } from '../nodes.js';
import type { Edge } from '../uses/edge-model.js';
import type { Reached } from './impact.js';

export interface ImpactOrigin {
  starts: CodeNode[];
  firstSteps: Reached[];
  /** What other files call the code that the walk is about. */
  names: string[];
  /** What a template or a string may name: the target, or the names of what has changed. */
  named: (CodeNode | string)[];
  symbol?: string;
  changed?: string[];
}

export function originAt(resolver: Resolver, target: CodeNode): ImpactOrigin {
  return {
    symbol: idOf(target),
    starts: withContents(resolver, target),
    firstSteps: [],
    names: [nameInUses(target)],
    named: [target],
  };
}

/** What has changed, within a file or folder. The users of what is gone are the first hop. */
export async function originOfChanges(
  resolver: Resolver,
  older: ViewSource,
  disk: Disk,
  area: string,
  options: AskOptions,
): Promise<ImpactOrigin> {
  const comparison = await compare(older, resolver, options);
  const { broken } = await breakageOf(resolver, comparison, disk, options);
  const changes = new Set(comparison.changes.filter(({ symbol }) => isInside(symbol.path, area)));
  const starts = changedNodesOf(resolver, [...changes]);
  const firstSteps = broken.flatMap(({ user, file, at, change }): Reached | [] => {
    if (!change || !changes.has(change)) return [];
    const relation = file.facts.sitesIn(at, at + 1).some(({ kind }) => kind === 'call') ? 'calls' : 'references';
    const edge: Edge = { from: user, to: file, relation, evidence: 'resolved', file, at };
    return {
      node: user,
      hops: 1,
      evidence: 'resolved',
      edge,
      edges: [edge],
      previous: undefined,
      start: change.symbol.id,
    };
  });
  const names = formerNames([...changes]);
  return {
    starts,
    firstSteps,
    names,
    named: names,
    changed: Array.from(changes, ({ symbol }) => symbol.id),
  };
}
