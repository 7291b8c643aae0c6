import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { LANGUAGES } from '../../src/languages/index.js';
import { git } from '../support/git.js';
import {
  answer,
  declared,
  def,
  folderWith,
  isLinux,
  isPosix,
  many,
  open,
  pathsOf,
  scriptArguments,
  skipsOf,
  write,
} from './support.js';

const empty = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));

const gitFiles = (folder) =>
  git(folder, 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter((path) => path.endsWith('.py'))
    .sort();

function repositoryWith(files) {
  const root = folderWith();
  git(root, 'init', '-q');
  write(root, files);
  return root;
}

describe('ignore rules', () => {
  it('agree with git on random nested rules, as they change', async () => {
    const folders = ['', 'a/', 'a/b/', 'a/b/a/', 'b/', 'b/a/', '[a]/', '[a]/b/', '!b/', 'a b/'];
    const root = repositoryWith(empty(...folders.flatMap((folder) => [`${folder}x.py`, `${folder}y.py`])));
    const workspace = open(root);
    const pattern = fc.constantFrom(
      ...['a', 'b', 'a/', 'b/', '/a', '/b/', 'a/b', 'a/*', 'b/**', '**/a', '**/b/x.py', 'a/**/y.py', '*', '*/', '/*'],
      ...['*.py', 'x.py', '/x.py', '[xy].py', '?.py', 'x.py  ', '\\!b', '\\[a\\]', 'a b', '# a', '*/x.py', '**'],
    );
    const rule = fc.tuple(fc.constantFrom('', '', '!'), pattern).map((parts) => parts.join(''));
    const texts = fc.array(fc.array(rule, { maxLength: 2 }), { minLength: folders.length, maxLength: folders.length });
    const agrees = fc.asyncProperty(texts, async (rules) => {
      write(
        root,
        many(folders.length, (i) => [`${folders[i]}.gitignore`, rules[i].join('\n')]),
      );
      expect(await pathsOf(workspace)).toEqual(gitFiles(root));
    });
    await fc.assert(agrees, { seed: 1, numRuns: 150 });
  });

  it('include the exclude file, the global file and the files above the root', async () => {
    const config = folderWith({ 'git/ignore': 'global.py\n' });
    vi.stubEnv('XDG_CONFIG_HOME', config);
    vi.stubEnv('GIT_CONFIG_GLOBAL', join(config, 'none'));
    onTestFinished(() => void vi.unstubAllEnvs());
    const top = repositoryWith({
      '.git/info/exclude': 'local.py\n',
      '.gitignore': 'apps/web/top.py\n',
      'apps/.gitignore': 'middle.py\n',
      ...empty(...['global', 'local', 'top', 'middle', 'kept'].map((name) => `apps/web/${name}.py`)),
    });
    const workspace = open(join(top, 'apps/web'));
    expect(await pathsOf(workspace)).toEqual(['kept.py']);
    write(top, { '.git/info/exclude': 'kept.py\n', 'apps/.gitignore': '' });
    expect(await pathsOf(workspace)).toEqual(['local.py', 'middle.py']);
    expect(gitFiles(join(top, 'apps/web'))).toEqual(['local.py', 'middle.py']);
  });

  it('follow core.excludesFile', async () => {
    const root = repositoryWith(empty('a.py', 'b.py'));
    git(root, 'config', 'core.excludesFile', join(folderWith({ mine: 'a.py' }), 'mine'));
    expect(await pathsOf(open(root))).toEqual(['b.py']);
  });

  it('keep what git tracks', async () => {
    const root = repositoryWith({ '.gitignore': 'gen/\n', ...empty('gen/deep/kept.py', 'gen/deep/not.py', 'a.py') });
    const workspace = open(root);
    expect(await pathsOf(workspace)).toEqual(['a.py']);
    git(root, 'add', '-f', 'gen/deep/kept.py', 'a.py');
    expect(await pathsOf(workspace)).toEqual(['a.py', 'gen/deep/kept.py']);
    write(root, { '.gitignore': 'gen/\n*.py\n' });
    expect(await pathsOf(workspace)).toEqual(['a.py', 'gen/deep/kept.py']);
    expect(await pathsOf(open(root))).toEqual(gitFiles(root));
  });

  it('do not hide a root that is itself ignored', async () => {
    const top = repositoryWith({ '.gitignore': '*\n', 'mine/.gitignore': 'b.py', ...empty('mine/a.py', 'mine/b.py') });
    expect(await pathsOf(open(join(top, 'mine')))).toEqual(['a.py']);
  });

  it.each([
    ['a byte-order mark and CRLF', '\ufeffa.py\r\nb/\r\n'],
    ['UTF-16', Buffer.from('\ufeffa.py\r\nb/\r\n', 'utf16le')],
    ['a malformed pattern', '[z-a\n\\\na.py\nb/\n'],
  ])('are read with %s, without a repository', async (_, text) => {
    const root = folderWith({ '.gitignore': text, ...empty('a.py', 'b/c.py', 'A2.py') });
    expect(await pathsOf(open(root))).toEqual(['A2.py']);
  });
});

describe('selection', () => {
  it('leaves out dependency folders by their markers, not by common names', async () => {
    const sources = ['build/a.py', 'env/a.py', 'lib/target/a.py', 'obj/a.cs', 'web/vendor/a.js'];
    const root = folderWith(
      empty(
        ...sources,
        ...['node_modules/p/a.js', 'any/pyvenv.cfg', 'any/lib/a.py', 'Cargo.toml', 'target/a.rs'],
        ...['out/CACHEDIR.TAG', 'out/a.rs', 'vendor/modules.txt', 'vendor/a.go'],
      ),
    );
    const workspace = open(root);
    expect(await pathsOf(workspace)).toEqual(sources);
    write(root, empty('env/pyvenv.cfg'));
    expect(await pathsOf(workspace)).not.toContain('env/a.py');
  });

  it('lets include override ignore rules, and exclude override both', async () => {
    const root = folderWith({
      '.gitignore': 'gen/\n*.out.py\n',
      ...empty('gen/api/a.py', 'gen/api/old/a.py', 'gen/b.py', 'x/c.out.py', 'docs/d.py', 'e.py'),
      ...empty('node_modules/mine/a.js', 'node_modules/other/a.js', 'node_modules/other/a.out.py'),
    });
    const options = { include: ['./gen/api/', '*.out.py', 'node_modules/mine/**'], exclude: ['docs', '**/old/**'] };
    expect(await pathsOf(open(root, options))).toEqual([
      'e.py',
      'gen/api/a.py',
      'node_modules/mine/a.js',
      'x/c.out.py',
    ]);
  });

  it('counts what it skips, with reasons', async () => {
    const root = folderWith({
      'video.ts': Buffer.from(Array.from({ length: 4000 }, (_, i) => (i * 7919) % 251)),
      'bundle.js': `/*! licence */\n${'function a(b){return b+1}var c=a(2);'.repeat(200)}`,
      'lib.min.js': 'var a=1',
      'big.py': '#\n'.repeat(60_000),
      'main.zig': '',
      'off.go': '',
      'notes.txt': '',
      'nul.py': `# \0\n${def('kept')}`,
      'table.js': `const table = [${'{a:1},'.repeat(3000)}];\nconst style = "${'a:b;'.repeat(3000)}";\nfunction f() {}`,
    });
    const workspace = open(root, { maxFileSize: 100_000, languages: ['python', 'typescript', 'javascript'] });
    expect(await skipsOf(workspace)).toEqual({
      'video.ts': 'binary',
      'bundle.js': 'minified',
      'lib.min.js': 'minified',
      'big.py': 'too_large',
      'main.zig': 'unsupported_language',
      'off.go': 'language_disabled',
    });
    expect(await pathsOf(workspace)).toEqual(['nul.py', 'table.js']);
    expect(await declared(workspace)).toContain('nul.py#kept');
  });

  it('stops at the file limit, and goes on when there is room', async () => {
    const root = folderWith(empty('a.py', 'b.py', 'c/d.py'));
    const workspace = open(root, { maxFiles: 2 });
    expect(await skipsOf(workspace)).toEqual({ 'c/d.py': 'max_files' });
    rmSync(join(root, 'a.py'));
    expect(await pathsOf(workspace)).toEqual(['b.py', 'c/d.py']);
  });

  it.runIf(isPosix)('follows no link and opens no FIFO', async () => {
    const root = folderWith(empty('lib/a.py'));
    symlinkSync('..', join(root, 'lib/up'));
    symlinkSync('lib/a.py', join(root, 'b.py'));
    execFileSync('mkfifo', [join(root, 'x.ts'), join(root, '.gitignore')]);
    const workspace = open(root);
    expect(await skipsOf(workspace)).toEqual({ 'lib/up': 'link', 'b.py': 'link', 'x.ts': 'not_a_regular_file' });
    expect(await pathsOf(workspace)).toEqual(['lib/a.py']);
  });

  it.runIf(isPosix)('counts unreadable files and folders', async () => {
    const root = folderWith(empty('a.py', 'secret.py', 'locked/b.py'));
    chmodSync(root, 0o755);
    for (const name of ['secret.py', 'locked']) chmodSync(join(root, name), 0);
    // The superuser may read anything, so the scan runs as nobody.
    const script = await scriptArguments(`
      if (process.getuid() === 0) process.seteuid(65534);
      const workspace = open(process.argv[2]);
      const { skipped } = await workspace.status();
      console.log(JSON.stringify(skipped.filter(({ reason }) => reason === 'unreadable')));
      await workspace.close();`);
    const output = execFileSync(process.execPath, [...script, root], { encoding: 'utf8' });
    chmodSync(join(root, 'locked'), 0o755);
    expect(JSON.parse(output)).toEqual([
      { file_path: 'locked', reason: 'unreadable', detail: 'EACCES' },
      { file_path: 'secret.py', reason: 'unreadable', detail: 'EACCES' },
    ]);
  });

  it.runIf(isLinux)('reads files under odd names', async () => {
    const paths = ['...', '__proto__', 'a\\b', 'new\nline', '{a,b}', '倉庫'].map(
      (name) => `x/${name}/${name}/${name}.py`,
    );
    const workspace = open(folderWith({ '.gitignore': 'other', ...empty(...paths) }));
    expect(await pathsOf(workspace)).toEqual(paths);
    for (const path of paths) expect(workspace.locate(path)).toEqual({ kind: 'source', path });
  });

  it('holds the text of manifests, and follows their changes', async () => {
    const isManifest = vi.spyOn(LANGUAGES[0], 'isManifest').mockImplementation((name) => name === 'Cargo.toml');
    onTestFinished(() => isManifest.mockRestore());
    const root = folderWith({ 'a/Cargo.toml': '\ufeffone', 'a.py': '' });
    const workspace = open(root);
    const before = await answer(workspace, (view) => view);
    write(root, { 'a/Cargo.toml': 'two' });
    expect([...(await answer(workspace, (view) => view.manifests))]).toEqual([['a/Cargo.toml', 'two']]);
    expect([...before.manifests]).toEqual([['a/Cargo.toml', 'one']]);
  });
});

describe('decoding', () => {
  const text = '# café\r\ndef größe():\r\n    pass\r\n';
  it.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`), text],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le'), text],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16(), text],
    ['UTF-8 with a stray byte', Buffer.concat([Buffer.from(`${text}#`), Buffer.of(0xff)]), `${text}#\ufffd`],
    ['lone CRs', Buffer.from(text.replaceAll('\n', '')), text.replaceAll('\r', '')],
    ['lone CRs and a last LF', Buffer.from(`${text.replaceAll('\n', '')}#\n`), `${text.replaceAll('\r', '')}#\n`],
    ['a stray CR', Buffer.from(`${text}# a\rb`), `${text}# a\rb`],
  ])('reads %s', async (_, bytes, expected) => {
    const workspace = open(folderWith({ 'a.py': bytes }));
    const found = await answer(workspace, (view) => {
      const paths = view.filesUsing('größe', 0);
      const facts = view.factsOf('a.py');
      return [paths, facts.lineAt(facts.declarations[0].start), view.sourceOf('a.py')];
    });
    expect(found).toEqual([['a.py'], 2, expected]);
  });

  it('reads other bytes as U+FFFD, and the code around them', async () => {
    const bytes = Buffer.from('# coding: cp1252\n# It\x92s 5 \x80\ndef pay(): return "\xe9"\n', 'latin1');
    const workspace = open(folderWith({ 'a.py': bytes }));
    expect(await declared(workspace)).toEqual(['a.py#pay']);
    expect(await answer(workspace, (view) => view.sourceOf('a.py'))).toContain('It\ufffds 5 \ufffd');
  });

  it('skips UTF-16 without a mark as binary', async () => {
    expect(await skipsOf(open(folderWith({ 'a.py': Buffer.from(text, 'utf16le') })))).toEqual({ 'a.py': 'binary' });
  });
});

