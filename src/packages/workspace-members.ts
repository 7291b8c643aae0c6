// The packages of a monorepo, as the manifests at its top list them.
import { join } from 'node:path';
import glob from 'fast-glob';
import { parse as parseToml } from 'smol-toml';
import { listAt, stringsIn, valueAt } from '../base/config-values.js';
import { attempt } from '../base/errors.js';
import { folderOf, joinPath } from '../base/paths.js';
import { captures } from '../base/text.js';
import { textOf } from '../workspace/disk/read.js';
import { projectsIn } from './java/gradle.js';
import { modulesIn } from './java/maven.js';
import { readJson } from './json.js';
import { readXml } from './xml.js';
import { readYaml } from './yaml.js';

/** How many folders deep a package may lie. */
const MAX_DEPTH = 5;

const listed = (manifest: unknown, ...keys: string[]) => stringsIn(listAt(manifest, ...keys));

const membersAt = (manifest: unknown, ...keys: string[]) => [
  ...listed(manifest, ...keys, 'members'),
  ...listed(manifest, ...keys, 'exclude').map((pattern) => `!${pattern}`),
];

/** Each kind of workspace manifest, and the folders or folder globs that it names. */
const MANIFESTS: Record<string, (text: string) => string[]> = {
  'package.json': (text) => [
    ...listed(JSON.parse(text), 'workspaces'),
    ...listed(JSON.parse(text), 'workspaces', 'packages'),
  ],
  'pnpm-workspace.yaml': (text) => listed(readYaml(text), 'packages'),
  'lerna.json': (text) => listed(JSON.parse(text), 'packages'),
  'deno.json{,c}': (text) => stringsIn(valueAt(readJson(text), 'workspace')),
  'Cargo.toml': (text) => membersAt(parseToml(text), 'workspace'),
  'pyproject.toml': (text) => membersAt(parseToml(text), 'tool', 'uv', 'workspace'),
  'go.work': (text) =>
    captures(text.replace(/\/\/.*/g, ''), /^use\s*(\([^)]*|.+)/gm).flatMap((use) => captures(use, /([^\s("]+)/g)),
  'pom.xml': (text) => modulesIn(readXml(text)),
  'settings.gradle{,.kts}': (text) => [...projectsIn(text).values()],
  '*.{sln,slnx}': (text) => captures(text.replaceAll('\\', '/'), /"([^"\n]+\.\w+proj)"/g).map(folderOf),
};

/** Their folders, relative to `top` and sorted. */
export function memberFoldersIn(top: string): string[] {
  const options = { cwd: top, suppressErrors: true, followSymbolicLinks: false };
  const patterns = Object.entries(MANIFESTS)
    .flatMap(([name, read]) => glob.sync(name, options).flatMap((file) => attempt(() => read(textOf(join(top, file))))))
    .map((pattern = '') => pattern.trim().replace(/^(!?)(.*)/, (_, not: string, path: string) => not + joinPath(path)))
    .filter((pattern) => /^!?(?!\.\.|\/|\w:)[^!]/.test(pattern));
  const folders = attempt(() =>
    glob.sync(patterns, { ...options, onlyDirectories: true, deep: MAX_DEPTH, ignore: ['**/node_modules'] }),
  );
  // `packages/**` also matches the folders inside each package.
  const isDeep = patterns.some((pattern) => /^[^!]*\*\*/.test(pattern));
  return (folders ?? []).filter((path) => !isDeep || isPackage(join(top, path))).sort();
}

const isPackage = (folder: string) => Object.keys(MANIFESTS).some((name) => textOf(join(folder, name)) !== '');
