// Finds a project's dependencies in `node_modules`, with the types of Node and of the built-in objects.
import { isBuiltin } from 'node:module';
import { basename, dirname, join, sep } from 'node:path';
import { cached } from '../../base/cache.js';
import { keysAt, listAt, stringAt } from '../../base/config-values.js';
import { captures } from '../../base/text.js';
import { isFile, placesIn, textAt } from '../installed/disk.js';
import type { FindImported, Library, Missing, ProjectFiles, Sources } from '../installed/model.js';
import { readJson } from '../json.js';
import { NodePackages, findFolder, type NodePackage } from './node-package.js';
import { splitSpecifier } from './tsconfig.js';

const DEPENDENCY_FIELDS = ['dependencies', 'peerDependencies', 'optionalDependencies', 'devDependencies'];

const packagesOf = cached(() => new NodePackages());

export function findLibraries(project: ProjectFiles): (Library | Missing)[] {
  const manifests = project.manifests.filter(({ path }) => basename(path) === 'package.json');
  const folders = [...new Set([...manifests.map(({ path }) => dirname(path)), ...project.roots])];
  const direct = manifests.flatMap(({ path, text }) => dependenciesOf(dirname(path), readJson(text), project));
  return [
    ...direct,
    ...indirect(project, folders, direct),
    nodeTypes(folders, project),
    languageTypes(folders, project),
  ];
}

export const findImported: FindImported = (project, folder, specifier) =>
  packagesOf(project).imported(specifier, folder);

function dependenciesOf(folder: string, json: unknown, project: ProjectFiles): (Library | Missing)[] {
  const { roots, wanted } = project;
  const declared = DEPENDENCY_FIELDS.flatMap((field) =>
    keysAt(json, field).map((name) => [typedName(name), field] as const),
  );
  return [...new Map(declared)].flatMap(([name, field]): (Library | Missing)[] => {
    if (name === 'node') return [];
    const found = packagesOf(project).find(name, folder);
    const isOptional = field === 'optionalDependencies' && !wanted;
    if (!found) return isOptional ? [] : [{ name, remedy: 'Run npm install, or your package manager’s equivalent.' }];
    // The workspace's own packages are searched as its code.
    const isOwn = !found.store && roots.some((root) => `${found.folder}${sep}`.startsWith(root + sep));
    return isOwn && splitSpecifier(wanted ?? '')[0] !== name ? [] : [libraryOf(found, isOwn ? 'indirect' : 'direct')];
  });
}

/** `@types/a__b` describes `@a/b`. */
const typedName = (name: string): string => name.replace(/^@types\/(.+)__/, '@$1/').replace(/^@types\//, '');

function indirect(project: ProjectFiles, folders: string[], direct: readonly (Library | Missing)[]): Library[] {
  const [name] = splitSpecifier(project.wanted ?? '');
  if (!name || isBuiltin(name) || direct.some((each) => each.name === name)) return [];
  const found = folders.flatMap((folder) => packagesOf(project).find(name, folder) ?? []).at(0);
  return found ? [libraryOf(found, 'indirect')] : [];
}

const libraryOf = (found: NodePackage, role: Library['role']): Library => ({
  name: found.name,
  version: found.version,
  role,
  stamp: found.sources.key,
  modules: (files) => found.modules(files),
  unlisted: (name) =>
    name.startsWith(`${found.name}/`) ? found.moduleAt(name.slice(found.name.length + 1)) : undefined,
});

function nodeTypes(folders: readonly string[], project: ProjectFiles): Library | Missing {
  const name = '@types/node';
  const folder = folders.flatMap((from) => findFolder(name, from) ?? []).at(0);
  if (!folder) return { name, remedy: `For Node’s modules, run npm install --save-dev ${name}.`, holds: isBuiltin };
  const found = packagesOf(project).at(name, folder);
  const modules: Library['modules'] = async (files) => {
    const all = await found.modules(files);
    const prefixed = new Set(all.map((module) => module.name).filter((each) => each.startsWith('node:')));
    return all
      .filter((module) => module.name !== name && !prefixed.has(`node:${module.name}`))
      .map((module) => (prefixed.has(module.name) ? { ...module, alias: module.name.slice('node:'.length) } : module));
  };
  return { name, version: found.version, role: 'standard', stamp: found.sources.key, modules };
}

/** The compiler's own `lib.*.d.ts`, as far as the project's configuration takes them in. */
function languageTypes(folders: readonly string[], project: ProjectFiles): Library | Missing {
  const name = 'typescript/lib';
  const compiler = folders.flatMap((from) => findFolder('typescript', from) ?? []).at(0);
  const remedy = 'For the built-in objects, run npm install --save-dev typescript.';
  if (!compiler) return { name, remedy, holds: (module) => module === 'globalThis' };
  const config = readJson(project.manifests.find(({ path }) => /^[tj]sconfig\.json$/.test(basename(path)))?.text);
  const target = stringAt(config, 'compilerOptions', 'target')?.replace(/^es6$/i, 'es2015') ?? 'esnext';
  const listed = listAt(config, 'compilerOptions', 'lib').filter((lib) => typeof lib === 'string');
  const libs = listed.length > 0 ? listed : [target, 'dom', 'dom.iterable'];
  // From version 7, the compiler is a native program, and the files are in its package for this platform.
  const native = `@typescript/typescript-${process.platform}-${process.arch}`;
  const folder = isFile(join(compiler, 'lib/lib.es5.d.ts')) ? compiler : (findFolder(native, compiler) ?? compiler);
  const { version, sources, store } = packagesOf(project).at('typescript', folder);
  const key = `${sources.key} ${libs.join()}`;
  const load: Sources['load'] = async (files) =>
    files.contentsOf(placesIn(join(folder, 'lib'), libraryFiles(join(folder, 'lib'), libs)), store);
  const modules: Library['modules'] = async () => [
    { name: 'globalThis', entry: { kind: 'globals' }, sources: { key, load } },
  ];
  return { name, version, role: 'standard', stamp: key, modules };
}

function libraryFiles(folder: string, libs: readonly string[]): string[] {
  const fileOf = (lib: string) => `lib.${basename(lib).toLowerCase()}.d.ts`;
  const files = new Set(libs.map(fileOf));
  for (const file of files)
    for (const lib of captures(textAt(join(folder, file)), /^\/\/\/ <reference lib="(.+?)"/gm)) files.add(fileOf(lib));
  // The oldest has the documentation of each type.
  const age = (file: string) => Number(file !== fileOf('es5'));
  return [...files].filter((file) => isFile(join(folder, file))).sort((a, b) => age(a) - age(b));
}
