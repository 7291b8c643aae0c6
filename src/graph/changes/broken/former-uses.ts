// What the older version says about the places where the new one has a fault. It is plain data, since that is another view.
import { groupBy } from '../../../base/collections.js';
import { Flag, withoutCall, type Site } from '../../../facts/model.js';
import type { CodeFile, CodeSymbol, Fault, Resolver } from '../../../resolve/index.js';
import { idOf } from '../../nodes.js';
import { nodeAt } from '../../owners.js';
import { isCertain } from '../../uses/search.js';

/** A use that was sound, and that meant a symbol of the workspace. */
export interface FormerUse {
  at: number;
  name: string;
  /** The id of the symbol whose code it was. */
  user: string;
  isMember: boolean;
  /** The ids of what it meant. */
  targets: string[];
  /** Whether a library's base class may have had the same member all along. */
  mayBeOverride: boolean;
  isMarkedOverride: boolean;
}

export interface FormerFile {
  faults: Pick<Fault, 'kind' | 'name' | 'at'>[];
  uses: FormerUse[];
  /** By `importKey`: whether each such import was sound. */
  imports: Map<string, boolean>;
  wildcards: string[];
}

export const importKey = ({ module, name }: { module: string; name: string }): string => `${module} ${name}`;

/** The state of some names in one file of the older version. */
export function formerFile(resolver: Resolver, file: CodeFile, names: ReadonlySet<string>): FormerFile {
  const sites = [...names].flatMap((name) => file.facts.sitesNamed(name));
  const faults = [...sites.flatMap((site) => resolver.faultsAt(file, site)), ...resolver.faultsOfShapes(file)];
  const imports = file.facts.imports.filter(({ name }) => names.has(name));
  return {
    faults: faults.map(({ kind, name, at }) => ({ kind, name, at })),
    uses: sites.flatMap((site) => formerUse(resolver, file, site) ?? []),
    imports: new Map(
      Array.from(groupBy(imports, importKey), ([key, entries]) => [
        key,
        entries.every((entry) => !resolver.faultOfImport(file, entry)),
      ]),
    ),
    wildcards: file.importsAs('').map(importKey),
  };
}

function formerUse(resolver: Resolver, file: CodeFile, site: Site): FormerUse | undefined {
  const { targets, evidence, hasUnknownReceiver } = resolver.resolve(file, site);
  if (targets.length === 0 || !isCertain(evidence) || hasUnknownReceiver) return undefined;
  const mayBeOverride = (target: CodeSymbol) => {
    const owner = resolver.ownerOf(target);
    return owner !== undefined && resolver.mayBeOverride(target, owner);
  };
  return {
    at: site.at,
    name: site.name,
    user: idOf(nodeAt(file, site.at)),
    isMember: withoutCall(site.expr).kind === 'member',
    targets: targets.map(({ id }) => id),
    mayBeOverride: targets.some(mayBeOverride),
    isMarkedOverride: targets.some((target) => target.is(Flag.Override) || callsItsBase(target)),
  };
}

/** `def save(self): super().save()` */
function callsItsBase({ file, name, declaration: { start, end } }: CodeSymbol): boolean {
  return file.facts.sitesNamed(name).some(({ at, expr }) => {
    const callee = withoutCall(expr);
    return at > start && at < end && callee.kind === 'member' && callee.object.kind === 'super';
  });
}
