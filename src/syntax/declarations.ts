import { Flag, isFunctionKind, isTypeKind, type Declaration } from '../facts/model.js';
import type { Block } from './locals.js';
import type { TokenHashes } from './token-hashes.js';

/** Points the repeats of a name in one scope at the first of them that has a body. */
export function mergeRedeclarations(declarations: Declaration[], blocks: (Block | undefined)[]): void {
  const byName = new Map<string, Declaration[][]>();
  for (const declaration of declarations) {
    if (declaration.name === '' || declaration.kind === 'test') continue;
    let groups = byName.get(declaration.name);
    if (!groups) byName.set(declaration.name, (groups = []));
    // Repeats stand close together, and a bounded look back keeps a data file linear.
    const group =
      groups.length === 0
        ? undefined
        : groups.slice(-20).find((each) => each[0] && isSameSymbol(each[0], declaration, blocks));
    if (group) group.push(declaration);
    else groups.push([declaration]);
  }
  for (const groups of byName.values()) {
    for (const group of groups) {
      if (group.length === 1) continue;
      const primary = group.find(({ flags }) => !(flags & (Flag.Bodiless | Flag.Implicit | Flag.Setter))) ?? group[0];
      for (const declaration of group) declaration.primary = primary?.index ?? declaration.index;
    }
  }
}

function isSameSymbol(a: Declaration, b: Declaration, blocks: (Block | undefined)[]): boolean {
  if (a.parent !== b.parent || ownerName(a) !== ownerName(b)) return false;
  if (a.flags & b.flags & Flag.Local && blocks[a.index] !== blocks[b.index]) return false;
  if (!isFunctionKind(a.kind)) return a.kind === b.kind;
  return isFunctionKind(b.kind) && (a.flags & Flag.Static) === (b.flags & Flag.Static);
}

const ownerName = ({ owner }: Declaration) => (owner?.kind === 'named' ? owner.path.join('.') : owner);

/** Decorators count as part of the body. A container's members have hashes of their own and do not count. */
export function setHashes(declarations: Declaration[], bodyStarts: number[], tokens: TokenHashes): void {
  const gaps = new Map<number, number[]>();
  for (const { name, kind, parent, flags, outerStart, end } of declarations) {
    const container = declarations[parent];
    const isMember =
      container && (isTypeKind(container.kind) || ['impl', 'module', 'namespace'].includes(container.kind));
    if (!isMember || (name === '' && kind !== 'impl') || flags & Flag.Implicit) continue;
    const known = gaps.get(parent);
    if (known) known.push(outerStart, end);
    else gaps.set(parent, [outerStart, end]);
  }
  for (const declaration of declarations) {
    const { index, name, outerStart, start, nameAt, end, docStart, docEnd } = declaration;
    if (name === '') continue;
    const bodyStart = bodyStarts[index] ?? end;
    const bounds = [outerStart, start, bodyStart];
    if (docStart >= bodyStart && docEnd > 0) bounds.push(docStart, docEnd);
    for (const bound of gaps.get(index) ?? []) bounds.push(bound);
    bounds.push(end);
    declaration.signatureHash = tokens.hash([start, nameAt, nameAt + name.length, bodyStart]);
    declaration.bodyHash = tokens.hash(bounds);
  }
}
