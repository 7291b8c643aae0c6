// The one place that starts git. A checkout's configuration is not trusted: no command runs a program that it names.
import { execFile, type ExecFileException } from 'node:child_process';
import { Refusal } from '../facts/refusal.js';

const TIMEOUT_MS = 10_000;
const MAX_OUTPUT_BYTES = 1 << 30;
/** Set when the server is started from a git hook, where they would point git at another repository. */
const LOCATING_VARIABLES = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'GIT_COMMON_DIR'];
const SAFE_OPTIONS = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];
const SAFE_VARIABLES = {
  GIT_OPTIONAL_LOCKS: '0',
  // A partial clone fetches what it lacks with the program that its configuration names. Old gits know only the second.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  NoDefaultCurrentDirectoryInExePath: '1',
  LC_ALL: 'C',
};

/** Git could not answer. The message is the cause, as a clause. */
export class GitFailure extends Refusal {}

export interface GitOptions {
  input?: string | undefined;
  timeoutMs?: number | undefined;
  /** For a command that exits with 1 to say "none", as `config --get` and `rev-parse --verify --quiet` do. */
  mayFindNothing?: boolean | undefined;
}

/** What a read-only git command prints. Rejects with a `GitFailure`. */
export function gitBytes(folder: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { input, timeoutMs = TIMEOUT_MS, mayFindNothing } = options;
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATING_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(inherited), ...SAFE_VARIABLES };
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      ['-C', folder, ...SAFE_OPTIONS, ...args],
      { env, encoding: 'buffer', timeout: timeoutMs, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true },
      (error, output, complaint) => {
        if (!error || (mayFindNothing && error.code === 1)) resolve(output);
        else reject(new GitFailure(causeOf(error, complaint.toString(), timeoutMs)));
      },
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}

export const gitText = async (folder: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  (await gitBytes(folder, args, options)).toString();

/** For a caller that can do without the answer. */
export const gitOutput = (folder: string, args: readonly string[]): Promise<string | undefined> =>
  gitText(folder, args).catch(() => undefined);

function causeOf(error: ExecFileException, complaint: string, timeoutMs: number): string {
  if (error.code === 'ENOENT') return 'git is not installed';
  if (error.killed && !error.code) return `git did not answer within ${timeoutMs / 1000} s`;
  const said = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? (complaint.trim() || error.message);
  return `git says: ${said.replace(/\p{Cc}+/gu, ' ').slice(0, 300)}`;
}
