import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { writeFiles } from '../support/fixture.js';
import { openProject } from './support.js';

const environment = (prefix: string, name: string, marker = 'pyvenv.cfg') => ({
  [`${prefix}/${marker}`]: '',
  [`${prefix}/lib/python3.12/site-packages/${name}/__init__.py`]: `def ebb_of_${name}(): pass`,
  [`${prefix}/lib/python3.12/site-packages/${name}-1.0.dist-info/top_level.txt`]: name,
});

it('reads the Python environment of each project, wherever its tool keeps it', async () => {
  const { root, machine, search } = await openProject(
    {
      'api/requirements.txt': 'api',
      ...environment('api/.venv312', 'api'),
      'lab/pixi.toml': '[dependencies]\nlab = "*"\ncmake = "*"',
      ...environment('lab/.pixi/envs/default', 'lab', 'conda-meta/history'),
      'scripts/run.py': '',
      ...environment('scripts/venv', 'scripts'),
      'model/environment.yml': 'name: bay\ndependencies: [python=3.12, { pip: [model] }]',
      'worker/pyproject.toml': '[tool.poetry.dependencies]\nworker = "1"',
      'worker/poetry.lock': '',
    },
    environment('mamba/envs/bay', 'model', 'conda-meta/history'),
    { MAMBA_ROOT_PREFIX: 'mamba', POETRY_VIRTUALENVS_PATH: 'poetry' },
  );
  const folder = join(root, 'worker');
  const hash = createHash('sha256').update(process.platform === 'win32' ? folder.toLowerCase() : folder);
  writeFiles(machine, environment(`poetry/worker-${hash.digest('base64url').slice(0, 8)}-py3.12`, 'worker'));
  const { results, not_searched } = await search('ebb');
  expect(results.map(({ module }) => module).sort()).toEqual(['api', 'lab', 'model', 'scripts', 'worker']);
  expect(not_searched.map(({ name }) => name)).toEqual(['Python']);
});

it('reads the vendor folder and the replacements of a Go workspace', async () => {
  const { names } = await openProject(`
    //- go.work
    use ./api
    replace bay.test/moon => ./forks/moon
    //- api/go.mod
    module bay.test/api
    require (
      bay.test/tides v1.0.0
      bay.test/moon v1.0.0
    )
    //- forks/moon/moon.go
    package moon
    func Wane() {}
    //- vendor/modules.txt
    //- vendor/bay.test/tides/tides.go
    package tides
    func Ebb() {}`);
  expect([await names('bay.test/tides'), await names('bay.test/moon')]).toEqual([['Ebb'], ['Wane']]);
});

it('reads crates from a vendor folder that is given by its absolute path', async () => {
  const { root, machine, names } = await openProject(
    {
      'Cargo.toml': '[package]\nname = "app"\n[dependencies]\ntides = "1"\n',
      'Cargo.lock': '[[package]]\nname = "tides"\nversion = "1.0.0"\nsource = "registry+x"\n',
      'src/lib.rs': '',
    },
    { 'crates/tides/Cargo.toml': '[package]\nname = "tides"\n', 'crates/tides/src/lib.rs': 'pub fn ebb() {}' },
  );
  writeFiles(root, { '.cargo/config.toml': `[source.vendored-sources]\ndirectory = '${join(machine, 'crates')}'\n` });
  expect(await names('tides')).toEqual(['ebb']);
});

it.each([
  ['<UseArtifactsOutput>true</UseArtifactsOutput>', 'artifacts/obj/App'],
  ['<ArtifactsPath>$(MSBuildThisFileDirectory)out</ArtifactsPath>', 'out/obj/App'],
  ['<BaseIntermediateOutputPath>..\\..\\tmp\\$(MSBuildProjectName)\\</BaseIntermediateOutputPath>', 'tmp/App'],
])('finds what NuGet restored under %s', async (property, folder) => {
  const { root, machine, names } = await openProject(
    {
      'Directory.Build.props': `<Project><PropertyGroup>${property}</PropertyGroup></Project>`,
      'src/App/App.csproj': '<Project><ItemGroup><PackageReference Include="Kit" /></ItemGroup></Project>',
    },
    { 'kit/1.0.0/Kit.xml': '<doc><members><member name="T:Kit.Moon"></member></members></doc>' },
  );
  const assets = {
    targets: { net8: { 'Kit/1.0.0': { compile: { 'Kit.dll': {} } } } },
    packageFolders: { [machine]: {} },
  };
  writeFiles(root, { [`${folder}/project.assets.json`]: JSON.stringify(assets) });
  expect(await names('Kit')).toEqual(['Moon']);
});

it('reads the built-in objects of the native TypeScript compiler', async () => {
  const native = `node_modules/@typescript/typescript-${process.platform}-${process.arch}`;
  const { names } = await openProject({
    'tsconfig.json': '{ "compilerOptions": { "lib": ["es5"] } }',
    'node_modules/typescript/package.json': '{ "version": "7.0.2" }',
    [`${native}/package.json`]: '{ "version": "7.0.2" }',
    [`${native}/lib/lib.es5.d.ts`]: 'declare function parseInt(text: string): number;',
  });
  expect(await names('globalThis')).toEqual(['parseInt']);
});
