import { folderOf, foldersUpFrom, isInside } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import type { CodeNode } from '../../graph/nodes.js';
import type { Workspace } from '../../workspace/workspace-api.js';
import { NOT_SHARED, type Anchor, type AnchorState } from '../model.js';
import type { RealmLore, ShownLore } from '../realm-lore.js';
import type { Sighting } from '../storage/lores.js';
import { locate, lookalikesOf, mayBeIn } from './locate.js';
import { Passage, passageOf, type ResolvedView } from './passage.js';
import { digestOf, folderState, isDigest, textFileState, type PathTarget } from './path-anchors.js';
import { RealmPaths } from './realm-paths.js';
import { folderId, folderIn, idsAround, isFolderId, lastName, plainId, plainName, splitId } from './symbol-ids.js';

const MAX_LOOKALIKES = 200;
/** A distance greater than that of any symbol or file around the code. */
const FOLDER_DISTANCE = 100;

export type WorkspaceCode = ResolvedView & { workspace: Workspace };

export interface PlacedAnchor {
  /** Where the code is now, or else where it was. */
  symbol: string;
  state: AnchorState;
  /** Where it was, if it has moved or been renamed since the anchor was confirmed. */
  previous_symbol?: string | undefined;
}

export interface Concern {
  shown: ShownLore;
  anchor: PlacedAnchor;
  /** 0 for the code asked about, 1 and more for what lies around it, and -1 for what lies inside it. */
  distance: number;
}

/** For an anchor that no code here can be checked against. */
export const unchecked = ({ symbol }: Anchor): PlacedAnchor => ({
  symbol: isFolderId(symbol) ? folderIn(symbol) || '.' : symbol,
  state: 'unknown',
});

/** One realm's anchors against the code of one view. It writes nothing but hints, so a question may use it. */
export class RealmCode {
  readonly paths: RealmPaths;
  /** The anchors that turned up in a new place. */
  private readonly sightings: (Sighting & { loreId: string })[] = [];

  constructor(
    private readonly code: WorkspaceCode,
    private readonly realm: RealmLore,
  ) {
    // If the realm's checkout is gone, the code at its path may be another project's.
    const roots = realm.checkout ? code.workspace.roots : [];
    this.paths = new RealmPaths(roots, realm.checkout?.home.top ?? realm.realm.path);
  }

  anchorTo(target: CodeNode): Anchor {
    const passage = passageOf(this.code, target);
    const symbol = this.inRealm(passage.id);
    const lookalikes = lookalikesOf(this.code, passage).flatMap((id) => this.paths.toRealm(id) ?? []);
    return { symbol, text: passage.text, lookalikes: lookalikes.slice(0, MAX_LOOKALIKES) };
  }

  anchorToPath({ isFolder, path }: PathTarget): Anchor {
    const symbol = this.inRealm(path);
    if (isFolder) return { symbol: folderId(symbol), text: '', lookalikes: [] };
    const text = digestOf(this.code.workspace, path);
    if (!text) throw new Refusal(`${path} cannot be read, or is too large to follow. Anchor the lore to its folder.`);
    return { symbol, text, lookalikes: [] };
  }

  placeAll(shown: ShownLore): PlacedAnchor[] {
    return shown.lore.anchors.map((anchor) => this.place(shown, anchor));
  }

  /** The anchors at or around any of these symbols and files, or inside the `opened`. They need not exist any more. */
  concerning(lores: readonly ShownLore[], ids: readonly string[], opened: readonly string[]): Concern[] {
    const [asked, outers] = [new Set(ids), new Set(opened)];
    const distances = new Map<string, number>();
    for (const id of asked)
      idsAround(id).forEach((outer, i) => distances.set(outer, Math.min(i, distances.get(outer) ?? i)));
    const distanceOf = (id: string) =>
      distances.get(id) ?? (idsAround(id).some((outer) => outers.has(outer)) ? -1 : undefined);
    const files = new Set(ids.map((id) => splitId(id).path));
    const folders = this.foldersAround(files);
    const names = new Set([...distances.keys()].map((id) => lastName(splitId(id).name)).filter(Boolean));
    for (const id of outers) for (const { name } of this.code.resolver.file(id)?.listed ?? []) names.add(name);
    const concernOf = (shown: ShownLore, stored: Anchor): Concern | [] => {
      if (isFolderId(stored.symbol)) {
        const distance = folders.get(folderIn(stored.symbol));
        return distance === undefined ? [] : { shown, anchor: this.place(shown, stored), distance };
      }
      const id = this.paths.toWorkspace(stored.symbol);
      if (!id) return [];
      const { path, name } = splitId(id);
      const isNear =
        files.has(path) || names.has(lastName(name)) || files.has(splitId(this.seenAs(shown, stored) ?? '').path);
      if (!isNear && (this.code.view.has(path) || !isCode(stored))) return [];
      const old = new Passage(id, stored.text);
      if (!isNear && ![...files].some((file) => mayBeIn(this.code, old, file))) return [];
      const anchor = this.place(shown, stored);
      const distance = distanceOf(anchor.symbol) ?? (asked.has(id) ? 0 : undefined);
      return distance === undefined ? [] : { shown, anchor, distance };
    };
    return lores.flatMap((shown) => shown.lore.anchors.flatMap((stored) => concernOf(shown, stored)));
  }

