// What a lore is in one checkout: its file, with this machine's unsynced edit or deletion on top.
// It is worked out at each reading and never stored, so no git command, on any branch, can destroy anything.
import { NOT_SHARED, withStatus, type Anchor } from '../model.js';
import type { Edit, StoredLore } from '../storage/lores.js';
import type { FileState } from './files.js';
import { merge } from './merge.js';
import { jointLineage, revisionOf, versionAfter, type LoreRecord, type Version } from './record.js';

export interface Overlay {
  /** As answers show it. */
  lore: LoreRecord;
  /** The same, but with the status that it has where its file is. */
  record: LoreRecord;
  /** It has been shared, and this checkout has no file for it. So it counts as archived. */
  isAbsent: boolean;
  /** The shared version that a further edit would start from. */
  base: Version | undefined;
  /** Two edits of its text met, and it holds both. */
  hasConflict: boolean;
}

/** Undefined for a lore that is deleted. `history` gives the versions that this machine has seen. */
export function overlay(
  stored: StoredLore | undefined,
  file: FileState,
  history: () => readonly Version[],
): Overlay | undefined {
  const { edit, deleted = [], shared, isUnchecked, privateAnchors = [] } = stored ?? {};
  const hasFile = typeof file === 'object';
  const versions = hasFile ? file.versions : shared ? [shared] : [];
  // A file that someone has edited since outweighs the deletion.
  const isKept = versions.some((version) => !deleted.includes(revisionOf(version)));
  const inFile = isKept ? mergeSides(versions, history) : undefined;
  const base = inFile && { ...inFile.version, record: withAnchors(inFile.version.record, privateAnchors) };
  const isMissing = file === 'absent' && !isUnchecked;
  const result = (record: LoreRecord, isAbsent: boolean, from = base, hasConflict = false): Overlay => ({
    lore: isAbsent ? withStatus(record, 'archived') : record,
    ...{ record, isAbsent, base: from, hasConflict: hasConflict || inFile?.hasConflict === true },
  });
  if (!edit) return base && result(base.record, isMissing);
  if (!base || !hasFile) return result(edit.record, isMissing && edit.keepsAbsent === true, edit.base);
  if (isAlreadyIn(base, edit)) return result(base.record, false);
  const { merged, hasConflict } = merge(edit.base?.record, edit.record, base.record);
  return result(merged, false, base, hasConflict);
}

/** The two sides of a conflict that git has left, as one version. */
function mergeSides(versions: readonly Version[], history: () => readonly Version[]) {
  const [ours, theirs] = versions;
  if (!ours || !theirs) return ours && { version: ours, hasConflict: false };
  const seen = new Map([...history(), ...versions].map((version) => [revisionOf(version), version.record]));
  const common = ours.lineage.find((revision) => theirs.lineage.includes(revision) && seen.has(revision));
  const { merged, hasConflict } = merge(seen.get(common ?? ''), ours.record, theirs.record);
  return { version: versionAfter(jointLineage(versions), merged), hasConflict };
}

/** Another clone with a copy of the edit has synced it, and the file may have moved on since. */
const isAlreadyIn = ({ lineage }: Version, { base, record }: Edit) =>
  lineage.includes(revisionOf(versionAfter(base?.lineage ?? [], record)));

/** Puts back what was kept out of the file. */
function withAnchors(record: LoreRecord, privateAnchors: readonly Anchor[]): LoreRecord {
  if (!privateAnchors.length) return record;
  const whole = (anchor: Anchor) =>
    privateAnchors.find(({ symbol, text }) => symbol === anchor.symbol && [text, NOT_SHARED].includes(anchor.text));
  return { ...record, anchors: record.anchors.map((anchor) => whole(anchor) ?? anchor) };
}
