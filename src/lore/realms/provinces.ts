// A province is one package of a monorepo.
import { fileNameOf, isInside } from '../../base/paths.js';
import { memberFoldersIn } from '../../packages/workspace-members.js';
import type { Province } from '../model.js';

/** Each goes by its folder's name, or by its path where two share that. */
export function provincesIn(top: string): Province[] {
  const paths = memberFoldersIn(top);
  const names = paths.map(fileNameOf);
  return paths.map((path, i) => {
    const name = names[i] ?? path;
    return { name: names.indexOf(name) === names.lastIndexOf(name) ? name : path, path };
  });
}

/** The name of the innermost province that holds a file. */
export const provinceOf = (provinces: readonly Province[], path: string): string | undefined =>
  provinces.findLast((province) => isInside(path, province.path))?.name;
