// The ways in which the database fails, each with what to do about it.
import { messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';

/** It leaves time to answer within the 25 s that a call may take. */
export const LOCK_WAIT_MS = 20_000;

const UNTOUCHED = 'It has been left untouched.';
const START_AGAIN = 'Move it away and import an export, or set LOREGREP_DATA_DIR to another folder.';

/** A failure after which the contents are sound, and may still be readable. */
export class StorageFault extends Refusal {}

/** Another process holds it, so the same operation may work in a moment. */
export class DatabaseBusy extends StorageFault {}

export const damaged = (path: string, detail: string): Refusal =>
  new Refusal(`The lore database ${path} is damaged (${detail.replace(/\s+/g, ' ')}). ${UNTOUCHED} ${START_AGAIN}`);

export const foreign = (path: string): Refusal =>
  new Refusal(`${path} is not a lore database. ${UNTOUCHED} ${START_AGAIN}`);

export const tooNew = (path: string, format: number, newest: number): Refusal =>
  new Refusal(
    `The lore database ${path} has format ${format}, from a newer LoreGrep; this one reads up to ${newest}. ${UNTOUCHED} Upgrade LoreGrep.`,
  );

/** By SQLite's own words, since not every error of every driver has a result code. */
export function explain(cause: unknown, path: string): Refusal {
  const detail = messageOf(cause);
  const database = `The lore database ${path}`;
  if (/^(database disk image is malformed|malformed database schema|file is not a database|vtable con)/.test(detail))
    return damaged(path, detail);
  if (/^(database or disk is full|disk I\/O error|ENOSPC|EDQUOT)/.test(detail))
    return new StorageFault(
      `${database} could not be written: the disk is full or failing (${detail}). This change was not saved, and earlier lore is safe. Free some space and try again.`,
    );
  if (detail.startsWith('database is locked'))
    return new DatabaseBusy(
      `${database} is held by another process, which has not let go. Nothing was changed. Try again.`,
    );
  return new StorageFault(
    `${database} cannot be used (${detail}). Check its folder, or set LOREGREP_DATA_DIR to another.`,
  );
}
