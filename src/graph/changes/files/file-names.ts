// Files that go with a change by their names: a test, a template, a style sheet, the same thing in another layer.
import { cached, type Cache } from '../../../base/cache.js';
import { append } from '../../../base/collections.js';
import { fileNameOf, folderOf } from '../../../base/paths.js';
import { MAX_HOLDERS, type Inquiry } from './clues.js';
import { isEditedByHand, partsOf, termOf, type TermSearch } from './terms.js';
import type { ChangedWord } from './words.js';

const TEST_PART = /^(?:test|spec|it)$/;
/** A file of one of these names goes by its folder's. */
const FOLDER_FILE = /^(?:index|mod|__init__|page|route|layout|main|lib)$/;
/** A changed test nearly always comes with a change to what it tests. */
const STRENGTH_OF_TESTED = 3;

export function stemOf(path: string): string {
  const stem = fileNameOf(path).replace(/^\./, '').split('.', 1)[0] ?? '';
  return FOLDER_FILE.test(stem) ? fileNameOf(folderOf(path)) || stem : stem;
}

/** `OwnerControllerTests` has `owner` and `controller`. */
export const topicsOf = (name: string): string[] => [
  ...new Set(
    partsOf(name)
      .map((part) => part.toLowerCase().replace(/s$/, ''))
      .filter((part) => !TEST_PART.test(part)),
  ),
];

const namesOf = cached(({ path }: { path: string; cache: Cache }) => {
  const topics = topicsOf(stemOf(path));
  return { topics, name: topics.join(''), term: termOf(stemOf(path)) };
});

export function addNameClues(inquiry: Inquiry, words: ReadonlyMap<string, ChangedWord>, search: TermSearch): void {
  const { view, changedPaths } = inquiry;
  const changed = [...changedPaths].filter(isEditedByHand).map((path) => ({ path, topics: topicsOf(stemOf(path)) }));
  // A word of a new or rare name says more than one of a name that is everywhere.
  const topicsOfWords = new Map<string, number>();
  for (const [term, { word, role }] of words) {
    if (role === 'around' || termOf(word) !== term || partsOf(word).length < 2) continue;
    const rarity = 1 / (1 + inquiry.unchanged(search.holders.get(term)).length);
    for (const topic of topicsOf(word)) topicsOfWords.set(topic, Math.max(rarity, topicsOfWords.get(topic) ?? 0));
  }
  const wantedTopics = new Set([...topicsOfWords.keys(), ...changed.flatMap(({ topics }) => topics)]);
  const byTopic = new Map<string, { path: string; topics: string[]; name: string }[]>();
  const byTerm = new Map<string, string[]>();
  for (const file of [...view.files.values(), ...(view.texts?.values() ?? [])]) {
    const { path } = file;
    if (changedPaths.has(path) || !isEditedByHand(path)) continue;
    const { topics, name, term } = namesOf(file);
    for (const topic of topics) if (wantedTopics.has(topic)) append(byTopic, topic, { path, topics, name });
    if (words.has(term)) append(byTerm, term, path);
  }
  const few = <T>(items: readonly T[] = []) => (items.length > MAX_HOLDERS ? [] : items);

  for (const { path: from, topics } of changed) {
    const namesakes = few(byTopic.get(topics[0] ?? '')?.filter(({ name }) => name === topics.join('')));
    for (const { path } of namesakes) addNamesake(inquiry, path, from, 1 / namesakes.length);
    for (const others of topics.map((topic) => few(byTopic.get(topic))))
      for (const { path } of others) inquiry.add(path, { signal: 'topic', strength: 1 / others.length });
  }
  for (const [topic, rarity] of topicsOfWords) {
    const others = few(byTopic.get(topic));
    for (const { path, topics } of others)
      inquiry.add(path, { signal: 'topic', strength: rarity / others.length / topics.length });
  }
  for (const [term, paths] of byTerm) {
    const { role, path: from } = words.get(term) ?? {};
    for (const path of role === 'around' ? [] : few(paths))
      inquiry.add(path, {
        signal: 'topic',
        strength: 1 / paths.length,
        reason: { kind: 'counterpart', explain: () => ({ detail: `is named in the change to ${from}` }) },
      });
  }
}

function addNamesake(inquiry: Inquiry, path: string, from: string, strength: number): void {
  const isTested = inquiry.isTest(from) && !inquiry.isTest(path);
  const isItsTest = inquiry.isTest(path) && !inquiry.isTest(from);
  const detail = isTested ? `is what ${from} tests` : isItsTest ? `is the test of ${from}` : `is named like ${from}`;
  inquiry.add(path, {
    signal: 'namesake',
    strength: strength * (isTested ? STRENGTH_OF_TESTED : 1),
    reason: { kind: 'counterpart', saysLittle: strength < 1 / 4, explain: () => ({ detail }) },
  });
}
