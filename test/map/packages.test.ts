import { expect, it } from 'vitest';
import { collectMap } from '../../src/cli/map/collect.js';
import { withSession } from '../../src/cli/one-shot.js';
import { defaultSettings } from '../../src/library/default-settings.js';
import { fixture, scratchFolder } from '../support/fixture.js';

it('does not start again for each installed package that it meets', async () => {
  const root = fixture(`
    //- package.json
    { "dependencies": { "boxes": "1" } }
    //- node_modules/boxes/package.json
    { "name": "boxes", "version": "1.0.0", "types": "index.d.ts" }
    //- node_modules/boxes/index.d.ts
    export declare function box<T>(value: T): { inner: T };
    //- a.ts
    export class Pen { draw() {} }
    //- b.ts
    export const one = 1;
    //- c.ts
    import { box } from 'boxes';
    import { Pen } from './a';
    box(new Pen()).inner.draw();`);
  const settings = { ...defaultSettings(), cacheDir: undefined, dataDir: scratchFolder() };
  const done = [];
  const map = await withSession(settings, [root], async (services) => {
    await (await services.workspace()).refresh();
    return collectMap(services, { onProgress: ({ files_done }) => done.push(files_done) });
  });
  expect(map.files.at(-1).calls.workspace).toBe(2);
  // Only the first file of the first pass reports 0.
  expect(done.filter((count) => count === 0)).toEqual([0]);
});
