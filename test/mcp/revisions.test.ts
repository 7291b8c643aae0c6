import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { describe, expect, it, onTestFinished } from 'vitest';
import { fixture, isolatedEnv } from '../support/fixture.js';
import { BIN, startOnPipes } from '../support/server.js';

const FILES = { 'a.py': 'def hum(): pass\n' };
const SEARCH = { name: 'search_functions', arguments: { pattern: '*' } };
const message = (id, method, params) => ({ jsonrpc: '2.0', id, method, params });

function start(args = [fixture(FILES)]) {
  const { child, next } = startOnPipes([BIN, ...args]);
  const send = (json) => child.stdin.write(`${JSON.stringify(json)}\n`);
  const ask = (json) => (send(json), next());
  const initialize = (protocolVersion, capabilities = {}) =>
    ask(message(0, 'initialize', { protocolVersion, capabilities, clientInfo: { name: 'test', version: '1' } }));
  return { send, ask, next, initialize };
}

describe('a client that is pinned to 2026-07-28', () => {
  async function connect(args, { cwd, roots } = {}) {
    const client = new Client(
      { name: 'test', version: '1' },
      { versionNegotiation: { mode: { pin: '2026-07-28' } }, capabilities: roots ? { roots: {} } : {} },
    );
    if (roots)
      client.setRequestHandler('roots/list', () => ({ roots: roots.map((it) => ({ uri: pathToFileURL(it).href })) }));
    onTestFinished(() => client.close());
    const server = { command: process.execPath, args: [BIN, ...args], env: isolatedEnv(), cwd, stderr: 'ignore' };
    await client.connect(new StdioClientTransport(server));
    return { client, search: async () => (await client.callTool(SEARCH)).content[0].text };
  }

  it('lists and calls the tools, and reads resources', async () => {
    const { client, search } = await connect([fixture({ ...FILES, 'b.js': '' })]);
    expect(client.getNegotiatedProtocolVersion()).toBe('2026-07-28');
    expect(client.getServerVersion().name).toBe('loregrep');
    expect(client.getInstructions()).toContain('check_changes');
    expect((await client.listTools()).tools).toHaveLength(18);
    expect(await search()).toContain('a.py#hum');
    expect(await client.callTool({ name: 'get_symbol', arguments: { symbol: 'nil' } })).toMatchObject({
      isError: true,
    });
    await expect(client.callTool({ name: 'find_caller' })).rejects.toMatchObject({ code: -32602 });
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(1);
    await expect(client.readResource({ uri: 'loregrep://module/nonesuch' })).rejects.toMatchObject({ code: -32602 });
  });

  it('is served its roots as they change, and not the working directory', async () => {
    const roots = [fixture(FILES)];
    const { search } = await connect([], { cwd: fixture({ 'other.py': 'def other(): pass\n' }), roots });
    expect(await search()).toContain('a.py#hum');
    roots[0] = fixture({ 'b.py': 'def buzz(): pass\n' });
    expect(await search()).toContain('b.py#buzz');
  });

  it('is served the working directory if it has no roots', async () => {
    expect(await (await connect([], { cwd: fixture(FILES) })).search()).toContain('a.py#hum');
  });
});

describe('requests without a handshake', () => {
  const _meta = (protocolVersion = '2026-07-28', clientCapabilities = {}) => ({
    'io.modelcontextprotocol/protocolVersion': protocolVersion,
    'io.modelcontextprotocol/clientCapabilities': clientCapabilities,
  });

  it('are refused for an unknown revision, missing capabilities and a removed method', async () => {
    const { ask } = start();
    expect((await ask(message(1, 'tools/list', { _meta: _meta('2099-01-01') }))).error).toMatchObject({
      code: -32022,
      data: { supported: ['2026-07-28'], requested: '2099-01-01' },
    });
    expect((await ask(message(2, 'tools/list', { _meta: _meta(undefined, null) }))).error.code).toBe(-32602);
    expect((await ask(message(3, 'ping', { _meta: _meta() }))).error.code).toBe(-32601);
    expect((await ask(message(4, 'subscriptions/listen', { _meta: _meta(), notifications: {} }))).params).toEqual({
      _meta: { 'io.modelcontextprotocol/subscriptionId': 4 },
      notifications: {},
    });
  });

  it('are each answered about their own roots', async () => {
    const { send, next } = start([]);
    const names = ['ant', 'bee', 'ant'];
    for (const [id, name] of names.entries()) {
      const inputResponses = { roots: { roots: [{ uri: fixture({ 'a.py': `def ${name}(): pass\n` }) }] } };
      send(message(id, 'tools/call', { ...SEARCH, inputResponses, _meta: _meta(undefined, { roots: {} }) }));
    }
    for (const name of names) expect((await next()).result.content[0].text).toContain(`a.py#${name}`);
  });

  it('may be followed by a handshake, whose roots then count', async () => {
    const { ask, send, next, initialize } = start([]);
    expect((await ask(message(1, 'server/discover', { _meta: _meta() }))).result.resultType).toBe('complete');
    expect((await initialize('2025-06-18', { roots: {} })).result).not.toHaveProperty('resultType');
    const { id } = await ask({ jsonrpc: '2.0', method: 'notifications/initialized' });
    send({ jsonrpc: '2.0', id, result: { roots: [{ uri: fixture(FILES) }] } });
    send(message(2, 'tools/call', SEARCH));
    expect((await next()).result).toEqual({ content: [{ type: 'text', text: expect.stringContaining('a.py#hum') }] });
  });
});

describe('a batch', () => {
  it('is answered as one array in 2025-03-26', async () => {
    const { ask, send, initialize } = start();
    await initialize('2025-03-26');
    send([{ jsonrpc: '2.0', method: 'notifications/initialized' }]);
    const cancel = { jsonrpc: '2.0', method: 'notifications/cancelled', params: { requestId: 3 } };
    const calls = [message(1, 'tools/call', SEARCH), message(2, 'ping'), 7, message(3, 'tools/call', SEARCH), cancel];
    expect(await ask(calls)).toMatchObject([
      { id: null, error: { code: -32600 } },
      { id: 2, result: {} },
      { id: 1, result: { content: [{ text: expect.stringContaining('a.py#hum') }] } },
    ]);
    expect(await ask([])).toMatchObject({ id: null, error: { code: -32600 } });
  });

  it('is refused from 2025-06-18 on', async () => {
    const { ask, initialize } = start();
    await initialize('2025-06-18');
    expect((await ask([message(1, 'ping')])).error).toEqual({
      code: -32600,
      message: expect.stringContaining('2025-03-26'),
    });
  });
});

it.each(['2024-11-05', '2025-11-25'])('makes an unknown or nameless tool a protocol error in %s', async (revision) => {
  const { ask, initialize } = start();
  await initialize(revision);
  expect((await ask(message(2, 'tools/call', {}))).error).toMatchObject({
    code: -32602,
    message: expect.stringContaining('params.name'),
  });
  expect((await ask(message(1, 'tools/call', { name: 'find_caller' }))).error).toEqual({
    code: -32602,
    message: expect.stringMatching(/^Unknown tool.*find_callers/),
  });
});
