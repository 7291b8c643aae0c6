// Files that still have something which the change has removed.
import { fileTypeOf } from '../../../base/paths.js';
import { isTouched } from '../edits.js';
import { MAX_HOLDERS, isRecordOfThePast, type Inquiry } from './clues.js';
import type { Removal } from './removals.js';
import { partsOf, termsIn, wholeTermsIn, type TermSearch } from './terms.js';

interface Place {
  line: number;
  word: string;
}

/** A line that several files have is less of a sign than one of its rare words. */
const STRENGTH_OF_COPY = 0.3;
const MAX_PLACES_JUDGED = 20;

export function addLeftoverClues(inquiry: Inquiry, removals: readonly Removal[], search: TermSearch): void {
  for (const removal of removals) {
    const { kind, text, fate } = removal;
    const isDefinition = kind !== 'string' && kind !== 'line';
    const holders = search.holdersOfAll(removal.terms);
    // A name of one word, such as `size`, may mean anything.
    const isTelling =
      isDefinition && (kind === 'route' || partsOf(text).length > 1) && !isKeyOfOthers(inquiry, removal, holders);
    const candidates = isDefinition ? holders : inquiry.unchanged(holders);
    if (candidates.length > (isTelling ? 10 * MAX_HOLDERS : MAX_HOLDERS)) continue;
    const found = candidates.flatMap((path) => {
      const places = placesIn(inquiry, path, removal);
      const likely =
        isTelling && !isRecordOfThePast(path) && places.find((place) => mayMean(inquiry, path, place, removal));
      const place = likely || places[0];
      return place ? [{ path, ...place, isLikely: Boolean(likely) }] : [];
    });
    for (const { path, line, word, isLikely } of found) {
      const isCopy = kind === 'line';
      const detail = isCopy
        ? `has a copy of a line that was changed in ${removal.path}`
        : `still has ${word}, which ${fate}`;
      inquiry.add(path, {
        signal: isCopy ? 'words' : 'leftover',
        strength: (isCopy ? STRENGTH_OF_COPY : 1) / (isLikely ? Math.sqrt(found.length) : found.length),
        reason: {
          kind: isCopy ? 'counterpart' : 'leftover',
          certainty: isLikely ? 'likely' : 'hint',
          explain: () => ({ line, detail }),
        },
      });
    }
  }
}

/** Each project's `Cargo.toml` has its own keys, where the translations in one folder share theirs. */
function isKeyOfOthers(inquiry: Inquiry, { kind, path }: Removal, holders: readonly string[]): boolean {
  const fileType = fileTypeOf(path);
  return (
    kind === 'key' &&
    holders.some((other) => other.endsWith(fileType) && inquiry.twinsOf(other) !== inquiry.twinsOf(path))
  );
}

function placesIn(inquiry: Inquiry, path: string, { kind, text, terms: [term = ''], isIn }: Removal): Place[] {
  if (!isIn) {
    const places: Place[] = [];
    for (const place of inquiry.placesOf(path, term, kind === 'name' ? namesIn : wholeTermsIn))
      if (places.push(place) === MAX_PLACES_JUDGED) break;
    return places;
  }
  if (kind !== 'route' && !inquiry.textOf(path).includes(text)) return [];
  const edit = inquiry.editsByPath.get(path);
  const index = inquiry.linesOf(path).findIndex((line, at) => isIn(line) && !isTouched(edit, at + 1));
  return index < 0 ? [] : [{ line: index + 1, word: kind === 'string' ? `"${text}"` : text }];
}

/** Whole words, and what an accessor such as `getGrossWeight` is named after. */
function namesIn(line: string): Map<string, string> {
  const named = wholeTermsIn(`${line} ${line.replace(/\b(?:get|set|is|with)(?=[A-Z_])/g, '')}`);
  return new Map([...termsIn(line)].filter(([term]) => named.has(term)));
}

/** In source, the resolver knows better than the spelling: a variable, another symbol and a comment are no uses. */
function mayMean(inquiry: Inquiry, path: string, { line, word }: Place, { kind, language }: Removal): boolean {
  const file = inquiry.resolver.file(path);
  if (!file) return kind !== 'key' || !inquiry.changedPaths.has(path);
  const at = (file.facts.lineStarts[line - 1] ?? 0) + (inquiry.linesOf(path)[line - 1]?.indexOf(word) ?? 0);
  const place = file.facts.placeOfWord(at);
  if (kind === 'route' || place) return place !== 'comment';
  const [site] = file.facts.sitesIn(at, at + 1);
  if (kind === 'key') return false;
  if (file.language !== language) return site !== undefined || file.named(word).length > 0;
  const found = site && inquiry.resolver.resolve(file, site);
  if (!found || found.targets.length > 0) return false;
  return found.hasUnknownReceiver || (found.receiver !== undefined && found.receiver.kind !== 'external');
}
