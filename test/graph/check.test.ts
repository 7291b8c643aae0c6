import { chmodSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fixture, scratchFolder, writeFiles } from '../support/fixture.js';
import { commitAll, git } from '../support/git.js';
import { openLibrary } from '../support/library.js';
import { startServer } from '../support/server.js';

async function check(before, after, args = {}) {
  const { call, write } = await openLibrary(before);
  await write(after);
  return call('check_changes', args);
}

/** Each file with its certainty and its first reason. */
const summary = ({ files }) =>
  files.map(({ file_path, certainty, reasons: [{ kind, line_number }] }) =>
    [file_path, certainty, kind, line_number].filter(Boolean).join(' '),
  );
const sure = (answer) => summary(answer).filter((line) => !line.includes(' hint '));
const serve = (root, format = 'json') => startServer([root, '--toolsets', 'all', '--format', format]);

describe('files', () => {
  it('names the file that lacks what new code uses', async () => {
    const clerk = (code) => `import { Shelf } from './shelf';\nexport const open = (shelf: Shelf) => { ${code} };`;
    const answer = await check(
      { 'shelf.ts': 'export class Shelf {}', 'clerk.ts': clerk('') },
      { 'clerk.ts': clerk('shelf.dust();') },
    );
    expect(sure(answer).sort()).toEqual(['clerk.ts certain broken 2', 'shelf.ts certain missing']);
  });

  it('lists the uses of a changed signature, unless their statements were touched', async () => {
    const user = (argument) =>
      `from price import price\ndef f(item):\n    return price(\n        ${argument},\n    )\n`;
    const answer = await check(
      { 'price.py': 'def price(item) -> int: pass', 'till.py': user('item'), 'label.py': user('item') },
      { 'price.py': 'def price(item) -> str: pass', 'label.py': user('item.id') },
    );
    expect(summary(answer)).toEqual(['till.py hint unedited_use 3']);
  });

  it('finds a removed name in any spelling, and does not press a migration or a changelog', async () => {
    const settings = (first) => `class Settings:\n${first}    berth_count: int = 2\n`;
    const answer = await check(
      {
        'settings.py': settings('    harbour_depth: int = 4\n'),
        'compose.yml': 'services:\n  - HARBOUR_DEPTH=4\n',
        'page.html': '<p>\n<input name="harbour-depth">',
        'migrations/001.sql': 'alter table t add harbour_depth int;',
        'other.yml': 'deep_harbour: 1',
      },
      { 'settings.py': settings('') },
    );
    expect(sure(answer).sort()).toEqual(['compose.yml likely leftover 2', 'page.html likely leftover 2']);
    expect(summary(answer)).toContain('migrations/001.sql hint leftover 1');
  });

  it('finds a key that was removed from a text file, and a route that has moved', async () => {
    const api = (path) => `from fastapi import FastAPI\napp = FastAPI()\n@app.get("${path}")\ndef read(key): pass\n`;
    const answer = await check(
      {
        'en.json': '{\n"dock.title": "Dock",\n"pier.title": "Pier"\n}',
        'page.html': "{{ t('dock.title') }}",
        'api.py': api('/crates/{key}'),
        'client.ts': 'export const load = (id) => fetch(`/crates/${id}`);',
      },
      { 'en.json': '{\n"pier.title": "Pier"\n}', 'api.py': api('/boxes/{key}') },
    );
    expect(sure(answer).sort()).toEqual(['client.ts likely leftover 1', 'page.html likely leftover 1']);
  });

  it('finds the layers that have the siblings of a new field, but not the field', async () => {
    const model = (more) =>
      `package a\ntype Crate struct {\nLabelText string\nGrossWeight int\nShelfCode int\n${more}}\n`;
    const answer = await check(
      {
        'crate.go': model(''),
        'insert.sql': '--\nINSERT INTO crates (label_text, gross_weight, shelf_code)',
        'done.ts': 'interface Crate { labelText; grossWeight; shelfCode; sealNumber }',
        'title.ts': 'export const title = (crate) => crate.labelText;',
      },
      { 'crate.go': model('SealNumber int\n') },
    );
    expect(sure(answer)).toEqual(['insert.sql likely sibling 2']);
  });

  it('presses the layers of a new field of plain names while no other file has it', async () => {
    const owner = (more) => `class Owner { String address; String city; String telephone; Object pets; ${more} }`;
    const answer = await check(
      { 'Owner.java': owner(''), 'schema.sql': 'create table owners (address text, city text, telephone text);' },
      { 'Owner.java': owner('String email;') },
    );
    expect(sure(answer)).toEqual(['schema.sql likely sibling 1']);
  });

  it('takes no keyword for the sibling of a new word', async () => {
    const plan = (more) => `struct Plan {\n  void reset();\n${more}  int count();\n};\n`;
    const answer = await check(
      { 'plan.hpp': plan(''), 'other.hpp': 'void stop(int code);' },
      { 'plan.hpp': plan('  Queue ready();\n') },
    );
    expect(answer.files.flatMap(({ reasons }) => reasons.map(({ kind }) => kind))).not.toContain('sibling');
  });

  it('finds the locale that lacks a new key', async () => {
    const locale = (more) => `{\n  "dock_title": "a",\n  "pier_title": "b",\n${more}  "quay_title": "c"\n}\n`;
    const answer = await check(
      { 'en.json': locale(''), 'de.json': locale('') },
      { 'en.json': locale('  "slip_title": "d",\n') },
    );
    expect(answer.files[0]).toMatchObject({
      file_path: 'de.json',
      reasons: expect.arrayContaining([expect.objectContaining({ kind: 'sibling' })]),
    });
  });

  it('does not take two files without an extension for translations of each other', async () => {
    const variables = 'HARBOUR_DEPTH = 4\nBERTH_COUNT = 2\nCRANE_HEIGHT = 9\n';
    const answer = await check(
      { Makefile: variables, Jenkinsfile: variables },
      { Makefile: `${variables}QUAY_LENGTH = 7\n` },
    );
    expect(answer.files).toMatchObject([{ file_path: 'Jenkinsfile', certainty: 'hint' }]);
  });

  it('names the test of a changed file, and a copy of a changed line', async () => {
    const code = (limit) => `def load():\n    return fetch_all_rows(limit=${limit}, order="name")\n`;
    const answer = await check(
      {
        'orders.py': code(1),
        'invoices.py': code(1),
        'tests/test_orders.py': 'def test_a(): pass',
        'other.py': 'x = 1',
      },
      { 'orders.py': code(2) },
    );
    expect(summary(answer).sort()).toEqual(['invoices.py hint counterpart 2', 'tests/test_orders.py hint counterpart']);
  });

  it('says where a secrets file has a removed name, and quotes nothing of it', async () => {
    const answer = await check(
      {
        'a.py': 'HARBOUR_TOKEN = 1\nkept = 2\n',
        '.env': 'HARBOUR_TOKEN=hunter2\nOTHER_VALUE=swordfish\n',
        'b.yml': 'x: swordfish',
      },
      { 'a.py': 'kept = 2\n', '.env': 'HARBOUR_TOKEN=hunter2\n', 'guess.py': 'guesses = "hunter2"' },
    );
    expect(sure(answer)).toEqual(['.env likely leftover 1']);
    expect(JSON.stringify(answer)).not.toMatch(/hunter2|swordfish/);
  });

  it('warns of a new syntax error', async () => {
    const { warnings } = await check({ 'a.py': 'def f(): pass' }, { 'a.py': '\ndef f(: pass' });
    expect(warnings).toEqual([expect.stringContaining('a.py:2 probably has a new syntax error')]);
  });

  it('keeps to the changes in a path', async () => {
    const files = (body) => ({ 'a/a.py': `def f(${body}): pass`, 'b/b.py': `def g(${body}): pass` });
    const user = { 'user.py': 'from a.a import f\nfrom b.b import g\nf()\ng()' };
    const answer = await check({ ...files(''), ...user }, files('x'), { path: 'a' });
    expect(answer).toMatchObject({ checked: { changed_files: 1 }, broken: [{ file_path: 'user.py', line_number: 3 }] });
  });
});

