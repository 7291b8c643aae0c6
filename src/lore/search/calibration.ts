// Finds the scale of a model that we do not know. One gives unrelated texts a cosine of 0.1 and another 0.8,
// so it is asked about a few notes of our own, whose related and unrelated pairs are known.
import { SEARCH_THRESHOLD, SIMILAR_THRESHOLD } from '../model.js';
import { dotProduct, unitVector, type Scale, type Scales } from './embedder.js';

/** A note, a question that it answers, and the note in other words. */
const PROBES = [
  [
    'Uploads over 20 MB are rejected by the proxy',
    'how large may uploads be',
    'The proxy turns down files above 20 MB',
  ],
  ['Prices are stored as whole cents', 'unit of stored prices', 'Amounts of money are integers, counted in cents'],
  ['The nightly backup starts at 02:00 UTC', 'when does the backup run', 'Every night at two a backup is made'],
  ['A login session ends after an idle hour', 'session timeout', 'Users are logged out after an hour of inactivity'],
  ['Migrations must never drop a column', 'can migrations remove columns', 'No schema change may delete a column'],
  ['The checkout test is flaky on Safari', 'unreliable browser test', 'In Safari the checkout test fails at random'],
  ['Emails are sent from a background queue', 'how emails get delivered', 'A queue worker sends all outgoing mail'],
  ['Logs must not contain personal data', 'privacy rules for logs', 'Keep names and addresses out of the logs'],
  ['Releases are tagged from the main branch', 'how to cut releases', 'Each new version is a tag on the main branch'],
  ['Thumbnails are cached by the CDN for a week', 'image cache duration', 'The CDN keeps preview images seven days'],
] as const;

export const PROBE_TEXTS: readonly string[] = PROBES.flat();

const UNRELATED_SCORE = 0.2;
/** A model that sets related pairs apart by less than this says nothing about its scale. */
const MIN_SEPARATION = 0.005;
const PLAIN_COSINE: Scale = [
  [0, 0],
  [1, 1],
];

/** From the model's vectors for `PROBE_TEXTS`. */
export function scalesFrom(vectors: readonly (readonly number[])[]): Scales {
  const column = (place: number) => vectors.filter((_, i) => i % 3 === place).map(unitVector);
  const notes = column(0);
  return { query: scaleOf(column(1), notes, SEARCH_THRESHOLD), lore: scaleOf(column(2), notes, SIMILAR_THRESHOLD) };
}

/** The default threshold falls between the highest of the unrelated pairs and the usual related one. */
function scaleOf(texts: readonly Float32Array[], notes: readonly Float32Array[], threshold: number): Scale {
  const cosines = (areRelated: boolean) =>
    texts
      .flatMap((text, i) => notes.filter((_, j) => (i === j) === areRelated).map((note) => dotProduct(text, note)))
      .sort((a, b) => a - b);
  const [related, unrelated] = [cosines(true), cosines(false)];
  const [usual, high, typical] = [quantile(unrelated, 0.5), quantile(unrelated, 0.95), quantile(related, 0.5)];
  if (typical - high < MIN_SEPARATION) return PLAIN_COSINE;
  const cut = (high + typical) / 2;
  return [
    [usual - (cut - usual), 0],
    [usual, UNRELATED_SCORE],
    [cut, threshold],
    [1, 1],
  ];
}

const quantile = (sorted: readonly number[], share: number) => sorted[Math.floor(share * sorted.length)] ?? 0;
