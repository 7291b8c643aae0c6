// How a language's tests are run. The commands are only shown, and never started.
import { folderOf, foldersUpFrom, joinPath } from '../base/paths.js';
import type { CodeFile, CodeSymbol } from '../resolve/rules.js';
import type { View } from '../workspace/view.js';

/** The tests to run in one file. None means all of them. */
export interface TestsOfFile {
  file: CodeFile;
  tests: readonly CodeSymbol[];
}

export interface TestCommand {
  /** Where it is run. */
  folder: string;
  args: string[];
}

export interface TestRunner {
  /** False for a fixture or a hook, which runs only for other tests. */
  isRunnable(test: CodeSymbol): boolean;
  /** Whether it is production code with a test's name, such as the handler `test_connection`. */
  isOnlyNamedAsTest?(symbol: CodeSymbol): boolean;
  commandsFor(view: View, files: readonly TestsOfFile[]): TestCommand[];
  /** The arguments that run all the tests of a project, given the command for one of its files. */
  argumentsForAll(ofFile: TestCommand, view: View): string[];
}

declare module '../workspace/language.js' {
  interface Language {
    testRunner: TestRunner;
  }
}

export const hasFile = (view: View, path: string): boolean =>
  view.has(path) || view.manifests.has(path) || (view.texts?.has(path) ?? false);

/** The nearest folder above a file that has a file of one of these names. */
export const folderWith = (view: View, path: string, ...names: string[]): string | undefined =>
  foldersUpFrom(folderOf(path)).find((folder) => names.some((name) => hasFile(view, joinPath(folder, name))));

/** A path as an argument of a command that is run in a folder above it. */
export function pathFrom(folder: string, path: string): string {
  const inner = path.slice(folder.length).replace(/^\//, '');
  return /^[-@]/.test(inner) ? `./${inner}` : inner;
}

/** A test's name as a part of a regular expression. */
export const escapedForPattern = (name: string): string => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');

/** With all the tests of each file for which none is chosen. */
export const testsIn = (files: readonly TestsOfFile[], isRunnable: TestRunner['isRunnable']): CodeSymbol[] =>
  files.flatMap(({ file, tests }) => (tests.length ? tests : file.listed.filter(isRunnable)));

export const testNamesIn = (files: readonly TestsOfFile[], isRunnable: TestRunner['isRunnable']): string[] =>
  testsIn(files, isRunnable).map(({ name }) => name);

/** The classes of a file that hold tests. */
export const testClassesOf = ({ listed }: CodeFile, isRunnable: TestRunner['isRunnable']): CodeSymbol[] => [
  ...new Set(listed.flatMap((symbol) => (isRunnable(symbol) && symbol.parent) || [])),
];
