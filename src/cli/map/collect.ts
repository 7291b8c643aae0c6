import { basename } from 'node:path';
import { resolverFor } from '../../resolve/index.js';
import type { Services } from '../../tools/services.js';
import { snapshotNamed } from '../../tools/versions.js';
import type { AskOptions, View } from '../../workspace/view.js';
import { warner } from '../warner.js';
import { codeRowsOf } from './code-rows.js';
import type { MapData } from './data.js';
import { loreRowsOf } from './lore-rows.js';

export async function collectMap(services: Services, options: AskOptions): Promise<MapData> {
  const workspace = await services.workspace();
  const source = await snapshotNamed(services, undefined);
  const warn = warner();
  async function rowsOf(view: View) {
    view.requireParsed();
    const lore = await loreRowsOf(services, { view, workspace, resolver: resolverFor(view) }, warn);
    return { ...(await codeRowsOf(view, options)), lore };
  }
  const { value } = await source.ask(rowsOf, options);
  return {
    title: workspace.roots.map((root) => basename(root)).join(', '),
    skippedFiles: (await workspace.status()).skipped.length,
    ...value,
  };
}
