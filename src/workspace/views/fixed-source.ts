import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import type { LanguageTable } from '../language.js';
import type { FactStore } from '../parsing/fact-store.js';
import { StoredFile, type Origin } from '../parsing/stored-file.js';
import type { Outdated, ViewSource } from '../view.js';
import type { ViewContents } from '../workspace-api.js';
import { DEFAULT_TIMEOUT_MS, assertOpen, drive, type ViewProvider } from './driver.js';
import { FileTable } from './file-table.js';
import { IndexedView, type Layout } from './indexed-view.js';

/**
 * Questions about any set of files, which are parsed as the questions need them. Facts are shared with the
 * `known` files, and with the cache, wherever dialect and hash agree.
 */
export function openView(
  contents: ViewContents & Pick<Layout, 'ignoresCase'>,
  languageTable: LanguageTable,
  store: FactStore,
  known: Iterable<StoredFile> = [],
  timeoutMs = DEFAULT_TIMEOUT_MS,
): ViewSource {
  const origin: Origin = { bytesOf: ({ path }) => attempt(() => contents.read(path)), prefetch: contents.prefetch };
  const shared = new Map(Array.from(known, (file) => [file.key, file.soundFacts]));
  const files = contents.files.flatMap(({ path, hash }) => {
    const kind = languageTable.sourceKindOf(path);
    if (!kind) return [];
    const file = new StoredFile(path, kind, hash, origin);
    file.packed = shared.get(file.key);
    if (!file.packed) store.recall(file);
    return [file];
  });
  const { manifests = new Map<string, string>(), rootName = '', ignoresCase, surroundings, keptDialects } = contents;
  const view = new IndexedView(FileTable.of(files), { manifests, rootName, ignoresCase, surroundings, keptDialects });
  return sourceOver(view, store, timeoutMs, ({ path }) => {
    throw new Refusal(`The stored text of ${path} could not be read.`);
  });
}

/** Questions about one view. `recover` gives the view to go on with when a file's bytes are gone. */
export function sourceOver(
  first: IndexedView,
  store: FactStore,
  timeoutMs: number,
  recover: (outdated: Outdated, view: IndexedView) => IndexedView,
): ViewSource {
  let view = first;
  const provider: ViewProvider = {
    store,
    timeoutMs,
    current: async (outdated) => {
      assertOpen(store);
      return outdated ? (view = recover(outdated, view)) : view;
    },
    latest: () => view,
    progress: () => view.progress,
  };
  return { ask: (question, options) => drive(provider, question, options) };
}
