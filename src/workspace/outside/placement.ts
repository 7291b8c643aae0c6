import { checkoutAround, isRepository } from '../disk/repository.js';
import { isNoProject, pathWithin, type Root } from '../disk/roots.js';

/** A checkout, or a root that is in none, with the roots that lie in it. */
export interface Placement {
  top: string;
  /** What its paths start with, to keep several checkouts apart: the path of its first root. */
  prefix: string;
  /** `within` is the root's folder relative to the top. */
  roots: { path: string; within: string }[];
}

/** Empty unless some root is only part of its checkout. */
export function placeRoots(roots: readonly Root[]): Placement[] {
  const placements = new Map<string, Placement>();
  for (const { path, absolute } of roots) {
    const checkout = checkoutAround(absolute);
    // A home folder that is kept in git is not one project.
    const top = checkout && isRepository(checkout) && !isNoProject(checkout.top) ? checkout.top : absolute;
    const placement = placements.get(top) ?? { top, prefix: path, roots: [] };
    placement.roots.push({ path, within: pathWithin(top, absolute) ?? '' });
    placements.set(top, placement);
  }
  return [...placements.values()].some(isPartial) ? [...placements.values()] : [];
}

export const isPartial = ({ roots }: Placement): boolean => roots.some(({ within }) => within !== '');
