// The questions that the lore tools put to the code: what to anchor to, and where anchors are now.
import { groupBy } from '../../base/collections.js';
import { isInside } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { symbolsNamed } from '../../graph/names/symbol-lookup.js';
import { idOf, type CodeNode } from '../../graph/nodes.js';
import { arrangeRoots } from '../../workspace/disk/roots.js';
import type { Anchor } from '../model.js';
import type { RealmLore, ShownLore } from '../realm-lore.js';
import type { RealmFinder } from '../realms/finder.js';
import { pathTargetFor, type PathTarget } from './path-anchors.js';
import { RealmCode, unchecked, type PlacedAnchor, type WorkspaceCode } from './realm-code.js';
import { isFolderId, splitId } from './symbol-ids.js';

export interface CodeAccess {
  /** Lore can be used without a root, by id or with `realm_path`. */
  hasRoots: boolean;
  /** Runs a question on the workspace as it is now. It may be run several times. */
  ask<T>(question: (code: WorkspaceCode) => T | Promise<T>): Promise<T>;
  /** The one symbol or source file that an argument names, or else a `Refusal`. */
  targetFor(code: WorkspaceCode, text: string): Promise<CodeNode>;
}

export class Anchoring {
  constructor(
    private readonly access: CodeAccess,
    private readonly realms: RealmFinder,
  ) {}

  /** With several roots, the one that holds a symbol. */
  rootOf(symbol: string): Promise<string | undefined> {
    return this.access.ask(async (code) => {
      const path = pathOf(await this.targetFor(code, symbol));
      return arrangeRoots(code.workspace.roots).find((root) => root.path && isInside(path, root.path))?.absolute;
    });
  }

  async anchorsTo(symbols: readonly string[], realm: RealmLore): Promise<Anchor[]> {
    if (!symbols.length) return [];
    // Two roots may be worktrees of the one realm.
    const checkouts = [realm, ...(await this.realms.ofRoots(false)).filter(({ id }) => id === realm.id)];
    return this.access.ask(async (code) => {
      const anchors = new Map<string, Anchor>();
      const codes = checkouts.map((each) => new RealmCode(code, each));
      for (const symbol of symbols) {
        const target = await this.targetFor(code, symbol);
        const holder =
          codes.find(({ paths }) => paths.toRealm(pathOf(target)) !== undefined) ?? new RealmCode(code, realm);
        const anchor = isPathTarget(target) ? holder.anchorToPath(target) : holder.anchorTo(target);
        anchors.set(anchor.symbol, anchor);
      }
      return [...anchors.values()];
    });
  }

  /** The anchors of those that have any. */
  async place(lores: readonly ShownLore[]): Promise<Map<ShownLore, PlacedAnchor[]>> {
    const anchored = lores.filter(({ lore }) => lore.anchors.length);
    if (!anchored.length || !this.access.hasRoots)
      return new Map(anchored.map((shown) => [shown, shown.lore.anchors.map(unchecked)]));
    return this.ask((_, codeOf) => new Map(anchored.map((shown) => [shown, codeOf(shown.realm).placeAll(shown)])));
  }

  /** Those of the lores that are anchored at or inside a symbol, a file or a folder. */
  anchoredIn(symbol: string, lores: readonly ShownLore[]): Promise<ShownLore[]> {
    return this.ask(async (code, codeOf) => {
      try {
        const target = await this.targetFor(code, symbol);
        if (isPathTarget(target))
          return lores.filter((shown) => codeOf(shown.realm).isAnchoredUnder(shown, target.path));
        const ids = [idOf(target)];
        const byRealm = groupBy(lores, ({ realm }) => realm);
        const concerns = [...byRealm].flatMap(([realm, own]) => codeOf(realm).concerning(own, ids, ids));
        const found = new Set(concerns.filter(({ distance }) => distance <= 0).map(({ shown }) => shown));
        return lores.filter((shown) => found.has(shown));
      } catch (error) {
        // Lore about code that is gone must still be found, to be retracted.
        if (!(error instanceof Refusal) || (!isFolderId(symbol) && symbolsNamed(code, symbol).length > 1)) throw error;
        const found = lores.filter((shown) => codeOf(shown.realm).isAnchoredByName(shown, symbol));
        if (!found.length) throw error;
        return found;
      }
    });
  }

  private async targetFor(code: WorkspaceCode, text: string): Promise<CodeNode | PathTarget> {
    return pathTargetFor(code, text) ?? this.access.targetFor(code, text);
  }

  private async ask<T>(
    question: (code: WorkspaceCode, codeOf: (realm: RealmLore) => RealmCode) => T | Promise<T>,
  ): Promise<T> {
    const { answer, used } = await this.access.ask(async (code) => {
      const used = new Map<RealmLore, RealmCode>();
      const answer = await question(code, (realm) => {
        const realmCode = used.get(realm) ?? new RealmCode(code, realm);
        used.set(realm, realmCode);
        return realmCode;
      });
      return { answer, used };
    });
    for (const realmCode of used.values()) realmCode.saveSightings();
    return answer;
  }
}

const isPathTarget = (target: CodeNode | PathTarget): target is PathTarget => 'isFolder' in target;

const pathOf = (target: CodeNode | PathTarget) => (isPathTarget(target) ? target.path : splitId(idOf(target)).path);
