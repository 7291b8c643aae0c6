// What an older version has beside the facts of its source: the other files, the text of all, and its history.
import { decode } from '../base/decode.js';
import { fileNameOf } from '../base/paths.js';
import { screen } from './disk/screening.js';
import { holdsPrivateKey, isSecretName } from './disk/secrets.js';
import type { View, ViewSource } from './view.js';

/** The paths that one commit changed, under the names that they have now. */
export type CommitPaths = readonly string[];

export interface OlderFiles {
  /** The files that are not source and differ from those of the workspace's view. Undefined if it holds no such files. */
  differingTexts(view: View): Promise<string[] | undefined>;
  /** Empty for a file that it did not have. A file is left out if it is binary or secret, or if its text was not kept. */
  textsOf(paths: readonly string[]): Promise<Map<string, string>>;
  /** For a commit, the hashes of the files that are not source. */
  hashes?(): ReadonlyMap<string, string>;
  /** For a commit, those that lead up to it, newest first. */
  history?(): Promise<CommitPaths[]>;
}

/** Undefined for what may not be read or shown as text. */
export function readableText(path: string, bytes: Uint8Array | undefined): string | undefined {
  const text = bytes && !isSecretName(fileNameOf(path)) && !screen(path, bytes) ? decode(bytes) : undefined;
  return text === undefined || holdsPrivateKey(text) ? undefined : text;
}

/** For a version that holds source alone, as a snapshot does. */
export const sourceFilesOf = (source: ViewSource): OlderFiles => ({
  differingTexts: async () => undefined,
  async textsOf(paths) {
    const { value } = await source.ask((view) => paths.map((path) => (view.has(path) ? view.sourceOf(path) : '')));
    return new Map(paths.map((path, position) => [path, value[position] ?? '']));
  },
});
