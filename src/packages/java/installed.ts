// Finds the source jars of a project's Maven and Gradle dependencies, and the JDK's source.
import { dirname } from 'node:path';
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { sizeAt, slashed, stampAt } from '../installed/disk.js';
import type { Library, Missing, ProjectFiles } from '../installed/model.js';
import { findJdk } from './jdk.js';
import { keyOf, type Coordinates } from './maven.js';
import { JavaProjects } from './projects.js';
import { Repositories } from './repositories.js';
import { SourceArchive } from './source-archive.js';

const REMEDY = 'Run mvn dependency:sources, or have your IDE download the sources for Gradle.';
/** A jar as small as this has no code. It is a starter, which stands for its own dependencies. */
const MAX_STARTER_BYTES = 8 << 10;
const COMMON_WORD = /^(?:com|org|io|net|javax?|api|core|util)$/;
const NOT_API = /\.(?:internal|impl|shaded)(?:\.|$)/;

interface Dependency extends Coordinates {
  role: 'direct' | 'indirect';
  sources: string | undefined;
}

interface Resolved {
  /** The manifests that it was worked out from. */
  key: string;
  repositories: Repositories;
  dependencies: Dependency[];
}

/** Following every pom takes too long to repeat for each question. */
const lastOf = cached<ProjectFiles, { resolved?: Resolved }>(() => ({}));

export function findLibraries(project: ProjectFiles): (Library | Missing)[] {
  const last = lastOf(project);
  const key = JSON.stringify(project.manifests);
  if (last.resolved?.key !== key || last.resolved.repositories.stamps.haveChanged()) {
    const repositories = new Repositories([...new Set(project.manifests.map(({ path }) => dirname(path)))]);
    last.resolved = { key, repositories, dependencies: dependenciesOf(project, repositories) };
  }
  const { wanted } = project;
  const chosen = last.resolved.dependencies.filter(
    (each) => each.role === 'direct' || (wanted !== undefined && mayHold(each, wanted)),
  );
  // Of the libraries without source, the one whose name is most like the module's is the one to mention.
  const likeliest = chosen.toSorted((a, b) => likenessOf(b, wanted ?? '') - likenessOf(a, wanted ?? ''));
  return [findJdk(), ...likeliest.map(libraryOf)];
}

/** A package's name need not start with its library's group: `com.google.common` is in `com.google.guava:guava`. */
function likenessOf({ group, artifact }: Coordinates, module: string): number {
  const words = new Set(`${group}.${artifact}`.split(/[.-]/));
  return module.split(/[.:-]/).filter((word) => words.has(word) && !COMMON_WORD.test(word)).length;
}

const mayHold = (library: Coordinates, module: string): boolean => likenessOf(library, module) > 0;

function dependenciesOf({ manifests }: ProjectFiles, repositories: Repositories): Dependency[] {
  const texts = new Map(manifests.map(({ path, text }) => [slashed(path), text]));
  const projects = new JavaProjects(texts, (wanted) => repositories.pomOf(wanted));
  const found = new Map<string, Dependency>();
  for (const folder of projects.folders()) {
    // As in Maven, the version that is nearest to the project wins, so the search goes breadth first.
    const queue = projects.librariesOf(folder).map((library) => ({ library, isDirect: true }));
    const seen = new Set<string>();
    for (const { library: named, isDirect } of queue) {
      if (seen.has(keyOf(named))) continue;
      seen.add(keyOf(named));
      const library = { ...named, version: named.version ?? newestInstalled(named, repositories) };
      const id = `${keyOf(library)}:${library.version}`;
      if (found.has(id) && (!isDirect || found.get(id)?.role === 'direct')) continue;
      const [pom, jar] = [repositories.pomOf(library), repositories.fileOf(library, '.jar')];
      const sources = repositories.fileOf(library, '-sources.jar');
      const passedOn = pom?.dependencies().filter(({ isPassedOn }) => isPassedOn) ?? [];
      const isStarter = passedOn.length > 0 && (jar === undefined ? !sources : sizeAt(jar) <= MAX_STARTER_BYTES);
      found.set(id, { ...library, sources, role: isDirect && !isStarter ? 'direct' : 'indirect' });
      for (const each of passedOn) {
        const version = projects.pomIn(folder)?.versionOf(keyOf(each)) ?? each.version ?? pom?.versionOf(keyOf(each));
        queue.push({ library: { ...each, version }, isDirect: isDirect && isStarter });
      }
    }
  }
  // Gradle takes the newest of the versions that are asked for, and downloads no other.
  return [...groupBy(found.values(), keyOf).values()].flatMap((versions) =>
    versions.some(({ sources }) => sources) ? versions.filter(({ sources }) => sources) : versions.slice(0, 1),
  );
}

const newestInstalled = (library: Coordinates, repositories: Repositories): string | undefined =>
  repositories.versionsOf(library).find((version) => repositories.fileOf({ ...library, version }, '.jar'));

function libraryOf(dependency: Dependency): Library | Missing {
  const { version = 'unknown', role, sources } = dependency;
  const name = keyOf(dependency);
  if (sources === undefined)
    return { name: `The source jar of ${name}`, remedy: REMEDY, holds: (module) => mayHold(dependency, module) };
  const modules: Library['modules'] = async () => {
    const archive = new SourceArchive(sources);
    return archive
      .folders()
      .filter((folder) => /^[\w/]+$/.test(folder))
      .map((folder) => {
        const packageName = folder.replaceAll('/', '.');
        return archive.packageIn(folder, packageName, NOT_API.test(packageName));
      });
  };
  return { name, version, role, stamp: stampAt(sources), modules };
}
