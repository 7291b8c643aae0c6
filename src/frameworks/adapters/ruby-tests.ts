// What RSpec and Minitest run around each test: hooks, `let!`, and the methods `setup` and `teardown`.
import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { Flag } from '../../facts/model.js';
import { selfAndSubtypes, type CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { selfAndSupertypes } from '../reading/library.js';
import { callsNamedIn, placeOf, type Scan } from '../scan.js';
import { blockOf } from './rails/routes.js';

const HOOKS = ['before', 'after', 'around', 'setup', 'teardown'];

export const rubyTests: TestAdapter = {
  name: 'RSpec and Minitest',
  language: 'ruby',
  read(scan, file) {
    const hooksAround = memoised((holder: CodeSymbol | undefined): CodeSymbol[] =>
      holder ? [...ownHooksOf(scan, holder), ...(holder.kind === 'class' ? [] : hooksAround(holder.parent))] : [],
    );
    for (const test of file.listed.filter((each) => scan.language.testRunner.isRunnable(each)))
      for (const hook of hooksAround(test.parent)) scan.link(test, 'tested_by', hook, placeOf(test));
  },
  served: ({ resolver }, symbol) => {
    const holder = symbol.kind === 'class' ? symbol : symbol.is(Flag.Test) ? symbol.parent : undefined;
    return holder?.kind === 'class' ? selfAndSubtypes(resolver, holder).map(({ file }) => file.path) : [];
  },
};

function ownHooksOf({ resolver, language }: Scan, holder: CodeSymbol): CodeSymbol[] {
  const holders =
    holder.kind === 'class' ? selfAndSupertypes(resolver, holder).flatMap((type) => resolver.partsOf(type)) : [holder];
  return holders.flatMap((each) => {
    const children = each.file.childrenOf(each.index);
    const blocks = children.some(({ kind }) => kind === 'closure') ? hookBlocksIn(each.file) : undefined;
    const isHook = (child: CodeSymbol) =>
      child.kind === 'method' ? child.is(Flag.Test) && !language.testRunner.isRunnable(child) : blocks?.has(child);
    return children.filter(isHook);
  });
}

const hookBlocksIn = cached((file: CodeFile) => new Set(callsNamedIn(file, ...HOOKS).map(blockOf)));
