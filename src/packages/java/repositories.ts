// What Maven and Gradle have downloaded: `~/.m2/repository` and `~/.gradle/caches`.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { memoised } from '../../base/memo.js';
import { Stamps, foldersFromEnv, isFile, namesIn, newestFirst, pathsIn, textAt } from '../installed/disk.js';
import { readXml, xmlTextAt } from '../xml.js';
import { Pom, type Coordinates } from './maven.js';

/** Coordinates become parts of a path. */
const SAFE_PART = /^\w[\w.+-]*$/;

/** One reading of both stores. It holds until `stamps` have changed. */
export class Repositories {
  readonly stamps = new Stamps();
  private readonly stores = storesOf(this.stamps);
  private readonly pomAt = memoised((path): Pom => new Pom(path, readXml(textAt(path)), (each) => this.pomOf(each)));

  pomOf(coordinates: Coordinates): Pom | undefined {
    const path = this.fileOf(coordinates, '.pom');
    return path === undefined ? undefined : this.pomAt(path);
  }

  /** Newest first. */
  versionsOf(coordinates: Coordinates): string[] {
    const folders = this.foldersOf(coordinates);
    for (const folder of folders) this.stamps.add(folder);
    return newestFirst(folders.flatMap(namesIn));
  }

  /** The file whose name ends so after the version, such as `-sources.jar`. */
  fileOf(coordinates: Coordinates, ending: string): string | undefined {
    const { artifact, version = '' } = coordinates;
    const [maven, gradle] = SAFE_PART.test(version) ? this.foldersOf(coordinates).map((at) => join(at, version)) : [];
    if (!maven || !gradle) return undefined;
    this.stamps.add(maven);
    this.stamps.add(gradle);
    // Gradle keeps each file in a folder that is named by its hash.
    return [maven, ...pathsIn(gradle)].map((folder) => join(folder, `${artifact}-${version}${ending}`)).find(isFile);
  }

  private foldersOf({ group, artifact }: Coordinates): string[] {
    if (!SAFE_PART.test(group) || !SAFE_PART.test(artifact)) return [];
    return [join(this.stores.maven, ...group.split('.'), artifact), join(this.stores.gradle, group, artifact)];
  }
}

function storesOf(stamps: Stamps): { maven: string; gradle: string } {
  const settings = join(homedir(), '.m2', 'settings.xml');
  stamps.add(settings);
  const options = foldersFromEnv('MAVEN_OPTS', 'MAVEN_ARGS').join(' ');
  const chosen =
    /-Dmaven\.repo\.local=(?:"([^"]+)"|(\S+))/.exec(options)?.slice(1).join('') ??
    xmlTextAt(readXml(textAt(settings)), 'localRepository')?.replace('${user.home}', homedir);
  return {
    maven: chosen || join(homedir(), '.m2', 'repository'),
    gradle: join(process.env.GRADLE_USER_HOME || join(homedir(), '.gradle'), 'caches', 'modules-2', 'files-2.1'),
  };
}
