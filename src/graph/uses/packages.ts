import type { CodeFile, Resolver } from '../../resolve/index.js';
import { isInstalledPath } from '../../workspace/installed-packages.js';
import { Pending, PendingFiles } from '../../workspace/view.js';

/** Repeats one step of long work until the installed packages that it needs are read, so that the whole need not start again. */
export async function withPackages<T>({ view }: Resolver, step: () => T | Promise<T>): Promise<T> {
  for (;;) {
    try {
      return await step();
    } catch (error) {
      if (!view.installed || !(error instanceof Pending) || !error.paths.every(isInstalledPath)) throw error;
      await view.installed.fetch(error.paths);
    }
  }
}

/** Reads together the installed packages that a file's code leads to. */
export const readPackagesFor = (resolver: Resolver, file: CodeFile): Promise<void> =>
  withPackages(resolver, () => {
    const pending = new PendingFiles();
    for (const site of file.facts.sitesIn()) pending.attempt(() => resolver.resolve(file, site));
    pending.throwIfAny();
  });
