import type { Command } from 'commander';
import { scanWorkspace } from '../library/scan.js';
import type { ScanResult } from '../library/types.js';
import { lines, plural, section } from '../tools/text.js';
import type { IntakeFiles, IntakeReport } from '../workspace/compiler/intake.js';
import type { Workspace } from '../workspace/workspace-api.js';
import { withSession } from './one-shot.js';
import { collect, settingsFrom, withCommonOptions } from './options.js';
import { withProgressBar } from './progress-bar.js';

const LISTED_REFUSALS = 50;

export function addIndex(program: Command): void {
  withCommonOptions(program.command('index'))
    .description('build the cache, so that the next start is quick')
    .argument('[root...]', 'the folders to index [LOREGREP_ROOT]')
    .option('--scip <file>', "take in a compiler's SCIP index; repeatable", collect)
    .option('--sarif <file>', "take in a compiler's or linter's SARIF log; repeatable", collect)
    .action(async (roots: string[], { scip, sarif }: IntakeFiles, command: Command) => {
      const settings = settingsFrom(command);
      const result = await withSession(settings, roots, async (services) => {
        const workspace = await services.workspace();
        const scanned = await withProgressBar((onProgress) => scanWorkspace(workspace, { onProgress }));
        const taken = await takeEvidence(workspace, settings.dataDir, { scip, sarif });
        return { ...scanned, files_skipped: (await workspace.status()).skipped.length, ...taken };
      });
      const text = lines(summaryOf(result), intakeText(result.scip, 'link'), intakeText(result.sarif, 'diagnostic'));
      console.log(settings.format === 'json' ? JSON.stringify(result) : text);
    });
}

function summaryOf(result: ScanResult & { files_skipped: number }): string {
  const { files_scanned, functions_found, structs_found, duration_ms, languages, files_skipped } = result;
  const found = `${plural(functions_found, 'function')}, ${plural(structs_found, 'type')}`;
  const skipped = files_skipped ? ` Skipped ${files_skipped}; loregrep doctor says why.` : '';
  return `Indexed ${plural(files_scanned, 'file')} (${languages.join(', ') || 'no source'}) in ${duration_ms} ms: ${found}.${skipped}`;
}

async function takeEvidence(workspace: Workspace, dataDir: string, files: IntakeFiles) {
  if (files.scip === undefined && files.sarif === undefined) return { scip: undefined, sarif: undefined };
  const { takeIn } = await import('../workspace/compiler/intake.js');
  return takeIn(workspace, dataDir, files);
}

function intakeText(report: IntakeReport | undefined, noun: string): string {
  if (!report) return '';
  const { tools, count, files_accepted, refused, failed = [] } = report;
  const listed = refused.slice(0, LISTED_REFUSALS).map(({ file_path, reason }) => `${file_path}: ${reason}`);
  const text = lines(
    `Took in ${plural(count, noun)} in ${plural(files_accepted, 'file')} from ${tools.join(', ') || 'no tool'}.`,
    failed.map((tool) => `A run of ${tool} had failed, so it replaced no earlier findings.`),
    section(`Refused ${plural(refused.length, 'file')}`, listed),
    refused.length > listed.length && '--format json lists them all.',
  );
  // These names come from the input, and a terminal would obey control characters in them.
  return text.replace(/(?!\n)\p{Cc}/gu, '?');
}
