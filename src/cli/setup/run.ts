// Works out what `loregrep setup` changes for each host, and then writes it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { guidanceFor } from '../../mcp/listing.js';
import { toolsIn } from '../../tools/table.js';
import { foldersOnPath } from '../hosts/installation.js';
import { HOSTS, namesOf, type Host } from '../hosts/table.js';
import { toolsetsIn } from '../options.js';
import type { Change, HostReport } from './changes.js';
import { FileProblem } from './drafts.js';
import { addGuidance, removeGuidance } from './guidance.js';
import { addHook, removeHook } from './hook-entry.js';
import { launcherIn } from './launcher.js';
import { Project } from './project.js';
import { addServer, isConnected, removeServer } from './server-entry.js';

export interface SetupRequest {
  folder: string;
  /** If there are none: those that are installed, or for a removal all. */
  hosts: readonly Host[];
  /** For the server, as they were typed. */
  options: readonly string[];
  dataDir: string;
  isDryRun: boolean;
}

export interface SetupReport {
  hosts: HostReport[];
  /** The changes that serve all hosts. */
  changes: Change[];
  warning?: string | undefined;
}

export async function connectHosts(request: SetupRequest): Promise<SetupReport> {
  const hosts = request.hosts.length ? request.hosts : HOSTS.filter(isInstalled);
  if (hosts.length === 0) throw new Refusal(`No host was found. Name one or more of: ${namesOf(HOSTS)}.`);
  const project = await Project.open(request.folder);
  const { words, missing, warning } = launcherIn(request.dataDir);
  const reports = hosts.map((host) => {
    const report = emptyReport(host);
    // Guidance and a hook are of no use to a host that lacks the server.
    const options = step(report, () => addServer(host, project, words, request.options, report));
    if (!options) return report;
    step(report, () => addGuidance(host, project, guidanceFor(toolsIn(toolsetsIn(options))), report));
    step(report, () => addHook(host, project, words, options, report));
    if (report.changes.length) report.notes.push(host.nextStep);
    return report;
  });
  const needed = reports.some(({ command }) => command) ? missing : [];
  const changes = [
    ...needed.map(({ what, path }): Change => ({ action: 'added', what, file: path })),
    ...project.exclusionChanges('added'),
  ];
  if (!request.isDryRun) {
    // These come first, so that no entry starts nothing, and no path of this machine shows in git.
    for (const { path, write } of needed) refusing(path, write);
    saveExclusions(project);
    save(project, reports);
  }
  return { hosts: reports, changes, warning };
}

export async function disconnectHosts(request: SetupRequest): Promise<SetupReport> {
  const hosts = request.hosts.length ? request.hosts : HOSTS;
  const project = await Project.open(request.folder);
  const staying = HOSTS.filter((host) => !hosts.includes(host) && attempt(() => isConnected(host, project)));
  const reports = hosts.map((host) => {
    const report = emptyReport(host);
    step(report, () => removeServer(host, project, report));
    step(report, () => removeGuidance(host, project, staying, report));
    step(report, () => removeHook(host, project, report));
    return report;
  });
  if (!request.isDryRun) save(project, reports);
  for (const [index, { files, hook, instructions }] of hosts.entries()) {
    const report = reports[index];
    if (!report || report.problems.length) continue;
    for (const name of [...files.project, ...(hook?.files.project ?? []), ...instructions])
      step(report, () => project.setExcluded(join(project.folder, name), false));
  }
  const changes = project.exclusionChanges('removed');
  if (!request.isDryRun) saveExclusions(project);
  const isWorthSaying = ({ changes, notes, problems }: HostReport) =>
    changes.length + notes.length + problems.length > 0;
  return { hosts: request.hosts.length ? reports : reports.filter(isWorthSaying), changes };
}

const emptyReport = ({ name }: Host): HostReport => ({ host: name, changes: [], notes: [], problems: [] });

function isInstalled({ folder, program }: Host): boolean {
  const names = program ? ['', '.exe', '.cmd'].map((extension) => program + extension) : [];
  return existsSync(folder()) || foldersOnPath().some((path) => names.some((name) => existsSync(join(path, name))));
}

const problemText = (error: Refusal) =>
  error instanceof FileProblem ? `${error.file} was left alone: ${error.message}.` : `${error.message}.`;

/** A file that cannot be used is named, and the work on the others goes on. */
function step<T>(report: HostReport, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!report.problems.includes(problemText(error))) report.problems.push(problemText(error));
    return undefined;
  }
}

function save({ drafts }: Project, reports: readonly HostReport[]): void {
  for (const report of reports)
    report.changes = report.changes.filter(({ file }) => step(report, () => (drafts.save(file), true)));
}

function saveExclusions({ drafts, excludeFile }: Project): void {
  if (excludeFile) refusing(excludeFile, () => drafts.save(excludeFile));
}

function refusing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Refusal(`${path} could not be written: ${messageOf(error)}.`);
  }
}
