// Works out what `loregrep setup` changes for each host, and then writes it.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, messageOf } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { guidanceFor } from '../../mcp/listing.js';
import { toolsIn } from '../../tools/table.js';
import { makePrivateFolder } from '../../workspace/data-folder.js';
import { foldersOnPath, keptProgramIn } from '../hosts/installation.js';
import { HOSTS, namesOf, projectFilesOf, type Host } from '../hosts/table.js';
import { toolsetsIn } from '../options.js';
import type { Change, HostReport } from './changes.js';
import { FileProblem } from './drafts.js';
import { addGuidance, guidanceFileOf, removeGuidance } from './guidance.js';
import { addHook, removeHook } from './hook-entry.js';
import { launcherIn } from './launcher.js';
import { Project } from './project.js';
import { addServer, isConnected, removeServer } from './server-entry.js';
import { usersFileOf } from './users.js';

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
  notes: string[];
}

export async function connectHosts(request: SetupRequest): Promise<SetupReport> {
  const hosts = request.hosts.length ? request.hosts : HOSTS.filter(isInstalled);
  if (hosts.length === 0) throw new Refusal(`No host was found. Name one or more of: ${namesOf(HOSTS)}.`);
  const project = await Project.open(request.folder, request.dataDir);
  const { words, missing, warning } = launcherIn(request.dataDir);
  // Hosts with different toolsets may read one file. The first decides, or each run would change it twice.
  const guidanceByFile = new Map<string | undefined, string>();
  const reports = hosts.map((host) => {
    const report = emptyReport(host);
    // Guidance and a hook are of no use to a host that lacks the server.
    const options = step(report, () => addServer(host, project, words, request.options, report));
    if (!options) return report;
    step(report, () => {
      const name = guidanceFileOf(host, project);
      const guidance = guidanceByFile.get(name) ?? guidanceFor(toolsIn(toolsetsIn(options)));
      guidanceByFile.set(name, guidance);
      addGuidance(host, project, guidance, report);
    });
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
    saveRecords(project);
    save(project, reports);
  }
  const isExposed = !project.excludeFile && hosts.some((host) => host.files.project.length > 0);
  const notes = [warning, isExposed && 'There is no git here. If you add it, run setup again before you commit.'];
  return { hosts: reports, changes, notes: notes.filter((note) => typeof note === 'string') };
}

export async function disconnectHosts(request: SetupRequest): Promise<SetupReport> {
  const hosts = request.hosts.length ? request.hosts : HOSTS;
  const project = await Project.open(request.folder, request.dataDir);
  const connected = HOSTS.filter((host) => attempt(() => isConnected(host, project)));
  const staying = connected.filter((host) => !hosts.includes(host));
  // Guidance that several hosts read is reported under one that was connected.
  const ordered = hosts.toSorted((a, b) => Number(connected.includes(b)) - Number(connected.includes(a)));
  const removals = ordered.map((host) => {
    const report = emptyReport(host);
    step(report, () => removeServer(host, project, report));
    step(report, () => removeGuidance(host, project, staying, report));
    step(report, () => removeHook(host, project, report));
    return { host, report };
  });
  const reports = removals.map(({ report }) => report);
  if (!request.isDryRun) save(project, reports);
  for (const { host, report } of removals.filter(({ report }) => report.problems.length === 0))
    for (const name of projectFilesOf(host)) step(report, () => project.stopExcluding(join(project.folder, name)));
  if (!request.isDryRun) saveRecords(project);
  const kept = keptProgramIn(request.dataDir);
  const isKept = [kept.nodeScript, kept.packageRoot].some((path) => existsSync(path));
  const hasNews = ({ changes, notes, problems }: HostReport) => changes.length + notes.length + problems.length > 0;
  return {
    hosts: request.hosts.length ? reports : reports.filter(hasNews),
    changes: project.exclusionChanges('removed'),
    notes: isKept ? [`${kept.folder} stays, since other projects may use it.`] : [],
  };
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

/** Git's exclusions, and the list of the projects that use each of the user's own settings. */
function saveRecords(project: Project): void {
  const { drafts, excludeFile, dataDir } = project;
  const usersFile = usersFileOf(project);
  if (drafts.exists(usersFile)) refusing(dataDir, () => makePrivateFolder(dataDir, dirname(usersFile)));
  for (const file of [usersFile, excludeFile]) if (file) refusing(file, () => drafts.save(file));
}

function refusing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new Refusal(`${path} could not be written: ${messageOf(error)}.`);
  }
}
