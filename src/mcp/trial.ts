// Starts a server as a host would, and asks for its status.
import { execFile } from 'node:child_process';
import { listAt, stringAt, valueAt } from '../base/config-values.js';
import { attempt } from '../base/errors.js';
import { shorten } from '../base/text.js';

const TIMEOUT_MS = 20_000;
const clientInfo = { name: 'loregrep-doctor', version: '1' };
const MESSAGES = [
  { id: 1, method: 'initialize', params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo } },
  { method: 'notifications/initialized' },
  { id: 2, method: 'tools/call', params: { name: 'get_status' } },
];

export type TrialResult = { version: string; roots: string[] } | { failure: string };

export function tryServer(
  [command = '', ...args]: readonly string[],
  options: { cwd: string; env: NodeJS.ProcessEnv },
): Promise<TrialResult> {
  return new Promise((resolve) => {
    const limits = { timeout: TIMEOUT_MS, killSignal: 'SIGKILL', windowsHide: true } as const;
    const child = execFile(command, args, { ...options, ...limits }, (error, stdout, stderr) => {
      const said = /^.*error.*$/im.exec(stderr)?.[0] ?? (stderr.trim() || error?.message || 'it gave no answer');
      const failure = error?.killed ? `it gave no answer within ${TIMEOUT_MS / 1000} s` : shorten(said.trim(), 300);
      resolve(resultIn(stdout) ?? { failure });
    });
    let answered = '';
    // The server stops when its input ends.
    child.stdout?.on('data', (text: string) => resultIn((answered += text)) && child.stdin?.end());
    child.stdin?.on('error', () => {});
    for (const message of MESSAGES) child.stdin?.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  });
}

function resultIn(output: string): TrialResult | undefined {
  const responses = output.split('\n').map((line): unknown => attempt(() => JSON.parse(line)));
  const [handshake, status] = [1, 2].map((id) => responses.find((response) => valueAt(response, 'id') === id));
  if (!status) return undefined;
  const text = stringAt(listAt(status, 'result', 'content')[0], 'text') ?? '';
  if (valueAt(status, 'result', 'isError')) return { failure: text.replace(/\.$/, '') };
  // Both forms of the answer give the roots as a JSON list. Without the core toolset there is no answer.
  const roots: unknown = JSON.parse(/"roots":(\[(?:"(?:[^"\\]|\\.)*",?)*\])/.exec(text)?.[1] ?? '[]');
  return { version: stringAt(handshake, 'result', 'serverInfo', 'version') ?? '', roots: listAt(roots).map(String) };
}
