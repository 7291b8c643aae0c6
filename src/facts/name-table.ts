// Writes the table by which a file's sites are found by name.
import type { HeapWriter } from './heap-writer.js';
import { codesOf } from './layout.js';
import { Flag, ImportFlag, SITE_KINDS, type ExtractedFacts, type TypeRef } from './model.js';
import { GLOBAL_IMPORT_MARK, ROLE_MASK, Role, nameKey } from './names.js';

const siteCode = codesOf(SITE_KINDS);

interface Entry {
  name: string;
  /** Signed, so that it stays a small integer. */
  key: number;
  /** For each site, its place and kind in one number, then its expression. */
  sites: number[];
}

export interface NameTable {
  /** Sorted, with the roles in their low bits. */
  keys: Uint32Array;
  /** For each key, where the sites of its names start. */
  siteOffsets: Uint32Array;
}

/** Gathers the names that a file uses, and writes the sites of each together. */
export function writeNameTable(heap: HeapWriter, facts: ExtractedFacts): NameTable {
  const entries = new Map<string, Entry>();
  const entryFor = (name: string): Entry => {
    let entry = entries.get(name);
    if (!entry) entries.set(name, (entry = { name, key: nameKey(name) | 0, sites: [] }));
    return entry;
  };
  for (const site of facts.sites)
    entryFor(site.name).sites.push(site.at * SITE_KINDS.length + siteCode(site.kind), heap.expr(site.expr));
  noteRoles(facts, (name, role) => {
    if (name !== '') entryFor(name).key |= role;
  });
  return writeEntries(heap, [...entries.values()]);
}

function noteRoles(
  { declarations, imports, exports }: ExtractedFacts,
  note: (name: string, role: number) => void,
): void {
  for (const { name, kind, flags, supers, owner, type } of declarations) {
    if (kind === 'namespace') for (const part of name.split('.')) note(part, Role.Declares);
    else note(name, Role.Declares);
    for (const base of supers) note(headOf(base), Role.Extends);
    if (owner) note(headOf(owner), Role.Extends);
    if (kind === 'impl' || kind === 'type' || flags & Flag.Embedded) note(headOf(type), Role.Extends);
  }
  let previous = '';
  for (const { module, name, local, flags } of imports) {
    note(name, Role.Imports);
    note(local, Role.Imports);
    if (module !== previous)
      for (const part of (previous = module).split(/[^\w$\u0080-\uffff]+/)) note(part, Role.Imports);
    if (flags & ImportFlag.Global) note(GLOBAL_IMPORT_MARK, Role.Declares);
  }
  for (const { name, value } of exports) {
    note(name, Role.Imports);
    if ('name' in value) note(value.name, Role.Imports);
  }
}

function headOf(type: TypeRef | undefined): string {
  if (type?.kind === 'named') return type.path.at(-1) ?? '';
  if (type?.kind === 'intersection') return headOf(type.items[0]);
  return type?.kind === 'typeof' && 'name' in type.expr ? type.expr.name : '';
}

function writeEntries(heap: HeapWriter, entries: Entry[]): NameTable {
  // A key and its entry's place fit one double, and typed arrays sort without calling back.
  const order = new Float64Array(entries.length);
  entries.forEach(({ key }, place) => (order[place] = ((key & ~ROLE_MASK) >>> 3) * entries.length + place));
  order.sort();
  const keys = new Uint32Array(entries.length);
  const siteOffsets = new Uint32Array(entries.length);
  let last = -1;
  for (const code of order) {
    const entry = entries[code % entries.length];
    if (!entry) continue;
    if (last < 0 || ((keys[last] ?? 0) ^ entry.key) & ~ROLE_MASK) last++;
    keys[last] = (keys[last] ?? 0) | entry.key;
    if (entry.sites.length > 0) siteOffsets[last] = writeSites(heap, entry, siteOffsets[last] ?? 0);
  }
  return { keys: keys.subarray(0, last + 1), siteOffsets: siteOffsets.subarray(0, last + 1) };
}

/** `sameKey` is where the sites of another name with this key are. */
function writeSites(heap: HeapWriter, { name, sites }: Entry, sameKey: number): number {
  const { out } = heap;
  const nameOffset = heap.string(name);
  const offset = out.length;
  out.number(sameKey);
  out.number(nameOffset);
  out.number(sites.length >> 1);
  for (let i = 0; i < sites.length; i++) out.signed((sites[i] ?? 0) - (i < 2 ? 0 : (sites[i - 2] ?? 0)));
  return offset;
}
