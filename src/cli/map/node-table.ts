// Gives each node its row. It keeps ids and no symbols, so the resolver may be replaced along the way.
import { Flag } from '../../facts/model.js';
import { fileOf, idOf, isSymbol, lineOf, type CodeNode } from '../../graph/nodes.js';
import { nodeAround, nodeAt } from '../../graph/owners.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';
import { docOf, signatureOf } from '../../tools/entries.js';
import type { NodeRow } from './data.js';

/** A nameless function that has a row of its own. */
interface InlineFunction {
  start: number;
  end: number;
  node: number;
}

export class NodeTable {
  readonly rows: NodeRow[] = [];
  private readonly fileIndexes: ReadonlyMap<string, number>;
  private readonly nodeIndexes = new Map<string, number>();
  private readonly inlineFunctions = new Map<string, InlineFunction[]>();

  constructor(paths: readonly string[]) {
    this.fileIndexes = new Map(paths.map((path, index) => [path, index]));
  }

  /** Undefined for a file that is not mapped, such as a library's. */
  fileIndexOf({ path }: CodeFile): number | undefined {
    return this.fileIndexes.get(path);
  }

  find(node: CodeNode): number | undefined {
    return this.nodeIndexes.get(idOf(node));
  }

  add(resolver: Resolver, node: CodeNode): number {
    const known = this.find(node);
    if (known !== undefined) return known;
    const file = fileOf(node);
    const id = idOf(node);
    const index = this.rows.length;
    const fileIndex = this.fileIndexOf(file) ?? 0;
    const row: NodeRow = isSymbol(node)
      ? [
          fileIndex,
          id.slice(file.path.length + 1),
          node.kind,
          lineOf(node),
          signatureOf(node),
          docOf(resolver, node) ?? '',
          -1,
        ]
      : [fileIndex, '', 'file', 1, '', '', -1];
    const owner = isSymbol(node) && node.kind !== 'route' ? (typeOwning(resolver, node) ?? nodeAround(node)) : file;
    this.nodeIndexes.set(id, index);
    this.rows.push(row);
    if (isSymbol(owner) && owner !== node && this.fileIndexOf(owner.file) !== undefined)
      row[6] = this.add(resolver, owner);
    return index;
  }

  /** Gives a nameless function a row under `name`, unless it has one. */
  addInline(resolver: Resolver, closure: CodeSymbol, name: string): number {
    const { file, declaration } = closure;
    const { outerStart: start, end } = declaration;
    const inFile = this.inlineFunctions.get(file.path) ?? [];
    const known = inFile.find((each) => each.start === start && each.end === end);
    if (known) return known.node;
    const around = nodeAt(file, start);
    const owner = isSymbol(around) ? this.add(resolver, around) : -1;
    let unique = name;
    for (let count = 2; this.nodeIndexes.has(`${file.path}#${unique}`); count++) unique = `${name}~${count}`;
    const node = this.rows.length;
    this.nodeIndexes.set(`${file.path}#${unique}`, node);
    this.rows.push([this.fileIndexOf(file) ?? 0, unique, 'closure', lineOf(closure), signatureOf(closure), '', owner]);
    this.inlineFunctions.set(file.path, [...inFile, { start, end, node }]);
    return node;
  }

  /** The row of whatever holds a place in a node's code: the innermost inline function there, or else the node. */
  addUser(resolver: Resolver, node: CodeNode, file: CodeFile, at: number): number {
    const nodeStart = isSymbol(node) ? node.declaration.outerStart : 0;
    const [inline] = (file === fileOf(node) ? (this.inlineFunctions.get(file.path) ?? []) : [])
      .filter(({ start, end }) => nodeStart <= start && start <= at && at < end)
      .sort((a, b) => b.start - a.start);
    return inline?.node ?? this.add(resolver, node);
  }
}

/** It may be declared elsewhere, as with a method in Go or in a Rust `impl`. */
export const typeOwning = (resolver: Resolver, symbol: CodeSymbol): CodeSymbol | undefined => {
  const owner = symbol.is(Flag.Local) ? undefined : resolver.ownerOf(symbol);
  return owner?.name ? owner.primary : undefined;
};
