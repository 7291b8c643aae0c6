// What a change has taken away that other files may still have: names, keys, strings, routes and whole lines.
import { captures } from '../../../base/text.js';
import { offsetsOfWord } from '../../../base/words.js';
import { Flag } from '../../../facts/model.js';
import type { Language } from '../../../workspace/language.js';
import type { Change } from '../changes.js';
import type { Edit } from '../edits.js';
import { isRecordOfThePast, type Inquiry } from './clues.js';
import { termOf, wholeTermsIn } from './terms.js';

export interface Removal {
  /** A `line` is only a sign of copied code, since what it says may be right elsewhere. */
  kind: 'name' | 'key' | 'string' | 'route' | 'line';
  text: string;
  /** A file that has it has all of these. */
  terms: string[];
  /** Finds it in a line. Without one, its one term is looked for. */
  isIn?: ((line: string) => boolean) | undefined;
  path: string;
  language?: Language | undefined;
  /** What became of it, as the end of a sentence. */
  fate: string;
}

const STRING = /"[^"\\\n]*"|'[^'\\\n]*'|`[^`\\\n]*`/g;
const STRING_LENGTHS = { least: 6, most: 120 };
/** The start of a line of configuration: `HARBOUR_DEPTH=4`, `"dock.title": ...`, `- depth: 4`. */
const KEY = /^[- \t"']*(?:export )?([A-Za-z_][\w.-]{3,})["']?[ \t]*[:=]/gm;
const MIN_LINE_LENGTH = 16;
/** Of keys, strings and lines. Every removed symbol is looked for. */
const MAX_PHRASES = 1000;

export function removalsOf(inquiry: Inquiry): Removal[] {
  const { edits, changes } = inquiry;
  // A migration that drops a column names it.
  const addedText = edits
    .flatMap(({ path, hunks }) => (isRecordOfThePast(path) ? [] : hunks.flatMap(({ added }) => added)))
    .join('\n');
  const newTerms = new Set(changes.flatMap(({ kind, symbol }) => (kind === 'removed' ? [] : termOf(symbol.name))));
  const removals = new Map<string, Removal>();
  for (const removal of changes.flatMap((change) => removalOfSymbol(inquiry, change, newTerms) ?? []))
    removals.set(removal.text, removal);
  const share = Math.ceil(MAX_PHRASES / edits.length);
  for (const edit of edits.slice(0, MAX_PHRASES))
    for (const removal of phrasesOf(inquiry, edit).slice(0, share)) {
      const { kind, text } = removal;
      const isKept = addedText.includes(text) || (kind !== 'line' && edit.after.includes(text));
      if (!isKept && !removals.has(text)) removals.set(text, removal);
    }
  return [...removals.values()];
}

function phrasesOf({ view }: Inquiry, { path, hunks }: Edit): Removal[] {
  const lines = hunks.flatMap(({ removed }) => removed.map((line) => line.trim())).slice(0, MAX_PHRASES);
  const keys = view.texts?.get(path)?.kind === 'text' && !/css$/.test(path) ? captures(lines.join('\n'), KEY) : [];
  const strings = lines
    .flatMap((line) => line.match(STRING) ?? [])
    .map((quoted) => quoted.slice(1, -1))
    .filter(({ length }) => length >= STRING_LENGTHS.least && length <= STRING_LENGTHS.most);
  const fate = `was removed from ${path}`;
  const phrase =
    (kind: Removal['kind']) =>
    (text: string): Removal =>
      kind === 'key' && !text.includes('.')
        ? { kind, text, path, fate, terms: [termOf(text)] }
        : { kind, text, path, fate, terms: [...wholeTermsIn(text).keys()], isIn: (line) => line.includes(text) };
  return [
    ...keys.map(phrase('key')),
    ...strings.map(phrase('string')),
    ...lines.filter(({ length }) => length >= MIN_LINE_LENGTH).map(phrase('line')),
  ];
}

function removalOfSymbol(inquiry: Inquiry, change: Change, newTerms: ReadonlySet<string>): Removal | undefined {
  const { kind, symbol, previous } = change;
  if (!previous || (kind !== 'removed' && kind !== 'renamed') || ['test', 'constructor'].includes(previous.kind))
    return undefined;
  const { name, path, language } = previous;
  if (previous.kind === 'route') return removalOfRoute(inquiry, name, path);
  // With a namesake left in its language, nothing says which of the two a word means.
  const hasNamesake = inquiry.resolver
    .declarationsNamed(name, { language })
    .some((other) => other.parent?.kind !== 'object' && !other.is(Flag.Implicit));
  // `NavigationManager NavigationManager` leaves its type behind.
  const isNamedAfterType = offsetsOfWord(previous.signature, name).length > 1;
  if (hasNamesake || isNamedAfterType || newTerms.has(termOf(name))) return undefined;
  const fate = kind === 'renamed' ? `was renamed to ${symbol.name} in ${symbol.path}` : `was removed from ${path}`;
  return { kind: 'name', text: name, terms: [termOf(name)], path, language, fate };
}

/** A client writes `/crates/${id}` or `/crates/7` for `/crates/{key}`. */
function removalOfRoute({ changes, edits }: Inquiry, name: string, path: string): Removal | undefined {
  const text = name.slice(name.indexOf(' ') + 1);
  const isFixed = (segment: string) => /^[\w.-]*$/.test(segment);
  const shapeOf = (route: string) =>
    route
      .split('/')
      .slice(1)
      .map((each) => (isFixed(each) ? each : '*'))
      .join('/');
  const isServed = changes.some(
    ({ kind, symbol }) => kind === 'added' && symbol.kind === 'route' && shapeOf(symbol.name) === shapeOf(text),
  );
  // It may be declared anew in a way that is not understood.
  const isWritten = edits.some(({ hunks }) =>
    hunks.some(({ added }) => added.some((line) => line.includes(`${text}"`))),
  );
  if (isServed || isWritten) return undefined;
  const segments = text.split('/');
  const pattern = new RegExp(
    `${segments.map((each) => (isFixed(each) ? each.replaceAll('.', '\\.') : '[^/\\s]*')).join('/')}(?![\\w/-])`,
  );
  const terms = [...wholeTermsIn(segments.filter(isFixed).join(' ')).keys()];
  return {
    kind: 'route',
    text,
    terms,
    isIn: (line) => pattern.test(line),
    path,
    fate: `is no longer served as ${name}`,
  };
}
