// Creates declarations, and finishes them once the whole file is known.
import {
  Flag,
  isFunctionKind,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type Parameter,
} from '../facts/model.js';
import { summaryOf } from './docs.js';
import type { Block } from './locals.js';
import type { SourceText } from './source-text.js';
import type { TokenHashes } from './token-hashes.js';
import type { Span } from './tree.js';

/** Lists cut a signature much shorter. One that is asked for by name is whole, and this much fits in an answer. */
const MAX_SIGNATURE_LENGTH = 16_000;
const DEPRECATION_MARK = /@deprecated\b|\bDeprecated: |\.\. deprecated::/;
const WITHOUT_SIGNATURE = new Set<DeclarationKind>(['closure', 'object', 'test', 'block']);
/** Repeats stand close together, and a bounded look back keeps a data file linear. */
const MAX_NAMESAKES_COMPARED = 20;

export interface DeclarationSpec {
  kind: DeclarationKind;
  /** Its extent, without decorators and doc comment. */
  span: Span;
  /** Where the name stands. Leave it out for nameless kinds. */
  nameSpan?: Span | undefined;
  /** The name, if it is not the text of `nameSpan`. */
  name?: string | undefined;
  flags?: number | undefined;
  /** Where the signature ends and the body or initialiser starts. By default there is no body. */
  bodyStart?: number | undefined;
  /** Where its decorators or attributes start. */
  outerStart?: number | undefined;
  doc?: Span | undefined;
  /** By default, the declaration being visited. */
  parent?: number | undefined;
}

/** A declaration with its header, signature and documentation, and nothing else yet. */
export function createDeclaration(code: SourceText, spec: DeclarationSpec, index: number, parent: number): Declaration {
  const { kind, span, nameSpan, name, flags = 0, bodyStart = span.end, outerStart = span.start, doc } = spec;
  const hasSignature = !WITHOUT_SIGNATURE.has(kind) && !(flags & Flag.Implicit && kind === 'field');
  const signature = hasSignature
    ? code.oneLine(span.start, bodyStart, MAX_SIGNATURE_LENGTH).replace(/ ?(?:[{:;,=]|=>)$/, '')
    : '';
  const docText = doc ? code.text(doc) : '';
  return {
    index,
    kind,
    name: name ?? (nameSpan ? code.text(nameSpan) : ''),
    flags: doc && DEPRECATION_MARK.test(docText) ? flags | Flag.Deprecated : flags,
    parent,
    primary: index,
    outerStart: doc && doc.start < outerStart ? doc.start : outerStart,
    start: span.start,
    nameAt: nameSpan?.start ?? span.start,
    end: span.end,
    signature,
    summary: doc ? summaryOf(docText) : '',
    docStart: doc?.start ?? 0,
    docEnd: doc?.end ?? 0,
    generics: [],
    parameters: [],
    type: undefined,
    typeText: '',
    value: undefined,
    supers: [],
    owner: undefined,
    context: undefined,
    decorators: [],
    signatureHash: 0,
    bodyHash: 0,
  };
}

export const createParameter = (
  name: string,
  { flags = 0, type, typeText = '', value, decorators = [] }: Partial<Parameter> = {},
): Parameter => ({ name, flags, type, typeText, value, decorators });

/** Points the repeats of a name in one scope at the first of them that has a body. */
export function mergeRedeclarations(declarations: Declaration[], blocks: (Block | undefined)[]): void {
  const byName = new Map<string, Declaration[][]>();
  for (const declaration of declarations) {
    if (declaration.name === '' || declaration.kind === 'test' || declaration.flags & Flag.WholeFile) continue;
    let groups = byName.get(declaration.name);
    if (!groups) byName.set(declaration.name, (groups = []));
    const group =
      groups.length === 0
        ? undefined
        : groups.slice(-MAX_NAMESAKES_COMPARED).find((each) => each[0] && isSameSymbol(each[0], declaration, blocks));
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
  if (setsProperty(a, b) || setsProperty(b, a)) return true;
  if (!isFunctionKind(a.kind)) return a.kind === b.kind;
  return isFunctionKind(b.kind) && (a.flags & Flag.Static) === (b.flags & Flag.Static);
}

/** Beside a property `size`, `self.size = 1` runs its setter and makes no field. */
const setsProperty = (field: Declaration, property: Declaration) =>
  field.kind === 'field' &&
  (field.flags & Flag.Implicit) !== 0 &&
  property.kind === 'property' &&
  !(property.flags & Flag.Static);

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
