// Runs the fixtures in the folders beside this file. Run some with `npx vitest run test/resolve/rules -t 'rust names'`.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { answersTo, check, settingsOf } from './check.js';
import { FIRST_PATHS, TOPICS } from './fixtures.js';

/** The rules and settings without which every answer is the same. One that has been deleted may go from here. `mayBeInstalled` needs a disk, and has its tests in `installed.test.ts`. */
const WITHOUT_EFFECT = {
  // It only saves a search for other names.
  go: ['importsCanRename'],
  c: ['importsCanRename'],
  // These come with a strategy that another language needs: an import in Java always starts at a top package,
  java: ['lookUpFirstSegment'],
  // Python's extractor declares no member outside its class,
  python: ['attachedMembersOf', 'mayBeInstalled'],
  // Ruby has rules of its own for constructions and keywords,
  ruby: ['typesAreValues'],
  // and every method in TypeScript is public, protected or private, which the default covers.
  // TypeScript compares shapes itself, without the shared conversions.
  typescript: ['mayBeOverride', 'mayBeInstalled', 'hasUnionTypes', 'convertUnrelated'],
};

for (const [language, firstPath] of Object.entries(FIRST_PATHS)) {
  describe(language, () => {
    const own = TOPICS.filter((each) => each.language === language);
    for (const { topic, rules } of own) {
      describe(topic, () => {
        for (const [rule, fixture] of Object.entries(rules)) it(rule, () => check(fixture, firstPath));
      });
    }

    it('has a fixture that fails without each of its rules and settings', async () => {
      const passes = async (fixture) => {
        const { actual, expected } = await answersTo(fixture, firstPath);
        return isDeepStrictEqual(actual, expected);
      };
      const groups = [];
      for (const { rules } of own) {
        const sound = [];
        for (const fixture of Object.values(rules)) if (await passes(fixture)) sound.push(fixture);
        groups.push(sound);
      }
      const allPass = async () => {
        for (const [place, group] of groups.entries()) {
          for (const fixture of group) {
            if (await passes(fixture)) continue;
            // The next setting is likely to show in the same topic.
            groups.unshift(...groups.splice(place, 1));
            return false;
          }
        }
        return true;
      };
      const unpinned = [];
      for (const { name, withDefault } of settingsOf(language))
        if (!WITHOUT_EFFECT[language]?.includes(name) && (await withDefault(allPass))) unpinned.push(name);
      expect(unpinned).toEqual([]);
    });
  });
}
