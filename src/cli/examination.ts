// What `loregrep doctor` looks at.
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { closeNames } from '../base/close-names.js';
import { groupBy } from '../base/collections.js';
import { messageOf } from '../base/errors.js';
import { fileNameOf, folderOf, foldersUpFrom } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { FileFacts } from '../facts/file-facts.js';
import { GRAMMARS, LANGUAGES } from '../languages/index.js';
import { grammarPath } from '../syntax/extraction.js';
import { didYouMean } from '../tools/errors.js';
import type { Settings } from '../tools/settings.js';
import { statisticsOf } from '../tools/statistics.js';
import { lines, plural, section } from '../tools/text.js';
import { gitText } from '../workspace/git.js';
import { VERSION } from '../workspace/versions.js';
import type { SourceFile } from '../workspace/view.js';
import type { SkippedFile, Workspace } from '../workspace/workspace-api.js';
import { tryHosts, type HostTrial } from './hosts/trials.js';
import { withSession } from './one-shot.js';
import { VARIABLES } from './options.js';
import { withProgressBar } from './progress-bar.js';

const EXAMPLES = 5;

interface Finding {
  level: 'error' | 'warning';
  message: string;
}

const error = (message: string): Finding => ({ level: 'error', message });
const warning = (message: string): Finding => ({ level: 'warning', message });

const REMEDIES: Partial<Record<SkippedFile['reason'], string>> = {
  too_large: 'raise --max-file-size to read them',
  max_files: 'raise --max-files, or narrow the root with --exclude',
  language_disabled: 'add the language to --languages',
  unreadable: 'check their permissions',
  nested_checkout: 'pass one as a root of its own',
};

export async function examine(settings: Settings, roots: readonly string[]) {
  const findings = [...installationFindings(), ...folderFindings(settings), ...variableFindings()];
  const survey = await withSession(settings, roots, async (services) =>
    surveyOf(await services.workspace(), settings),
  ).catch((cause: unknown) => {
    if (!(cause instanceof Refusal)) throw cause;
    findings.push(error(cause.message));
  });
  const hosts = survey ? await tryHosts(survey.workspace.roots[0] ?? '.', settings.dataDir) : [];
  return {
    versions: { loregrep: VERSION, node: process.versions.node },
    cache_dir: settings.cacheDir ?? null,
    data_dir: settings.dataDir,
    workspace: survey?.workspace,
    hosts,
    findings: [...findings, ...(survey?.findings ?? []), ...hostFindings(hosts)],
  };
}

async function surveyOf(workspace: Workspace, settings: Settings) {
  await withProgressBar((onProgress) => workspace.refresh({ onProgress }));
  const { value: view } = await workspace.ask((current) => current);
  const files = [...view.files.values()];
  const { skipped, gitProblems } = await workspace.status();
  const findings = [
    ...(gitProblems.length ? gitProblems.map(warning) : await gitFindings(workspace)),
    ...sourceFindings(files),
    ...manifestFindings(view.manifests),
    ...(settings.freshness === 'events' ? watchFindings(files) : []),
  ];
  return { workspace: { roots: workspace.roots, ...statisticsOf(files), skipped }, findings };
}

function* installationFindings(): Generator<Finding> {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    yield error(`Node ${process.versions.node} is too old. Use 20.19 or later.`);
  const missing = GRAMMARS.filter((grammar) => !existsSync(grammarPath(grammar))).map(({ id }) => id);
  if (missing.length) yield error(`These grammars are missing: ${missing.join(', ')}. Install LoreGrep again.`);
}

function* folderFindings({ cacheDir, dataDir }: Settings): Generator<Finding> {
  if (cacheDir && !canWriteIn(cacheDir))
    yield warning(
      `The cache folder ${cacheDir} cannot be written, so every start parses everything. Set LOREGREP_CACHE_DIR.`,
    );
  if (!canWriteIn(dataDir)) yield error(`The data folder ${dataDir} cannot be written. Set LOREGREP_DATA_DIR.`);
}

/** Whether the folder takes files, or could be made. */
function canWriteIn(folder: string): boolean {
  if (!existsSync(folder) && dirname(folder) !== folder) return canWriteIn(dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}

function* variableFindings(): Generator<Finding> {
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('LOREGREP_') && !VARIABLES.includes(name))
      yield warning(
        `${name} is set, but is no setting of LoreGrep.${didYouMean(closeNames(name, VARIABLES).slice(0, 1))}`,
      );
  }
}

