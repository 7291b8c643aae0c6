// The edges that impact, context and diff read.
import type { Resolver } from '../../resolve/index.js';
import type { CodeNode } from '../nodes.js';
import { codeEdges } from './code-edges.js';
import { Effort, type Edge } from './edge-model.js';
import { withFrameworks } from './framework-edges.js';

const source = withFrameworks(codeEdges);

/** What a node depends on or leads to. */
export async function edgesFrom(resolver: Resolver, node: CodeNode, effort = new Effort()): Promise<Edge[]> {
  return source.from(resolver, node, effort);
}

/** What depends on a node or leads to it. The nearest files are searched first. */
export async function edgesTo(resolver: Resolver, node: CodeNode, effort = new Effort()): Promise<Edge[]> {
  return source.to(resolver, node, effort);
}
