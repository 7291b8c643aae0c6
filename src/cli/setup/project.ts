// The project that is being set up, and what git knows of its settings files.
import { dirname, join } from 'node:path';
import { attempt } from '../../base/errors.js';
import { Refusal } from '../../base/refusal.js';
import { resolveLinks } from '../../workspace/disk/locate.js';
import { checkoutAround, isRepository, type Checkout } from '../../workspace/disk/repository.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { linkedWorktreesOf } from '../../workspace/disk/worktrees.js';
import { GitFailure, gitText } from '../../workspace/git.js';
import { SERVER_NAME, mainFolderOf } from '../hosts/entry.js';
import { readText } from '../hosts/settings-file.js';
import { HOSTS, projectFilesOf } from '../hosts/table.js';
import type { Change } from './changes.js';
import { Drafts } from './drafts.js';
import { markedLines, withMarkedLines } from './marked-lines.js';

const EXCLUDE_MARKERS = { start: '# loregrep:start', end: '# loregrep:end' };

/** Relative to the project. */
interface GitFiles {
  /** The tracked ones, and those that a rule such as `!.vscode/mcp.json` asks for, since it outranks our exclusion. */
  shared: ReadonlySet<string>;
  /** Among the hosts' files. */
  ignored: ReadonlySet<string>;
}

export class Project {
  readonly drafts: Drafts;
  /** Git's list of what this clone alone ignores. Undefined without git. */
  readonly excludeFile: string | undefined;
  private readonly changedPatterns: string[] = [];

  private constructor(
    readonly folder: string,
    readonly dataDir: string,
    private readonly checkout?: Checkout,
    private readonly known: GitFiles | GitFailure = { shared: new Set(), ignored: new Set() },
  ) {
    this.drafts = new Drafts(folder);
    this.excludeFile = checkout && join(checkout.commonDir, 'info', 'exclude');
  }

  static async open(folder: string, dataDir: string): Promise<Project> {
    const checkout = checkoutAround(folder);
    if (!checkout || !isRepository(checkout)) return new Project(folder, dataDir);
    const known = await gitFilesIn(folder, checkout).catch((error: unknown) =>
      error instanceof GitFailure ? error : Promise.reject(error),
    );
    return new Project(folder, dataDir, checkout, known);
  }

  /** Whether git tracks a file, or it cannot be kept out of git: `.gitignore` asks for it, or it is in a submodule. */
  isShared(file: string): boolean {
    const { known, folder, checkout } = this;
    const real = resolveLinks(file);
    const names = [file, real].flatMap((path) => pathWithin(folder, path) ?? []);
    if (names.length === 0) return false;
    if (known instanceof GitFailure) throw new Refusal(`git cannot tell which files are committed: ${known.message}`);
    return names.some((name) => known.shared.has(name)) || (names.length > 1 && isInOtherCheckout(real, checkout));
  }

  /** Has git pass over a file of the project. Says whether it did not do so before. */
  exclude(file: string): boolean {
    const { known, folder } = this;
    const wasIgnored = !(known instanceof GitFailure) && known.ignored.has(pathWithin(folder, file) ?? '');
    return this.setExcluded(file, true) && !wasIgnored;
  }

  /** Has git see a file again, unless it is set up in another worktree: they all have one list. */
  stopExcluding(file: string): void {
    const { checkout } = this;
    const name = checkout && pathWithin(checkout.top, resolveLinks(file));
    if (!checkout || !name) return;
    const others = [mainFolderOf(checkout), ...linkedWorktreesOf(checkout)].filter((top) => top !== checkout.top);
    if (!others.some((top) => attempt(() => readText(join(top, name))?.text.includes(SERVER_NAME))))
      this.setExcluded(file, false);
  }

  exclusionChanges(action: Change['action']): Change[] {
    const { excludeFile: file, changedPatterns } = this;
    return file && changedPatterns.length ? [{ action, what: changedPatterns.join(', '), file }] : [];
  }

  private setExcluded(file: string, isExcluded: boolean): boolean {
    const name = this.checkout && pathWithin(this.checkout.top, resolveLinks(file));
    if (!name || !this.excludeFile || !pathWithin(this.folder, file)) return false;
    const pattern = `/${name.replace(/[\\*?[]/g, '\\$&').replace(/[\r\n]/g, '?')}`;
    const isChanged = this.drafts.edit(this.excludeFile, (text) => {
      const patterns = markedLines(text, EXCLUDE_MARKERS);
      if (patterns.includes(pattern) === isExcluded) return text;
      const kept = patterns.filter((other) => other !== pattern);
      return withMarkedLines(text, EXCLUDE_MARKERS, isExcluded ? [...kept, pattern] : kept);
    });
    if (isChanged) this.changedPatterns.push(name);
    return isChanged;
  }
}

function isInOtherCheckout(file: string, own: Checkout | undefined): boolean {
  const around = checkoutAround(dirname(file));
  return around !== undefined && isRepository(around) && around.top !== own?.top;
}

async function gitFilesIn(folder: string, checkout: Checkout): Promise<GitFiles> {
  const paths = HOSTS.flatMap(projectFilesOf).map((name) => resolveLinks(join(folder, name)));
  const names = paths.flatMap((path) => (!isInOtherCheckout(path, checkout) && pathWithin(folder, path)) || []);
  const [tracked, rules] = await Promise.all([
    gitText(folder, ['ls-files', '-z']),
    gitText(folder, ['check-ignore', '--no-index', '--verbose', '-z', '--stdin'], {
      input: names.join('\0'),
      mayFindNothing: true,
    }),
  ]);
  // Each match is the rule's file, its line, its pattern and the path.
  const fields = rules.split('\0');
  const matched = (isNegated: boolean) =>
    fields.filter((_, index) => index % 4 === 3 && fields[index - 1]?.startsWith('!') === isNegated);
  return { shared: new Set([...tracked.split('\0'), ...matched(true)]), ignored: new Set(matched(false)) };
}
