// Ranks folders, files and symbols for an overview of the workspace.
import { fileNameOf, folderOf, joinPath } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { FileFacts } from '../../facts/file-facts.js';
import { Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import { CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { SourceFile, View } from '../../workspace/view.js';
import { NameCounts } from '../names/name-counts.js';
import { isMarkedTest } from '../test-code.js';

/** With more files than this, their names leave no room for a signature, so none is decoded. */
const MAX_DETAILED_FILES = 500;
/** What stands directly in the folder asked about is shown long before anything deeper. */
const TOP_LEVEL_BOOST = 20;

interface Ranked {
  weight: number;
  /** Its place among all entries. An entry comes after the one that holds it, so any first few make a tree. */
  rank: number;
}

export interface TreeSymbol extends Ranked {
  symbol: CodeSymbol;
}

export interface TreeFile extends Ranked {
  name: string;
  file: SourceFile;
  symbols: TreeSymbol[];
}

export interface TreeFolder extends Ranked {
  name: string;
  fileCount: number;
  children: (TreeFolder | TreeFile)[];
}

export interface TreeRequest {
  /** All inside `folder`. */
  files: readonly SourceFile[];
  folder: string;
  /** The names of the folders directly in it that hold other files, and so perhaps no source. */
  otherFolders: readonly string[];
  maxDepth: number;
  details: boolean;
}

/**
 * The top-level folders, then the other folders and the files, and then the symbols. Each group is ranked by how much the
 * rest of the workspace refers to its entries.
 */
export async function rankedTree(view: View, request: TreeRequest): Promise<{ root: TreeFolder; size: number }> {
  const usage = await NameCounts.of(view);
  const root = await buildFolders(request, usage);
  const entries: Ranked[] = [];
  const files: TreeFile[] = [];
  const visit = (folder: TreeFolder, depth: number) => {
    folder.children.sort((a, b) => (a.name < b.name ? -1 : 1));
    if (depth > request.maxDepth) return;
    for (const child of folder.children) {
      entries.push(child);
      if ('children' in child) visit(child, depth + 1);
      else files.push(child);
    }
  };
  visit(root, 1);
  const detailed = request.details && files.length <= MAX_DETAILED_FILES ? files : [];
  for (const file of detailed) {
    file.symbols = weighSymbols(file, usage);
    await pause();
  }
  boostTopLevel(root);
  const topFolders = root.children.filter((child) => 'children' in child);
  const groups: Ranked[][] = [topFolders, entries, detailed.flatMap(({ symbols }) => symbols)];
  const ranked = [...new Set(groups.flatMap((group) => group.sort(byWeight)))];
  ranked.forEach((entry, rank) => (entry.rank = rank));
  return { root, size: ranked.length };
}

/** The top level reaches down through a folder that holds nearly everything, as `src` often does. */
function boostTopLevel({ children, fileCount }: TreeFolder): void {
  for (const child of children) {
    child.weight *= TOP_LEVEL_BOOST;
    if ('children' in child && child.fileCount > 0.8 * fileCount) boostTopLevel(child);
  }
}

const byWeight = (a: Ranked, b: Ranked) => b.weight - a.weight;

async function buildFolders({ files, folder: top, otherFolders }: TreeRequest, usage: NameCounts): Promise<TreeFolder> {
  const newFolder = (path: string): TreeFolder => ({
    name: fileNameOf(path),
    fileCount: 0,
    children: [],
    weight: 0,
    rank: Infinity,
  });
  const root = newFolder(top);
  const folders = new Map([[top, root]]);
  const folderAt = (path: string): TreeFolder => {
    let folder = folders.get(path);
    if (!folder) {
      folders.set(path, (folder = newFolder(path)));
      folderAt(folderOf(path)).children.push(folder);
    }
    return folder;
  };
  for (const file of files) {
    const entry = { name: fileNameOf(file.path), file, symbols: [], weight: usage.ofFile(file), rank: Infinity };
    folderAt(folderOf(file.path)).children.push(entry);
    await pause();
  }
  for (const name of otherFolders) folderAt(joinPath(top, name));
  total(root);
  return root;
}

/** A folder outweighs each of its children, but a heap of little-used files does not add up to much. */
function total(folder: TreeFolder): void {
  let squares = 0;
  for (const child of folder.children) {
    if ('children' in child) total(child);
    folder.fileCount += 'children' in child ? child.fileCount : 1;
    squares += child.weight ** 2;
  }
  folder.weight = 1.01 * Math.sqrt(squares);
}

/** A file's best symbol comes with the file, and each further one much later, so that no file crowds out the rest. */
function weighSymbols({ file, weight }: TreeFile, usage: NameCounts): TreeSymbol[] {
  if (!file.packed) return [];
  const symbols = new CodeFile(file, new FileFacts(file.packed)).listed
    .filter(({ kind }) => isFunctionKind(kind) || isTypeKind(kind))
    .map((symbol) => ({ symbol, weight: (1 + usage.ofName(symbol.name)) * prominence(symbol), rank: Infinity }));
  symbols.toSorted(byWeight).forEach((entry, place) => (entry.weight = weight / (1 + place) ** 0.7));
  return symbols;
}

function prominence(symbol: CodeSymbol): number {
  // A constructor may share its class's name, and with it all the class's uses.
  if (symbol.kind === 'constructor') return 1;
  const isMember = symbol.containers.length > 0;
  const isHidden = !symbol.is(Flag.Public) || isMarkedTest(symbol);
  const size = Math.sqrt(symbol.declaration.end - symbol.declaration.start);
  return size * (isTypeKind(symbol.kind) ? 2 : 1) * (isMember ? 0.1 : 1) * (isHidden ? 0.1 : 1);
}
