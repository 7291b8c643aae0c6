import { isBuiltin } from 'node:module';
import { basename, dirname, join, sep } from 'node:path';
import { isTable, listAt, stringAt, valueAt } from '../../base/config-values.js';
import { Flag, ImportFlag } from '../../facts/model.js';
import { readJson } from '../../packages/json.js';
import { splitSpecifier } from '../../packages/node/tsconfig.js';
import type { CodeFile } from '../../resolve/index.js';
import { captures, isFile, placesIn, textAt } from '../disk.js';
import type { Ecosystem, Library, Missing, ProjectFiles, Sources, TextOf } from '../model.js';
import { findFolder, findPackage, packageAt, type NodePackage } from './node-package.js';

const DEPENDENCY_FIELDS = ['dependencies', 'peerDependencies', 'optionalDependencies', 'devDependencies'];
const EXPORT_STATEMENT = /^[ \t]*export\s*(?:(?:type\s*)?[{*=]|default\s+[\w.]+\s*;)/m;

export const node: Ecosystem = {
  find(project) {
    const manifests = project.manifests.filter(({ path }) => basename(path) === 'package.json');
    const folders = [...new Set([...manifests.map(({ path }) => dirname(path)), ...project.roots])];
    const direct = manifests.flatMap(({ path, text }) => dependenciesOf(dirname(path), readJson(text), project));
    return [
      ...direct,
      ...indirect(project.wanted, folders, direct),
      nodeTypes(folders),
      languageTypes(folders, project),
    ];
  },

  offers(symbol, textOf) {
    const { file, declaration, parent } = symbol;
    const isDeclarationFile = /\.d\.[cm]?ts$/.test(file.path);
    if (!isDeclarationFile || symbol.is(Flag.Implicit)) return symbol.is(Flag.Exported);
    const text = textOf(file);
    if (/^export\s(?!default)/.test(text.slice(declaration.start, declaration.start + 15))) return true;
    if (!parent && (symbol.name === 'global' || text.startsWith('export', declaration.start))) return false;
    if (!parent && /module ['"]/.test(declaration.signature)) return false;
    // The inner part of `namespace A.B` has no keyword of its own.
    if (parent?.declaration.start === declaration.start) return true;
    return symbol.name !== 'global' && !exportStatements(file, declaration.parent, textOf).isExplicit;
  },

  passesOn: ({ flags }) => (flags & ImportFlag.Reexport) !== 0,

  listedIn: ({ file, index }, textOf) => exportStatements(file, index, textOf).listed,
};

const statementsByFile = new WeakMap<CodeFile, Map<number, { isExplicit: boolean; listed: Set<string> }>>();

/** A scope of a declaration file exports all that it declares, unless it has an export statement of its own. */
function exportStatements(file: CodeFile, scope: number, textOf: TextOf) {
  const byScope = statementsByFile.get(file) ?? new Map<number, { isExplicit: boolean; listed: Set<string> }>();
  statementsByFile.set(file, byScope);
  let found = byScope.get(scope);
  if (found) return found;
  const text = textOf(file);
  const { start = 0, end = text.length } = file.symbolAt(scope)?.declaration ?? {};
  let [own, at] = ['', start];
  for (const { declaration } of file.childrenOf(scope).filter((child) => !child.is(Flag.Implicit))) {
    own += `${text.slice(at, Math.max(at, declaration.outerStart))}\n`;
    at = Math.max(at, declaration.end);
  }
  own = (own + text.slice(at, end)).replace(/\/\*[^]*?\*\/|\/\/.*/g, '').replace(/[{;](?=\s*export\b)/g, '$&\n');
  const names = captures(own, /\bexport\s*(?:type\s*)?\{([^}]*)\}(?!\s*from)/g).flatMap((list) => list.split(','));
  const listed = new Set(names.flatMap((name) => /^\s*(?:type\s+)?([\w$]+)\s*$/.exec(name)?.[1] ?? []));
  byScope.set(scope, (found = { isExplicit: EXPORT_STATEMENT.test(own), listed }));
  return found;
}

function dependenciesOf(folder: string, json: unknown, { roots, wanted }: ProjectFiles): (Library | Missing)[] {
  const declared = DEPENDENCY_FIELDS.flatMap((field) => {
    const table = valueAt(json, field);
    return isTable(table) ? Object.keys(table).map((name) => [typedName(name), field] as const) : [];
  });
  return [...new Map(declared)].flatMap(([name, field]): (Library | Missing)[] => {
    if (name === 'node') return [];
    const found = findPackage(name, folder);
    const isOptional = field === 'optionalDependencies' && !wanted;
    if (!found) return isOptional ? [] : [{ name, remedy: 'Run npm install, or your package manager’s equivalent.' }];
    // The workspace's own packages are searched as its code.
    const isOwn = !found.store && roots.some((root) => `${found.folder}${sep}`.startsWith(root + sep));
    return isOwn && splitSpecifier(wanted ?? '')[0] !== name ? [] : [libraryOf(found, isOwn ? 'indirect' : 'direct')];
  });
}

/** `@types/a__b` describes `@a/b`. */
const typedName = (name: string): string => name.replace(/^@types\/(.+)__/, '@$1/').replace(/^@types\//, '');

function indirect(wanted: string | undefined, folders: string[], direct: readonly (Library | Missing)[]): Library[] {
  const [name] = splitSpecifier(wanted ?? '');
  if (!name || isBuiltin(name) || direct.some((each) => each.name === name)) return [];
  const found = folders.flatMap((folder) => findPackage(name, folder) ?? []).at(0);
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

function nodeTypes(folders: readonly string[]): Library | Missing {
  const name = '@types/node';
  const folder = folders.flatMap((from) => findFolder(name, from) ?? []).at(0);
  if (!folder) return { name, remedy: `For Node’s modules, run npm install --save-dev ${name}.`, holds: isBuiltin };
  const found = packageAt(name, folder);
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
function languageTypes(folders: readonly string[], { manifests }: ProjectFiles): Library | Missing {
  const name = 'typescript/lib';
  const folder = folders.flatMap((from) => findFolder('typescript', from) ?? []).at(0);
  const remedy = 'For the built-in objects, run npm install --save-dev typescript.';
  if (!folder) return { name, remedy, holds: (module) => module === 'globalThis' };
  const config = readJson(manifests.find(({ path }) => /^[tj]sconfig\.json$/.test(basename(path)))?.text);
  const target = stringAt(config, 'compilerOptions', 'target')?.replace(/^es6$/i, 'es2015') ?? 'esnext';
  const listed = listAt(config, 'compilerOptions', 'lib').filter((lib) => typeof lib === 'string');
  const libs = listed.length > 0 ? listed : [target, 'dom', 'dom.iterable'];
  const { version, sources, store } = packageAt('typescript', folder);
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
