// Takes in SCIP indexes and SARIF logs: all or none.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { codeOf, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import type { View } from '../view.js';
import type { Workspace } from '../workspace-api.js';
import type { Intake, StoredFinding, UsesRecord } from './records.js';
import { readSarif } from './sarif-reader.js';
import { takeSarif, type RunIntake } from './sarif.js';
import { readScip } from './scip-reader.js';
import { takeScip } from './scip.js';
import { CompilerStore, type Compiled, type Entry } from './store.js';

const MAX_INPUT_MB = 500;

export interface IntakeFiles {
  scip?: readonly string[] | undefined;
  sarif?: readonly string[] | undefined;
}

export interface IntakeReport {
  tools: string[];
  files_accepted: number;
  /** Names that are linked to their definitions, or diagnostics. */
  count: number;
  refused: Intake<unknown>['refused'];
  /** The tools whose runs had failed, and so retired no findings. */
  failed?: string[] | undefined;
}

export async function takeIn(
  workspace: Workspace,
  dataDir: string,
  files: IntakeFiles,
): Promise<Record<keyof IntakeFiles, IntakeReport | undefined>> {
  const indexes = (files.scip ?? []).map((name) => ({ name, index: readScip(bytesOf(name), name) }));
  const logs = (files.sarif ?? []).map((name) => ({ name, runs: readSarif(bytesOf(name), name) }));
  const siteOf = (name: string) => ({ file: resolve(name), workspace });
  const sourceBytes = (path: string) => readFileSync(workspace.absolutePathOf(path));
  const { value } = await workspace.ask((view) => {
    view.requireParsed();
    const scip = indexes.map(({ name, index }) => {
      const intake = takeScip(view, index, siteOf(name));
      if (intake.accepted.size === 0) refuseUnrelated(name, intake);
      return intake;
    });
    const sarif = logs.flatMap(({ name, runs }) => {
      const intakes = runs.map((run) => takeSarif(view, run, siteOf(name), sourceBytes));
      const unrelated = intakes.find(({ isUnrelated }) => isUnrelated);
      if (unrelated && intakes.every(({ accepted }) => accepted.size === 0)) refuseUnrelated(name, unrelated);
      return intakes;
    });
    return { view, scip, sarif };
  });
  const { view, scip, sarif } = value;
  const uses = new Map(scip.flatMap(({ accepted }) => [...accepted]));
  const findings = new Map<string, StoredFinding[]>();
  for (const [path, found] of sarif.flatMap(({ accepted }) => [...accepted]))
    findings.set(path, distinct([...(findings.get(path) ?? []), ...found]));
  const store = new CompilerStore(dataDir, workspace.roots);
  store.save(merged(view, store.current(), uses, findings, sarif));
  const failed = toolsOf(sarif.filter(({ hasFailed }) => hasFailed));
  return {
    scip: files.scip && reportOn(scip, uses, (record) => record.uses.length / 2),
    sarif: files.sarif && {
      ...reportOn(sarif, findings, ({ length }) => length),
      failed: failed.length ? failed : undefined,
    },
  };
}

function bytesOf(path: string): Uint8Array {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error('it is not a regular file');
    if (stats.size > MAX_INPUT_MB * 2 ** 20) throw new Error(`it is larger than ${MAX_INPUT_MB} MB`);
    return readFileSync(path);
  } catch (error) {
    throw new Refusal(
      `${path} cannot be read: ${codeOf(error) === 'ENOENT' ? 'there is no such file' : messageOf(error)}.`,
    );
  }
}

function refuseUnrelated(name: string, { refused: [first] }: Intake<unknown>): never {
  const example = first ? ` ${first.file_path}: ${first.reason}.` : '';
  throw new Refusal(`${name} matches no file of this workspace, so nothing was changed.${example}`);
}

/** An index replaces what was known of its files, and a run the findings that it covers. The rest stays while it is current. */
function merged(
  view: View,
  before: Compiled | undefined,
  newUses: ReadonlyMap<string, UsesRecord>,
  newFindings: ReadonlyMap<string, StoredFinding[]>,
  runs: readonly RunIntake[],
): Entry[] {
  return [...view.files.values()].flatMap((file) => {
    const record = newUses.get(file.path);
    const uses = record ? JSON.stringify(record) : before?.entryFor(file)?.uses;
    const kept = before?.findingsIn(file).filter((each) => !runs.some((run) => run.retires(file.path, each))) ?? [];
    const all = distinct([...kept, ...(newFindings.get(file.path) ?? [])]);
    const findings = all.length ? JSON.stringify(all) : undefined;
    return uses || findings ? [{ path: file.path, hash: file.hash, uses, findings }] : [];
  });
}

/** A project with several targets is compiled, and reported on, once for each. The last report is kept. */
const distinct = (findings: readonly StoredFinding[]): StoredFinding[] => [
  ...new Map(findings.map((each) => [JSON.stringify({ ...each, origin: undefined }), each])).values(),
];

const toolsOf = (intakes: readonly Intake<unknown>[]): string[] => [...new Set(intakes.flatMap(({ tools }) => tools))];

const reportOn = <T>(
  intakes: readonly Intake<T>[],
  accepted: ReadonlyMap<string, T>,
  countOf: (record: T) => number,
): IntakeReport => ({
  tools: toolsOf(intakes),
  files_accepted: accepted.size,
  count: [...accepted.values()].reduce((sum, record) => sum + countOf(record), 0),
  refused: intakes.flatMap(({ refused }) => refused),
});
