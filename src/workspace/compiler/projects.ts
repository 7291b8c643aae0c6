import { fileNameOf, folderOf } from '../../base/paths.js';
import type { Language } from '../language.js';
import type { View } from '../view.js';

/** The folders that have a manifest, or one of this language. */
export function projectFolders(view: View, language?: Language): Set<string> {
  const manifests = [...view.manifests.keys()].filter((path) => language?.isManifest(fileNameOf(path)) ?? true);
  return new Set(manifests.map(folderOf));
}
