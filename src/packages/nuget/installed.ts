// Finds a project's restored NuGet packages and .NET reference packs. They have XML documentation and no source.
import { homedir } from 'node:os';
import { dirname, join, parse, resolve } from 'node:path';
import { keysAt, stringAt, valueAt } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { memoised } from '../../base/memo.js';
import { captures } from '../../base/text.js';
import { ancestry } from '../../workspace/ancestry.js';
import {
  foldersFromEnv,
  isFile,
  isFolder,
  namesIn,
  newestFirst,
  pathsIn,
  programsNamed,
  slashed,
  stampAt,
  textAt,
} from '../installed/disk.js';
import type { Library, Missing, ProjectFiles } from '../installed/model.js';
import { readXml } from '../xml.js';
import { MsbuildProject, isProjectFile } from './msbuild.js';
import { documentedNamespaces, type DeclarationOf } from './xml-docs.js';

const USUAL_ROOTS = ['/usr/share/dotnet', '/usr/lib/dotnet', '/usr/local/share/dotnet', 'C:\\Program Files\\dotnet'];
const BASE_FRAMEWORK = 'Microsoft.NETCore.App';
const WEB_FRAMEWORK = 'Microsoft.AspNetCore.App';

/** A library, as the paths of its XML files. */
interface Documented extends Pick<Library, 'name' | 'version' | 'role'> {
  docs: readonly string[];
}

export function findNugetLibraries({ manifests }: ProjectFiles, declarationOf: DeclarationOf): (Library | Missing)[] {
  const xml = memoised((path) => readXml(textAt(path)));
  const projects = manifests
    .filter(({ path }) => isProjectFile(path))
    .map(({ path }) => {
      // The evaluator's paths start at the top of the file system, and have no `/` before them.
      const { root } = parse(path);
      return { root, project: new MsbuildProject(slashed(path.slice(root.length)), (each) => xml(join(root, each))) };
    });
  const targets = projects.flatMap(({ project }) =>
    ['TargetFramework', 'TargetFrameworks'].map((name) => project.property(name)),
  );
  const [target] = newestFirst(captures(targets.join(';'), /\bnet(\d+\.\d+)/g));
  const isWeb = projects.some(
    ({ project }) =>
      project.sdks.includes('Microsoft.NET.Sdk.Web') ||
      project.items('FrameworkReference').some(({ value }) => value === WEB_FRAMEWORK),
  );
  const found = [
    ...projects.flatMap(({ project, root }) => packagesOf(project, root)),
    ...[BASE_FRAMEWORK, ...(isWeb ? [WEB_FRAMEWORK] : [])].map((name) => framework(name, target)),
  ];
  return found.map((each) => ('remedy' in each ? each : libraryOf(each, declarationOf)));
}

/** Where a restore may have written the project's `project.assets.json`. */
function intermediateFolders(project: MsbuildProject, root: string): string[] {
  const folder = join(root, project.folder);
  const set = (name: string) => (project.property(name) ? [resolve(root, project.pathOf(project.property(name)))] : []);
  const top = ancestry(folder).find((above) => isFile(join(above, 'Directory.Build.props'))) ?? folder;
  const name = project.property('ArtifactsProjectName') || project.property('MSBuildProjectName');
  const artifacts = [...set('ArtifactsPath'), join(top, 'artifacts')].map((path) => join(path, 'obj', name));
  const usual = [join(folder, 'obj')];
  return [
    ...['MSBuildProjectExtensionsPath', 'BaseIntermediateOutputPath'].flatMap(set),
    // The artifacts folder may also be chosen on the command line, or by an SDK.
    ...(project.isOn('UseArtifactsOutput') || project.property('ArtifactsPath')
      ? [artifacts, usual]
      : [usual, artifacts]
    ).flat(),
  ];
}

function packagesOf(project: MsbuildProject, root: string): (Documented | Missing)[] {
  const files = intermediateFolders(project, root).map((folder) => join(folder, 'project.assets.json'));
  const assets = attempt((): unknown => JSON.parse(textAt(files.find(isFile) ?? '')));
  const frameworks = valueAt(assets, 'project', 'frameworks');
  const restored = keysAt(frameworks).flatMap((name) => keysAt(valueAt(frameworks, name, 'dependencies')));
  const referenced = project.remaining('PackageReference').map(({ value }) => value);
  const names = new Set([...referenced.filter((name) => !name.includes('$')), ...restored]);
  const target = valueAt(assets, 'targets', keysAt(valueAt(assets, 'targets')).at(-1) ?? '');
  const stores = keysAt(valueAt(assets, 'packageFolders'));
  return [...names].flatMap((name): (Documented | Missing)[] => {
    const key = keysAt(target).find((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}/`));
    const path = key && (stringAt(assets, 'libraries', key, 'path') ?? key.toLowerCase());
    const home = path && stores.map((store) => join(store, path)).find(isFolder);
    if (!key || !home) return [{ name, remedy: 'Run dotnet restore.' }];
    const assemblies = keysAt(valueAt(target, key, 'compile')).filter((file) => file.endsWith('.dll'));
    const docs = assemblies.map((file) => join(home, file.replace(/dll$/, 'xml'))).filter(isFile);
    if (docs.length > 0) return [{ name, version: key.slice(name.length + 1), role: 'direct', docs }];
    const holds = (module: string) => module.toLowerCase().startsWith(name.toLowerCase());
    const remedy = 'The package ships none, so its API cannot be listed.';
    return assemblies.length > 0 ? [{ name: `The XML documentation of ${name}`, remedy, holds }] : [];
  });
}

/** The reference pack of a shared framework: for the project's target if that is installed, else the newest. */
function framework(name: string, target: string | undefined): Documented | Missing {
  const roots = [
    ...foldersFromEnv('DOTNET_ROOT'),
    ...programsNamed('dotnet').map(dirname),
    join(homedir(), '.dotnet'),
    ...USUAL_ROOTS,
  ];
  const restored = join(
    process.env.NUGET_PACKAGES || join(homedir(), '.nuget', 'packages'),
    `${name}.ref`.toLowerCase(),
  );
  const packs = [...roots.map((root) => join(root, 'packs', `${name}.Ref`)), restored].flatMap((folder) =>
    newestFirst(namesIn(folder)).map((version) => ({ version, folder: join(folder, version, 'ref') })),
  );
  const pack = packs.find(({ version }) => version.startsWith(`${target}.`)) ?? packs[0];
  const docs = pack
    ? pathsIn(pack.folder)
        .flatMap(pathsIn)
        .filter((path) => path.endsWith('.xml'))
    : [];
  if (pack && docs.length > 0) return { name, version: pack.version, role: 'standard', docs };
  return { name, remedy: 'Install the .NET SDK, or set DOTNET_ROOT.', holds: (module) => /^System\b/.test(module) };
}

const libraryOf = ({ name, version, role, docs }: Documented, declarationOf: DeclarationOf): Library => ({
  name,
  version,
  role,
  stamp: docs.map(stampAt).join(),
  modules: () => documentedNamespaces(docs, declarationOf),
});
