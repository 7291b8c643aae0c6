// The map's rows as objects that point at each other.
import type { Evidence } from '../../../facts/evidence.js';
import type { EdgeRow, FileRow, HiddenUse, LoreRow, MapData, MapRelation, NodeRow } from '../data.js';

/** A folder or a file. A folder's path ends in `/`, and the root's is ''. */
export interface Place {
  path: string;
  name: string;
  parent: Place | undefined;
  children: Place[];
  /** All the files at or under it. */
  files: FileRow[];
  /** A file's symbols and its own node, by line. */
  items: Item[];
}

/** A symbol, a route, a route's inline function, or the top-level code of a file. */
export interface Item {
  id: string;
  name: string;
  kind: NodeRow[2];
  place: Place;
  line: number;
  signature: string;
  doc: string;
  incoming: Link[];
  outgoing: Link[];
  /** What it is a member of, which may be in another file. */
  owner?: Item;
  members: Item[];
  /** The places that may use it beyond those in `incoming`. */
  omittedUses: number;
  hiddenUse?: HiddenUse;
}

export interface Link {
  from: Item;
  to: Item;
  relation: MapRelation;
  evidence: Evidence;
  /** Where it is first written. */
  place: Place;
  line: number;
  count: number;
}

/** How often the code in one place uses that in another. */
export interface Dependency {
  from: Place;
  to: Place;
  count: number;
}

/** Guesses are not counted as dependencies. Nor is dispatch, which leads from an interface to what depends on it. */
export const isCertain = ({ evidence }: Link): boolean =>
  evidence !== 'name_candidate' && evidence !== 'dispatch' && evidence !== 'runtime_unknown';

export const isFile = ({ path }: Place): boolean => path !== '' && !path.endsWith('/');

export const contains = (outer: Place, inner: Place): boolean =>
  outer === inner || (!isFile(outer) && inner.path.startsWith(outer.path));

/** Whether an item is another one, or a member of it at any depth. */
export const belongsTo = (item: Item, outer: Item): boolean =>
  item === outer || (item.owner !== undefined && belongsTo(item.owner, outer));

/** Passes through the folders that hold nothing but one folder. */
export function firstFork(place: Place): Place {
  const [only, other] = place.children;
  return only && !other && !isFile(only) ? firstFork(only) : place;
}

/** The nearest folder around a place that holds more than that place, or else the root. */
export function forkAround(place: Place): Place {
  const { parent } = place;
  return !parent ? place : parent.children.length > 1 ? parent : forkAround(parent);
}

/** Adds up dependencies after moving their ends, strongest first. Those within one place drop out. */
export function gather(dependencies: readonly Dependency[], endOf: (place: Place) => Place): Dependency[] {
  const sums = new Map<Place, Map<Place, Dependency>>();
  for (const dependency of dependencies) {
    const [from, to] = [endOf(dependency.from), endOf(dependency.to)];
    if (from === to) continue;
    const row = sums.get(from) ?? new Map<Place, Dependency>();
    const sum = row.get(to) ?? { from, to, count: 0 };
    sum.count += dependency.count;
    sums.set(from, row.set(to, sum));
  }
  return [...sums.values()].flatMap((row) => [...row.values()]).sort((a, b) => b.count - a.count);
}

export const betweenFiles = (links: readonly Link[]): Dependency[] =>
  gather(
    links.filter(isCertain).map(({ from, to, count }) => ({ from: from.place, to: to.place, count })),
    (place) => place,
  );

export class Atlas {
  readonly root: Place;
  readonly places = new Map<string, Place>();
  readonly items: Item[];
  readonly itemsById: ReadonlyMap<string, Item>;
  readonly dependencies: Dependency[];

