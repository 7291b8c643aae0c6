import type { Command } from 'commander';
import { snapshotText } from '../tools/snapshot-text.js';
import type { snapshotsOf } from '../workspace/snapshots/snapshots.js';
import { rootsOf, withSession } from './one-shot.js';
import { collect, settingsFrom, withCommonOptions } from './options.js';

type Snapshots = ReturnType<typeof snapshotsOf>;
type Work = (snapshots: Snapshots) => Promise<[json: object, text: string]>;

export function addSnapshot(program: Command): void {
  const snapshot = program.command('snapshot').description('keep the code as it is now, to read or compare with later');
  const subcommand = (name: string, description: string) =>
    withCommonOptions(snapshot.command(name))
      .description(description)
      .option('--root <dir>', 'the workspace; repeatable [LOREGREP_ROOT]', collect);
  const onRoots = (name: string, description: string, work: Work) =>
    subcommand(name, description)
      .argument('[root...]', 'the workspace')
      .action((roots: string[], _options: unknown, command: Command) => run(command, roots, work));

  onRoots('create', 'store the source; the last three snapshots and the pinned one are kept', async (snapshots) =>
    described(snapshots, await snapshots.create()),
  );
  onRoots('list', 'list the snapshots, newest first', async (snapshots) => {
    const entries = await snapshots.list();
    return [{ snapshots: entries }, entries.map(snapshotText).join('\n') || 'No snapshots.'];
  });
  subcommand('pin', 'keep a snapshot for good, under the name "pinned"')
    .argument('[id]', 'the snapshot; by default the newest')
    .argument('[root...]', 'the workspace')
    .action((id: string | undefined, roots: string[], _options: unknown, command: Command) =>
      run(command, roots, (snapshots) => described(snapshots, snapshots.pin(id))),
    );
  onRoots('unpin', 'let the pinned snapshot expire like any other', async (snapshots) => {
    const id = snapshots.unpin();
    return [{ unpinned: id ?? null }, id ? `Unpinned ${id}.` : 'No snapshot was pinned.'];
  });
}

async function described(snapshots: Snapshots, id: string): ReturnType<Work> {
  const entry = (await snapshots.list()).find((each) => each.id === id);
  return [entry ?? { id }, entry ? snapshotText(entry) : id];
}

async function run(command: Command, roots: readonly string[], work: Work): Promise<void> {
  const settings = settingsFrom(command);
  const { snapshotsOf } = await import('../workspace/snapshots/snapshots.js');
  const [json, text] = await withSession(settings, [...roots, ...rootsOf(command)], async (services) =>
    work(snapshotsOf(await services.workspace(), settings.dataDir)),
  );
  console.log(settings.format === 'json' ? JSON.stringify(json) : text);
}
