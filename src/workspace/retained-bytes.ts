import type { FolderTree } from './disk/folder-tree.js';
import type { StoredFile } from './parsing/stored-file.js';
import type { FileTable } from './views/file-table.js';
import type { IndexedView } from './views/indexed-view.js';

// What V8 takes for the objects, strings and map slots around each thing. A test compares the sum with the heap.
const FILE_BYTES = 480;
const ENTRY_BYTES = 260;
const FOLDER_BYTES = 530;
const MAP_BYTES = 185;

const bytesOf = ({ packed, words }: StoredFile): number => FILE_BYTES + (packed?.length ?? 0) + (words?.length ?? 0);

/** The memory behind a workspace's folders, its present view and the first facts of the files edited since. */
export function retainedBytes(tree: FolderTree, view: IndexedView | undefined, first: FileTable | undefined): number {
  let bytes = view?.tableBytes ?? 0;
  for (const { absolute, entries, children, gitIgnore } of tree.folders()) {
    bytes += FOLDER_BYTES + 2 * absolute.length + 4 * (gitIgnore?.text.length ?? 0);
    bytes += MAP_BYTES * (Math.sign(entries.size) + Math.sign(children.size));
    for (const { path, file, text } of entries.values())
      bytes += ENTRY_BYTES + path.length + (file ? bytesOf(file) : (text?.retainedBytes ?? 0));
  }
  for (const file of first?.values() ?? []) if (view?.files.get(file.path) !== file) bytes += bytesOf(file);
  return bytes;
}
