// What Maven and Gradle have downloaded: `~/.m2/repository` and `~/.gradle/caches`.
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { memoised } from '../../base/memo.js';
import { Stamps, foldersFromEnv, isFile, namesIn, newestFirst, pathsIn, textAt } from '../installed/disk.js';
import { readXml, xmlTextAt } from '../xml.js';
import { Pom, type Coordinates } from './maven.js';

/** Coordinates become parts of a path. */
const SAFE_PART = /^\w[\w.+-]*$/;

interface Stores {
  maven: string;
  gradle: string;
}

/** One reading of both stores. It holds until `stamps` have changed. */
export class Repositories {
  readonly stamps = new Stamps();
  private readonly stores: Stores;
  private readonly pomAt = memoised((path): Pom => new Pom(path, readXml(textAt(path)), (each) => this.pomOf(each)));

  /** `folders` are those of the projects, where `.mvn/maven.config` may move Maven's store. */
  constructor(folders: readonly string[]) {
    this.stores = storesOf(folders, this.stamps);
  }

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

function storesOf(folders: readonly string[], stamps: Stamps): Stores {
  const read = (path: string) => {
    stamps.add(path);
    return textAt(path);
  };
  const storeIn = (options: string) => /-Dmaven\.repo\.local=(?:"([^"]+)"|(\S+))/.exec(options)?.slice(1).join('');
  const [ofProject] = folders.flatMap((folder) => {
    const store = storeIn(read(join(folder, '.mvn', 'maven.config')));
    return store ? resolve(folder, store.replace(/^\$\{[\w.]*Directory\}/, '.')) : [];
  });
  const settings = readXml(read(join(homedir(), '.m2', 'settings.xml')));
  const chosen =
    ofProject ??
    storeIn(foldersFromEnv('MAVEN_OPTS', 'MAVEN_ARGS').join(' ')) ??
    xmlTextAt(settings, 'localRepository')?.replace('${user.home}', homedir);
  return {
    maven: chosen || join(homedir(), '.m2', 'repository'),
    gradle: join(process.env.GRADLE_USER_HOME || join(homedir(), '.gradle'), 'caches', 'modules-2', 'files-2.1'),
  };
}
