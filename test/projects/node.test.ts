import { describe, expect, it } from 'vitest';
import { check } from '../resolve/check.js';
import { commitAll } from '../support/git.js';
import { openLibrary } from '../support/library.js';

const EBB = 'export function /*def*/ebb() {}';
const OTHER = 'export function ebb() {}';
const calling = (specifier: string) => `import { ebb } from '${specifier}'; /*call*/ebb();`;

const FIXTURES = {
  'a chain of configurations of any name': `
    //- tsconfig.json
    { "extends": "./config/app" }
    //- config/app.json
    { "extends": ["./strict.json", "./aliases.jsonc"] }
    //- config/aliases.jsonc
    { "extends": "./app.json", "compilerOptions": { "paths": { "@core/*": ["../src/core/*"] } } }
    //- src/core/tides.ts
    ${EBB}
    //- src/app.ts
    ${calling('@core/tides')}`,
  'a configuration of any name in another package': `
    //- tooling/package.json
    { "name": "@bay/tooling" }
    //- tooling/web.json
    { "compilerOptions": { "paths": { "#/*": ["\${configDir}/lib/*"] } } }
    //- web/tsconfig.json
    { "extends": "@bay/tooling/web.json" }
    //- web/lib/tides.ts
    ${EBB}
    //- web/app.ts
    ${calling('#/tides')}`,
  'an import map, with its scopes': `
    //- deno.jsonc
    { "importMap": "./maps/main.json" } // The map is elsewhere.
    //- maps/main.json
    { "imports": { "sea/": "../sea/", "tides": "../sea/tides.ts", "zod": "npm:zod@4" },
      "scopes": { "../old/": { "tides": "../old/tides.ts" } } }
    //- sea/tides.ts
    ${EBB}
    //- old/tides.ts
    ${OTHER}
    //- old/app.ts
    import { ebb } from 'tides'; ebb();
    //- a.ts
    ${calling('sea/tides.ts')}
    import { z } from /*from external*/'zod';
    //- b.ts
    ${calling('tides')}`,
  'the members of a Deno workspace': `
    //- deno.json
    { "workspace": ["./tides", "./app"], "imports": { "water": "jsr:@bay/tides@^1" } }
    //- tides/deno.json
    { "name": "@bay/tides", "exports": { ".": "./mod.ts", "./moon": "./mod.ts" } }
    //- tides/mod.ts
    ${EBB}
    //- app/deno.json
    { "imports": {} }
    //- app/a.ts
    ${calling('@bay/tides')}
    //- app/b.ts
    ${calling('water/moon')}`,
  'the aliases of SvelteKit': `
    //- package.json
    { "devDependencies": { "@sveltejs/kit": "2" } }
    //- svelte.config.js
    export default { kit: { alias: { '$sea/*': 'src/lib/*', $tides: 'src/lib/tides.ts' } } };
    //- src/lib/tides.ts
    ${EBB}
    //- src/a.ts
    ${calling('$lib/tides')}
    //- src/b.ts
    ${calling('$sea/tides')}
    //- src/c.ts
    ${calling('$tides')}`,
  'the aliases of Nuxt': `
    //- package.json
    { "dependencies": { "nuxt": "4" } }
    //- app/utils/tides.ts
    ${EBB}
    //- shared/index.ts
    export * from '~/utils/tides';
    //- server/a.ts
    ${calling('~~/app/utils/tides')}
    //- server/b.ts
    ${calling('#shared')}`,
  'the automatic imports of Nuxt': `
    //- package.json
    { "dependencies": { "nuxt": "4" } }
    //- app/composables/tides.ts
    ${EBB}
    //- server/utils/tides.ts
    export function /*def server*/ebb() {}
    //- app/pages/a.ts
    export const a = /*call*/ebb();
    //- server/api/b.ts
    export const b = /*call server*/ebb();
    //- app/pages/c.ts
    import { ebb } from '#imports'; /*maybe*//*maybe server*/ebb();`,
  'the aliases of a bundler': `
    //- vite.config.ts
    export default defineConfig({ resolve: { alias: [{ find: 'sea', replacement: resolve(__dirname, 'lib', 'sea') }] } });
    //- webpack.config.js
    module.exports = { resolve: { alias: { '@': fileURLToPath(new URL('./lib', import.meta.url)) } } };
    //- lib/sea/tides.ts
    ${EBB}
    //- src/sea/tides.ts
    ${OTHER}
    //- a.ts
    ${calling('sea/tides')}
    //- b.ts
    ${calling('@/sea/tides')}`,
  'the first of the module suffixes': `
    //- tsconfig.json
    { "compilerOptions": { "moduleSuffixes": [".ios", ".native", ""] } }
    //- tides.native.ts
    ${EBB}
    //- tides.ts
    export function /*def plain*/ebb() {}
    //- app.ts
    ${calling('./tides')}`,
  'the file of each platform in React Native': `
    //- package.json
    { "dependencies": { "react-native": "0.80" } }
    //- tides.android.ts
    ${EBB}
    //- tides.ios.ts
    export function ebb() {}
    //- app.ts
    ${calling('./tides')}
    //- phone.ts
    import { ebb } from './tides.ios'; ebb();`,
  'the default export of each platform': `
    //- package.json
    { "dependencies": { "expo": "54" } }
    //- tides.ts
    export default function /*def*/ebb() {}
    //- tides.web.ts
    export default function /*def web*/ebbOnWeb() {}
    //- app.ts
    import run from './tides'; /*call*//*call web*/run();`,
  'the aliases and catalogs of pnpm': `
    //- pnpm-workspace.yaml
    packages: ['packages/*']
    catalog: { tides: ^2.0.0 }
    catalogs: { own: { sea: 'workspace:@bay/tides@*' } }
    onlyBuiltDependencies:
      - fixtures/*
    //- fixtures/tides/package.json
    { "name": "tides" }
    //- fixtures/tides/index.ts
    export function /*def fixture*/ebb() {}
    //- packages/tides/package.json
    { "name": "@bay/tides" }
    //- packages/tides/index.ts
    ${EBB}
    //- packages/web/package.json
    { "dependencies": { "water": "workspace:@bay/tides@*", "near": "workspace:../tides", "sea": "catalog:own", "tides": "catalog:" } }
    //- packages/web/a.ts
    ${calling('water')}
    //- packages/web/b.ts
    ${calling('near')}
    //- packages/web/c.ts
    ${calling('sea')}
    //- packages/web/d.ts
    import { ebb } from /*from external*/'tides'; ebb();`,
  'manifests that make no sense': `
    //- deno.json
    { "imports": { "tides": 4, "": null }, "scopes": [], "importMap": 1, "workspace": 7, "extends": [3, "/", "../.."] }
    //- pnpm-workspace.yaml
    packages: [
    //- tides.ts
    ${EBB}
    //- app.ts
    import 'tides'; ${calling('./tides')}`,
};

