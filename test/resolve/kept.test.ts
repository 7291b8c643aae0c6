// What is kept across edits must equal what a fresh scan finds. The workspaces are the fixtures of the languages' rules.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/index.js';
import { FIRST_PATHS, TOPICS } from './fixtures.js';
import { KeptAnswers, edited, freshAnswers } from './kept.js';
import { readMarkers } from './markers.js';

const EDITS_PER_FIXTURE = 8;
const edit = fc.record({ kind: fc.nat(), file: fc.nat(), first: fc.nat(), second: fc.nat() });

describe('kept results', () => {
  it.each(LANGUAGES.map(({ id }) => id))('equal those of a fresh scan after any edits (%s)', async (language) => {
    const workspaces = TOPICS.filter((each) => each.language === language)
      .flatMap(({ rules }) => Object.values(rules))
      .map((fixture) => readMarkers(fixture, FIRST_PATHS[language]).files)
      .filter((files) => Object.keys(files).length > 1);
    const lists = fc.array(edit, { minLength: EDITS_PER_FIXTURE, maxLength: EDITS_PER_FIXTURE });
    const edits = fc.sample(fc.noBias(lists), { numRuns: workspaces.length, seed: 7 });
    let reused = 0;
    for (const [i, original] of workspaces.entries()) {
      const kept = new KeptAnswers();
      let files = original;
      for (const change of [undefined, ...edits[i]]) {
        if (change) files = edited(files, original, change);
        const view = await kept.moveTo(files);
        expect(await kept.answers(), JSON.stringify(files, null, 2)).toEqual(await freshAnswers(view));
      }
      reused += kept.reused;
    }
    expect(reused).toBeGreaterThan(workspaces.length);
  });
});
