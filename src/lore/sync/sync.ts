// Writes this machine's unsynced edits and deletions into a checkout's `.lore/`. Reading `.lore/` needs no sync.
import { Refusal } from '../../base/refusal.js';
import { LORE_FOLDER } from '../../workspace/data-folder.js';
import { GitFailure } from '../../workspace/git.js';
import type { Anchor } from '../model.js';
import type { RealmLore, ShownLore } from '../realm-lore.js';
import { branchOf } from '../realms/home.js';
import { fileTextOf } from './file-format.js';
import { isSame, versionAfter } from './record.js';
import { ShareableCode } from './shareable.js';

export interface SyncResult {
  folder: string;
  files_written: number;
  files_removed: number;
  /** The lores that now hold two texts. */
  conflicts: string[];
  /** How many count as archived here, because the checkout has no file for them. */
  not_in_checkout: number;
  /** The lores that were edited on another branch and have no file on this one. */
  waiting: string[];
}

export async function syncLore(realm: RealmLore): Promise<SyncResult> {
  if (!realm.checkout) throw new Refusal(`Nothing was synced, because ${realm.realm.path} is gone.`);
  const { home, folder } = realm.checkout;
  const unshared = realm.all().flatMap(({ record, file }) => {
    const inFile = anchorsIn(file);
    return record.anchors.filter(({ text }) => !inFile.some((anchor) => anchor.text === text));
  });
  const code = await ShareableCode.of(home, unshared).catch((error) => {
    throw error instanceof GitFailure ? new Refusal(`Nothing was synced, because ${error.message}.`) : error;
  });
  if (folder.hidden.files.length)
    throw new Refusal(
      `Nothing was synced, because a sparse checkout hides ${LORE_FOLDER}/. Run "git sparse-checkout add ${LORE_FOLDER}".`,
    );
  // The files are written before the commit, so after a crash the edits are still pending.
  return realm.store.database.write(() => {
    const sync = new Sync(realm, code, branchOf(home));
    sync.plan();
    folder.write(sync.texts);
    const files_removed = [...sync.texts.values()].filter((text) => text === undefined).length;
    return { folder: folder.path, files_written: sync.texts.size - files_removed, files_removed, ...sync.findings };
  });
}

const anchorsIn = (file: ShownLore['file']): Anchor[] => file?.versions.flatMap(({ record }) => record.anchors) ?? [];

class Sync {
  /** By file name; undefined for a file to remove. */
  readonly texts = new Map<string, string | undefined>();
  readonly findings: Pick<SyncResult, 'conflicts' | 'not_in_checkout' | 'waiting'> = {
    conflicts: [],
    not_in_checkout: 0,
    waiting: [],
  };

  constructor(
    private readonly realm: RealmLore,
    private readonly code: ShareableCode,
    private readonly branch: string,
  ) {}

  plan(): void {
    const { realm } = this;
    realm.rememberFiles();
    const [fault] = realm.reread().files.faults;
    if (fault) throw new Refusal(`Cannot read ${fault}. Nothing was synced.`);
    for (const [id, file] of realm.files.byId) {
      if (realm.find(id)) continue;
      this.texts.set(file.name, undefined);
      realm.store.lores.change(realm.id, id, { deleted: undefined });
    }
    for (const shown of realm.all()) {
      const { id } = shown.record;
      const { edit, isUnchecked } = shown.stored;
      if (shown.file) this.share(shown);
      else if (!edit || edit.keepsAbsent) {
        this.findings.not_in_checkout++;
        if (isUnchecked) realm.store.lores.change(realm.id, id, { isUnchecked: undefined });
      } else if (edit.base && (edit.branch ?? this.branch) !== this.branch) this.findings.waiting.push(id);
      else this.share(shown);
    }
  }

  private share({ record: whole, base, file, stored, hasConflict }: ShownLore): void {
    const { store, files, id: realmId } = this.realm;
    const inFile = file ? anchorsIn(file) : (stored.shared?.record.anchors ?? []);
    const record = { ...whole, anchors: whole.anchors.map((anchor) => this.code.sharedForm(anchor, inFile)) };
    const [current, ...otherSides] = file?.versions ?? (stored.shared ? [stored.shared] : []);
    const isUnchanged = current && !otherSides.length && isSame(current.record, record);
    const shared = isUnchanged ? current : versionAfter(base?.lineage ?? [], record);
    const isWritten = !file || file.isCopy || !isUnchanged;
    if (isWritten) this.texts.set(files.nameFor(record.id), fileTextOf(shared));
    if (hasConflict) this.findings.conflicts.push(record.id);
    if (!isWritten && !stored.edit && !stored.deleted) return;
    const withheld = whole.anchors.filter((anchor, i) => !isSame(anchor, record.anchors[i]));
    const earlier = stored.privateAnchors?.filter(({ symbol }) => !whole.anchors.some((it) => it.symbol === symbol));
    const privateAnchors = [...withheld, ...(earlier ?? [])];
    store.versions.add(realmId, shared);
    store.lores.put(realmId, record.id, { shared, privateAnchors, sightings: stored.sightings });
  }
}
