import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf } from '../../base/errors.js';
import { foldersUpFrom } from '../../base/paths.js';
import { gitText } from '../git.js';
import { IgnoreFile } from './ignore-file.js';
import { GIT_IGNORE, IgnoreRules, OWN_IGNORE } from './ignore-rules.js';
import { ChangeProbe, statsOf, textOf } from './read.js';
import { pathWithin, realPathOf } from './roots.js';
import { TrackedFiles } from './tracked-files.js';

export interface Checkout {
  top: string;
  gitDir: string;
  /** Differs from `gitDir` in a linked worktree. */
  commonDir: string;
}

/** The checkout whose top is this folder. */
export function checkoutAt(top: string): Checkout | undefined {
  const marker = join(top, '.git');
  const stats = statsOf(marker);
  if (!stats) return undefined;
  const pointer = stats.isFile() ? /^gitdir: *(.+)/.exec(textOf(marker))?.[1]?.trim() : undefined;
  const named = pointer ? resolve(top, pointer) : marker;
  const gitDir = realPathOf(named) ?? named;
  const isLinked = pointer !== undefined && basename(dirname(gitDir)) === 'worktrees';
  return { top, gitDir, commonDir: isLinked ? dirname(dirname(gitDir)) : gitDir };
}

export function checkoutAround(folder: string): Checkout | undefined {
  return checkoutAt(folder) ?? (dirname(folder) === folder ? undefined : checkoutAround(dirname(folder)));
}

/** False for a folder that is only named `.git`, which git passes over. */
export const isRepository = ({ top, gitDir }: Checkout): boolean =>
  gitDir !== join(top, '.git') || statsOf(join(gitDir, 'HEAD')) !== undefined;

export const isShallow = ({ commonDir }: Checkout): boolean => statsOf(join(commonDir, 'shallow')) !== undefined;

interface Settings {
  excludesFile: string;
  ignoreCase: boolean;
}

/** What a git checkout adds to the ignore files in and below `folder`, which is its top or a root inside it. */
export class Repository {
  /** Git's rules, and those of the `.loregrepignore` files above. New objects whenever anything here has changed. */
  rules: IgnoreRules;
  ownRules: IgnoreRules;
  /** Whether git's rules ignore the folder, and git tracks nothing in it. */
  isFolderIgnored = false;
  /** Why git could not say which files it tracks. */
  failure: string | undefined;
  private settings: Settings | undefined;
  private gitFiles: IgnoreFile[] = [];
  private readonly ownFiles: IgnoreFile[];
  private readonly index: ChangeProbe;
  private tracked = new TrackedFiles();
  private isTrackedWanted: boolean;
  /** What `isTracked` has said, and so what the listings rest on. */
  private readonly answers = new Map<string, boolean>();

  constructor(
    readonly checkout: Checkout,
    private readonly folder: string,
    private readonly around: Repository | undefined,
  ) {
    this.rules = this.ownRules = IgnoreRules.none(folder);
    this.ownFiles = this.filesAbove(OWN_IGNORE);
    this.index = new ChangeProbe(join(checkout.gitDir, 'index'));
    this.isTrackedWanted = !around;
  }

  /** Whether its rules can be used: not before the first `refresh`. */
  get isLoaded(): boolean {
    return this.settings !== undefined;
  }

  /** For a path that the rules ignore. A nested repository asks git only once it has one, at the next `refresh`. */
  isTracked(path: string): boolean {
    this.isTrackedWanted = true;
    const isTracked = this.tracked.has(path);
    this.answers.set(path, isTracked);
    return isTracked;
  }

  /** Whether its folders must be listed again. When nothing has changed, it costs a few `stat` calls. */
  async refresh(): Promise<boolean> {
    const hasChanged = await Promise.all([this.load(), this.refreshTracked()]);
    for (const file of [...this.gitFiles, ...this.ownFiles]) hasChanged.push(file.refresh());
    if (!hasChanged.includes(true)) return false;
    this.answers.clear();
    const { top } = this.checkout;
    const none = IgnoreRules.none(top, this.settings?.ignoreCase);
    const compile = (files: IgnoreFile[]) => files.reduce((above, file) => file.after(above), none);
    const rules = compile(this.gitFiles);
    this.isFolderIgnored = rules.ignoresFolder(this.folder) && !this.isTracked(`${pathWithin(top, this.folder)}/`);
    // Whoever names an ignored folder as the root wants it read.
    this.rules = rules.admitting(this.folder);
    this.ownRules = compile(this.ownFiles).admitting(this.folder);
    return true;
  }

  /** Whether this was the first time. */
  private async load(): Promise<boolean> {
    if (this.settings) return false;
    const { top, commonDir } = this.checkout;
    this.settings = this.around?.settings ?? (await readSettings(top));
    const general = [this.settings.excludesFile, join(commonDir, 'info', 'exclude')];
    this.gitFiles = [...general.map((path) => ignoreFileAt(path, '')), ...this.filesAbove(GIT_IGNORE)];
    return true;
  }

  /** From the top down to the folder's parent. */
  private filesAbove(name: string): IgnoreFile[] {
    const { top } = this.checkout;
    const folders = foldersUpFrom(pathWithin(top, this.folder) ?? '').slice(1);
    return folders.reverse().map((folder) => ignoreFileAt(join(top, folder, name), folder));
  }

  /** Whether `isTracked` would now answer otherwise. */
  private async refreshTracked(): Promise<boolean> {
    if (!this.isTrackedWanted || !this.index.hasChanged()) return false;
    try {
      this.tracked = statsOf(this.index.path) ? await TrackedFiles.read(this.folder) : new TrackedFiles();
      this.failure = undefined;
    } catch (error) {
      this.failure = messageOf(error);
    }
    return [...this.answers].some(([path, isTracked]) => this.tracked.has(path) !== isTracked);
  }
}

const ignoreFileAt = (path: string, folder: string) => new IgnoreFile(realPathOf(path) ?? path, folder);

async function readSettings(top: string): Promise<Settings> {
  const args = ['config', '-z', '--get-regexp', '^core\\.(excludesfile|ignorecase)$'];
  // Fall back to git's defaults. Listing the tracked files fails for the same cause, and reports it.
  const output = await gitText(top, args).catch(() => '');
  const values = new Map(output.split('\0').map((entry) => [entry.split('\n')[0], entry.split('\n')[1] ?? 'true']));
  const configured = values.get('core.excludesfile')?.replace(/^~(?=[\\/])/, () => homedir());
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  return {
    excludesFile: resolve(top, configured ?? usual),
    ignoreCase: /^(true|yes|on|1)$/i.test(values.get('core.ignorecase') ?? ''),
  };
}
