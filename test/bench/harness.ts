// What the benchmarks share: a timed client of the built server, scratch copies and tables.
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { corpusFolder } from './corpora.js';

export const BIN = fileURLToPath(new URL('../../bin/loregrep.js', import.meta.url));
const SCRATCH = mkdtempSync(join(tmpdir(), 'loregrep-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export const scratch = () => mkdtempSync(join(SCRATCH, 'run-'));

/** A copy of a corpus without its files over 1 MB, which the peer would skip. */
export function copyOf(name: string, target = join(scratch(), name)): string {
  cpSync(corpusFolder(name), target, { recursive: true, filter: (path) => statSync(path).size <= 1e6 });
  return target;
}

/** Starts the server on a root, with every toolset and with its cache and data under `home`. */
export async function serve(root: string, { home = scratch(), format = 'json', nodeFlags = [] } = {}) {
  const startedAt = performance.now();
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...nodeFlags, BIN, root, '--toolsets', 'all,edit', '--format', format],
    env: { ...process.env, LOREGREP_CACHE_DIR: join(home, 'cache'), LOREGREP_DATA_DIR: join(home, 'data') },
    stderr: 'ignore',
  });
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(transport);

  async function timed(name, args = {}) {
    const before = performance.now();
    const { content, isError } = await client.callTool({ name, arguments: args }, undefined, { timeout: 600_000 });
    const ms = performance.now() - before;
    const [{ text }] = content;
    if (isError) throw new Error(`${name} ${JSON.stringify(args)}: ${text}`);
    return { ms, text, data: format === 'json' ? JSON.parse(text) : undefined };
  }
  const call = async (name, args = {}) => (await timed(name, args)).data;
  const proc = (file) => readFileSync(`/proc/${transport.pid}/${file}`, 'utf8');
  return {
    timed,
    call,
    /** Milliseconds since the process was started. */
    age: () => performance.now() - startedAt,
    async ready() {
      for (;;) {
        const status = await call('get_status', { wait: true });
        if (status.state === 'ready') return status;
      }
    },
    /** Linux only, as is `cpuMs`. */
    peakMb: () => Number(/VmHWM:\s+(\d+)/.exec(proc('status'))[1]) / 1024,
    cpuMs: () =>
      10 *
      proc('stat')
        .split(') ')[1]
        .split(' ')
        .slice(11, 13)
        .reduce((sum, ticks) => sum + Number(ticks), 0),
    close: () => client.close(),
  };
}

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);

/** Prints rows of one shape as a Markdown table. */
export function printTable(rows): void {
  const show = (value) =>
    typeof value === 'number'
      ? String(Number(value.toPrecision(value >= 100 ? 8 : 3).replace(/(?<=\d{3})\.\d+$/, '')))
      : (value ?? '');
  const columns = Object.keys(rows[0]);
  for (const cells of [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((key) => show(row[key])))]) {
    console.log(`| ${cells.join(' | ')} |`);
  }
}
