// A command that still starts LoreGrep after a Node upgrade, and after npx's cache is cleared.
import { cpSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT } from '../../base/assets.js';
import { attempt } from '../../base/errors.js';
import { makePrivateFolder } from '../../workspace/data-folder.js';
import { textOf } from '../../workspace/disk/read.js';
import { draftBeside, replaceFile } from '../../workspace/disk/replace-file.js';
import { VERSION_IN_PATH, keptProgramIn, lastingNode, passingFolder, scriptIn } from '../hosts/installation.js';
import { quoteForPosix } from './shell-command.js';

export interface Launcher {
  /** Node and the script. */
  words: string[];
  /** What the words rest on, and is not in the data folder yet. */
  missing: { what: string; path: string; write(): void }[];
  warning?: string | undefined;
}

export function launcherIn(dataDir: string): Launcher {
  const kept = keptProgramIn(dataDir);
  const missing: Launcher['missing'] = [];
  const need = (what: string, path: string, write: () => void) =>
    missing.push({ what, path, write: () => (makePrivateFolder(dataDir, kept.folder), write()) });

  let node = lastingNode();
  if (!node && process.platform !== 'win32') {
    const [path, script] = [kept.nodeScript, nodeScript()];
    if (textOf(path) !== script)
      need('a script that finds Node', path, () =>
        replaceFile(path, (draft) => writeFileSync(draft, script, { mode: 0o700 })),
      );
    node = path;
  }

  const source = passingFolder();
  const modules = dirname(kept.packageRoot);
  const packageRoot = source ? kept.packageRoot : PACKAGE_ROOT;
  if (source && buildOf(packageRoot) !== buildOf(PACKAGE_ROOT))
    need('a copy of LoreGrep', modules, () =>
      replaceFolder(modules, (draft) =>
        cpSync(source, source === PACKAGE_ROOT ? join(draft, 'loregrep-mcp') : draft, {
          recursive: true,
          verbatimSymlinks: true,
        }),
      ),
    );
  const warning = node ? undefined : `${process.execPath} may go with the next Node upgrade. Run setup again then.`;
  return { words: [node ?? process.execPath, scriptIn(packageRoot)], missing, warning };
}

/** Not `textOf`, to which all large files are alike. */
const buildOf = (root: string) => attempt(() => readFileSync(join(root, 'dist', 'main.cjs'), 'utf8'));

/** A version manager such as nvm has no lasting link: take this Node, or one installed beside it, or that on `PATH`. */
function nodeScript(): string {
  const { execPath } = process;
  const beside = execPath.split(VERSION_IN_PATH).map(quoteForPosix).join('*');
  return `#!/bin/sh
# Written by "loregrep setup". It runs the first Node that is still installed and new enough.
[ -x ${quoteForPosix(execPath)} ] && exec ${quoteForPosix(execPath)} "$@"
for node in ${beside}; do
  case $("$node" --version 2>/dev/null) in v20.19.* | v20.[2-9][0-9].* | v2[1-9].* | v[3-9][0-9].*) exec "$node" "$@" ;; esac
done
exec node "$@"
`;
}

function replaceFolder(path: string, fill: (draft: string) => void): void {
  const [draft, old] = [draftBeside(path), draftBeside(path)];
  try {
    fill(draft);
    if (existsSync(path)) renameSync(path, old);
    renameSync(draft, path);
  } finally {
    for (const folder of [draft, old]) attempt(() => rmSync(folder, { recursive: true, force: true }));
  }
}
