import { ignoreFilesTest } from '../disk/ignore-file.js';
import { GIT_IGNORE, OWN_IGNORE } from '../disk/ignore-rules.js';
import { arrangeRoots, pathWithin } from '../disk/roots.js';
import { isPartial, placeRoots } from './placement.js';

/** Tests real paths outside the roots against the ignore files of the checkouts that the roots are part of. Undefined for other paths. */
export function outsideIgnoreTest(roots: readonly string[]): (absolute: string) => boolean | undefined {
  const checkouts = placeRoots(arrangeRoots(roots))
    .filter(isPartial)
    .map(({ top }) => ({ top, tests: [GIT_IGNORE, OWN_IGNORE].map((name) => ignoreFilesTest(top, name)) }));
  return (absolute) => {
    for (const { top, tests } of checkouts) {
      const path = pathWithin(top, absolute);
      if (path) return tests.some((isIgnored) => isIgnored(path));
    }
    return undefined;
  };
}
