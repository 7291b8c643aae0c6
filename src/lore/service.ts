import { memoised } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { Anchoring, type CodeAccess } from './anchors/anchoring.js';
import type { PlacedAnchor } from './anchors/realm-code.js';
import { splitId } from './anchors/symbol-ids.js';
import { createLore, deleteLore, statusToRestore, updateLore, type LoreChanges, type NewLore } from './editing.js';
import type { KnowledgeBase } from './knowledge-base.js';
import type {
  AnchorState,
  Lore,
  LoreStatus,
  LoreType,
  OtherVersion,
  Relation,
  RelationKey,
  SearchMode,
} from './model.js';
import { oldestFirst, type RealmLore, type ShownLore } from './realm-lore.js';
import { RealmFinder, type Roots, type Warn } from './realms/finder.js';
import { provinceOf } from './realms/provinces.js';
import {
  relate,
  relationsOf,
  relationsTouching,
  successorFinder,
  unrelate,
  type Direction,
  type NewRelation,
} from './relations.js';
import { Search, type Found } from './search/search.js';
import type { EmbedOptions } from './search/vectors.js';
import { withoutRelations } from './sync/record.js';

export interface Caller extends CodeAccess, EmbedOptions {
  roots: Roots;
  warn: Warn;
}

export interface LoreFilter {
  realm_path?: string | undefined;
  type?: LoreType | undefined;
  /** By default, all but `archived`. */
  status?: LoreStatus | undefined;
  province?: string | undefined;
  symbol?: string | undefined;
  state?: AnchorState | undefined;
}

/** A lore as answers show it. */
export interface LoreView extends Omit<Lore, 'anchors'> {
  realm: string;
  anchors: PlacedAnchor[];
  /** It counts as archived because this checkout has no file for it. */
  not_in_checkout: true | undefined;
  superseded_by: string[] | undefined;
  score: number | undefined;
  other_versions?: OtherVersion[] | undefined;
}

/** The knowledge base as one call sees it: with the caller's roots, and anchors checked against their code. */
export class LoreService {
  private readonly anchoring: Anchoring;
  private readonly search: Search;

  private constructor(
    base: KnowledgeBase,
    readonly realms: RealmFinder,
    private readonly caller: Caller,
  ) {
    this.anchoring = new Anchoring(caller, realms);
    this.search = new Search(base.vectors, realms.store, caller);
  }

  static async open(base: KnowledgeBase, caller: Caller): Promise<LoreService> {
    return new LoreService(base, new RealmFinder(base, await base.store(), caller.roots, caller.warn), caller);
  }

  async create(fields: NewLore, realmPath: string | undefined, symbols: readonly string[] = []): Promise<LoreView> {
    const realm = await this.realms.toWrite(realmPath || (symbols[0] && (await this.anchoring.rootOf(symbols[0]))));
    const anchors = await this.anchoring.anchorsTo(symbols, realm);
    const provinces =
      fields.provinces ??
      anchors.flatMap(({ symbol }) => provinceOf(realm.realm.provinces, splitId(symbol).path) ?? []);
    const id = await this.write(() => createLore(realm, { ...fields, provinces, anchors }));
    return this.viewOf(this.current(realm, id));
  }

  async update(id: string, changes: LoreChanges, symbols?: readonly string[]): Promise<LoreView> {
    const realm = await this.realmToChange(id);
    const anchors = symbols && (await this.anchoring.anchorsTo(symbols, realm));
    await this.write(() => updateLore(this.current(realm, id), { ...changes, anchors }));
    return this.viewOf(this.current(realm, id));
  }

  async restore(id: string): Promise<LoreView> {
    const shown = await this.lore(id);
    const isInPlace = shown.lore.status !== 'archived' && (shown.file || !shown.base);
    return isInPlace ? this.viewOf(shown) : this.update(id, { status: statusToRestore(shown) });
  }

  /** Tells whether its text has left the database's file too. */
  async delete(id: string): Promise<boolean> {
    const realm = await this.realmToChange(id);
    await this.write(() => deleteLore(this.current(realm, id)));
    return realm.store.database.eraseDeleted();
  }

  async get(id: string): Promise<LoreView> {
    const shown = await this.lore(id);
    const others = shown.realm.otherVersionsOf(shown);
    return { ...(await this.viewOf(shown)), other_versions: others.length ? others : undefined };
  }

