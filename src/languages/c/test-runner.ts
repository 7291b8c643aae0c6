// How the tests of a CMake, Meson or Make project are run. The build is taken to be in `build`.
import { groupBy } from '../../base/collections.js';
import { fileNameOf, folderOf, foldersUpFrom, isInside, joinPath } from '../../base/paths.js';
import { CMAKE_LISTS, MESON_BUILD, projectFoldersIn } from '../../packages/c/build-files.js';
import type { CodeSymbol } from '../../resolve/rules.js';
import type { View } from '../../workspace/view.js';
import {
  escapedForPattern,
  folderWith,
  testsIn,
  type TestCommand,
  type TestRunner,
  type TestsOfFile,
} from '../test-runner.js';

/** A test that uses no framework is a program of its own. */
const isRunnable = ({ kind, name, file }: CodeSymbol) =>
  kind === 'test' || (kind === 'function' && name === 'main' && file.language.isTestPath(file.path));

function commandFor(view: View, folder: string, files: readonly TestsOfFile[]): TestCommand[] {
  const textsOf = (name: string) =>
    [...view.manifests]
      .flatMap(([path, text]) => (fileNameOf(path) === name && isInside(path, folder) ? text : []))
      .join('\n');
  const cmake = textsOf(CMAKE_LISTS);
  if (/\b(?:enable_testing|add_test|\w+_discover_tests)\s*\(|\bCTest\b/i.test(cmake)) {
    const tests = testsIn(files, isRunnable);
    // Only where each test is registered by its name can CTest pick it.
    const isByName = /_discover_tests\s*\(/i.test(cmake) && tests.every(({ kind }) => kind === 'test');
    const filter = isByName ? ['-R', tests.map(({ name }) => escapedForPattern(name)).join('|')] : [];
    return [{ folder, args: ['ctest', '--test-dir', 'build', ...filter] }];
  }
  if (/\btest\s*\(/.test(textsOf(MESON_BUILD))) return [{ folder, args: ['meson', 'test', '-C', 'build'] }];
  const target = /^(test|check)[ \t]*:/m.exec(view.texts?.get(joinPath(folder, 'Makefile'))?.read() ?? '')?.[1];
  return target ? [{ folder, args: ['make', target] }] : [];
}

export const testRunner: TestRunner = {
  isRunnable,
  commandsFor(view, files) {
    const projects = projectFoldersIn(view.manifests);
    const folderFor = ({ file: { path } }: TestsOfFile) =>
      foldersUpFrom(folderOf(path)).findLast((folder) => projects.has(folder)) ??
      folderWith(view, path, 'Makefile') ??
      '';
    return [...groupBy(files, folderFor)].flatMap(([folder, group]) => commandFor(view, folder, group));
  },
  argumentsForAll: ({ args }) => (args.includes('-R') ? args.slice(0, args.indexOf('-R')) : args),
};