describe('git', () => {
  function repository() {
    const root = fixture({ 'other.txt': 'x' });
    for (const round of [1, 2, 3]) {
      writeFiles(root, { 'old/a.py': `a = ${round}\n`, 'notes.cfg': `${round}\n` });
      commitAll(root);
    }
    renameSync(join(root, 'old'), join(root, 'new'));
    commitAll(root);
    return root;
  }

  it('names what has usually changed with a file, also before it moved, and only up to since', async () => {
    const root = repository();
    writeFiles(root, { 'new/a.py': 'a = 9\n', 'other.txt': 'y' });
    commitAll(root);
    git(root, 'checkout', '--quiet', 'HEAD~1', '--', 'other.txt');
    const { files } = await (await serve(root)).call('check_changes', { since: 'HEAD~1' });
    expect(files[0]).toEqual({
      file_path: 'notes.cfg',
      certainty: 'hint',
      reasons: [{ kind: 'history', detail: 'changed in 2 of the last 3 commits to a.py' }],
    });
    expect(files).toHaveLength(1);
  });

  it('does without history in a shallow clone', async () => {
    const clone = join(scratchFolder(), 'clone');
    git(repository(), 'clone', '--quiet', '--depth=3', '--no-local', '.', clone);
    writeFiles(clone, { 'new/a.py': 'a = 9\n' });
    expect(await (await serve(clone)).call('check_changes')).toMatchObject({ files: [], checked: { commits: 0 } });
  });

  it('sees new, changed and deleted files of any kind, and no change in line ends that git made', async () => {
    const root = fixture({
      'a.py': 'a = 1\n',
      'same.md': 'a\nb\n',
      'gone.md': 'a',
      'b.png': '\0a',
      'é b.sql': 'a',
      '.gitignore': 'out\n',
    });
    commitAll(root);
    writeFiles(root, {
      'a.py': 'a = 1\r\n',
      'same.md': 'a\r\nb\r\n',
      'b.png': '\0b',
      'é b.sql': 'b',
      'new.yml': 'a',
      'bad.py': 'def (',
      out: '',
    });
    rmSync(join(root, 'gone.md'));
    const { call } = await serve(root);
    const changed = ['b.png', 'bad.py', 'gone.md', 'new.yml', 'é b.sql'];
    expect(await call('check_changes')).toMatchObject({ not_compared: changed, checked: { changed_files: 5 } });
    expect((await call('diff_symbols')).not_compared).toEqual(changed);
    git(root, 'checkout', '--', 'a.py', 'same.md');
    commitAll(root);
    expect((await call('diff_symbols', { from: 'HEAD~1', to: 'HEAD' })).not_compared).toEqual(changed);
  });

  it('runs none of the programs that the checkout names', async () => {
    const root = repository();
    const marker = join(root, '..', 'ran').replaceAll('\\', '/');
    writeFiles(root, {
      '.gitattributes': '* filter=own diff=own\n',
      '../run.sh': `#!/bin/sh\ntouch ${marker}\n`,
      'notes.cfg': '9',
    });
    chmodSync(join(root, '../run.sh'), 0o755);
    for (const key of ['filter.own.clean', 'diff.own.textconv', 'diff.external', 'core.fsmonitor'])
      git(root, 'config', key, join(root, '../run.sh'));
    expect((await (await serve(root)).call('check_changes')).checked.commits).toBeGreaterThan(0);
    expect(existsSync(marker)).toBe(false);
  });
});