describe('roots and checkouts', () => {
  it('names several roots apart, and reads a nested one once', async () => {
    const top = folderWith({
      'one/app/.gitignore': 'hidden/',
      ...empty('one/app/a.py', 'one/app/hidden/no.py', 'one/app/hidden/inner/b.py', 'two/app/c.py'),
    });
    const workspace = open(['one/app', 'two/app', 'one/app/hidden/inner', 'two/app'].map((path) => join(top, path)));
    expect(await pathsOf(workspace)).toEqual(['app-2/c.py', 'app/a.py', 'app/hidden/inner/b.py']);
    expect(workspace.absolutePathOf('app-2/c.py')).toBe(join(top, 'two/app/c.py'));
    for (const spelling of ['app-2/c.py', 'c.py', join(top, 'two/app/c.py')])
      expect(workspace.locate(spelling)).toEqual({ kind: 'source', path: 'app-2/c.py' });
  });

  it('reads submodules by their own rules, and a linked worktree only as a root', async () => {
    const library = repositoryWith({ '.gitignore': 'no.py', ...empty('lib.py') });
    const root = repositoryWith({ '.gitignore': 'lib.py', ...empty('a.py') });
    for (const repository of [library, root]) {
      git(repository, 'add', '.');
      git(repository, 'commit', '-qm', 'first');
    }
    git(root, 'worktree', 'add', '-q', 'trees/fix');
    git(root, 'submodule', 'add', '-q', library, 'sub');
    write(root, empty('sub/no.py', 'trees/fix/new.py'));
    const workspace = open(root);
    expect(await pathsOf(workspace)).toEqual(['a.py', 'sub/lib.py']);
    expect(await skipsOf(workspace)).toEqual({ 'trees/fix': 'nested_checkout' });
    expect(await pathsOf(open(join(root, 'trees/fix')))).toEqual(['a.py', 'new.py']);
  });

  it('locates every usual spelling, and nothing outside', async () => {
    const top = folderWith({
      'root/.gitignore': 'gen',
      ...empty('root/src/a.py', 'root/gen/b.py', 'root/.env', 'c.py'),
    });
    const root = join(top, 'root');
    write(root, empty('x.min.js'));
    const workspace = open(root);
    await pathsOf(workspace);
    for (const spelling of ['src/a.py', './src/a.py', 'src\\a.py', 'gen/../src//a.py', join(root, 'src/a.py')])
      expect(workspace.locate(spelling)).toEqual({ kind: 'source', path: 'src/a.py' });
    const kinds = {
      '.': 'folder',
      'src/': 'folder',
      'gen/b.py': 'ignored',
      '.env': 'not_source',
      'x.min.js': 'skipped',
    };
    Object.assign(kinds, { 'src/b.py': 'missing', 'a\0.py': 'missing', '../c.py': 'outside', [top]: 'outside' });
    if (isPosix) {
      symlinkSync('..', join(root, 'up'));
      Object.assign(kinds, { 'up/c.py': 'outside', 'up/none.py': 'outside', 'up/root/src/a.py': 'source' });
    }
    expect(Object.fromEntries(Object.keys(kinds).map((path) => [path, workspace.locate(path).kind]))).toEqual(kinds);
  });
});
