// The C# projects of a view: which files each compiles, which others it refers to, and what it imports everywhere.
import picomatch from 'picomatch';
import { groupBy } from '../../base/collections.js';
import { attempt } from '../../base/errors.js';
import { memoised, once } from '../../base/memo.js';
import { fileNameOf, folderOf } from '../../base/paths.js';
import { readXml } from '../xml.js';
import { MsbuildProject, isMsbuildFile, isProjectFile, type Item } from './msbuild.js';

const EXTENSIONS = ['Configuration', 'DependencyInjection', 'Hosting', 'Logging'].map(
  (name) => `Microsoft.Extensions.${name}`,
);
const ASP_NET = ['Builder', 'Hosting', 'Http', 'Routing'].map((name) => `Microsoft.AspNetCore.${name}`);
const BASE_USINGS = ['', '.Collections.Generic', '.IO', '.Linq', '.Net.Http', '.Threading', '.Threading.Tasks'].map(
  (name) => `System${name}`,
);
/** What `ImplicitUsings` adds for each SDK, beside the base ones. */
const SDK_USINGS = new Map([
  ['Microsoft.NET.Sdk.Web', [...EXTENSIONS, ...ASP_NET, 'System.Net.Http.Json']],
  ['Microsoft.NET.Sdk.Worker', EXTENSIONS],
  ['Microsoft.NET.Sdk.BlazorWebAssembly', EXTENSIONS.filter((name) => !name.endsWith('Hosting'))],
]);

/** A project is known by its folder. Several project files in one folder count as one. */
export class DotnetProjects {
  private readonly xml = memoised((path) => readXml(this.manifests.get(path)));
  private readonly pathsByFolder = once(() =>
    groupBy(
      [...this.manifests.keys()].filter((path) => isProjectFile(fileNameOf(path))),
      folderOf,
    ),
  );
  private readonly projectsAt = memoised(
    (folder) =>
      this.pathsByFolder()
        .get(folder)
        ?.map((path) => new MsbuildProject(path, this.xml)) ?? [],
  );
  /** The `Compile` items of a project, the last first. */
  private readonly compileItemsOf = memoised((folder) =>
    this.projectsAt(folder)
      .flatMap((project) =>
        project
          .items('Compile')
          .map(({ value, isRemoval }) => ({ isRemoval, matches: pathTest(project.pathOf(value)) })),
      )
      .reverse(),
  );
  private readonly foldersThatLink = once(() =>
    [...this.pathsByFolder().keys()].filter((folder) =>
      this.compileItemsOf(folder).some(({ isRemoval }) => !isRemoval),
    ),
  );
  /** By the file's name without its extension, in lower case. */
  private readonly pathsByName = once(() => groupBy([...this.pathsByFolder().values()].flat(), nameOf));

  constructor(private readonly manifests: ReadonlyMap<string, string>) {}

  isProject(folder: string): boolean {
    return this.pathsByFolder().has(folder);
  }

  /** The projects that name a file, or a glob for it, with `Compile Include`. */
  linking(path: string): string[] {
    return this.foldersThatLink().filter((folder) => this.lastItemFor(folder, path)?.isRemoval === false);
  }

  excludes(folder: string, path: string): boolean {
    return this.lastItemFor(folder, path)?.isRemoval === true;
  }

  dependenciesOf(folder: string): string[] {
    const named = (name: string) => this.pathsByName().get(name.toLowerCase()) ?? [];
    const paths = this.projectsAt(folder).flatMap((project) => [
      ...project.remaining('ProjectReference').flatMap(({ value }) => {
        const path = project.pathOf(value);
        if (this.manifests.has(path)) return path;
        // `$(RepoRoot)src/Core/Core.csproj`, with a property that is not known, can still be told by its name.
        return path.includes('*')
          ? [...this.pathsByName().values()].flat().filter(pathTest(path))
          : named(nameOf(path));
      }),
      // Another project may also be used as the package or the assembly that it builds.
      ...['PackageReference', 'Reference']
        .flatMap((type) => project.remaining(type))
        .flatMap(({ value }) => named(value.replace(/,.*/, ''))),
    ]);
    return paths.map(folderOf);
  }

  /** Its `Using` items, with those that its SDK adds. */
  usingsOf(folder: string): Item[] {
    return this.projectsAt(folder).flatMap((project) => {
      const implicit = project.isOn('ImplicitUsings')
        ? [...BASE_USINGS, ...project.sdks.flatMap((sdk) => SDK_USINGS.get(sdk) ?? [])]
        : [];
      return project.remaining(
        'Using',
        implicit.map((value) => ({ value, isRemoval: false, metadata: {} })),
      );
    });
  }

  private lastItemFor(folder: string, path: string) {
    return this.compileItemsOf(folder).find(({ matches }) => matches(path));
  }
}

const nameOf = (path: string) =>
  fileNameOf(path)
    .replace(/\.\w+$/, '')
    .toLowerCase();

function pathTest(pattern: string): (path: string) => boolean {
  const matches = pattern.includes('*') ? attempt(() => picomatch(pattern, { nocase: true })) : undefined;
  return (path) => matches?.(path) ?? path.toLowerCase() === pattern.toLowerCase();
}

/** The project files that these refer to, and the files that they import or that lie above them. */
export function projectsNamedBy(manifests: ReadonlyMap<string, string>): string[] {
  const named = new Set<string>();
  const xml = memoised((path) => {
    if (isMsbuildFile(path)) named.add(path);
    return readXml(manifests.get(path));
  });
  for (const path of [...manifests.keys()].filter(isProjectFile)) {
    const project = new MsbuildProject(path, xml);
    for (const { value } of project.remaining('ProjectReference')) named.add(project.pathOf(value));
  }
  return [...named];
}
