import { execFileSync } from 'node:child_process';

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgsign=false',
  'core.autocrlf=false',
  'pull.rebase=false',
  'protocol.file.allow=always',
];

export const git = (root: string, ...args: string[]): string =>
  execFileSync('git', [...SETTINGS.flatMap((each) => ['-c', each]), ...args], {
    cwd: root,
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** Commits everything, making the repository first if need be. */
export function commitAll(root: string): void {
  git(root, 'init', '--quiet');
  git(root, 'add', '--all');
  git(root, 'commit', '--quiet', '--message', 'change');
}
