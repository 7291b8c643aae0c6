// The packages of a monorepo, as the manifests at its top list them.
import { join } from 'node:path';
import glob from 'fast-glob';
import { listAt, stringsIn, valueAt } from '../base/config-values.js';
import { attempt } from '../base/errors.js';
import { folderOf, joinPath } from '../base/paths.js';
import { captures } from '../base/text.js';
import { textOf } from '../workspace/disk/read.js';
import { readGoMod } from './go/go-mod.js';
import { projectsIn } from './java/gradle.js';
import { modulesIn } from './java/maven.js';
import { readJson } from './json.js';
import { readToml } from './toml.js';
import { readXml } from './xml.js';
import { readYaml } from './yaml.js';

/** How many folders deep a package may lie. */
const MAX_DEPTH = 5;
/** What marks a package, in the ecosystems whose workspaces take globs. */
const PACKAGE_MANIFESTS = ['package.json', 'deno.json', 'deno.jsonc', 'Cargo.toml', 'pyproject.toml'];

const listed = (manifest: unknown, ...keys: string[]) => stringsIn(listAt(manifest, ...keys));

const membersAt = (manifest: unknown, ...keys: string[]) => [
  ...listed(manifest, ...keys, 'members'),
  ...listed(manifest, ...keys, 'exclude').map((pattern) => `!${pattern}`),
];

/** Each kind of workspace manifest, and the folders or folder globs that it names. */
const MANIFESTS: Record<string, (text: string) => string[]> = {
  'package.json': (text) => [
    ...listed(readJson(text), 'workspaces'),
    ...listed(readJson(text), 'workspaces', 'packages'),
  ],
  'pnpm-workspace.yaml': (text) => listed(readYaml(text), 'packages'),
  'lerna.json': (text) => listed(readJson(text), 'packages'),
  'deno.json{,c}': (text) => stringsIn(valueAt(readJson(text), 'workspace')),
  'Cargo.toml': (text) => membersAt(readToml(text), 'workspace'),
  'pyproject.toml': (text) => membersAt(readToml(text), 'tool', 'uv', 'workspace'),
  'go.work': (text) => readGoMod(text, '').used,
  'pom.xml': (text) => modulesIn(readXml(text)),
  'settings.gradle{,.kts}': (text) => [...projectsIn(text).values()],
  '*.{sln,slnx}': (text) => captures(text.replaceAll('\\', '/'), /"([^"\n]+\.\w+proj)"/g).map(folderOf),
};

const GLOB_OPTIONS = { suppressErrors: true, followSymbolicLinks: false };

/** Their folders, relative to `top` and sorted. What one manifest excludes, another may still list. */
export function memberFoldersIn(top: string): string[] {
  const folders = Object.entries(MANIFESTS).flatMap(([name, read]) =>
    glob
      .sync(name, { ...GLOB_OPTIONS, cwd: top })
      .flatMap((file) => attempt(() => foldersMatching(top, read(textOf(join(top, file))))) ?? []),
  );
  return [...new Set(folders)].sort();
}

function foldersMatching(top: string, written: readonly string[]): string[] {
  const patterns = written
    .map((pattern) => pattern.trim().replace(/^(!?)(.*)/, (_, not: string, path: string) => not + joinPath(path)))
    .filter((pattern) => /^!?(?!\.\.|\/|\w:)[^!]/.test(pattern));
  const options = { ...GLOB_OPTIONS, cwd: top, onlyDirectories: true, deep: MAX_DEPTH, ignore: ['**/node_modules'] };
  // `packages/**` also matches the folders inside each package.
  const isDeep = patterns.some((pattern) => /^[^!]*\*\*/.test(pattern));
  return glob.sync(patterns, options).filter((path) => !isDeep || isPackage(join(top, path)));
}

const isPackage = (folder: string) => PACKAGE_MANIFESTS.some((name) => textOf(join(folder, name)) !== '');
