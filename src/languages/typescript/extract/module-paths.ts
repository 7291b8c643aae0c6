// Modules that code names by their path without importing them, to start them as workers or processes.
import { ImportFlag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { moduleValue } from './imports.js';
import { isPlainString } from './nodes.js';

const SOURCE_PATH = /^(?![a-z]+:|\/)[^?#*$]*\.[cm]?[jt]sx?$/;
const STARTS_MODULE = new Set(['Worker', 'SharedWorker', 'fork', 'importScripts', 'addModule']);

/** Adds the import that a call implies. The path may be that of a build's output, so the module may be missing. */
export function addModuleNamedByPath(builder: TypeScriptBuilder, name: string, call: SyntaxNode): void {
  if (name !== 'URL' && name !== 'resolve' && name !== 'join' && !STARTS_MODULE.has(name)) return;
  const module = modulePathOf(builder, name, call);
  if (module) moduleValue(builder, module, call.start, ImportFlag.Conditional);
}

function modulePathOf(builder: TypeScriptBuilder, name: string, call: SyntaxNode): string | undefined {
  const [first, ...others] = call.child('arguments')?.namedChildren ?? [];
  const textOf = (node: SyntaxNode | undefined) => (node ? builder.text(node) : '');
  const stringOf = (node: SyntaxNode | undefined) => (node && isPlainString(node) ? builder.unquoted(node) : undefined);
  const path = stringOf(first);
  // `path.join(__dirname, 'jobs', 'resize.js')`
  if (path === undefined) {
    const parts = /^(?:__dirname|import\.meta\.dirname)$/.test(textOf(first)) ? others.map(stringOf) : [];
    return parts.includes(undefined) ? undefined : relativeSource(parts.join('/').replace(/^\//, ''));
  }
  // `new URL('./tiles.worker.ts', import.meta.url)`
  if (name === 'URL')
    return textOf(others[0]) === 'import.meta.url' ? relativeSource(path.replace(/[?#].*/, '')) : undefined;
  if (!path.startsWith('.')) return undefined;
  // `new Worker('./tiles.js')`
  if (STARTS_MODULE.has(name)) return relativeSource(path);
  // `require.resolve('./tiles')`
  return /^(?:require|import\.meta)\.resolve$/.test(textOf(call.child('function'))) ? path : undefined;
}

/** Assets and folders are no modules. */
function relativeSource(path: string): string | undefined {
  if (!SOURCE_PATH.test(path)) return undefined;
  return /^\.\.?\//.test(path) ? path : `./${path}`;
}
