import { expect, it } from 'vitest';
import { fixture } from '../support/fixture.js';
import { BIN, startOnPipes } from '../support/server.js';

const request = (id, method, params = {}) => `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
const search = (id) => request(id, 'tools/call', { name: 'search_functions', arguments: { pattern: 'hum' } });
const serverArguments = () => [BIN, fixture({ 'a.py': 'def hum(): pass\n' })];

const start = (args = serverArguments()) => startOnPipes(args);

it('answers malformed and oversized lines with errors, and goes on', async () => {
  const { child, next } = start();
  child.stdin.write(`{"jsonrpc":\n\r\n{"id":7,"method":3}\n${'x'.repeat(17_000_000)}\n${search(8)}`);
  expect(await next()).toMatchObject({ id: null, error: { code: -32700 } });
  expect(await next()).toMatchObject({ id: 7, error: { code: -32600 } });
  expect(await next()).toMatchObject({ id: null, error: { message: expect.stringContaining('over') } });
  expect((await next()).result.content[0].text).toContain('a.py#hum');
});

it('keeps answering, and exits, while its log is not read', async () => {
  const { child, next, exited } = start();
  child.stdin.write('noise\n'.repeat(5000) + search(1));
  while ((await next()).id !== 1);
  child.stdin.end();
  expect(await exited).toEqual([0, null]);
});

it('answers what it was sent before its input ended, and exits', async () => {
  const { child, next, exited } = start();
  child.stdin.end(request(1, 'tools/list').trim());
  expect((await next()).result.tools).not.toEqual([]);
  expect(await exited).toEqual([0, null]);
});

it('exits when its output is closed', async () => {
  const { child, exited } = start();
  child.stdout.destroy();
  child.stdin.write(search(1));
  expect(await exited).toEqual([0, null]);
});

it.skipIf(process.platform === 'win32')('exits cleanly on SIGTERM', async () => {
  const { child, next, exited } = start();
  child.stdin.write(search(1));
  await next();
  child.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
});

it('exits when its parent dies, though its input stays open', async () => {
  // The input is a pipe of the parent's child, which outlives the parent for as long as the server holds it.
  const feeder = `process.stdout.write(${JSON.stringify(search(1))}); setInterval(() => process.stdout.write('\\n'), 50);`;
  const parent = `
    const { spawn } = require('node:child_process');
    const feeder = spawn(process.execPath, ['-e', ${JSON.stringify(feeder)}], { stdio: ['ignore', 'pipe', 'ignore'] });
    spawn(process.execPath, process.argv.slice(1), { stdio: [feeder.stdout, 'inherit', 'ignore'] });`;
  const { child, next, lines } = start(['-e', parent, ...serverArguments()]);
  await next();
  child.kill('SIGKILL');
  expect((await lines.next()).done).toBe(true);
});
