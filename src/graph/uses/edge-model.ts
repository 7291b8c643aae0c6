// What an edge is, and how much work a question may put into finding them.
import type { Evidence } from '../../facts/evidence.js';
import type { Site } from '../../facts/model.js';
import { FRAMEWORK_RELATIONS } from '../../frameworks/adapter.js';
import type { CodeFile } from '../../resolve/index.js';
import type { CodeNode } from '../nodes.js';

/** Where two nodes are related in several ways, the earliest of these describes it. */
export const RELATIONS = ['calls', 'extends', 'implements', ...FRAMEWORK_RELATIONS, 'references', 'imports'] as const;

export type Relation = (typeof RELATIONS)[number];

/** `from` depends on, or leads to, `to`. */
export interface Edge {
  from: CodeNode;
  to: CodeNode;
  relation: Relation;
  evidence: Evidence;
  /** Where that is written. */
  file: CodeFile;
  at: number;
}

/** A use that may mean any symbol of its name. */
export interface OpenUse {
  from: CodeNode;
  site: Site;
}

/** What some of a file's sites name. */
export interface FileEdges {
  edges: Edge[];
  open: OpenUse[];
}

/** Opening a file takes about as long as resolving this many sites. */
export const FILE_EFFORT = 20;

/** Limits the work of one question. It counts sites and not time, so that the same question gets the same answer. */
export class Effort {
  /** The files that were not searched for uses because the effort had run out. */
  readonly unsearched = new Set<string>();
  /** The files whose HTTP requests have been paid for. */
  readonly readForRequests = new Set<string>();

  constructor(private sitesLeft = Infinity) {}

  get isSpent(): boolean {
    return this.sitesLeft <= 0;
  }

  spend(sites: number): void {
    this.sitesLeft -= sites;
  }
}
