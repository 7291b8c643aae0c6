// Generated code may be thousands of links long. It is read in the parse worker, whose stack is made for that.
import { expect, it } from 'vitest';
import { FileFacts } from '../../src/facts/file-facts.js';
import { packFacts } from '../../src/facts/pack.js';
import { viewerFor } from '../languages/facts-view.js';
import { openLibrary } from '../support/library.js';

const LINKS = 3000;
const times = (text: string) => `${text}\n`.repeat(LINKS);

/** Statements whose deepest part is `head()`. */
const STATEMENTS = {
  chain: `y = head().${times('next().')}next();`,
  members: `y = head().${times('next.')}next;`,
  sum: `y = head() + ${times('x +')}x;`,
  arguments: `y = g(${times('x, ')}head());`,
  nesting: `y = ${times('g(')}head()${')'.repeat(LINKS)};`,
};
const BRACED = {
  ...STATEMENTS,
  tests: `y = head() && ${times('x &&')}x;`,
  ladder: `if (x) { ${times('g(); } else if (x) {')}head(); }`,
};
const ternary = `y = ${times('x ? x : ')}head();`;
const lists = `y = ${times('[')}head()${times(']')};`;
const objects = `y = ${times('{ a: ')}head()${times('}')};`;
const union = `let z: ${times('"a" | ')}"b" = head();`;

const LANGUAGES = {
  ts: [(body) => `function head() {}\nfunction f(x) {\n${body}\n}`, { ...BRACED, ternary, lists, objects, union }],
  py: [
    (body) =>
      `def head(): pass\ndef f(x):\n${body.replaceAll('\n', '\\\n').replaceAll(';\\', '').replace(/^/gm, '  ')}`,
    { ...STATEMENTS, ternary: `y = ${times('x if x else ')}head();`, union: `z: ${times('A | ')}B = head();\n` },
  ],
  go: [(body) => `package a\nfunc head() {}\nfunc f(x bool) {\n${body}\n}`, BRACED],
  rs: [(body) => `fn head() {}\nfn f(x: bool) {\n${body}\n}`, { ...BRACED, lists }],
  java: [(body) => `class A { void head() {}\nvoid f(boolean x) {\n${body}\n} }`, { ...BRACED, ternary }],
  cs: [(body) => `class A { void head() {}\nvoid f(bool x) {\n${body}\n} }`, { ...BRACED, ternary, lists }],
};

it.each(Object.entries(LANGUAGES))('loses no call in long %s code', async (extension, [fileWith, statements]) => {
  const bodies = Object.values(statements);
  const { call } = await openLibrary({ [`a.${extension}`]: `${fileWith(bodies.join('\n'))}\n` });
  expect((await call('get_diagnostics')).diagnostics).toEqual([]);
  expect((await call('find_callers', { function_name: 'head' })).callers).toHaveLength(bodies.length);
});

it('reports code that is nested beyond the limit, and reads the rest of the file', async () => {
  const nested = `${'[\n'.repeat(30_000)}${']\n'.repeat(30_000)}`;
  const { call } = await openLibrary({ 'a.ts': `function head() {}\nconst a = ${nested};\nhead();\n` });
  expect((await call('get_diagnostics')).diagnostics).toMatchObject([{ code: 'syntax-error' }]);
  expect((await call('find_callers', { function_name: 'head' })).callers).toMatchObject([{ line_number: 60_003 }]);
});

it('decodes an expression that is deeper than the stack', async () => {
  const { facts } = (await viewerFor('a.ts'))('head();');
  for (let link = 1; link < 20_000; link++) {
    const callee = { kind: 'member', object: facts.sites.at(-1).expr, name: 'next' };
    facts.sites.push({ kind: 'call', name: 'next', at: link, expr: { kind: 'call', callee, args: [], typeArgs: [] } });
  }
  let links = 0;
  const [last] = new FileFacts(packFacts(facts)).sitesIn(19_999);
  for (let { callee } = last.expr; callee.kind === 'member'; callee = callee.object.callee) links++;
  expect(links).toBe(19_999);
});
