import type { CodeFile, Resolver } from '../../resolve/index.js';
import { isInstalledPath } from '../../workspace/installed-packages.js';
import { Pending, PendingFiles } from '../../workspace/view.js';

/** Reads the installed packages that a file's code leads to, so that long work need not start again for each. */
export async function readPackagesFor(resolver: Resolver, file: CodeFile): Promise<void> {
  const { installed } = resolver.view;
  while (installed) {
    try {
      const pending = new PendingFiles();
      for (const site of file.facts.sitesIn()) pending.attempt(() => resolver.resolve(file, site));
      return pending.throwIfAny();
    } catch (error) {
      if (!(error instanceof Pending) || !error.paths.every(isInstalledPath)) throw error;
      await installed.fetch(error.paths);
    }
  }
}
