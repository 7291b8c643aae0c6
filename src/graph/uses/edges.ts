// The edges that impact, context, diff and dead code read.
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { CodeNode } from '../nodes.js';
import { codeEdges } from './code-edges.js';
import { Effort, type Edge, type FileEdges } from './edge-model.js';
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

/** The edges that are written in a file and may lead to one of the wanted names. */
export async function edgesWithin(
  resolver: Resolver,
  file: CodeFile,
  isWanted: (name: string) => boolean,
): Promise<FileEdges> {
  return source.within(resolver, file, isWanted);
}
