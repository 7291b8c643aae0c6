// The build files of C and C++, as far as they say where a project is and how it is tested.
import { fileNameOf, folderOf, joinPath } from '../../base/paths.js';

export const CMAKE_LISTS = 'CMakeLists.txt';
export const MESON_BUILD = 'meson.build';
export const COMPILE_COMMANDS = 'compile_commands.json';

type Manifests = ReadonlyMap<string, string>;

export const isManifest = (fileName: string): boolean =>
  fileName === CMAKE_LISTS || fileName === MESON_BUILD || fileName === COMPILE_COMMANDS;

/** Every folder of a build may have a build file, but only that of a project calls `project`. */
export function projectFoldersIn(manifests: Manifests): Set<string> {
  const isBuildFile = (path: string) => [CMAKE_LISTS, MESON_BUILD].includes(fileNameOf(path));
  return new Set(
    [...manifests].flatMap(([path, text]) =>
      isBuildFile(path) && /^[ \t]*project[ \t]*\(/im.test(text) ? folderOf(path) : [],
    ),
  );
}

/** Where a build writes its commands, which git most often ignores. */
export const compileCommandsBeside = (manifests: Manifests): string[] =>
  [...projectFoldersIn(manifests)].flatMap((folder) =>
    ['', 'build', 'builddir'].map((build) => joinPath(folder, build, COMPILE_COMMANDS)),
  );