  /** Newest first. */
  async list({ realm_path, type, status, province, symbol, state }: LoreFilter): Promise<ShownLore[]> {
    const realms = await this.realms.toRead(realm_path);
    const isWanted = ({ lore }: ShownLore) =>
      (status ? lore.status === status : lore.status !== 'archived') &&
      (!type || lore.type === type) &&
      (!province || lore.provinces.some((each) => each.toLowerCase() === province.toLowerCase()));
    const lists = realms.map((realm) => realm.all().filter(isWanted));
    let lores = (lists.length > 1 ? lists.flat().sort(oldestFirst) : (lists[0] ?? [])).reverse();
    if (symbol !== undefined) lores = await this.anchoring.anchoredIn(symbol, lores);
    if (!state) return lores;
    const placed = await this.anchoring.place(lores);
    return lores.filter((shown) => placed.get(shown)?.some((anchor) => anchor.state === state));
  }

  async find(query: string, mode: SearchMode, filter: LoreFilter, threshold?: number): Promise<Found<ShownLore>> {
    return this.search.find(query, mode, await this.list(filter), threshold);
  }

  async similar(id: string, threshold: number): Promise<Found<ShownLore>> {
    const shown = await this.lore(id);
    return this.search.similar(shown, shown.realm.unarchived(), threshold);
  }

  /** A realm's lore: all of it as it is stored, and what is not archived with its anchors checked. */
  async contentsOf(realmPath: string | undefined) {
    const realm = await this.realms.oneToRead(realmPath);
    const relations = relationsTouching(realm).filter((each) => !each.isInside || realm.find(each.to_lore_id)).length;
    const all = realm.all().map(({ lore }) => lore);
    return { realm: realm.realm, all, lores: await this.views(realm.unarchived()), relations };
  }

  async relate(relation: NewRelation): Promise<Relation> {
    const realm = await this.realmToChange(relation.from_lore_id);
    const target = realm.find(relation.to_lore_id) ?? (await this.lore(relation.to_lore_id));
    return this.write(() => {
      this.current(target.realm, relation.to_lore_id);
      return relate(this.current(realm, relation.from_lore_id), relation);
    });
  }

  async unrelate(key: RelationKey): Promise<void> {
    const { from_lore_id, to_lore_id, type } = key;
    const realm = await this.realmToChange(from_lore_id);
    if (await this.write(() => unrelate(this.current(realm, from_lore_id), key))) return;
    throw new Refusal(
      `Relation not found: "${from_lore_id}" has no ${type} relation to "${to_lore_id}". list_relations shows those that it has.`,
    );
  }

  async relationsOf(id: string, direction: Direction): Promise<Relation[]> {
    return relationsOf(await this.lore(id), direction);
  }

  async views(lores: readonly ShownLore[], scores?: ReadonlyMap<ShownLore, number>): Promise<LoreView[]> {
    const placed = await this.anchoring.place(lores);
    const successorFinderOf = memoised(successorFinder);
    return lores.map((shown) => {
      const successors = successorFinderOf(shown.realm)(shown.lore.id);
      return {
        ...withoutRelations(shown.lore),
        realm: shown.realm.realm.name,
        anchors: placed.get(shown) ?? [],
        not_in_checkout: shown.isAbsent || undefined,
        superseded_by: successors.length ? successors : undefined,
        score: scores && Math.round(1000 * (scores.get(shown) ?? 0)) / 1000,
      };
    });
  }

  private async viewOf(shown: ShownLore): Promise<LoreView> {
    const [view] = await this.views([shown]);
    return view ?? refuseUnknown(shown.lore.id);
  }

  private async lore(id: string): Promise<ShownLore> {
    return (await this.realms.findLore(id)) ?? refuseUnknown(id);
  }

  private async realmToChange(loreId: string): Promise<RealmLore> {
    const { realm } = await this.lore(loreId);
    return realm.checkout ? this.realms.register(realm.checkout.home) : realm;
  }

  private current(realm: RealmLore, id: string): ShownLore {
    return realm.reread().find(id) ?? refuseUnknown(id);
  }

  private write<T>(work: () => T): Promise<T> {
    return this.realms.store.database.write(work, this.caller.signal);
  }
}

function refuseUnknown(id: string): never {
  throw new Refusal(`Lore not found: no lore has the id "${id}". search_lores gives the ids.`);
}