  constructor(readonly data: MapData) {
    this.root = { path: '', name: data.title, parent: undefined, children: [], files: [], items: [] };
    this.places.set('', this.root);
    const files = data.files.map((file) => this.addFile(file));
    this.items = data.nodes.map((row) => itemOf(row, files[row[0]] ?? this.root));
    this.itemsById = new Map(this.items.map((item) => [item.id, item]));
    for (const item of this.items) item.place.items.push(item);
    for (const { items } of files) items.sort((a, b) => a.line - b.line);
    this.addOwners();
    for (const link of this.linksOf(data.edges, files)) {
      link.from.outgoing.push(link);
      link.to.incoming.push(link);
    }
    for (const link of this.linksOf(data.possibleEdges, files)) link.to.incoming.push(link);
    for (const [node, omittedUses] of data.omittedUses) Object.assign(this.items[node] ?? {}, { omittedUses });
    for (const [node, hiddenUse] of data.hiddenUses) Object.assign(this.items[node] ?? {}, { hiddenUse });
    this.dependencies = betweenFiles(this.items.flatMap(({ outgoing }) => outgoing));
  }

  /** What an anchor names, or else the nearest symbol, file or folder around it that the map has. */
  targetOf(anchor: string): Item | Place {
    // A path may hold a `#` too.
    const endsFile = ({ index }: RegExpExecArray) => isFile(this.places.get(anchor.slice(0, index)) ?? this.root);
    const hash = [...anchor.matchAll(/#/g)].find(endsFile)?.index;
    const place = this.placeAround(anchor.slice(0, hash));
    if (hash === undefined) return place;
    for (let id = anchor; id.length > hash; id = id.slice(0, Math.max(hash, id.lastIndexOf('.')))) {
      const item = this.itemsById.get(id);
      // `GET /a.json` is no member of `GET /a`.
      if (item && (id === anchor || item.kind !== 'route')) return item;
    }
    return place;
  }

  /** A target's own lore, and then that on its members or on anything in it. The root has only its own. */
  loreOn(target: Item | Place): LoreRow[] {
    const isInside = (anchored: Item | Place) => {
      if ('id' in target) return 'id' in anchored && belongsTo(anchored, target);
      return target !== this.root && contains(target, 'id' in anchored ? anchored.place : anchored);
    };
    const loreWhere = (concerns: (anchored: Item | Place) => boolean) =>
      this.data.lore.filter(({ anchors }) => anchors.some(({ symbol }) => concerns(this.targetOf(symbol))));
    return [...new Set([...loreWhere((anchored) => anchored === target), ...loreWhere(isInside)])];
  }

  private placeAround(path: string): Place {
    return this.places.get(path) ?? this.placeAround(path.replace(/[^/]*\/?$/, ''));
  }

  private addOwners(): void {
    for (const [index, [, , , , , , ownerIndex]] of this.data.nodes.entries()) {
      const [item, owner] = [this.items[index], this.items[ownerIndex]];
      if (!item || !owner || belongsTo(owner, item)) continue;
      item.owner = owner;
      owner.members.push(item);
    }
  }

  private linksOf(rows: readonly EdgeRow[], files: readonly Place[]): Link[] {
    return rows.flatMap(([start, end, relation, evidence, file, line, count]) => {
      const [from, to, place] = [this.items[start], this.items[end], files[file]];
      return from && to && place ? [{ from, to, relation, evidence, place, line, count }] : [];
    });
  }

  private addFile(file: FileRow): Place {
    let place = this.root;
    place.files.push(file);
    for (const name of file.path.split(/(?<=\/)/)) {
      const path = place.path + name;
      let child = this.places.get(path);
      if (!child) {
        child = { path, name: name.replace(/\/$/, ''), parent: place, children: [], files: [], items: [] };
        this.places.set(path, child);
        place.children.push(child);
      }
      child.files.push(file);
      place = child;
    }
    return place;
  }
}

function itemOf([, name, kind, line, signature, doc]: NodeRow, place: Place): Item {
  const id = kind === 'file' ? place.path : `${place.path}#${name}`;
  return {
    id,
    name: name || place.name,
    kind,
    place,
    line,
    signature,
    doc,
    incoming: [],
    outgoing: [],
    members: [],
    omittedUses: 0,
  };
}
