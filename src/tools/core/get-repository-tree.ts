import { basename } from 'node:path';
import { z } from 'zod';
import { largestFitting } from '../../base/fitting.js';
import { folderOf, isInside, relativeTo } from '../../base/paths.js';
import { shorten } from '../../base/text.js';
import { countsOf } from '../../facts/file-facts.js';
import { isFunctionKind, isTypeKind } from '../../facts/model.js';
import { overviewOf } from '../../graph/context/overview.js';
import { rankedTree, type TreeFile, type TreeFolder } from '../../graph/context/repository-tree.js';
import type { CodeSymbol } from '../../resolve/index.js';
import { pathArgument } from '../arguments.js';
import { signatureOf } from '../entries.js';
import { USUAL_CHARS } from '../paging.js';
import { areaFor } from '../paths.js';
import { statisticsOf } from '../statistics.js';
import { lines, pairsText, plural } from '../text.js';
import { defineTool } from '../tool.js';
import { overviewEntry, overviewLines } from './overview.js';

const SIGNATURE_CHARS = 120;
/** How many items each list of the overview has: the first of these that fits. */
const OVERVIEW_ITEMS = [10, 5, 2];

interface FolderNode {
  name: string;
  file_count: number;
  children: (FolderNode | FileNode)[];
  /** How many of its children are left out. */
  omitted: number | undefined;
}

interface FileNode {
  name: string;
  language: string;
  functions?: string[];
  structs?: string[];
  /** How many of its functions and types are left out. */
  omitted?: number | undefined;
}

export const getRepositoryTree = defineTool({
  name: 'get_repository_tree',
  title: 'Map the repository',
  description:
    'Map the repository: projects, frameworks, entry points, routes, test commands, folders, files and signatures. A large one is cut to its main parts; pass path for more.',
  useFor: 'a first look at a repository or folder',
  toolset: 'core',
  input: z.strictObject({
    path: pathArgument.optional().describe('Only this folder'),
    include_file_details: z.boolean().default(true).describe('Give signatures'),
    max_depth: z.int().min(0).default(0).describe('0 for no limit'),
  }),
  run: ({ path, include_file_details: details, max_depth }, context) =>
    context.ask(async (code) => {
      const { view, resolver, workspace } = code;
      const area = areaFor(code, path);
      view.requireParsed();
      const files = [...view.files.values()].filter((file) => isInside(file.path, area));
      const folder = view.files.has(area) ? folderOf(area) : area;
      const otherFolders = foldersIn(area, view.texts?.keys() ?? []);
      const { root, size } = await rankedTree(view, {
        files,
        folder,
        otherFolders,
        details,
        maxDepth: max_depth || Infinity,
      });
      const overview = await overviewOf(resolver, files, area);
      const skipped = (await workspace.status()).skipped.filter(({ file_path }) => isInside(file_path, area)).length;
      const heading = { root: workspace.roots.join(', '), statistics: { ...statisticsOf(files), skipped } };
      const name = folder || workspace.roots.map((each) => basename(each)).join(', ');
      const answerWith = (listed: number, shown: number) => ({
        ...heading,
        overview: overviewEntry(overview, listed),
        tree: { ...folderNode(root, shown, details), name },
      });
      // A plain listing of one folder is how to see everything in it, so it may take the whole budget.
      const chars = path && !details ? Infinity : USUAL_CHARS;
      // The overview gives way to the names of the top-level folders, even beyond the usual size.
      const top = root.children.filter((child) => 'children' in child).length;
      const listed =
        OVERVIEW_ITEMS.find((count) => context.fits(answerWith(count, top), chars)) ??
        OVERVIEW_ITEMS.find((count) => context.fits(answerWith(count, top), Infinity)) ??
        0;
      return answerWith(
        listed,
        largestFitting(
          size,
          (shown) => shown,
          (shown) => context.fits(answerWith(listed, shown), shown > top ? chars : Infinity),
        ) ?? 0,
      );
    }),
  text({ root, statistics: { files, functions, structs, languages, skipped }, overview, tree }) {
    const counts = `${plural(functions, 'function')}, ${plural(structs, 'type')}, ${skipped} skipped`;
    return lines(
      `${root}: ${plural(files, 'file')} (${pairsText(languages)}), ${counts}`,
      overviewLines(overview),
      nodeLines(tree, ''),
    );
  },
});

function foldersIn(area: string, paths: Iterable<string>): string[] {
  const names = new Set<string>();
  for (const path of paths) {
    const [name, inner] = isInside(path, area) ? relativeTo(area, path).split('/', 2) : [];
    if (name && inner) names.add(name);
  }
  return [...names];
}

function folderNode({ name, fileCount, children }: TreeFolder, shown: number, details: boolean): FolderNode {
  const kept = children.filter(({ rank }) => rank < shown);
  return {
    name,
    file_count: fileCount,
    children: kept.map((child) =>
      'children' in child ? folderNode(child, shown, details) : fileNode(child, shown, details),
    ),
    omitted: children.length - kept.length || undefined,
  };
}

function fileNode({ name, file, symbols }: TreeFile, shown: number, details: boolean): FileNode {
  const language = file.dialect.label;
  if (!details || !file.packed) return { name, language };
  const kept = symbols.filter(({ rank }) => rank < shown).map(({ symbol }) => symbol);
  const { functions, types } = countsOf(file.packed);
  return {
    name,
    language,
    functions: kept.filter(({ kind }) => isFunctionKind(kind)).map(oneLine),
    structs: kept.filter(({ kind }) => isTypeKind(kind)).map(oneLine),
    omitted: functions + types - kept.length || undefined,
  };
}

function oneLine(symbol: CodeSymbol): string {
  const container = symbol.declaration.owner ? '' : symbol.containers.join('.');
  return shorten(`${container && `${container}: `}${signatureOf(symbol)}`, SIGNATURE_CHARS);
}

function nodeLines(node: FolderNode | FileNode, indent: string): string[] {
  const inner = `${indent}  `;
  if ('children' in node) {
    const omitted = node.omitted && node.children.length ? `; ${node.omitted} more here` : '';
    const heading = `${indent}${node.name}/ (${node.file_count ? plural(node.file_count, 'file') : 'no source'}${omitted})`;
    return [heading, ...node.children.flatMap((child) => nodeLines(child, inner))];
  }
  const signatures = [...(node.structs ?? []), ...(node.functions ?? [])];
  return [
    `${indent}${node.name}${node.omitted ? ` (+${node.omitted})` : ''}`,
    ...signatures.map((each) => inner + each),
  ];
}
