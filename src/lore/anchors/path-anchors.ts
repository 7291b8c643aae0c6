// Anchors on what is not parsed: a folder, or a text file such as a template, a schema or a setting.
import { createHash } from 'node:crypto';
import { decode } from '../../base/decode.js';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { isRouteName } from '../../graph/names/route-search.js';
import { symbolsNamed } from '../../graph/names/symbol-lookup.js';
import { readFile } from '../../workspace/disk/read.js';
import type { Located, Workspace } from '../../workspace/workspace-api.js';
import type { AnchorState } from '../model.js';
import type { ResolvedView } from './passage.js';
import { isFolderId } from './symbol-ids.js';

const MAX_FILE_BYTES = 64 << 20;
const DIGEST = /^sha256:[\da-f]{64}$/;

export interface PathTarget {
  isFolder: boolean;
  /** Among the workspace's paths. */
  path: string;
}

const isTextFile = (located: Located) =>
  located.kind === 'not_source' || (located.kind === 'skipped' && located.skipped.reason === 'unsupported_language');

/** The folder or text file that an argument names. A bare `billing` is a symbol, if there is one of that name. */
export function pathTargetFor(code: ResolvedView & { workspace: Workspace }, text: string): PathTarget | undefined {
  const located = code.workspace.locate(text);
  const isPath = /[\\/]|^\./.test(text);
  if (located.kind === 'ignored' && (isPath || !symbolsNamed(code, text).length))
    throw new Refusal(
      `"${located.path}" is ignored, so it is not read. Start LoreGrep with --include GLOB to index it.`,
    );
  // Otherwise `billing/` would be taken for a symbol.
  if (isFolderId(text) && !isRouteName(text) && located.kind !== 'folder')
    throw new Refusal(
      `"${text}" is ${located.kind === 'outside' ? 'outside the workspace' : 'no folder of the workspace'}.`,
    );
  if (located.kind === 'outside' || !(located.kind === 'folder' || isTextFile(located))) return undefined;
  if (!isPath && symbolsNamed(code, text).length) return undefined;
  return { isFolder: located.kind === 'folder', path: located.path };
}

/** It stands for the file's text, which may hold secrets. Line ends and trailing spaces do not count. */
export function digestOf(workspace: Workspace, path: string): string | undefined {
  const bytes = attempt(() => readFile(workspace.absolutePathOf(path), MAX_FILE_BYTES).bytes);
  const lines = bytes && decode(bytes).trimEnd().split('\n');
  const text = lines?.map((line) => line.trimEnd()).join('\n');
  return text === undefined ? undefined : `sha256:${createHash('sha256').update(text).digest('hex')}`;
}

export const isDigest = (text: string): boolean => DIGEST.test(text);

export function folderState(workspace: Workspace, path: string): AnchorState {
  const { kind } = workspace.locate(path);
  return kind === 'folder' ? 'current' : kind === 'ignored' || kind === 'skipped' ? 'unknown' : 'missing';
}

export function textFileState(workspace: Workspace, path: string, digest: string): AnchorState {
  const located = workspace.locate(path);
  if (located.kind === 'missing' || located.kind === 'folder') return 'missing';
  const now = isTextFile(located) || located.kind === 'source' ? digestOf(workspace, path) : undefined;
  return !now ? 'unknown' : now === digest ? 'current' : 'changed';
}