describe('tests', () => {
  it.each([
    [
      {
        'a.py': 'def f(): return 1',
        'test_a.py': 'from a import f\nclass TestA:\n  def test_f(self): f()\n  def test_g(self): pass',
      },
      'python -m pytest test_a.py::TestA::test_f',
    ],
    [
      {
        'site/shop/a.py': 'def f(): return 1',
        'site/manage.py': '',
        'site/shop/tests.py':
          'from django.test import TestCase\nfrom .a import f\nclass A(TestCase):\n  def setUp(self): f()\n  def test_f(self): pass',
      },
      '(cd site && python manage.py test shop.tests.A.test_f)',
    ],
    [
      {
        'a/a.go': 'package a\nfunc F() int { return 1 }',
        'go.mod': 'module a',
        'a/a_test.go': 'package a\nimport "testing"\nfunc TestF(t *testing.T) { F() }\nfunc TestG(t *testing.T) {}',
      },
      "go test ./a -run '^(TestF)$'",
    ],
    [
      {
        'a.ts': 'export function f() { return 1; }',
        'package.json': '{"devDependencies":{"jest":"1"}}',
        "it's $(a).test.ts": "import { f } from './a';\nit('runs', () => f());",
      },
      `npx --no jest --runTestsByPath 'it'\\''s $(a).test.ts'`,
    ],
    [
      {
        'src/lib.rs': 'fn f() -> u8 { return 1 }\n#[test]\nfn runs() { f(); }\n#[test]\nfn other() {}',
        'Cargo.toml': '[package]\nname = "a"',
      },
      'cargo test -- runs',
    ],
    [
      {
        'core/src/main/java/A.java': 'class A { static int f() { return 1; } }',
        mvnw: '',
        'core/pom.xml': '<project/>',
        'core/src/test/java/ATest.java': 'class ATest { @Test void runs() { A.f(); } @Test void other() {} }',
      },
      "./mvnw -pl core test '-Dtest=ATest#runs'",
    ],
    [
      {
        'A.cs': 'class A { public static int F() { return 1; } }',
        'Tests/Tests.csproj': '<Project/>',
        'Tests/ATests.cs': 'class ATests { [Fact] public void Runs() { A.F(); } }',
      },
      "dotnet test Tests/Tests.csproj --filter 'FullyQualifiedName~ATests.Runs'",
    ],
    [
      {
        'src/main/kotlin/A.kt': 'fun f(): Int { return 1 }',
        'build.gradle.kts': '',
        'src/test/kotlin/ATest.kt': 'import org.junit.Test\nclass ATest { @Test fun `it runs`() { f() } }',
      },
      "gradle test --tests 'ATest.it runs'",
    ],
    [
      {
        'a.cc': 'int f() { return 1; }',
        'a.h': 'int f();',
        'CMakeLists.txt': 'gtest_discover_tests(a_test)',
        'a_test.cc': '#include "a.h"\nTEST(A, Runs) { f(); }\nTEST(A, Rests) {}',
      },
      "ctest --test-dir build -R 'A\\.Runs'",
    ],
    [
      { 'a.c': 'int f(void) { return 1; }', Makefile: 'check:\n', 'tests/a.c': 'int main(void) { return f(); }' },
      'make check',
    ],
    [
      {
        'src/a.php': '<?php function f() { return 1; }',
        'composer.json': '{}',
        'tests/ATest.php': '<?php class ATest extends TestCase { function testF() { f(); } function testG() {} }',
      },
      "vendor/bin/phpunit --filter '::(testF)\\b' tests/ATest.php",
    ],
    [
      {
        'lib/a.rb': 'def f\n  return 1\nend',
        Gemfile: 'gem "rspec"',
        'spec/a_spec.rb': 'require "a"\ndescribe "a" do\n  it("runs") { f }\n  it("rests") {}\nend',
      },
      'bundle exec rspec spec/a_spec.rb:3',
    ],
    [
      {
        'lib/a.rb': 'def f\n  return 1\nend',
        'test/a_test.rb': 'require "a"\nclass ATest < Minitest::Test\n  def test_f = f\n  def test_g; end\nend',
      },
      "ruby -Ilib -Itest test/a_test.rb -n '/^(test_f)$/'",
    ],
    [
      {
        'Sources/A/A.swift': 'func f() -> Int { return 1 }',
        'Package.swift': 'let package = Package(name: "A")',
        'Tests/ATests/ATests.swift':
          '@testable import A\nclass ATests: XCTestCase { func testF() { f() }; func testG() {} }',
      },
      'swift test --filter ATests/testF',
    ],
  ])('%#: runs just the tests that reach the change', async (files, command) => {
    const [[path, text]] = Object.entries(files);
    expect((await check(files, { [path]: text.replace('return 1', 'return 2') })).test_commands).toEqual([command]);
  });
});

