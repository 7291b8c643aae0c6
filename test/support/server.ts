import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, getDefaultEnvironment } from '@modelcontextprotocol/sdk/client/stdio.js';
import { onTestFinished } from 'vitest';
import { fixture, isolatedEnv, writeFiles, type Files } from './fixture.js';

export const BIN = fileURLToPath(new URL('../../bin/loregrep.js', import.meta.url));
/** A test's scan is over before V8 has optimised a grammar, so it need not start to. */
const COMMAND = ['--liftoff-only', BIN];

interface ServerOptions {
  env?: Record<string, string>;
  cwd?: string;
  /** A client with capabilities or handlers of its own. */
  client?: Client;
}

/** Starts the built server with these arguments and connects the SDK's client, for the current test. */
export async function startServer(args: string[], options: ServerOptions = {}) {
  const { env, cwd, client = new Client({ name: 'test', version: '1' }) } = options;
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...COMMAND, ...args],
    env: { ...isolatedEnv(), ...env },
    cwd,
    stderr: 'ignore',
  });
  onTestFinished(() => client.close());
  await client.connect(transport);

  /** The answer as it was sent. Rejects with the message if the tool refuses. */
  async function text(name: string, toolArgs = {}): Promise<string> {
    const { content, isError } = await client.callTool({ name, arguments: toolArgs });
    if (isError) throw new Error(content[0].text);
    return content[0].text;
  }
  return {
    client,
    pid: transport.pid,
    text,
    call: async (name: string, toolArgs = {}) => JSON.parse(await text(name, toolArgs)),
  };
}

/** Puts the files on disk and serves them, by default with every toolset and in JSON. */
export async function serveFiles(files: Files, args = ['--toolsets', 'all', '--format', 'json']) {
  const root = fixture(files);
  return { root, ...(await startServer([root, ...args])), write: (changed: Files) => writeFiles(root, changed) };
}

/** Node on bare pipes, whose stderr nobody reads. */
export function startOnPipes(args: string[]) {
  const child = spawn(process.execPath, args, { env: { ...process.env, ...isolatedEnv() } });
  const exited = once(child, 'exit');
  onTestFinished(async () => void (await (child.kill('SIGKILL'), exited)));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return { child, exited, lines, next: async () => JSON.parse((await lines.next()).value) };
}

/** Runs the built command line to its end, which comes too soon for optimised JavaScript to pay. */
export function runCli(args: string[], { env, cwd }: Omit<ServerOptions, 'client'> = {}) {
  const isolated = isolatedEnv();
  // `doctor` would start the entries of the user's own hosts.
  const home = dirname(isolated.LOREGREP_DATA_DIR);
  const options = {
    env: { ...getDefaultEnvironment(), HOME: home, USERPROFILE: home, APPDATA: home, ...isolated, ...env },
    cwd,
  };
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    const child = execFile(process.execPath, ['--no-opt', ...COMMAND, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, stdout, stderr }),
    );
    child.stdin.end();
  });
}
