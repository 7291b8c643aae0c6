// What a package offers to others, mostly through declaration files, and how TypeScript spells the common types.
import { cached } from '../../base/cache.js';
import { captures } from '../../base/text.js';
import { FILE_SCOPE, FileFlag, Flag, ImportFlag } from '../../facts/model.js';
import type { CodeFile, CodeSymbol } from '../../resolve/rules.js';
import type { LibraryRules, TextOf } from '../library.js';
import { isDeclarationFile } from './syntax.js';

const EXPORT_STATEMENT = /^[ \t]*export\s*(?:(?:type\s*)?[{*=]|default\s+[\w.]+\s*;)/m;

export const library: LibraryRules = {
  loadFinder: () => import('../../packages/node/installed.js'),
  typeNames: {
    spellings: {
      bool: 'boolean',
      int: 'bigint',
      bytes: 'uint8array',
      void: 'null undefined',
      any: 'unknown object',
      list: 'array readonlyarray',
      map: 'readonlymap',
      set: 'readonlyset',
      promise: 'promiselike',
    },
  },
  // JSDoc has `*` and `T?`.
  indirectType: /^[&*]|\?$|\| ?(?:null|undefined)$/,
  hasImplicitReceivers: true,
  defaultExport: 'default',
  bindMethod: 'bind',

  offers(symbol, textOf) {
    const { file, declaration, parent } = symbol;
    if (!isDeclarationFile(file.path) || symbol.is(Flag.Implicit)) return symbol.is(Flag.Exported);
    const text = textOf(file);
    if (/^export\s(?!default)/.test(text.slice(declaration.start, declaration.start + 15))) return true;
    if (!parent && (symbol.name === 'global' || text.startsWith('export', declaration.start))) return false;
    if (!parent && isAmbientModule(symbol)) return false;
    // The inner part of `namespace A.B` has no keyword of its own.
    if (parent?.declaration.start === declaration.start) return true;
    return symbol.name !== 'global' && !exportStatements(file, declaration.parent, textOf).isExplicit;
  },

  passesOn: ({ flags }) => (flags & ImportFlag.Reexport) !== 0,

  listedIn: ({ file, index }, textOf) => exportStatements(file, index, textOf).listed,

  // The top-level names of a script, and what a module has in `declare global`.
  globalsOf(file) {
    const blocks = file.named('global').flatMap(({ kind, index }) => (kind === 'module' ? file.childrenOf(index) : []));
    const own = file.facts.flags & FileFlag.Module ? [] : file.childrenOf(FILE_SCOPE);
    return [...own, ...blocks].filter((symbol) => !isAmbientModule(symbol));
  },
};

/** `declare module 'name'`. */
const isAmbientModule = ({ declaration }: CodeSymbol): boolean => /module ['"]/.test(declaration.signature);

interface ExportStatements {
  /** A scope of a declaration file exports all that it declares, unless it has an export statement of its own. */
  isExplicit: boolean;
  /** The names in its `export { a, b }`. */
  listed: Set<string>;
}

const statementsByScopeOf = cached(() => new Map<number, ExportStatements>());

function exportStatements(file: CodeFile, scope: number, textOf: TextOf): ExportStatements {
  const byScope = statementsByScopeOf(file);
  let found = byScope.get(scope);
  if (found) return found;
  const text = textOf(file);
  const { start = 0, end = text.length } = file.symbolAt(scope)?.declaration ?? {};
  let [own, at] = ['', start];
  for (const { declaration } of file.childrenOf(scope).filter((child) => !child.is(Flag.Implicit))) {
    own += `${text.slice(at, Math.max(at, declaration.outerStart))}\n`;
    at = Math.max(at, declaration.end);
  }
  own = (own + text.slice(at, end)).replace(/\/\*[^]*?\*\/|\/\/.*/g, '').replace(/[{;](?=\s*export\b)/g, '$&\n');
  const names = captures(own, /\bexport\s*(?:type\s*)?\{([^}]*)\}(?!\s*from)/g).flatMap((list) => list.split(','));
  const listed = new Set(names.flatMap((name) => /^\s*(?:type\s+)?([\w$]+)\s*$/.exec(name)?.[1] ?? []));
  byScope.set(scope, (found = { isExplicit: EXPORT_STATEMENT.test(own), listed }));
  return found;
}
