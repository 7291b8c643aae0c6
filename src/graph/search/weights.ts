// What a file or a symbol is worth as a result, whatever its words.
import { FileFlag, Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import { isInMinorFolder } from '../names/name-counts.js';
import { isInsideFunction, isMember, isSymbol, type CodeNode } from '../nodes.js';
import type { Query } from './query.js';

export const MARKDOWN_WEIGHT = 0.6;
const TEST_WEIGHT = 0.5;
const MINOR_WEIGHT = 0.6;
const GENERATED_WEIGHT = 0.7;
const DEPRECATED_WEIGHT = 0.7;
/** For variables, and for the top-level code of a module that has documentation or nothing else. */
const DATA_WEIGHT = 0.75;
/** The top-level code of other modules is mostly imports. */
const TOP_LEVEL_WEIGHT = 0.5;

export const weightFor = ({ wantsTests }: Query, weight: number, isTest: boolean): number =>
  isTest && !wantsTests ? TEST_WEIGHT * weight : weight;

export function weightOfFile({ path, language, facts }: CodeFile): number {
  const isMinor = isInMinorFolder(path) && !language.isTestPath(path);
  return (isMinor ? MINOR_WEIGHT : 1) * (facts.flags & FileFlag.Generated ? GENERATED_WEIGHT : 1);
}

/** Beside the weight of its file. */
export function weightOfNode(node: CodeNode): number {
  if (!isSymbol(node)) return node.facts.summary || node.listed.length === 0 ? DATA_WEIGHT : TOP_LEVEL_WEIGHT;
  const isCode = isFunctionKind(node.kind) || isTypeKind(node.kind) || node.kind === 'test';
  return (isCode ? 1 : DATA_WEIGHT) * (node.is(Flag.Deprecated) ? DEPRECATED_WEIGHT : 1);
}

/** How surely its bare name means it, from 0 to 1: `Order` is the class before it is a property or a constructor. */
export function claimToName(node: CodeNode): number {
  if (!isSymbol(node) || node.kind === 'constructor' || node.kind === 'test') return 0;
  return isInsideFunction(node) || (isMember(node) && !isTypeKind(node.kind)) ? 0.5 : 1;
}
