import { checkChanges } from './check-changes.js';
import { findReferences } from './find-references.js';
import { getContext } from './get-context.js';
import { getImpact } from './get-impact.js';
import { getSymbol } from './get-symbol.js';
import { searchCode } from './search-code.js';

export const CONTEXT_TOOLS = [checkChanges, getContext, findReferences, getImpact, getSymbol, searchCode];
