// Types whose properties a framework reads and writes by reflection.
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { FrameworkRelation } from '../adapter.js';
import { allMembersOf, annotationsOf, hasAny, ownTypesIn } from '../reading/library.js';
import type { Scan } from '../scan.js';

export interface ContractRules {
  relation: FrameworkRelation;
  /** Annotations that bring in a member that is not a public property. */
  including: readonly string[];
  excluding: readonly string[];
}

/** Links each type to the members that take part, and goes on into the types of those members. */
export function readContracts(scan: Scan, roots: readonly CodeSymbol[], rules: ContractRules): void {
  const { resolver } = scan;
  const types = new Set(roots);
  for (const type of types) {
    for (const member of allMembersOf(resolver, type)) {
      const { file, declaration, kind } = member;
      const annotations = annotationsOf(resolver, file, declaration);
      const isProperty = (kind === 'field' || kind === 'property') && member.is(Flag.Public) && !member.is(Flag.Static);
      const takesPart = isProperty || kind === 'variant' || hasAny(annotations, ...rules.including);
      if (!takesPart || hasAny(annotations, ...rules.excluding)) continue;
      scan.link(type, rules.relation, member);
      for (const nested of ownTypesIn(resolver.typeOfAnnotation(file, declaration.type))) types.add(nested);
    }
  }
}
