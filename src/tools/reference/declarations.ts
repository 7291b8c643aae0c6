import { shorten } from '../../base/text.js';
import { SOURCE_KINDS } from '../../languages/index.js';
import type { Library } from '../../packages/installed/model.js';
import type { Entry } from '../../reference/model.js';
import type { Language } from '../../workspace/language.js';
import { languageLabel } from '../arguments.js';
import { lines, plural } from '../text.js';

const TIGHT_CHARS = 120;

export function languageFor(spelling: string | undefined): Language | undefined {
  const label = languageLabel(spelling);
  return SOURCE_KINDS.find(({ dialect }) => dialect.label === label)?.language;
}

/** A declaration of the workspace has no version. */
export function declarationEntry(
  entry: Entry,
  place: { module: string; library?: Library | undefined },
  tight = false,
) {
  const fitted = (text: string) => (tight ? shorten(text, TIGHT_CHARS) : text);
  return {
    name: entry.name,
    container: entry.container || undefined,
    kind: entry.kind,
    module: place.module,
    signature: fitted(entry.signature),
    doc: fitted(entry.doc) || null,
    version: place.library?.version ?? null,
    deprecated: entry.deprecated || undefined,
    overloads: entry.overloads,
  };
}

export type DeclarationEntry = ReturnType<typeof declarationEntry>;

/** The signature, with what it does not say itself, and the documentation below. */
export function declarationText({ name, signature, doc, deprecated, overloads }: DeclarationEntry): string {
  const words: readonly string[] = signature.match(/[\p{L}\p{N}_$]+/gu) ?? [];
  const isNamed = words.includes(name.replace(/!$/, '')) || (/\W/.test(name) && signature.includes(name));
  const marks = [deprecated && ' [deprecated]', overloads && ` [+${plural(overloads, 'overload')}]`]
    .filter(Boolean)
    .join('');
  const bare = signature.replace(/^(?:export |declare )+/, '');
  return lines(`${isNamed ? '' : `${name}: `}${bare}${marks}`, doc?.replace(/^(?=.)/gm, '  '));
}

export const placeText = ({ module, version }: DeclarationEntry): string => (version ? `${module} ${version}` : module);