describe('the text', () => {
  it('gives a short all-clear that says what was checked', async () => {
    const files = (name) => ({
      'tide.py': `def ${name}():\n    return 6\n`,
      'test_tide.py': `import tide\ndef test_peak():\n    tide.${name}()\n`,
    });
    const root = fixture(files('high_water'));
    commitAll(root);
    const { text } = await serve(root, 'text');
    expect(await text('check_changes')).toBe('Nothing has changed since HEAD.');
    writeFiles(root, files('flood_peak'));
    const answer = await text('check_changes');
    expect(answer).toMatch(
      /^Nothing is broken.* 2 changed files since HEAD.*\n.*\n {2}python -m pytest test_tide.py::test_peak$/,
    );
  });

  it('stays short however much is broken', async () => {
    const users = Array.from({ length: 60 }, (_, index) => [
      `shop/orders/user_${index}.py`,
      'from a import total_price\ntotal_price()\n',
    ]);
    const pages = Array.from({ length: 30 }, (_, index) => [`templates/page_${index}.html`, '{{ total_price }}']);
    const root = fixture({ 'a.py': 'def total_price(): pass', ...Object.fromEntries([...users, ...pages]) });
    commitAll(root);
    writeFiles(root, { 'a.py': '' });
    const answer = await (await serve(root, 'text')).text('check_changes');
    expect(answer).toContain('60 broken');
    expect(answer.length).toBeLessThan(3000);
  });
});
