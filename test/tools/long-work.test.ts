import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { defaultSettings } from '../../src/library/default-settings.js';
import { Session } from '../../src/library/session.js';
import { runLongWork } from '../../src/tools/long-work.js';
import { runTool } from '../../src/tools/runner.js';
import { TOOLS } from '../../src/tools/table.js';
import { fixture } from '../support/fixture.js';
import { isolate, openLibrary } from '../support/library.js';

function sessionWithoutTime(files) {
  isolate();
  const root = fixture(files);
  const session = new Session({ ...defaultSettings(), format: 'json', freshness: 'manual', timeoutMs: 0 }, () => [
    root,
  ]);
  onTestFinished(() => session.close());
  return session;
}

const FILES = {
  'a.py': 'import os\ndef _used(): pass\ndef _spare(): pass\n',
  'b.py': 'from a import _used\n_used()\ndef parse_date(text): pass\n',
};

describe('a call that runs out of time', () => {
  it.each([
    ['find_dead_code', {}, 'candidates', { name: '_spare' }],
    ['get_diagnostics', {}, 'diagnostics', { code: 'unused-import' }],
    ['search_code', { query: 'parse date' }, 'results', { name: 'parse_date' }],
    ['search_reference', { query: 'parse_date', module: 'b.py' }, 'results', { name: 'parse_date' }],
  ])('of %s says so and lists nothing wrong, and a later one is complete', async (name, args, list, item) => {
    const session = sessionWithoutTime(FILES);
    const tool = TOOLS.find((each) => each.name === name);
    const call = async () => JSON.parse(await runTool(tool, args, session));
    expect(await call()).toMatchObject({ incomplete: { files_done: 0, files_total: 2 }, [list]: [] });
    await (await session.workspace()).refresh();
    await vi.waitFor(async () => expect(await call()).not.toHaveProperty('incomplete'), { timeout: 20_000 });
    expect(await call()).toMatchObject({ [list]: [item] });
  });
});

describe('work that outlasts its call', () => {
  async function leaveRunning(workspace, signal?) {
    let left;
    const endless = (work) => {
      left = Object.assign(work, { progress: { files_done: 1, files_total: 3 } });
      return new Promise((_, reject) => work.signal.addEventListener('abort', () => reject(work.signal.reason)));
    };
    const answer = await runLongWork(workspace, 'tool', endless, { deadline: 0, signal }).catch((error) => error);
    return { answer, isStopped: () => left.signal.aborted };
  }

  it('gives its progress, and goes on until the same tool takes over', async () => {
    const workspace = await sessionWithoutTime({}).workspace();
    const { answer, isStopped } = await leaveRunning(workspace);
    expect(answer).toEqual({ value: undefined, incomplete: { files_done: 1, files_total: 3 } });
    await runLongWork(workspace, 'another', async () => 1, { deadline: Infinity });
    expect(isStopped()).toBe(false);
    expect(await runLongWork(workspace, 'tool', async () => 1, { deadline: Infinity })).toEqual({ value: 1 });
    expect(isStopped()).toBe(true);
  });

  it('stops when the workspace is closed, or the call is cancelled', async () => {
    const workspace = await sessionWithoutTime({}).workspace();
    expect((await leaveRunning(workspace, AbortSignal.abort())).isStopped()).toBe(true);
    const { isStopped } = await leaveRunning(workspace);
    await workspace.close();
    expect(isStopped()).toBe(true);
  });
});

describe('after an edit', () => {
  it('diagnostics see a file that is not indexed come and go', async () => {
    const { call, write, root } = await openLibrary({ '.gitignore': 'made.ts\n', 'a.ts': "import './made';\n" });
    const codes = async () => (await call('get_diagnostics')).diagnostics.map(({ code }) => code);
    expect(await codes()).toEqual(['unresolved-import']);
    await write({ 'made.ts': '' });
    expect(await codes()).toEqual([]);
    rmSync(join(root, 'made.ts'));
    expect(await codes()).toEqual(['unresolved-import']);
  });

  it('dead code sees a template, a route and a manifest change', async () => {
    const { call, write } = await openLibrary({
      'package.json': '{ "main": "other.js" }',
      'page.html': '<p></p>',
      'handlers.js': 'function spare() {}\nexport function list() {}\nexport function face() {}\n',
      'app.js': "import express from 'express';\nimport * as handlers from './handlers.js';\n",
    });
    const dead = async () => (await call('find_dead_code', { include: ['public'] })).candidates.map(({ name }) => name);
    expect(await dead()).toEqual(['spare', 'list', 'face']);
    await write({ 'page.html': '<p onclick="spare()"></p>' });
    expect(await dead()).toEqual(['list', 'face']);
    await write({
      'app.js': "import express from 'express';\nimport { list } from './handlers.js';\nexpress().get('/', list);\n",
    });
    expect(await dead()).toEqual(['face']);
    await write({ 'package.json': '{ "main": "handlers.js" }' });
    expect(await dead()).toEqual([]);
  });

  it('questions that run side by side each answer for the code as it is', async () => {
    const { call, write } = await openLibrary(FILES);
    const names = async () => (await call('find_dead_code')).candidates.map(({ name }) => name);
    const earlier = names();
    await write({ 'b.py': '' });
    const [, later, { total }] = await Promise.all([earlier, names(), call('get_diagnostics')]);
    expect([later, total]).toEqual([['_used', '_spare'], 1]);
  });
});