async function gitFindings(workspace: Workspace): Promise<Finding[]> {
  const [repository] = workspace.repositories();
  try {
    if (repository) await gitText(repository.absolute, ['rev-parse', '--git-dir']);
    return [];
  } catch (cause) {
    return [warning(`Changes cannot be compared with a commit: ${messageOf(cause)}.`)];
  }
}

function* hostFindings(trials: readonly HostTrial[]): Generator<Finding> {
  for (const trial of trials) {
    const entry = `The entry of ${trial.host} in ${trial.file}`;
    if (trial.state === 'fails') yield error(`${entry} fails: ${trial.reason}. Run "loregrep setup ${trial.host}".`);
    if (trial.state === 'not_started') yield warning(`${entry} was not started: ${trial.reason}.`);
  }
}

function* sourceFindings(files: readonly SourceFile[]): Generator<Finding> {
  if (!files.length)
    yield warning('No source files were found. Check the root, the ignore files, --exclude and --languages.');
  const unread = files.filter(({ packed }) => packed && new FileFacts(packed).problems.length).map(({ path }) => path);
  if (unread.length) yield warning(`${plural(unread.length, 'file')} parsed only in part: ${examples(unread.sort())}.`);
}

function* manifestFindings(manifests: ReadonlyMap<string, string>): Generator<Finding> {
  const broken = [...manifests].flatMap(([path, text]) => {
    const name = fileNameOf(path);
    const problem = LANGUAGES.find((language) => language.isManifest(name))?.manifestProblem?.(name, text);
    return problem ? `${path} (${problem})` : [];
  });
  if (broken.length)
    yield warning(
      `Imports may not resolve, because of ${plural(broken.length, 'manifest')}: ${examples(broken.sort())}.`,
    );
}

function* watchFindings(files: readonly SourceFile[]): Generator<Finding> {
  const limitFile = '/proc/sys/fs/inotify/max_user_watches';
  if (!existsSync(limitFile)) return;
  const limit = Number(readFileSync(limitFile, 'utf8'));
  const needed = files.length + new Set(files.flatMap(({ path }) => foldersUpFrom(folderOf(path)))).size;
  if (needed > limit)
    yield warning(
      `Watching needs up to ${needed} watches and the system allows ${limit}, so answers will be slower. Raise fs.inotify.max_user_watches.`,
    );
}

const examples = (paths: readonly string[]) =>
  paths.slice(0, EXAMPLES).join(', ') + (paths.length > EXAMPLES ? ` and ${paths.length - EXAMPLES} more` : '');

export function reportText({
  versions,
  cache_dir,
  data_dir,
  workspace,
  hosts,
  findings,
}: Awaited<ReturnType<typeof examine>>): string {
  const skipped = [...groupBy(workspace?.skipped ?? [], ({ reason }) => reason)].map(([reason, files]) => {
    const remedy = REMEDIES[reason] ? `; ${REMEDIES[reason]}` : '';
    return `${reason} (${files.length}${remedy}): ${examples(files.map(({ file_path }) => file_path))}`;
  });
  const answering = hosts.flatMap((trial) =>
    trial.state === 'answers'
      ? `${trial.host} (${trial.file}): LoreGrep ${trial.version} answers${trial.roots.length ? ` for ${trial.roots.join(', ')}` : ''}`
      : [],
  );
  return lines(
    `LoreGrep ${versions.loregrep} on Node ${versions.node}`,
    `cache: ${cache_dir ?? 'off'}`,
    `data: ${data_dir}`,
    workspace && [
      `root: ${workspace.roots.join(', ')}`,
      `indexed: ${plural(workspace.files, 'file')}, ${plural(workspace.functions, 'function')}, ${plural(workspace.structs, 'type')}`,
      ...Object.entries(workspace.languages).map(([label, count]) => `  ${label}: ${count}`),
    ],
    section('skipped', skipped),
    section('hosts', answering),
    workspace && !hosts.length && 'No host is connected. "loregrep setup" connects them.',
    findings.map(({ level, message }) => `${level}: ${message}`),
    !findings.length && 'No problems found.',
  );
}
