// The states of the code that a tool can be pointed at.
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { GitFailure } from '../workspace/git.js';
import { sourceFilesOf, type OlderFiles } from '../workspace/older-files.js';
import { UnknownRevision, openRevision } from '../workspace/revisions/revision.js';
import { PINNED, snapshotsOf } from '../workspace/snapshots/snapshots.js';
import type { ViewSource } from '../workspace/view.js';
import type { Services } from './services.js';
import type { ToolContext } from './tool.js';

export const WORKSPACE = 'workspace';
const START = 'start';

export const ONLY_SOURCE = 'Only source files were compared: the other files of these versions are not kept.';

export interface Version {
  name: string;
  source: ViewSource;
  files: OlderFiles;
}

/** A snapshot, or the workspace if that is named or no snapshot is the default. */
export async function snapshotNamed(services: Services, name = services.settings.snapshot): Promise<ViewSource> {
  const workspace = await services.workspace();
  return !name || name === WORKSPACE ? workspace : snapshotsOf(workspace, services.settings.dataDir).open(name);
}

/** A git ref, a snapshot, `start` or `workspace`. By default `HEAD`, or `start` where there is no commit. */
export async function versionNamed(
  context: Pick<ToolContext, 'services' | 'warn'>,
  name: string | undefined,
): Promise<Version> {
  const { services } = context;
  const { settings } = services;
  const workspace = await services.workspace();
  if (name === START) return { name, source: workspace.start, files: await workspace.firstFiles() };
  if (name === WORKSPACE || name === PINNED || (name && snapshotsOf(workspace, settings.dataDir).idFor(name))) {
    const source = await snapshotNamed(services, name);
    return { name, source, files: sourceFilesOf(source) };
  }
  const ref = name ?? 'HEAD';
  try {
    const { source, files, gaps } = await openRevision(workspace, ref, settings);
    for (const gap of gaps) context.warn(gap);
    return { name: ref, source, files };
  } catch (error) {
    const shown = `"${shorten(ref, 100)}"`;
    const others = `a snapshot id from get_status, "${START}" or "${WORKSPACE}"`;
    if (error instanceof GitFailure)
      throw new Refusal(`${shown} cannot be read, because ${error.message}. Put that right, or pass ${others}.`);
    if (!(error instanceof UnknownRevision)) throw error;
    if (name === undefined) return versionNamed(context, START);
    throw new Refusal(`${shown} is no snapshot, and ${error.message}. Pass one git ref, ${others}.`);
  }
}
