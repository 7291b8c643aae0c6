// Which declarations, imports and exports of a file say something else after an edit. Moving down the file is no change,
// and neither is an edit to a body that no type is taken from.
import { groupBy } from '../../base/collections.js';
import type { FileFacts } from '../../facts/file-facts.js';
import type { Declaration, Import, Local } from '../../facts/model.js';

/** Whether resolving another file may depend on it. `parent` and `primary` are indexes, and are compared as such. */
const MATTERS: Readonly<Record<keyof Declaration, boolean>> = {
  ...{ kind: true, name: true, flags: true, parent: true, primary: true, signature: true, generics: true },
  ...{ parameters: true, type: true, typeText: true, value: true, supers: true, owner: true, context: true },
  ...{ decorators: true, index: false, outerStart: false, start: false, nameAt: false, end: false, summary: false },
  ...{ docStart: false, docEnd: false, signatureHash: false, bodyHash: false },
};
const DECLARATION_FIELDS = Object.entries(MATTERS).flatMap(([field, matters]) => (matters ? field : []));
const POSITIONS = new Set(['at', 'nameAt', 'localAt', 'statementAt', 'valueAt']);
/** The numbers that are the index of a declaration, beside the `index` of such an expression. */
const DECLARATION_INDEXES = new Set(['scope', 'standsIn', 'declaration', 'parent', 'primary']);

export interface ChangedParts {
  /** Of each version: those that were added, removed or changed, and all that lie in them or refer to them. */
  declarations: [older: Declaration[], newer: Declaration[]];
  /** The local names whose imports differ. */
  imports: string[];
  /** Whether the whole lists differ, if only in their order. */
  hasOtherImports: boolean;
  hasOtherExports: boolean;
}

/** An object of the older facts with its counterpart. It has changed if any pair that it holds has. */
interface Pair {
  older: object;
  newer: object;
  isChanged: boolean;
  holders: Pair[];
}

export function changedParts(older: FileFacts, newer: FileFacts): ChangedParts {
  const comparison = new Comparison(older, newer);
  const [olderImports, newerImports] = [byLocal(older.imports), byLocal(newer.imports)];
  const locals = [...new Set([...olderImports.keys(), ...newerImports.keys()])];
  const imports = locals.map((local) => comparison.pair(olderImports.get(local) ?? [], newerImports.get(local) ?? []));
  const lists = (['imports', 'exports'] as const).map((list) => comparison.pair(older[list], newer[list]));
  const same = comparison.finish();
  return {
    declarations: [
      older.declarations.filter((each) => !same.has(each)),
      newer.declarations.filter((each) => !same.has(each)),
    ],
    imports: locals.filter((_, i) => imports[i]?.isChanged),
    hasOtherImports: lists[0]?.isChanged ?? true,
    hasOtherExports: lists[1]?.isChanged ?? true,
  };
}

/** The answer that needs no comparison. */
export const allParts = (older: FileFacts | undefined, newer: FileFacts | undefined): ChangedParts => ({
  declarations: [[...(older?.declarations ?? [])], [...(newer?.declarations ?? [])]],
  imports: [older, newer].flatMap((facts) => facts?.imports.map(({ local }) => local) ?? []),
  hasOtherImports: true,
  hasOtherExports: true,
});

const byLocal = (imports: readonly Import[]) => groupBy(imports, ({ local }) => local);

/** Expressions share their parts, and may be very deep or lead in a circle, so pairs are compared from a list. */
class Comparison {
  private readonly pairs = new Map<object, Map<object, Pair>>();
  private readonly waiting: Pair[] = [];
  private readonly changed: Pair[] = [];
  private readonly locals: [Local[], Local[]];
  /** By the older declaration's index. */
  private readonly declarations: (Pair | undefined)[] = [];

  constructor(
    older: FileFacts,
    private readonly newer: FileFacts,
  ) {
    this.locals = [older.locals, newer.locals];
    const matched = counterparts(older.declarations, newer.declarations);
    for (const [each, other] of matched) this.declarations[each.index] = this.pair(each, other);
    // The order decides which definition wins, and which field a value goes to.
    const inOrder = matched.map(([, other]) => other).sort((a, b) => a.index - b.index);
    const isMoved = ([, other]: [Declaration, Declaration], place: number) => other !== inOrder[place];
    const [first, last] = [matched.findIndex(isMoved), matched.findLastIndex(isMoved)];
    for (const [each, other] of first < 0 ? [] : matched.slice(first, last + 1))
      this.changed.push(this.pair(each, other));
  }

  pair(older: object, newer: object): Pair {
    let byNewer = this.pairs.get(older);
    if (!byNewer) this.pairs.set(older, (byNewer = new Map<object, Pair>()));
    let pair = byNewer.get(newer);
    if (!pair) {
      byNewer.set(newer, (pair = { older, newer, isChanged: false, holders: [] }));
      this.waiting.push(pair);
    }
    return pair;
  }

  /** Settles every pair, and gives the declarations of both versions that have not changed. */
  finish(): Set<object> {
    const declarations = new Set(this.declarations);
    for (let pair; (pair = this.waiting.pop());) {
      const { older, newer } = pair;
      const fields = declarations.has(pair) ? DECLARATION_FIELDS : Object.keys(older);
      const isAlike = declarations.has(pair) || fields.length === Object.keys(newer).length;
      const holder = pair;
      if (!isAlike || !fields.every((field) => this.isSame(holder, field))) this.changed.push(pair);
    }
    for (let pair; (pair = this.changed.pop());) {
      if (!pair.isChanged) for (const holder of pair.holders) this.changed.push(holder);
      pair.isChanged = true;
    }
    return new Set(this.declarations.flatMap((pair) => (pair && !pair.isChanged ? [pair.older, pair.newer] : [])));
  }

  /** Whether a field is the same as far as can be told without looking into it. */
  private isSame(holder: Pair, field: string): boolean {
    let older: unknown = Reflect.get(holder.older, field);
    let newer: unknown = Reflect.get(holder.newer, field);
    if (typeof older === 'number' && typeof newer === 'number') {
      const kind: unknown = field === 'index' && Reflect.get(holder.older, 'kind');
      if (kind === 'declaration' || DECLARATION_INDEXES.has(field)) return this.isSameDeclaration(holder, older, newer);
      if (kind !== 'local') return older === newer || POSITIONS.has(field);
      [older, newer] = [this.locals[0][older], this.locals[1][newer]];
    }
    if (typeof older !== 'object' || typeof newer !== 'object' || !older || !newer) return older === newer;
    this.pair(older, newer).holders.push(holder);
    return true;
  }

  private isSameDeclaration(holder: Pair, older: number, newer: number): boolean {
    const pair = this.declarations[older];
    pair?.holders.push(holder);
    return older < 0 ? newer === older : pair !== undefined && pair.newer === this.newer.declarations[newer];
  }
}

/** Declarations are the same one if their parents are, and they have the same place among those of their kind and name. */
function counterparts(older: readonly Declaration[], newer: readonly Declaration[]): [Declaration, Declaration][] {
  const keyOf = ({ kind, name }: Declaration, parent: number | undefined) => `${parent} ${kind} ${name}`;
  const unmatched = groupBy(newer.toReversed(), (each) => keyOf(each, each.parent));
  const matched = new Map<number, Declaration>();
  return older.flatMap((each): [Declaration, Declaration][] => {
    const other = unmatched.get(keyOf(each, each.parent < 0 ? each.parent : matched.get(each.parent)?.index))?.pop();
    if (other) matched.set(each.index, other);
    return other ? [[each, other]] : [];
  });
}
