// Tells tests and their helpers from production code.
import { Flag } from '../facts/model.js';
import type { CodeSymbol } from '../resolve/index.js';

/** Whether it, or something around it, is marked as a test. */
export function isMarkedTest(symbol: CodeSymbol): boolean {
  const { testRunner } = symbol.file.language;
  for (let scope: CodeSymbol | undefined = symbol; scope; scope = scope.parent)
    if (scope.is(Flag.Test) && !testRunner.isOnlyNamedAsTest?.(scope)) return true;
  return false;
}

export const isTestCode = (symbol: CodeSymbol): boolean =>
  symbol.file.language.isTestPath(symbol.file.path) || isMarkedTest(symbol);
