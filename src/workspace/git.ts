// The one place that starts git. A checkout's configuration is not trusted: no command runs a program that it names.
import { execFile, type ExecFileException } from 'node:child_process';
import { dirname, resolve as resolvePath } from 'node:path';
import { Refusal } from '../base/refusal.js';

const TIMEOUT_MS = 10_000;
const MAX_OUTPUT_BYTES = 1 << 30;
/** Set when the server is started from a git hook, where they would point git at another repository. */
const LOCATING_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|\w+_PATHSPECS)$/i;
const SAFE_OPTIONS = ['--no-pager', '-c', 'core.fsmonitor=false', '-c', 'log.showSignature=false'];
/** These commands would pass a file's text through the programs that `diff.*` settings name. */
const DIFFING_COMMANDS = ['diff', 'diff-tree', 'log', 'show'];
const SAFE_DIFF_OPTIONS = ['--no-ext-diff', '--no-textconv'];
const SAFE_VARIABLES = {
  GIT_OPTIONAL_LOCKS: '0',
  // Stops a partial clone from fetching, which runs a program named in its configuration. Old gits need the second.
  GIT_NO_LAZY_FETCH: '1',
  GIT_ALLOW_PROTOCOL: 'none',
  NoDefaultCurrentDirectoryInExePath: '1',
  LC_ALL: 'C',
};

export const LACKS_OBJECTS = 'this partial clone has not fetched all that is needed, and LoreGrep fetches nothing';

/** Git could not answer. The message is the cause, as a clause. */
export class GitFailure extends Refusal {}

export interface GitOptions {
  input?: string | undefined;
  timeoutMs?: number | undefined;
  /** For a command that exits with 1 to say "none", as `config --get` and `rev-parse --verify --quiet` do. */
  mayFindNothing?: boolean | undefined;
}

/**
 * What a read-only git command prints. Rejects with a `GitFailure`. Pass no command that reads the work tree's files,
 * such as `status` or `diff HEAD`: git runs the checkout's filters on them, and no option turns that off.
 */
export function gitBytes(folder: string, args: readonly string[], options: GitOptions = {}): Promise<Buffer> {
  const { input, timeoutMs = TIMEOUT_MS, mayFindNothing } = options;
  const inherited = Object.entries(process.env).filter(([name]) => !LOCATING_VARIABLE.test(name));
  const env = { ...Object.fromEntries(inherited), ...SAFE_VARIABLES };
  const [command = '', ...rest] = args;
  const safeArgs = DIFFING_COMMANDS.includes(command) ? [command, ...SAFE_DIFF_OPTIONS, ...rest] : args;
  // Windows looks for a program in the working directory first, where a project may have a `git.exe`.
  const cwd = dirname(process.execPath);
  return new Promise((resolve, reject) => {
    const child = execFile(
      'git',
      ['-C', resolvePath(folder), ...SAFE_OPTIONS, ...safeArgs],
      { cwd, env, encoding: 'buffer', timeout: timeoutMs, maxBuffer: MAX_OUTPUT_BYTES, windowsHide: true },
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

function causeOf(error: ExecFileException, complaint: string, timeoutMs: number): string {
  if (error.code === 'ENOENT') return 'git is not installed';
  if (error.killed && !error.code) return `git did not answer within ${timeoutMs / 1000} s`;
  if (complaint.includes('from promisor remote')) return LACKS_OBJECTS;
  const said = /^(?:fatal|error): (.*)/m.exec(complaint)?.[1] ?? (complaint.trim() || error.message);
  return `git says: ${said.replace(/\p{Cc}+/gu, ' ').slice(0, 300)}`;
}
