import { groupBy } from '../base/collections.js';
import { shorten } from '../base/text.js';
import { Flag } from '../facts/model.js';
import type { DocumentedDeclaration } from '../packages/installed/model.js';
import type { CodeSymbol } from '../resolve/index.js';
import { qualifiedName, type Description, type Entry } from './model.js';
import { documentedShapeOf } from './shapes/of-documented.js';
import { shapeOf } from './shapes/of-symbol.js';

const SIGNATURE_CHARS = 400;

/** How a declaration is offered, which may differ from how it is declared. */
export interface Naming {
  name: string;
  container: string;
  /** Set for a member that is reached through a variable, such as `Math.abs`, and so needs no receiver. */
  isStatic?: boolean | undefined;
}

export function entryOf(symbol: CodeSymbol, { name, container, isStatic = false }: Naming): Entry {
  const { kind, declaration, file } = symbol;
  return {
    id: `${file.path}#${container}.${name}`,
    name,
    container,
    kind,
    signature: declaration.signature || name,
    doc: declaration.summary,
    deprecated: symbol.is(Flag.Deprecated),
    shape: shapeOf(symbol, isStatic),
  };
}

export function documentedEntryOf(declaration: DocumentedDeclaration): Entry {
  const { id, name, container, kind, signature, doc } = declaration;
  return { id, name, container, kind, signature, doc, deprecated: false, shape: documentedShapeOf(declaration) };
}

/** As a list shows it. Only what is asked for by name has its whole signature. */
export const abridged = (entry: Entry): Entry =>
  entry.signature.length > SIGNATURE_CHARS ? { ...entry, signature: shorten(entry.signature, SIGNATURE_CHARS) } : entry;

/** One entry for all the signatures of a name: the first that is not deprecated. */
export function summarise(entries: readonly Entry[]): Entry[] {
  const first = entries.find(({ deprecated }) => !deprecated) ?? entries[0];
  if (!first) return [];
  const doc = first.doc || (entries.find((entry) => entry.doc && entry.deprecated === first.deprecated)?.doc ?? '');
  const overloads = entries.filter(({ kind }) => kind === first.kind && /function|method/.test(kind)).length - 1;
  return [{ ...abridged(first), doc, overloads: overloads > 0 ? overloads : undefined }];
}

/** What can be called or constructed comes first, since a long list is read by the page. */
export function mostUsefulFirst(entries: readonly Entry[]): Entry[] {
  const rank = ({ kind, name }: Entry) =>
    /^[_$]/.test(name) ? 2 : /^(?:interface|type|variable|export)$/.test(kind) ? 1 : 0;
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

/** Describes a module, or one name in it, from the list of all its declarations and their members. */
export function describeListed(module: string, entries: readonly Entry[], path: readonly string[]): Description {
  const wanted = path.join('.');
  const members = entries.filter(({ container }) => container === wanted);
  if (!wanted)
    return { module, entries: [...groupBy(members, ({ name }) => name).values()].flatMap(summarise), gaps: [] };
  const own = entries.filter((entry) => qualifiedName(entry) === wanted);
  return {
    module,
    entries: [...own, ...members],
    gaps: [],
    offered: own.length ? undefined : entries.map(qualifiedName),
  };
}
