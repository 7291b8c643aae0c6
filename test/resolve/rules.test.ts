// Runs the fixtures in the folders beside this file. Run some with `npx vitest run test/resolve/rules -t 'rust names'`.
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { answersTo, check, settingsOf } from './check.js';

/** The file that a fixture's code goes to unless it names one. */
const FIRST_PATHS = {
  csharp: 'App.cs',
  go: 'app.go',
  java: 'App.java',
  python: 'app.py',
  rust: 'src/lib.rs',
  typescript: 'app.ts',
};

/** The settings that decide nothing that a fixture can ask about. */
const UNPINNED = {
  csharp: ['importUses'],
  go: ['explicitReceivers'],
  java: ['importUses'],
  rust: ['sealedTypes'],
  typescript: ['narrowsOnAssignment'],
};

const topics = Object.entries(import.meta.glob('./*/*.ts', { eager: true, import: 'default' })).map(([path, rules]) => {
  const [, language, topic] = path.replace(/\.ts$/, '').split('/');
  return { language, topic, rules };
});

for (const [language, firstPath] of Object.entries(FIRST_PATHS)) {
  describe(language, () => {
    const own = topics.filter((each) => each.language === language);
    for (const { topic, rules } of own) {
      describe(topic, () => {
        for (const [rule, fixture] of Object.entries(rules)) it(rule, () => check(fixture, firstPath));
      });
    }

    it('has a fixture that fails without each of its settings', async () => {
      const passes = async (fixture) => {
        const { actual, expected } = await answersTo(fixture, firstPath);
        return isDeepStrictEqual(actual, expected);
      };
      const fixtures = [];
      for (const fixture of own.flatMap(({ rules }) => Object.values(rules)))
        if (await passes(fixture)) fixtures.push(fixture);
      const allPass = async () => {
        for (const fixture of fixtures) if (!(await passes(fixture))) return false;
        return true;
      };
      const unpinned = [];
      for (const { name, withDefault } of settingsOf(language)) if (await withDefault(allPass)) unpinned.push(name);
      expect(unpinned).toEqual(UNPINNED[language] ?? []);
    });
  });
}
