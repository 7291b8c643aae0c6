import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { Atlas } from '../../src/cli/map/page/atlas.js';
import { fixture, scratchFolder, type Files } from '../support/fixture.js';
import { runCli } from '../support/server.js';

export const HOSTILE = '</script><img src=x onerror=document.title=1><!--';

export const SHOP = `
  //- store/store.ts
  export class Store {
    /** Keeps an order. */
    save(order: string) {}
  }
  export class Archive extends Store {
    save(order: string) {}
  }
  //- app/orders.ts
  import { readFileSync } from 'node:fs';
  import { Store } from '../store/store';
  export function place(store: Store, done: () => void) {
    store.save(readFileSync('a', 'utf8'));
    store.save('b'.trim());
    done();
  }
  export function guess(thing) {
    thing.save('c');
  }`;

export const API = `
  //- api/guards.ts
  export function auth() {}
  export const logged = (next) => (request) => next(request);
  //- api/crates.ts
  import { logged } from './guards';
  export function weigh() {}
  export function listCrates() {}
  export const addCrate = logged(async () => weigh());
  //- api/app.ts
  import express from 'express';
  import { addCrate, listCrates, weigh } from './crates';
  import { auth } from './guards';
  const app = express();
  app.get('/crates', auth, listCrates);
  app.post('/crates', addCrate);
  app.get(
    '/crates/:id',
    (request, response, next) => auth(),
    (request, response) => weigh(),
  );`;

/** Runs `loregrep map`, and reads the data back out of the page. */
export async function writeMap(args: string[], env: Record<string, string> = {}) {
  const output = join(scratchFolder(), 'new', 'map.html');
  const { code, stdout, stderr } = await runCli(['map', ...args, '--output', output], { env });
  expect(code, stderr).toBe(0);
  const html = readFileSync(output, 'utf8');
  const [, packed] = /<script id="data"[^>]*>([^<]*)/.exec(html);
  return { output, stdout, html, data: JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString()) };
}

export const atlasOf = async (files: Files) => new Atlas((await writeMap([fixture(files)])).data);

export async function addLore(root: string, env: Record<string, string>, content: string, ...more: string[]) {
  const args = ['call', 'create_lore', '--root', root, '--type', 'decree', '--content', content, ...more];
  const { code, stderr } = await runCli(args, { env });
  expect(code, stderr).toBe(0);
}
