// A scan on request, as `loregrep index` and the library's `scan` run it.
import { statisticsOf } from '../tools/statistics.js';
import type { AskOptions } from '../workspace/view.js';
import type { Workspace } from '../workspace/workspace-api.js';
import type { ScanResult } from './types.js';

/** Brings the whole index up to date and says what it holds. */
export async function scanWorkspace(workspace: Workspace, options?: AskOptions): Promise<ScanResult> {
  const started = performance.now();
  await workspace.refresh(options);
  const { value } = await workspace.ask((view) => statisticsOf([...view.files.values()]));
  return {
    files_scanned: value.files,
    functions_found: value.functions,
    structs_found: value.structs,
    duration_ms: Math.round(performance.now() - started),
    languages: Object.keys(value.languages),
  };
}
