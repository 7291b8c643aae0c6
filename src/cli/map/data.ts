// What the command hands to the page. Rows are tuples that refer to each other by index, which keeps a large map small.
import type { Evidence } from '../../facts/evidence.js';
import type { Relation } from '../../graph/uses/edge-model.js';

/** Call sites, by where they are known to lead. */
export interface CallCounts {
  workspace: number;
  library: number;
  unknown: number;
}

export interface FileRow {
  path: string;
  lines: number;
  calls: CallCounts;
}

/**
 * `name` is what follows the `#` of a symbol's id. A file, as the owner of its top-level code, has the name ''.
 * `owner` is the node that it is a member of, or -1.
 */
export type NodeRow = [
  file: number,
  name: string,
  kind: string,
  line: number,
  signature: string,
  doc: string,
  owner: number,
];

/** Whether a row of this kind counts as a symbol: not a file's top-level code, nor a route's inline function. */
export const isSymbolKind = (kind: string): boolean => kind !== 'file' && kind !== 'closure';

/** On the map a route `routes_to` its handler only, and `passes_through` its middleware. */
export type MapRelation = Relation | 'passes_through';

/** All the places where one node is related to another in one way. `file` and `line` give the first of them. */
export type EdgeRow = [
  from: number,
  to: number,
  relation: MapRelation,
  evidence: Evidence,
  file: number,
  line: number,
  count: number,
];

/** Why a symbol may be in use though no edge leads to it. */
export type HiddenUse = 'entry_point' | 'tests' | 'decorated' | 'language_hook' | 'override' | 'mentioned';

export interface LoreRow {
  type: string;
  status: string;
  content: string;
  why: string;
  isSuperseded: boolean;
  anchors: { symbol: string; state: string }[];
}

export interface CodeRows {
  files: FileRow[];
  nodes: NodeRow[];
  edges: EdgeRow[];
  /** The possible uses that `edges` lacks. They show only at the symbol that they may mean. */
  possibleEdges: EdgeRow[];
  /** How many more places may use a symbol than the map lists. */
  omittedUses: [node: number, count: number][];
  hiddenUses: [node: number, use: HiddenUse][];
}

export interface MapData extends CodeRows {
  title: string;
  skippedFiles: number;
  lore: LoreRow[];
}

export const totalCalls = (files: readonly FileRow[]): CallCounts => ({
  workspace: files.reduce((sum, { calls }) => sum + calls.workspace, 0),
  library: files.reduce((sum, { calls }) => sum + calls.library, 0),
  unknown: files.reduce((sum, { calls }) => sum + calls.unknown, 0),
});
