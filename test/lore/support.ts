import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { defaultSettings } from '../../src/library/default-settings.js';
import { Session } from '../../src/library/session.js';
import { RealmFinder } from '../../src/lore/realms/finder.js';
import { syncLore } from '../../src/lore/sync/sync.js';
import { exportLore } from '../../src/lore/transfer/export.js';
import { readImport } from '../../src/lore/transfer/import-file.js';
import { importLore } from '../../src/lore/transfer/import.js';
import { runTool } from '../../src/tools/runner.js';
import { TOOLS } from '../../src/tools/table.js';
import { fixture, scratchFolder, type Files } from '../support/fixture.js';
import { git } from '../support/git.js';
import { openLibrary } from '../support/library.js';

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** What an export holds, whichever realm it is of. */
export const heldIn = ({ lores, relations }) =>
  asJson({ lores: lores.map((lore) => ({ ...lore, realm: undefined, realm_id: undefined })), relations });

/** Someone with a checkout and a data folder, who uses the tools and the commands in this process. */
export function user(root = fixture({}), dataDir = scratchFolder(), settings = {}) {
  const own = { dataDir, cacheDir: undefined, format: 'json', freshness: 'sweep', ...settings };
  const session = new Session({ ...defaultSettings(), ...own }, () => [root]);
  onTestFinished(() => session.close());
  const store = async () => (await session.lore()).store();
  const realms = async () =>
    new RealmFinder(
      await session.lore(),
      await store(),
      () => [root],
      () => {},
    );
  const call = async (tool: string, args = {}) =>
    JSON.parse(
      await runTool(
        TOOLS.find(({ name }) => name === tool),
        args,
        session,
      ),
    );
  const sync = async () => syncLore(await (await realms()).toWrite(undefined));
  const list = async (args = {}) => (await call('list_lores', { limit: 1000, ...args })).lores;
  return {
    ...{ root, dataDir, call, sync, list },
    close: () => session.close(),
    database: async () => (await store()).database,
    add: async (content: string, args = {}) =>
      (await call('create_lore', { content, type: 'wisdom', ...args })).lore.id,
    edit: async (lore_id: string, changes) => (await call('update_lore', { lore_id, ...changes })).lore,
    get: async (lore_id: string) => (await call('get_lore', { lore_id })).lore,
    remove: (lore_id: string) => call('delete_lore', { lore_id, confirm: true }),
    contents: async (args = {}) => (await list(args)).map(({ content }) => content).sort(),
    /** The text of all the files in `.lore/`. */
    shared: () => textUnder(join(root, '.lore')),
    import: async (text) => importLore(readImport(Buffer.from(text)), await realms()),
    async export(scope = 'realm') {
      const finder = await realms();
      return asJson(exportLore(scope === 'all' ? await finder.all() : [await finder.oneToRead(undefined)], scope));
    },
    async publish() {
      const result = await sync();
      commitAll(root);
      return result;
    },
    git: (...args: string[]) => git(root, ...args),
    pull: (other) => git(root, 'pull', '--no-edit', other.root, 'main'),
  };
}

export const textUnder = (folder: string): string =>
  existsSync(folder)
    ? readdirSync(folder)
        .map((name) => readFileSync(join(folder, name), 'latin1'))
        .join()
    : '';

export function cloneOf(root: string, ...options: string[]): string {
  const clone = join(scratchFolder(), 'clone');
  git(root, 'clone', ...options, pathToFileURL(root).href, clone);
  return clone;
}

/** Two people with a clone and a database each, who share one lore. */
export async function team() {
  const ann = user(repository({ 'src/a.ts': 'export function pay() {}\n' }));
  const id = await ann.add('Original', { sigils: ['a', 'b'] });
  await ann.publish();
  return { ann, bob: user(cloneOf(ann.root)), id };
}

/** The tools on these files, with short forms for the commonest calls. */
export async function openLore(files: Files = {}) {
  const library = await openLibrary(files);
  const { call } = library;
  return {
    ...library,
    add: async (content: string, args = {}) => (await call('create_lore', { content, type: 'wisdom', ...args })).lore,
    found: async (tool: string, args = {}) => (await call(tool, args)).lores.map(({ content }) => content),
  };
}

export function commitAll(root: string): void {
  git(root, 'add', '-A');
  // Two repositories that are made in the same second must not get the same first commit.
  git(root, 'commit', '--allow-empty', '-m', `Change ${randomUUID()}`);
}

export function repository(files: Files): string {
  const root = fixture(files);
  git(root, 'init', '-b', 'main');
  commitAll(root);
  return root;
}
