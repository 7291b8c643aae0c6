// The nodes of the graph: symbols, and files as the owners of their top-level code.
import { fileNameOf, folderOf } from '../base/paths.js';
import { Flag, isFunctionKind, isListed, isTypeKind } from '../facts/model.js';
import { conventionsOf } from '../languages/conventions.js';
import { CodeSymbol, isAccessor, withRepeats, type CodeFile, type Resolver } from '../resolve/index.js';
import { isTestCode } from './test-code.js';

/** A symbol, or a file as the owner of its top-level code. */
export type CodeNode = CodeSymbol | CodeFile;

export const isSymbol = (node: CodeNode): node is CodeSymbol => node instanceof CodeSymbol;

export const idOf = (node: CodeNode): string => (isSymbol(node) ? node.id : node.path);

export const fileOf = (node: CodeNode): CodeFile => (isSymbol(node) ? node.file : node);

export const nameOf = (node: CodeNode): string => (isSymbol(node) ? node.name : fileNameOf(node.path));

/** The word that a use has: `orders` for `orders.ts`, `orders/index.ts` and any file of a package `orders`. */
export function nameInUses(node: CodeNode): string {
  if (isSymbol(node)) return node.kind === 'constructor' && node.parent ? node.parent.name : node.name;
  const stem = fileNameOf(node.path).replace(/(?:\.\w)?\.\w+$/, '');
  const standsForFolder = node.rules.importsNameFolders || conventionsOf(node).folderModules?.includes(stem);
  return (standsForFolder && fileNameOf(folderOf(node.path))) || stem;
}

/** Whether it is taken from a value or a type, and not from a module or a scope. */
export const isMember = (symbol: CodeSymbol): boolean =>
  symbol.declaration.owner !== undefined ||
  (symbol.parent !== undefined && !['module', 'namespace'].includes(symbol.parent.kind) && !symbol.is(Flag.Local));

export const lineOf = (node: CodeNode): number => (isSymbol(node) ? node.startLine : 1);

export const isInTests = (node: CodeNode): boolean =>
  isSymbol(node) ? isTestCode(node) : node.language.isTestPath(node.path);

/** Whether a test runner can be told to run it, which a fixture or a hook cannot be. */
export const isTestCase = (node: CodeNode): boolean => isSymbol(node) && node.file.language.testRunner.isRunnable(node);

/** The declarations that make up a symbol: itself, its overload signatures and its redefinitions. */
export const declarationsOf = (symbol: CodeSymbol): CodeSymbol[] =>
  withRepeats(symbol).filter((each) => each.primary === symbol && !isAccessor(each));

/** What a file, module or type holds directly. */
export function membersOf(resolver: Resolver, node: CodeNode): CodeSymbol[] {
  if (!isSymbol(node)) return node.listed.filter((symbol) => isTopLevel(symbol) && symbol.kind !== 'namespace');
  if (isFunctionKind(node.kind)) return [];
  const own = isTypeKind(node.kind) ? resolver.membersOf(node) : [];
  const children = node.file
    .childrenOf(node.index)
    .flatMap((child) => (child.kind === 'object' ? node.file.childrenOf(child.index) : child));
  return [...new Set([...own, ...children])].filter(({ declaration }) => isListed(declaration));
}

/** A node and everything in it that other code can name. */
export function withContents(resolver: Resolver, node: CodeNode): CodeNode[] {
  const inside = isSymbol(node) ? membersOf(resolver, node) : resolver.mainPartsOf(node.listed);
  return [node, ...inside.filter((symbol) => symbol.kind !== 'namespace' && !isInsideFunction(symbol))];
}

export function isInsideFunction({ parent }: CodeSymbol): boolean {
  for (let scope = parent; scope; scope = scope.parent)
    if (isFunctionKind(scope.kind) || scope.kind === 'closure') return true;
  return false;
}

const isTopLevel = ({ parent }: CodeSymbol) => !parent || parent.kind === 'namespace';

/** All that declares a type under its name: its parts, and constructors such as `Order(int id)`. */
export function partsAndConstructorsOf(resolver: Resolver, type: CodeSymbol): CodeSymbol[] {
  const parts = resolver.partsOf(type);
  const members = parts.flatMap((part) => part.file.childrenOf(part.index));
  return [...parts, ...members.filter(({ kind, name }) => kind === 'constructor' && name === type.name)];
}

export const inherits = (resolver: Resolver, type: CodeSymbol, base: CodeSymbol): boolean =>
  resolver.supertypesOf(type).some((each) => each.kind === 'instance' && each.symbol === base);
