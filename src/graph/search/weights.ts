// What a file or a symbol is worth as a result, whatever the query.
import { FileFlag, Flag, isFunctionKind, isTypeKind } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import { isInMinorFolder } from '../names/name-counts.js';
import { isInsideFunction, isMember, isSymbol, type CodeNode } from '../nodes.js';
import { isMarkedTest } from '../test-code.js';

export const MARKDOWN_WEIGHT = 0.6;
const TEST_WEIGHT = 0.5;
const MINOR_WEIGHT = 0.6;
const GENERATED_WEIGHT = 0.7;
const DEPRECATED_WEIGHT = 0.7;
/** For variables and top-level code. */
const DATA_WEIGHT = 0.75;

export function weightOfFile({ path, language, facts }: CodeFile): number {
  const ofPlace = language.isTestPath(path) ? TEST_WEIGHT : isInMinorFolder(path) ? MINOR_WEIGHT : 1;
  return ofPlace * (facts.flags & FileFlag.Generated ? GENERATED_WEIGHT : 1);
}

/** Beside the weight of its file. */
export function weightOfNode(node: CodeNode): number {
  if (!isSymbol(node)) return DATA_WEIGHT;
  const { kind, file } = node;
  const isCode = isFunctionKind(kind) || isTypeKind(kind) || kind === 'test';
  const isTestAmongCode = isMarkedTest(node) && !file.language.isTestPath(file.path);
  return (
    (isCode ? 1 : DATA_WEIGHT) *
    (isTestAmongCode ? TEST_WEIGHT : 1) *
    (node.is(Flag.Deprecated) ? DEPRECATED_WEIGHT : 1)
  );
}

/** How surely its bare name means it, from 0 to 1: `Order` is the class before it is a property or a constructor. */
export function claimToName(node: CodeNode): number {
  if (!isSymbol(node) || node.kind === 'constructor' || node.kind === 'test') return 0;
  return isInsideFunction(node) || (isMember(node) && !isTypeKind(node.kind)) ? 0.5 : 1;
}
