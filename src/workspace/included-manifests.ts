// A manifest may take in a file of any name, as `tsconfig.json` does with `extends`. That file is then a manifest too.
import { isDeepStrictEqual } from 'node:util';
import { fileNameOf } from '../base/paths.js';
import { ChangeProbes, textOf } from './disk/read.js';
import { absolutePathIn, realPathOf, type Root } from './disk/roots.js';
import { isSecretName } from './disk/secrets.js';
import type { LanguageTable } from './language.js';

type Manifests = ReadonlyMap<string, string>;

/** The paths at which files that these manifests take in may lie, apart from those among them. */
export function pathsIncludedBy(languageTable: LanguageTable, manifests: Manifests): string[] {
  const paths = new Set(languageTable.languages.flatMap((language) => language.filesIncludedBy?.(manifests) ?? []));
  return [...paths].filter(
    (path) => !manifests.has(path) && !path.startsWith('../') && !isSecretName(fileNameOf(path)),
  );
}

/** The manifests with all that they take in, however indirectly. It is the same object if that is nothing. */
export function withIncluded(
  languageTable: LanguageTable,
  manifests: Manifests,
  read: (path: string) => string | undefined,
): Manifests {
  const found = pathsIncludedBy(languageTable, manifests).flatMap((path): [string, string][] => {
    const text = read(path);
    return text ? [[path, text]] : [];
  });
  return found.length > 0 ? withIncluded(languageTable, new Map([...manifests, ...found]), read) : manifests;
}

/** The same on the disk, where git may ignore them: `.nuxt/tsconfig.json`. While nothing changes, each costs a `stat`. */
export class IncludedManifests {
  private last: { listed: Manifests; all: Manifests } | undefined;
  private probes = new ChangeProbes();

  constructor(
    private readonly roots: readonly Root[],
    private readonly languageTable: LanguageTable,
  ) {}

  /** The same object until something in it changes. */
  addTo(listed: Manifests): Manifests {
    const { last } = this;
    if (last?.listed === listed && !this.probes.haveChanged()) return last.all;
    this.probes = new ChangeProbes();
    const all = withIncluded(this.languageTable, listed, (path) => this.read(path));
    if (last?.listed === listed && isDeepStrictEqual(all, last.all)) return last.all;
    this.last = { listed, all };
    return all;
  }

  private read(path: string): string | undefined {
    const absolute = absolutePathIn(this.roots, path);
    if (absolute === undefined) return undefined;
    this.probes.add(absolute);
    // A link could lead out of the roots.
    return realPathOf(absolute) === absolute ? textOf(absolute) : undefined;
  }
}
