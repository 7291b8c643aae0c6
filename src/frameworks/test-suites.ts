// The command that runs all the tests of a project.
import { stringAt } from '../base/config-values.js';
import { joinPath } from '../base/paths.js';
import { folderWith, type TestCommand } from '../languages/test-runner.js';
import { readJson } from '../packages/json.js';
import type { CodeFile } from '../resolve/index.js';
import type { View } from '../workspace/view.js';

/** By their lock files. `bun test` is Bun's own runner and not the script. */
const PACKAGE_MANAGERS = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'bun.lock': 'bun run' };

const upToTest = (args: readonly string[]) => args.slice(0, args.lastIndexOf('test') + 1);
const without = (args: readonly string[], ...words: string[]) => args.filter((each) => !words.includes(each));

/** By language, the command for one file without the words that choose that file. */
const WIDENINGS: Readonly<Record<string, (args: readonly string[]) => string[]>> = {
  typescript: (args) => without(args.slice(0, -1), '--runTestsByPath', '--'),
  python: (args) => args.slice(0, -1),
  go: () => ['go', 'test', './...'],
  rust: () => ['cargo', 'test'],
  java: upToTest,
  csharp: (args) => args.slice(0, args.indexOf('--filter')),
};

/** For the project that a file of tests is in. */
export function suiteCommandFor(view: View, file: CodeFile): TestCommand | undefined {
  const { language } = file;
  const [command] = language.testRunner.commandsFor(view, [{ file, tests: [] }]);
  const widen = WIDENINGS[language.id];
  if (!command || !widen) return undefined;
  const { folder, args } = command;
  return { folder, args: (language.id === 'typescript' && scriptIn(view, folder)) || widen(args) };
}

/** A package's own script knows its options. The one that `npm init` writes only fails. */
function scriptIn(view: View, folder: string): string[] | undefined {
  const manifest = joinPath(folder, 'package.json');
  const script = stringAt(readJson(view.manifests.get(manifest)), 'scripts', 'test');
  if (!script || script.includes('no test specified')) return undefined;
  const [, manager = 'npm'] =
    Object.entries(PACKAGE_MANAGERS).find(([lock]) => folderWith(view, manifest, lock) !== undefined) ?? [];
  return [...manager.split(' '), 'test'];
}
