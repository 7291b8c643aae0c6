// Finds the JDK's `src.zip`, and reads its packages from there without unpacking it.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { decode } from '../../base/decode.js';
import { fileNameOf, folderOf } from '../../base/paths.js';
import { captures } from '../../base/text.js';
import { contentHash } from '../../workspace/content-hash.js';
import { foldersFromEnv, isFile, newestFirst, pathsIn, programsNamed, stampAt, textAt } from '../installed/disk.js';
import type { Library, Missing, SourceModule } from '../installed/model.js';

const USUAL_HOMES = ['/usr/lib/jvm', '/Library/Java/JavaVirtualMachines'];
/** The rest, mostly the desktop toolkits, is twice the size. It is searched when it is named. */
const SEARCHED_MODULES = /^java\.(?:base|logging|net\.http|sql)\//;

export function findLibraries(): (Library | Missing)[] {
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
  if (!zip) return [{ name: 'The JDK’s src.zip', remedy, holds: (module) => /^(?:javax?|jdk)\./.test(module) }];
  const version = versionOf(home) ?? 'unknown';
  return [{ name: 'jdk', version, role: 'standard', stamp: stampAt(zip), modules: async () => packagesIn(zip) }];
}

function packagesIn(zip: string): SourceModule[] {
  let held: WeakRef<Buffer> | undefined;
  const unzip = (isWanted: (path: string) => boolean) => {
    const bytes = held?.deref() ?? readFileSync(zip);
    held = new WeakRef(bytes);
    return unzipSync(bytes, { filter: ({ name }) => isWanted(name) });
  };
  const folders = new Set<string>();
  const descriptors = unzip((path) => {
    if (path.endsWith('.java')) folders.add(folderOf(path));
    return fileNameOf(path) === 'module-info.java';
  });
  const exported = Object.entries(descriptors).flatMap(([path, bytes]) =>
    captures(decode(bytes), /^\s*exports\s+([\w.]+)\s*;/gm).map((name) => ({
      name,
      folder: `${folderOf(path)}/${name.replaceAll('.', '/')}`,
    })),
  );
  // Before Java 9 there were no modules.
  const unmodular = [...folders]
    .filter((folder) => /^javax?\//.test(folder))
    .map((folder) => ({ name: folder.replaceAll('/', '.'), folder }));
  return [...exported, ...unmodular].map(({ name, folder }) => {
    const load = async () => {
      const contents = unzip((path) => path.startsWith(folder) && folderOf(path) === folder && path.endsWith('.java'));
      const files = Object.entries(contents).map(([path, bytes]) => ({ path, hash: contentHash(bytes) }));
      return { files, read: (path: string) => contents[path] ?? new Uint8Array() };
    };
    const onRequest = exported.length > 0 ? !SEARCHED_MODULES.test(folder) : /^javax|^java\/awt/.test(folder);
    return { name, onRequest, entry: { kind: 'package' }, sources: { key: `${stampAt(zip)} ${folder}`, load } };
  });
}
