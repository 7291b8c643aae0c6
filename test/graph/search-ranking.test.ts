// One case for each rule of ranked search. Among equals the first path wins, so what a rule raises comes later by path.
import { expect, it } from 'vitest';
import { openLibrary } from '../support/library.js';

async function ranking(query: string, files: Record<string, string>): Promise<string[]> {
  const { call } = await openLibrary(files);
  const { results } = await call('search_code', { query });
  return results.map(({ symbol }) => symbol);
}

const first = async (query: string, files: Record<string, string>) => (await ranking(query, files))[0];
const functions = (...names: string[]) => names.map((name) => `def ${name}(): pass\n`).join('');

it.each([
  ['who does it', 'logging', 'logger'],
  ['what is done', 'parser', 'parse'],
  ['two words as one', 'file name', 'filename'],
])('finds another spelling: %s', async (_, query, name) => {
  expect(await ranking(query, { 'a.py': functions('other', name) })).toEqual([`a.py#${name}`]);
});

it('counts a word once, however many of its spellings a symbol has', async () => {
  const files = { 'a.py': functions('con_conf_config', 'load_configuration', 'load', 'configuration_file') };
  const found = await ranking('configuration', files);
  expect(found.at(-1)).toBe('a.py#con_conf_config');
});

it('leads with one result from each of the best files, and goes on by score', async () => {
  const found = await ranking('a refund', {
    'a.py': functions('refund', 'refund_all', 'refund_one'),
    'b.py': functions('ask_for_refund_by_mail'),
  });
  expect(found).toEqual(['a.py#refund', 'b.py#ask_for_refund_by_mail', 'a.py#refund_all', 'a.py#refund_one']);
});

it('lets only five files lead, so that the second function of a file stays in view', async () => {
  const others = [...'bcdefghijklm'].map((name) => [`${name}.py`, 'def run():\n    refund(order)\n']);
  const files = { 'a.py': functions('refund_order', 'refund_order_later'), ...Object.fromEntries(others) };
  expect((await ranking('refund an order', files)).indexOf('a.py#refund_order_later')).toBe(5);
});

it('prefers a file with several matches', async () => {
  const files = {
    'a.py': 'def start_refund(): refunds.add(refund, refund)\n',
    'b.py': functions('start_refund', 'end_refund', 'undo_refund'),
  };
  expect(await first('refunds', files)).toBe('b.py#start_refund');
});

it('prefers a file that has all the words, though no one symbol has', async () => {
  const files = {
    'a.py': functions('start_refund', 'stop_refund'),
    'b.py': functions('start_refund', 'stop_invoice'),
    'c.py': functions('start_invoice', 'stop_invoice'),
  };
  expect(await first('refund invoice', files)).toMatch(/^b\.py/);
});

it.each([
  ['its name', 'message.py'],
  ['a name without vowels', 'msg.py'],
  ['a name of words run together', 'messagebus.py'],
  ['the folder that it stands for', 'message/__init__.py'],
  ['a folder far above it', 'message/x/y/b.py'],
])('prefers a file that the query names by %s', async (_, path) => {
  const source = functions('send_message');
  expect(await first('send a message', { 'a.py': source, [path]: source })).toBe(`${path}#send_message`);
});

it('gives the class that a query describes, and the method that it asks for', async () => {
  const files = {
    'a.py': 'class SessionStorePool:\n    def store_session(self, session): pass\n    def expire(self): pass\n',
  };
  expect(await first('session store', files)).toBe('a.py#SessionStorePool');
  expect(await first('expire a session', files)).toBe('a.py#SessionStorePool.expire');
});

it('finds a module that only documents or re-exports', async () => {
  const files = {
    'shop/billing/__init__.py': '"""Invoices and refunds."""\nfrom .core import run\n',
    'shop/billing/core.py': functions('run'),
    'shop/app.py': 'from .billing import run\ndef main(): pass\n',
  };
  expect(await first('billing', files)).toBe('shop/billing/__init__.py');
});

it.each(['Router', 'router'])(
  'gives the definition of the name %s before the files that are full of it',
  async (name) => {
    const files = {
      'router_table.cs': 'class RouterTable { Router Router { get; } void AddRouter(Router router) {} }',
      'web.cs': 'class Router { Router() {} }',
    };
    expect(await first(name, files)).toBe('web.cs#Router');
  },
);

it.each([
  [
    'app.ts',
    'import { Socket } from "net";\nexport function openSocket(socket: Socket) {}',
    'wire.ts',
    'export { Socket } from "net";',
  ],
  [
    'app.py',
    'from net import Socket\ndef open_socket(socket: Socket): pass',
    'wire.py',
    'from net import Socket as Socket',
  ],
])(
  "gives the module that re-exports a library's name before %s, which uses it",
  async (user, use, module, reexport) => {
    expect(await first('Socket', { [user]: use, [module]: reexport })).toBe(module);
  },
);

it('gives a module before the one that re-exports it', async () => {
  const files = { 'index.ts': 'export * as wire from "./wire";', 'wire.ts': 'export function send() {}' };
  expect(await first('wire', files)).toBe('wire.ts#send');
});

it('prefers the name that a sentence writes as code', async () => {
  const files = { 'a.py': functions('date_parse', 'parse_date') };
  expect(await first('where is parse_date', files)).toBe('a.py#parse_date');
});

it('gives a function before the wrapper of the same name', async () => {
  const files = {
    'a.py': 'import b\ndef save(order): return b.save(order)\n',
    'b.py': 'def save(order): return disk.write(order)\n',
  };
  expect(await first('save an order', files)).toBe('b.py#save');
});

it('prefers the member of a type that many files use', async () => {
  const users = [...'xyz'].map((name) => [`${name}.py`, 'from b import Ledger\nLedger()\n']);
  const files = {
    'a.py': 'class Draft:\n    def refund(self): pass\n',
    'b.py': 'class Ledger:\n    def refund(self): pass\n',
    ...Object.fromEntries(users),
  };
  expect(await first('refund', files)).toBe('b.py#Ledger.refund');
});

it('lists a partial class once, by the part that its file names', async () => {
  const found = await ranking('Mapper', {
    'Mapper.Async.cs': 'partial class Mapper { void Wait() {} }',
    'Mapper.cs': 'partial class Mapper { void Run() {} }',
  });
  expect(found.filter((id) => id.endsWith('#Mapper'))).toEqual(['Mapper.cs#Mapper']);
});

it('puts examples and deprecated code after their equals', async () => {
  const source = 'export function refund() {}\n';
  expect(await first('refund', { 'examples/a.ts': source, 'lib/a.ts': source })).toBe('lib/a.ts#refund');
  const files = {
    'A.java': 'class Old { @Deprecated void refund() {} }',
    'B.java': 'class Now { @Checked void refund() {} }',
  };
  expect(await first('refund', files)).toBe('B.java#Now.refund');
});

it('puts tests first only for a query that asks for them', async () => {
  const files = { 'shop.py': functions('refund'), 'tests/test_shop.py': functions('test_refund') };
  expect(await first('refund', files)).toBe('shop.py#refund');
  expect(await first('tests of refund', files)).toBe('tests/test_shop.py#test_refund');
});
