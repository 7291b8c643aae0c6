import type { CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { callsLibrary } from '../reading/library.js';
import { callsNamedIn } from '../scan.js';

const HOOKS = ['beforeEach', 'afterEach', 'beforeAll', 'afterAll', 'before', 'after'];

/** A hook runs for every test of the block that it stands in. */
export const testBlocks: TestAdapter = {
  name: 'Jest, Vitest and node:test',
  language: 'typescript',
  read(scan, file) {
    const hooks = callsNamedIn(file, ...HOOKS);
    const blocks = hooks.length ? file.symbols.filter(({ kind }) => kind === 'test') : [];
    const suites = new Set(blocks.map(blockAround));
    for (const hook of hooks.filter((each) => callsLibrary(scan.resolver, each))) {
      const suite = blocks.findLast((block) => holds(block, hook.at));
      const tests = blocks.filter((block) => !suites.has(block) && (!suite || holds(suite, block.declaration.start)));
      for (const run of hook.call.args.flatMap((expr) => scan.tracer.functions({ file, expr })))
        for (const test of tests) scan.link(test, 'tested_by', run, hook);
    }
  },
};

const holds = ({ declaration }: CodeSymbol, at: number) => declaration.start <= at && at < declaration.end;

function blockAround(symbol: CodeSymbol): CodeSymbol | undefined {
  let scope = symbol.parent;
  while (scope && scope.kind !== 'test') scope = scope.parent;
  return scope;
}
