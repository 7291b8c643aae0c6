import { readableRealms } from '../../lore/anchors/concerns.js';
import { RealmCode } from '../../lore/anchors/realm-code.js';
import { folderId, isFolderId } from '../../lore/anchors/symbol-ids.js';
import { mayHaveLore } from '../../lore/presence.js';
import type { RealmLore } from '../../lore/realm-lore.js';
import type { Warn } from '../../lore/realms/finder.js';
import { successorFinder } from '../../lore/relations.js';
import type { Services } from '../../tools/services.js';
import type { Code } from '../../tools/tool.js';
import type { LoreRow } from './data.js';

/** The roots' lore that is not archived, with its anchors checked against the code. It creates no database. */
export async function loreRowsOf(services: Services, code: Code, warn: Warn): Promise<LoreRow[]> {
  const { roots } = code.workspace;
  if (!mayHaveLore(services.settings.dataDir, roots)) return [];
  const realms = await readableRealms(await services.lore(), roots, warn);
  return realms.flatMap((realm) => rowsOf(realm, code));
}

/** Maps get shared, so the map of a folder has only the lore that is anchored inside that folder. */
function rowsOf(realm: RealmLore, code: Code): LoreRow[] {
  const realmCode = new RealmCode(code, realm);
  const { paths } = realmCode;
  const successorsOf = successorFinder(realm);
  return realm
    .unarchived()
    .reverse()
    .flatMap((shown) => {
      const { id, type, status, content, why = '' } = shown.lore;
      const anchors = realmCode.placeAll(shown).flatMap(({ symbol, state }, i) => {
        const stored = shown.lore.anchors[i]?.symbol ?? '';
        const inRoots = paths.anchorToWorkspace(stored);
        return inRoots === undefined ? [] : { symbol: isFolderId(stored) ? folderId(inRoots) : symbol, state };
      });
      if (!anchors.length && paths.toWorkspace('') === undefined) return [];
      return { type, status, content, why, isSuperseded: successorsOf(id).length > 0, anchors };
    });
}
