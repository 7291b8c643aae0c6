import { readFileSync, readdirSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml } from 'smol-toml';
import { fixture, isolatedEnv, scratchFolder, writeFiles } from '../support/fixture.js';
import { commitAll } from '../support/git.js';
import { runCli } from '../support/server.js';

export const CODE = { 'a.py': 'def pay(): pass\n', 'b.py': 'from a import pay\npay()\n' };

const filesIn = (folder, withFolders = false) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .map((entry) => [join(entry.parentPath, entry.name), entry.isFile()])
    .filter(([path]) => !/^\.git(?![\\/]info)\b/.test(relative(folder, path)))
    .filter(([, isFile]) => isFile || withFolders)
    .map(([path, isFile]) => [path, isFile && readFileSync(path, 'latin1')]);

/** A repository with these files committed and those not, and a home folder of its own. */
export function machine({ committed = {}, untracked = {}, home: homeFiles = {}, root = fixture({}) } = {}) {
  const home = scratchFolder();
  writeFiles(root, { ...CODE, ...committed });
  commitAll(root);
  writeFiles(root, untracked);
  writeFiles(home, homeFiles);
  const env = { ...isolatedEnv(), HOME: home, USERPROFILE: home, APPDATA: join(home, 'AppData', 'Roaming') };
  const pathOf = (name) => (name.startsWith('~/') ? join(home, name.slice(2)) : join(root, name));
  const read = (name) => readFileSync(pathOf(name), 'utf8');
  return {
    root,
    home,
    env,
    read,
    settings: (name) => (name.endsWith('.toml') ? parseToml : parseJson)(read(name)),
    run: (...args) => runCli(args, { cwd: root, env }),
    contents: () => Object.fromEntries([...filesIn(root, true), ...filesIn(home)]),
  };
}
