import type { HiddenUse } from '../data.js';
import { belongsTo, type Item } from './atlas.js';
import { counted } from './dom.js';

const HIDDEN_USES: Record<HiddenUse, string> = {
  entry_point: 'It is an entry point, which is run or imported from outside this code.',
  tests: 'A test runner runs it.',
  decorated: 'It has a decorator or annotation, through which a framework may use it.',
  language_hook: 'The language may use it without naming it.',
  override: 'It may be used through a base type or an interface.',
  mentioned: 'Its name stands in a string, a text file or code that was not understood, which may use it.',
};

/** What an item's lists of uses do not say. */
export function usageNote(item: Item): string | undefined {
  if (item.omittedUses > 0)
    return `${counted(item.omittedUses, 'more place')} may use it. Ask find_callers for all callers.`;
  if (item.incoming.length > 0) return undefined;
  if (item.hiddenUse) return HIDDEN_USES[item.hiddenUse];
  return hasUsedMember(item, item) ? 'Nothing names it, but its members may be in use.' : 'No use of it was found.';
}

/** A class is in use if it has `main`, or a method that a route leads to. */
const hasUsedMember = ({ members }: Item, outer: Item): boolean =>
  members.some(
    (member) =>
      (member.hiddenUse !== undefined && ['entry_point', 'tests', 'decorated'].includes(member.hiddenUse)) ||
      member.incoming.some(({ from, evidence }) => evidence !== 'name_candidate' && !belongsTo(from, outer)) ||
      hasUsedMember(member, outer),
  );
