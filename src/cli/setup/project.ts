// The project that is being set up, and what git knows of its settings files.
import { join } from 'node:path';
import { Refusal } from '../../base/refusal.js';
import { resolveLinks } from '../../workspace/disk/locate.js';
import { checkoutAround, isRepository } from '../../workspace/disk/repository.js';
import { pathWithin } from '../../workspace/disk/roots.js';
import { GitFailure, gitText } from '../../workspace/git.js';
import type { Change } from './changes.js';
import { Drafts } from './drafts.js';
import { markedLines, withMarkedLines } from './marked-lines.js';

const EXCLUDE_MARKERS = { start: '# loregrep:start', end: '# loregrep:end' };

export class Project {
  readonly drafts: Drafts;
  /** Git's list of what this clone alone ignores. Undefined without git. */
  readonly excludeFile: string | undefined;
  private readonly changedPatterns: string[] = [];

  private constructor(
    readonly folder: string,
    private readonly checkout: { top: string; commonDir: string } | undefined,
    private readonly tracked: ReadonlySet<string> | GitFailure,
  ) {
    this.drafts = new Drafts(folder);
    this.excludeFile = checkout && join(checkout.commonDir, 'info', 'exclude');
  }

  static async open(folder: string): Promise<Project> {
    const checkout = checkoutAround(folder);
    if (!checkout || !isRepository(checkout)) return new Project(folder, undefined, new Set());
    const tracked = await gitText(folder, ['ls-files', '-z']).then(
      (listed) => new Set(listed.split('\0')),
      (error: unknown) => (error instanceof GitFailure ? error : Promise.reject(error)),
    );
    return new Project(folder, checkout, tracked);
  }

  isTracked(file: string): boolean {
    const { tracked, folder } = this;
    const names = [file, resolveLinks(file)].flatMap((path) => pathWithin(folder, path) ?? []);
    if (!(tracked instanceof GitFailure)) return names.some((name) => tracked.has(name));
    if (names.length === 0) return false;
    throw new Refusal(`git cannot tell which settings are committed: ${tracked.message}`);
  }

  /** Has git pass over a file, or see it again. */
  setExcluded(file: string, isExcluded: boolean): void {
    const name = this.checkout && pathWithin(this.checkout.top, resolveLinks(file));
    if (!name || !this.excludeFile || !pathWithin(this.folder, file)) return;
    const pattern = `/${name.replace(/[\\*?[]/g, '\\$&').replace(/[\r\n]/g, '?')}`;
    const isChanged = this.drafts.edit(this.excludeFile, (text) => {
      const patterns = markedLines(text, EXCLUDE_MARKERS);
      if (patterns.includes(pattern) === isExcluded) return text;
      const kept = patterns.filter((other) => other !== pattern);
      return withMarkedLines(text, EXCLUDE_MARKERS, isExcluded ? [...kept, pattern] : kept);
    });
    if (isChanged) this.changedPatterns.push(name);
  }

  exclusionChanges(action: Change['action']): Change[] {
    const { excludeFile: file, changedPatterns } = this;
    return file && changedPatterns.length ? [{ action, what: changedPatterns.join(', '), file }] : [];
  }
}