  /** Whether an anchor is now at a text file or a folder, or inside that. */
  isAnchoredUnder(shown: ShownLore, path: string): boolean {
    return shown.lore.anchors
      .filter(({ symbol }) => this.paths.anchorToWorkspace(symbol) !== undefined)
      .some((anchor) => isInside(splitId(this.place(shown, anchor).symbol).path, path));
  }

  /** Whether an anchor was made on a symbol, file or folder of this name, for code that is gone. */
  isAnchoredByName(shown: ShownLore, text: string): boolean {
    return shown.lore.anchors
      .flatMap((anchor) =>
        [this.paths.toWorkspace(anchor.symbol) ?? anchor.symbol, this.seenAs(shown, anchor) ?? []].flat(),
      )
      .some(
        (id) =>
          idsAround(id).includes(text) ||
          `${splitId(id).path}/`.startsWith(folderId(folderIn(text))) ||
          `.${plainName(splitId(id).name)}`.endsWith(`.${text}`),
      );
  }

  /** Notes where anchors have gone, so that an edit after a rename does not lose them. It is only a hint. */
  saveSightings(): void {
    const { id: realmId, store } = this.realm;
    if (!this.sightings.length) return;
    store.database.writeIfPossible(() => {
      for (const { loreId, ...sighting } of this.sightings) {
        const { edit, shared, sightings = [] } = store.lores.find(realmId, loreId) ?? {};
        const others = sightings.filter(({ symbol }) => symbol !== sighting.symbol);
        if (edit || shared) store.lores.change(realmId, loreId, { sightings: [...others, sighting] });
      }
    });
  }

  private inRealm(id: string): string {
    const symbol = this.paths.toRealm(id);
    if (symbol !== undefined) return symbol;
    throw new Refusal(`${id} is outside the realm ${this.realm.realm.path}. Anchor a lore to its own realm's code.`);
  }

  /** The realm's folders that hold these files, each with its distance. */
  private foldersAround(files: Iterable<string>): Map<string, number> {
    const distances = new Map<string, number>();
    for (const path of [...files].flatMap((file) => this.paths.toRealm(file) ?? []))
      for (const [i, folder] of foldersUpFrom(folderOf(path)).entries())
        distances.set(folder, Math.min(FOLDER_DISTANCE + i, distances.get(folder) ?? Infinity));
    return distances;
  }

  private seenAs({ stored }: ShownLore, { symbol }: Anchor): string | undefined {
    const seen = stored.sightings?.find((each) => each.symbol === symbol)?.seen_as;
    return seen && this.paths.toWorkspace(seen);
  }

  private place(shown: ShownLore, anchor: Anchor): PlacedAnchor {
    if (isFolderId(anchor.symbol)) return this.placeFolder(anchor);
    const id = this.paths.toWorkspace(anchor.symbol);
    if (!id) return unchecked(anchor);
    if (isDigest(anchor.text)) return { symbol: id, state: textFileState(this.code.workspace, id, anchor.text) };
    return isCode(anchor)
      ? this.placeCode(shown, anchor, new Passage(id, anchor.text))
      : { symbol: id, state: 'unknown' };
  }

  private placeFolder(anchor: Anchor): PlacedAnchor {
    const folder = folderIn(anchor.symbol);
    const path = this.paths.toWorkspace(folder);
    if (path !== undefined) return { symbol: path || '.', state: folderState(this.code.workspace, path) };
    return { ...unchecked(anchor), state: this.paths.holdsRoot(folder) ? 'current' : 'unknown' };
  }

  private placeCode(shown: ShownLore, anchor: Anchor, old: Passage): PlacedAnchor {
    const { symbol, lookalikes } = anchor;
    if (!this.code.view.has(old.path) && ['skipped', 'ignored'].includes(this.code.workspace.locate(old.path).kind))
      return { symbol: old.id, state: 'unknown' };
    const seenAs = this.seenAs(shown, anchor);
    const found = locate(this.code, old, {
      seenAs,
      hadSiblings: lookalikes.some((other) => plainId(other) === plainId(symbol)),
      isExcluded: (other) => {
        const inRealm = this.paths.toRealm(other);
        return inRealm === undefined || lookalikes.includes(inRealm);
      },
    });
    if (!found) return { symbol: old.id, state: 'missing' };
    const state = found.isSame ? 'current' : 'changed';
    if (found.id === old.id) return { symbol: old.id, state };
    const seen_as = this.paths.toRealm(found.id);
    if (seen_as && found.id !== seenAs) this.sightings.push({ loreId: shown.lore.id, symbol, seen_as });
    return { symbol: found.id, state, previous_symbol: old.id };
  }
}

/** Whether it holds code to compare with. Format 1 stored none for a route. */
const isCode = ({ symbol, text }: Anchor) => text !== NOT_SHARED && !isDigest(text) && !(splitId(symbol).name && !text);
