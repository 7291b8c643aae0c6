import { isSame, relationKey, recordOf, type LoreRecord } from './record.js';

const CONFLICT_MARK = '\n\n[conflicting edit]\n\n';

/**
 * Takes each field from the side that changed it. Where both did, both texts are kept and the later of any other value.
 * The result does not depend on which side is which, so two people who merge agree.
 */
export function merge(
  base: LoreRecord | undefined,
  ours: LoreRecord,
  theirs: LoreRecord,
): { merged: LoreRecord; hasConflict: boolean } {
  const order = Date.parse(ours.updated_at) - Date.parse(theirs.updated_at);
  const isOursLater = order ? order > 0 : JSON.stringify(ours) > JSON.stringify(theirs);
  const [earlier, later] = isOursLater ? [theirs, ours] : [ours, theirs];
  let hasConflict = false;
  const bothTexts = (a = '', b = '') => {
    hasConflict = true;
    return [...new Set([a, b].flatMap((text) => text.split(CONFLICT_MARK)))].filter(Boolean).join(CONFLICT_MARK);
  };
  const field = <Name extends keyof LoreRecord>(
    name: Name,
    combine: (a: LoreRecord[Name], b: LoreRecord[Name]) => LoreRecord[Name] = (_, b) => b,
  ) => {
    if (isSame(earlier[name], later[name]) || (base && isSame(base[name], earlier[name]))) return later[name];
    return base && isSame(base[name], later[name]) ? earlier[name] : combine(earlier[name], later[name]);
  };
  const lore = {
    ...later,
    content: field('content', bothTexts),
    why: field('why', bothTexts),
    type: field('type'),
    status: field('status'),
    archived_from: field('archived_from'),
    confidence: field('confidence'),
    origin: field('origin'),
    sigils: field('sigils', (a, b) => mergeLists(base?.sigils, a, b, String)),
    provinces: field('provinces', (a, b) => mergeLists(base?.provinces, a, b, String)),
    anchors: field('anchors', (a, b) => mergeLists(base?.anchors, a, b, ({ symbol }) => symbol)),
  };
  const relations = field('relations', (a, b) => mergeLists(base?.relations, a, b, relationKey));
  return { merged: recordOf(lore, relations), hasConflict };
}

/** What either side added or changed stays, and what one removed and the other left alone goes. */
function mergeLists<T>(base: T[] = [], earlier: T[], later: T[], keyOf: (item: T) => string): T[] {
  const [was, first, second] = [base, earlier, later].map((list) => new Map(list.map((item) => [keyOf(item), item])));
  return [...new Set([...earlier, ...later].map(keyOf))].flatMap((key) => {
    const [old, a, b] = [was?.get(key), first?.get(key), second?.get(key)];
    const item = isSame(old, a) ? b : isSame(old, b) ? a : (b ?? a);
    return item === undefined ? [] : [item];
  });
}
