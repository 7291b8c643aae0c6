// The Maven modules and Gradle projects of a view, and how they depend on each other.
import { groupBy } from '../../base/collections.js';
import { memoised, once } from '../../base/memo.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { readXml } from '../xml.js';
import * as gradle from './gradle.js';
import { Pom, keyOf, type Coordinates, type FindPom } from './maven.js';

export const POM = 'pom.xml';
const MANIFEST_NAMES = new Set([
  POM,
  ...gradle.BUILD_SCRIPTS,
  ...gradle.SETTINGS_SCRIPTS,
  gradle.VERSION_CATALOG,
  gradle.PROPERTIES_FILE,
]);

export const isManifest = (fileName: string): boolean => MANIFEST_NAMES.has(fileName);

/** A project is known by its folder. */
export class JavaProjects {
  readonly pomIn = memoised((folder): Pom | undefined => {
    const path = joinPath(folder, POM);
    const text = this.manifests.get(path);
    return text === undefined ? undefined : new Pom(path, readXml(text), this.findPom);
  });
  private readonly poms = once(() => this.foldersWith([POM]).flatMap((folder) => this.pomIn(folder) ?? []));
  private readonly pomsByKey = once(() => groupBy(this.poms(), ({ key }) => key));
  private readonly pomsByWrittenKey = once(() => groupBy(this.poms(), ({ writtenKey }) => writtenKey));
  /** For the folder of each Gradle build, the folders of its projects by their accessors. */
  private readonly builds = once(() => {
    const projectsOf = (root: string) =>
      Array.from(
        gradle.projectsIn(this.textIn(root, gradle.SETTINGS_SCRIPTS)),
        ([path, folder]) => [gradle.accessorOf(path), joinPath(root, folder)] as const,
      );
    return new Map(this.foldersWith(gradle.SETTINGS_SCRIPTS).map((root) => [root, new Map(projectsOf(root))]));
  });
  readonly folders = once(
    () =>
      new Set([
        ...this.foldersWith([POM, ...gradle.BUILD_SCRIPTS]),
        ...[...this.builds().values()].flatMap((projects) => [...projects.values()]),
      ]),
  );

  constructor(
    private readonly manifests: ReadonlyMap<string, string>,
    /** For the parents and bills of materials that are not among the manifests. */
    private readonly findInstalled?: FindPom,
  ) {}

  isProject(folder: string): boolean {
    return this.folders().has(folder);
  }

  /** The folders of the other projects that one depends on. */
  dependenciesOf(folder: string): string[] {
    const ofMaven = (this.pomIn(folder)?.dependencies() ?? []).flatMap((each) => this.moduleFor(each, folder) ?? []);
    const root = this.buildAround(folder);
    const ofGradle = gradle
      .projectsUsedBy(this.textIn(folder, gradle.BUILD_SCRIPTS))
      .map(
        (path) => this.builds().get(root)?.get(gradle.accessorOf(path)) ?? joinPath(root, path.replaceAll(':', '/')),
      );
    return [...ofMaven.map(({ path }) => folderOf(path)), ...ofGradle];
  }

  /** The libraries from elsewhere that a project names. */
  librariesOf(folder: string): Coordinates[] {
    const pom = this.pomIn(folder);
    const ofMaven = (pom?.dependencies() ?? [])
      .filter((each) => !this.moduleFor(each, folder))
      .map((each) => ({ ...each, version: each.version ?? pom?.versionOf(keyOf(each)) }));
    const root = this.buildAround(folder);
    const catalog = this.manifests.get(joinPath(root, 'gradle', gradle.VERSION_CATALOG));
    const context = [folder, root].map((at) => this.textIn(at, [gradle.PROPERTIES_FILE, ...gradle.BUILD_SCRIPTS]));
    return [
      ...ofMaven,
      ...gradle.librariesUsedBy(this.textIn(folder, gradle.BUILD_SCRIPTS), catalog, context.join('\n')),
    ];
  }

  private readonly findPom: FindPom = (wanted, from, relativePath) => {
    const folder = folderOf(from.path);
    const beside = relativePath ? this.pomIn(joinPath(folder, relativePath.replace(/[^/]*\.xml$/, ''))) : undefined;
    if (beside?.writtenKey === keyOf(wanted)) return beside;
    return nearest(this.pomsByWrittenKey().get(keyOf(wanted)), folder) ?? this.findInstalled?.(wanted, from);
  };

  private moduleFor(wanted: Coordinates, from: string): Pom | undefined {
    return nearest(this.pomsByKey().get(keyOf(wanted)), from);
  }

  private buildAround(folder: string): string {
    return foldersUpFrom(folder).find((above) => this.builds().has(above)) ?? folder;
  }

  private foldersWith(names: readonly string[]): string[] {
    return [...this.manifests.keys()].filter((path) => names.includes(fileNameOf(path))).map(folderOf);
  }

  private textIn(folder: string, names: readonly string[]): string {
    return names.map((name) => this.manifests.get(joinPath(folder, name)) ?? '').join('\n');
  }
}

/** Several builds in one repository may each have a module of one name. */
function nearest(poms: readonly Pom[] | undefined, from: string): Pom | undefined {
  return poms && foldersUpFrom(from).flatMap((above) => poms.filter(({ path }) => isInside(path, above)))[0];
}

/** The build files of the modules that these list. */
export function modulesNamedBy(manifests: ReadonlyMap<string, string>): string[] {
  const projects = new JavaProjects(manifests);
  return [...projects.folders()].flatMap((folder) => [
    ...gradle.BUILD_SCRIPTS.map((name) => joinPath(folder, name)),
    ...(projects.pomIn(folder)?.modules ?? []).map((module) => joinPath(folder, module, POM)),
  ]);
}
