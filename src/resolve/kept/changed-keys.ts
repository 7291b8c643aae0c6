// The keys of all that differs between two views.
import { folderOf } from '../../base/paths.js';
import { FileFacts, nameKeysOf } from '../../facts/file-facts.js';
import { ROLE_MASK, Role } from '../../facts/names.js';
import type { View } from '../../workspace/view.js';
import { allParts, changedParts } from './changed-parts.js';
import { FileKeys, ViewKey, keyOfFolder, keyOfUsers } from './keys.js';

/** Comparing a file costs more than resolving it. Once this many are compared, every part of the rest counts as changed. */
const MAX_COMPARED_BYTES = 2 << 20;

export type Contents = Pick<View, 'files' | 'manifests' | 'texts'>;

/** Both must be parsed. */
export function changedKeys(older: Contents, newer: Contents): Set<number> {
  const keys = new Set<number>();
  if (older.manifests !== newer.manifests) keys.add(ViewKey.Manifests);
  if (older.texts !== newer.texts) keys.add(ViewKey.Texts);
  let bytesLeft = MAX_COMPARED_BYTES;
  for (const path of changedPaths(older, newer)) {
    const [before, after] = [older, newer].map(({ files }) => files.get(path)?.packed);
    bytesLeft -= after?.length ?? 0;
    addKeysOfFile(keys, path, before && new FileFacts(before), after && new FileFacts(after), bytesLeft > 0);
    addKeysOfUsers(keys, path, before, after);
  }
  return keys.size > 0 ? keys.add(ViewKey.Anything) : keys;
}

function changedPaths(older: Contents, newer: Contents): string[] {
  if (older.files === newer.files) return [];
  const paths: string[] = [];
  for (const { path, hash, packed } of newer.files.values()) {
    const before = older.files.get(path);
    // A parser may have failed on the same bytes before.
    if (before?.hash !== hash || before.packed?.length !== packed?.length) paths.push(path);
  }
  for (const path of older.files.keys()) if (!newer.files.has(path)) paths.push(path);
  return paths;
}

function addKeysOfFile(
  keys: Set<number>,
  path: string,
  older: FileFacts | undefined,
  newer: FileFacts | undefined,
  mayCompare: boolean,
): void {
  const file = new FileKeys(path);
  const parts = older && newer && mayCompare ? changedParts(older, newer) : allParts(older, newer);
  keys.add(file.text);
  if (!older || !newer)
    keys
      .add(file.existence)
      .add(keyOfFolder(folderOf(path)))
      .add(ViewKey.Paths);
  if (older?.flags !== newer?.flags || older?.packageName !== newer?.packageName) keys.add(file.header);
  if (parts.hasOtherImports) keys.add(file.imports);
  if (parts.hasOtherExports) keys.add(file.exports);
  for (const local of parts.imports) keys.add(file.importsAs(local));
  [older, newer].forEach((facts, version) => {
    for (const { name, parent } of parts.declarations[version] ?? [])
      keys.add(file.declarations).add(file.named(name)).add(file.childrenOf(facts?.declarations[parent]?.name));
  });
}

function addKeysOfUsers(keys: Set<number>, path: string, ...versions: (Uint8Array | undefined)[]): void {
  const inOneOnly = new Set<number>();
  for (const packed of versions) {
    for (const key of packed ? nameKeysOf(packed) : []) {
      for (const role of Object.values(Role)) {
        const nameAndRole = (key & ~ROLE_MASK) | role;
        if ((key & role) === role && !inOneOnly.delete(nameAndRole)) inOneOnly.add(nameAndRole);
      }
    }
  }
  const [file, folder] = [new FileKeys(path), folderOf(path)];
  for (const each of inOneOnly) keys.add(file.uses(each)).add(keyOfUsers(each, folder)).add(keyOfUsers(each));
}
