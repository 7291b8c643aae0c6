// Finds a project's restored NuGet packages and .NET reference packs. They have XML documentation and no source.
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { isTable, stringAt, valueAt } from '../../base/config-values.js';
import { attempt } from '../../base/errors.js';
import { captures } from '../../base/text.js';
import { isFolder } from '../../workspace/disk/read.js';
import {
  foldersFromEnv,
  isFile,
  namesIn,
  newestFirst,
  pathsIn,
  programsNamed,
  stampAt,
  textAt,
} from '../installed/disk.js';
import type { Library, Missing, ProjectFiles } from '../installed/model.js';
import { documentedNamespaces, type DeclarationOf } from './xml-docs.js';

const USUAL_ROOTS = ['/usr/share/dotnet', '/usr/lib/dotnet', '/usr/local/share/dotnet', 'C:\\Program Files\\dotnet'];
const BASE_FRAMEWORK = 'Microsoft.NETCore.App';
const WEB_FRAMEWORK = 'Microsoft.AspNetCore.App';

/** A library, as the paths of its XML files. */
interface Documented extends Pick<Library, 'name' | 'version' | 'role'> {
  docs: readonly string[];
}

const keysOf = (table: unknown): string[] => (isTable(table) ? Object.keys(table) : []);

export function findNugetLibraries({ manifests }: ProjectFiles, declarationOf: DeclarationOf): (Library | Missing)[] {
  const projects = manifests.filter(({ path }) => path.endsWith('.csproj'));
  const everything = projects.map(({ text }) => text).join('\n');
  const [target] = newestFirst(captures(everything, /[>;]net(\d+\.\d+)/g));
  const isWeb = everything.includes('Microsoft.NET.Sdk.Web') || everything.includes(WEB_FRAMEWORK);
  const found = [
    ...projects.flatMap(({ path, text }) => packagesOf(dirname(path), text)),
    ...[BASE_FRAMEWORK, ...(isWeb ? [WEB_FRAMEWORK] : [])].map((name) => framework(name, target)),
  ];
  return found.map((each) => ('remedy' in each ? each : libraryOf(each, declarationOf)));
}

function packagesOf(folder: string, project: string): (Documented | Missing)[] {
  const assets = attempt((): unknown => JSON.parse(textAt(join(folder, 'obj', 'project.assets.json'))));
  const frameworks = valueAt(assets, 'project', 'frameworks');
  const restored = keysOf(frameworks).flatMap((name) => keysOf(valueAt(frameworks, name, 'dependencies')));
  const names = new Set([...captures(project, /<PackageReference\s[^>]*?Include="([^"$]+)"/g), ...restored]);
  const target = valueAt(assets, 'targets', keysOf(valueAt(assets, 'targets')).at(-1) ?? '');
  const stores = keysOf(valueAt(assets, 'packageFolders'));
  return [...names].flatMap((name): (Documented | Missing)[] => {
    const key = keysOf(target).find((each) => each.toLowerCase().startsWith(`${name.toLowerCase()}/`));
    const path = key && (stringAt(assets, 'libraries', key, 'path') ?? key.toLowerCase());
    const home = path && stores.map((store) => join(store, path)).find(isFolder);
    if (!key || !home) return [{ name, remedy: 'Run dotnet restore.' }];
    const assemblies = keysOf(valueAt(target, key, 'compile')).filter((file) => file.endsWith('.dll'));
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
