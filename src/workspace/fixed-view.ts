import { decode } from '../base/decode.js';
import { fileNameOf } from '../base/paths.js';
import { packFacts } from '../facts/pack.js';
import { extractFacts } from '../syntax/extraction.js';
import { contentHash } from './content-hash.js';
import { withIncluded } from './included-manifests.js';
import type { LanguageTable } from './language.js';
import { StoredFile } from './parsing/stored-file.js';
import type { View } from './view.js';
import { FileTable } from './views/file-table.js';
import { IndexedView } from './views/indexed-view.js';

/** A fully parsed view of texts by path, made in this thread. It is for tests and scripts: the server never parses here. */
export async function fixedView(
  languageTable: LanguageTable,
  texts: Readonly<Record<string, string>>,
  rootName = 'root',
): Promise<View> {
  const files: StoredFile[] = [];
  const manifests = new Map<string, string>();
  for (const [path, text] of Object.entries(texts)) {
    const bytes = Buffer.from(text);
    if (languageTable.isManifest(fileNameOf(path))) manifests.set(path, decode(bytes));
    const kind = languageTable.sourceKindOf(path);
    if (!kind) continue;
    const file = new StoredFile(path, kind, contentHash(bytes), { bytesOf: () => bytes });
    file.packed = packFacts(await extractFacts(kind.dialect, decode(bytes), file.nameInFacts));
    files.push(file);
  }
  const all = withIncluded(languageTable, manifests, (path) => texts[path]);
  return new IndexedView(FileTable.of(files), { manifests: all, rootName });
}
