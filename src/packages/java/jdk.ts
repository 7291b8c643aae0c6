// Finds the JDK's `src.zip`, and the packages that it exports.
import { dirname, join } from 'node:path';
import { decode } from '../../base/decode.js';
import { fileNameOf, folderOf } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { foldersFromEnv, isFile, newestFirst, pathsIn, programsNamed, stampAt, textAt } from '../installed/disk.js';
import type { Library, Missing, SourceModule } from '../installed/model.js';
import { SourceArchive } from './source-archive.js';

const USUAL_HOMES = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines'];
/** The rest, mostly the desktop toolkits, is twice the size. It is searched when it is named. */
const SEARCHED_MODULES = /^java\.(?:base|logging|net\.http|sql)\//;

export function findJdk(): Library | Missing {
  const chosen = [
    ...foldersFromEnv('JAVA_HOME'),
    ...programsNamed('javac').map((program) => dirname(dirname(program))),
  ];
  const others = () => newestFirst(USUAL_HOMES.flatMap(pathsIn)).flatMap((home) => [home, join(home, 'Contents/Home')]);
  const versionOf = (home: string) => /^JAVA_VERSION="(.*)"/m.exec(textAt(join(home, 'release')))?.[1];
  // Another JDK's source would describe another version.
  const home = chosen.find(versionOf) ?? others().find(versionOf);
  const zip = home && ['lib/src.zip', 'src.zip'].map((path) => join(home, path)).find(isFile);
  const remedy =
    'Install the source package of your JDK (such as openjdk-21-source), or set JAVA_HOME to one that has it.';
  if (!zip) return { name: 'The JDK’s src.zip', remedy, holds: (module) => /^(?:javax?|jdk)\./.test(module) };
  const version = versionOf(home) ?? 'unknown';
  return { name: 'jdk', version, role: 'standard', stamp: stampAt(zip), modules: async () => packagesIn(zip) };
}

function packagesIn(zip: string): SourceModule[] {
  const archive = new SourceArchive(zip);
  const descriptors = archive.unzip((path) => fileNameOf(path) === 'module-info.java');
  const exported = Object.entries(descriptors).flatMap(([path, bytes]) =>
    captures(decode(bytes), /^\s*exports\s+([\w.]+)\s*;/gm).map((name) => ({
      name,
      folder: `${folderOf(path)}/${name.replaceAll('.', '/')}`,
    })),
  );
  // Before Java 9 there were no modules.
  const unmodular = (exported.length > 0 ? [] : archive.folders())
    .filter((folder) => /^javax?\//.test(folder))
    .map((folder) => ({ name: folder.replaceAll('/', '.'), folder }));
  return [...exported, ...unmodular].map(({ name, folder }) => {
    const onRequest = exported.length > 0 ? !SEARCHED_MODULES.test(folder) : /^javax|^java\/awt/.test(folder);
    return archive.packageIn(folder, name, onRequest);
  });
}
