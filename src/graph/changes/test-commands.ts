// The commands that run some tests and no others.
import { groupBy } from '../../base/collections.js';
import type { TestCommand } from '../../languages/test-runner.js';
import type { View } from '../../workspace/view.js';
import { fileOf, isSymbol, type CodeNode } from '../nodes.js';

/** With more tests of one file than this, the whole file is run. */
const MAX_NAMED = 5;
const MAX_FILES = 8;

/** For the files of the first tests. */
export function testCommandsFor(view: View, tests: readonly CodeNode[]): string[] {
  const files = Array.from(groupBy(tests, fileOf), ([file, nodes]) => ({
    file,
    tests: nodes.length <= MAX_NAMED && nodes.every(isSymbol) ? nodes : [],
  }));
  return [...groupBy(files.slice(0, MAX_FILES), ({ file }) => file.language)]
    .flatMap(([{ testRunner }, group]) => testRunner.commandsFor(view, group))
    .map(commandLine);
}

/** For a POSIX shell. Names come from the workspace, so each must stay one word of plain text. */
const quoted = (word: string) => (/^[\w+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

export function commandLine({ folder, args }: TestCommand): string {
  const line = args.map(quoted).join(' ');
  return folder ? `(cd ${quoted(folder.startsWith('-') ? `./${folder}` : folder)} && ${line})` : line;
}