describe('an import is followed through', () => {
  it.each(Object.entries(FIXTURES))('%s', (_name, fixture) => check(fixture));

  it('a generated configuration that git ignores, as it is now', async () => {
    const aliasTo = (folder: string) =>
      JSON.stringify({ compilerOptions: { paths: { '#sea/*': [`../${folder}/*`] } } });
    const { call, write } = await openLibrary({
      '.gitignore': '.generated\n',
      'tsconfig.json': '{ "extends": "./.generated/paths.json" }',
      'north/tides.ts': OTHER,
      'south/tides.ts': OTHER,
      'app.ts': "import { ebb } from '#sea/tides';",
    });
    const target = async () => (await call('get_dependencies', { file_path: 'app.ts' })).imports[0].resolved_path;
    expect(await target()).toBeNull();
    for (const folder of ['north', 'south']) {
      await write({ '.generated/paths.json': aliasTo(folder) });
      expect(await target()).toBe(`${folder}/tides.ts`);
    }
  });

  it('the configurations that a commit extends, when a change is checked against it', async () => {
    const { root, call, write } = await openLibrary({
      '.gitignore': '.generated\n',
      'tsconfig.json': '{ "extends": "./shared.json" }',
      'shared.json': '{ "extends": "./.generated/paths.json" }',
      '.generated/paths.json': '{ "compilerOptions": { "paths": { "#sea/*": ["../sea/*"] } } }',
      'sea/tides.ts': OTHER,
      'app.ts': "import * as tides from '#sea/tides';\ntides.ebb();",
    });
    commitAll(root);
    await write({ 'sea/tides.ts': 'export function ebb(hours: number) {}' });
    expect((await call('check_changes')).broken).toMatchObject([{ file_path: 'app.ts', line_number: 2 }]);
  });
});
