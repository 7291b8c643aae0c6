// What is read and what is left out, apart from git's rules.
import picomatch from 'picomatch';
import { hasLabel } from '../../syntax/dialect.js';
import type { Dialect, LanguageTable } from '../language.js';
import type { WorkspaceOptions } from '../workspace-api.js';
import { isOtherSource } from './screening.js';

export const VERSION_CONTROL = new Set(['.git', '.hg', '.svn', '.jj']);
const DEPENDENCY_NAMES = new Set(
  'node_modules bower_components jspm_packages .yarn .pnpm-store site-packages __pycache__ __pypackages__ .tox .nox'.split(
    ' ',
  ),
);
/** What a tool leaves in a folder that it fills. */
const MARKERS = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG', '.rustc_info.json', '.cargo-checksum.json'];
/** Markers that count only in a folder of this name. */
const NAMED_MARKERS = new Map([
  ['vendor', ['modules.txt', 'autoload.php']],
  ['obj', ['project.assets.json']],
]);
const BUILDS_INTO_TARGET = ['Cargo.toml', 'pom.xml'];

type Names = Pick<ReadonlySet<string>, 'has'>;

/** Whether a folder holds dependencies or a tool's output, judged from beside it. */
export const isDependencyName = (name: string, siblings: Names): boolean =>
  DEPENDENCY_NAMES.has(name) || (name === 'target' && BUILDS_INTO_TARGET.some((manifest) => siblings.has(manifest)));

/** The same, judged from inside it. */
export const hasDependencyMarker = (name: string, contents: Names): boolean =>
  [...MARKERS, ...(NAMED_MARKERS.get(name) ?? [])].some((marker) => contents.has(marker));

/** Whether the `languages` option lets a dialect be parsed. */
export const isEnabled = (dialect: Dialect, languages: WorkspaceOptions['languages']): boolean =>
  !languages?.length || languages.some((label) => hasLabel(dialect, label));

/** A glob, as people write one: `docs` and `*.gen.ts` match at any depth, and a folder stands for all that it holds. */
class Glob {
  readonly matches: (path: string) => boolean;
  /** The folders before the first wildcard, each with `/`. */
  private readonly base: string;
  private readonly segments: readonly string[];

  constructor(written: string) {
    const slashed = (process.platform === 'win32' ? written.replaceAll('\\', '/') : written).replace(/\/+$/, '');
    const pattern = slashed.includes('/') ? slashed.replace(/^\.?\//, '') : `**/${slashed}`;
    const { base } = picomatch.scan(pattern);
    this.matches = picomatch([pattern, `${pattern}/**`], { dot: true, nonegate: true });
    this.base = base && `${base}/`;
    this.segments = pattern.split('/');
  }

  mayMatchIn(folder: string): boolean {
    return `${folder}/`.startsWith(this.base) || this.base.startsWith(`${folder}/`);
  }

  names(folderName: string): boolean {
    return this.segments.includes(folderName);
  }
}

/** The languages, and the `include` and `exclude` globs. A glob is tried on a path with and without its root name. */
export class Selection {
  readonly languageTable: LanguageTable;
  private readonly includes: readonly Glob[];
  private readonly excludes: readonly Glob[];

  constructor({ languageTable, include = [], exclude = [] }: WorkspaceOptions) {
    this.languageTable = languageTable;
    const compile = (globs: readonly string[]) => globs.filter((glob) => /[^./]/.test(glob)).map((it) => new Glob(it));
    this.includes = compile(include);
    this.excludes = compile(exclude);
  }

  /** Whether a file of this name is indexed, read or counted. */
  isRelevant(name: string): boolean {
    return this.languageTable.isRead(name) || isOtherSource(name);
  }

  isExcluded(spellings: readonly string[]): boolean {
    return this.excludes.some((glob) => spellings.some((path) => glob.matches(path)));
  }

  /** Inside a dependency folder, only a glob that names that folder counts. */
  isIncluded(spellings: readonly string[], dependency: string | undefined): boolean {
    return this.includesFor(dependency).some((glob) => spellings.some((path) => glob.matches(path)));
  }

  mayIncludeIn(spellings: readonly string[], dependency: string | undefined): boolean {
    return this.includesFor(dependency).some((glob) => spellings.some((path) => glob.mayMatchIn(path)));
  }

  private includesFor(dependency: string | undefined): readonly Glob[] {
    return dependency === undefined ? this.includes : this.includes.filter((glob) => glob.names(dependency));
  }
}
