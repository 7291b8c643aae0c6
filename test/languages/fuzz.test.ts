import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isListed } from '../../src/facts/model.js';
import { Resolver } from '../../src/resolve/resolver.js';
import { readMarkers } from '../resolve/markers.js';
import { fixedView } from '../support/view.js';

const EXTENSIONS = {
  typescript: ['ts', 'tsx', 'js'],
  'typescript/vue': ['vue'],
  'typescript/svelte': ['svelte'],
  'typescript/astro': ['astro'],
  python: ['py'],
  ruby: ['rb'],
  rust: ['rs'],
  go: ['go'],
  java: ['java'],
  kotlin: ['kt'],
  csharp: ['cs'],
  swift: ['swift'],
  php: ['php'],
  c: ['c', 'h', 'cpp'],
};
const STUB_FOLDERS = { kotlin: 'java/kotlin' };
const DEBRIS = [
  '(',
  ')',
  '{',
  '}',
  '<',
  '>',
  '"',
  '`',
  '\n',
  '#if A\n',
  '#else\n',
  '=>',
  '::',
  '$',
  '\0',
  '🍜',
  '/*',
  '...',
  '@',
];

const TOPICS = import.meta.glob('../resolve/*/*.ts', { eager: true, import: 'default' });

/** The code in a language's resolver tests, and the start of its standard library. */
function samplesOf(language) {
  const fixtures = Object.entries(TOPICS).flatMap(([path, rules]) =>
    new RegExp(`/${language}[/.]`).test(path) ? Object.values(rules) : [],
  );
  const files = fixtures.flatMap((fixture) => Object.values(readMarkers(fixture, 'first').files));
  return [
    ...files,
    readFileSync(`src/languages/${STUB_FOLDERS[language] ?? language.split('/')[0]}/standard.stub`, 'utf8').slice(
      0,
      2000,
    ),
  ];
}

const mutation = fc.record({
  at: fc.nat(1000),
  length: fc.nat(30),
  from: fc.option(fc.nat(1000)),
  debris: fc.constantFrom('', ...DEBRIS),
});

function mutate(text, { at, length, from, debris }) {
  const place = (share) => Math.floor((text.length * share) / 1000);
  const inserted = from === null ? debris : text.slice(place(from), place(from) + 40);
  return text.slice(0, place(at)) + inserted + text.slice(place(at) + length);
}

describe.each(Object.entries(EXTENSIONS))('damaged %s', (language, extensions) => {
  it('is extracted, packed and resolved, with every position inside the file', () =>
    fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...samplesOf(language)),
        fc.constantFrom(...extensions),
        fc.array(mutation, { minLength: 1, maxLength: 5 }),
        async (sample, extension, mutations) => {
          const source = mutations.reduce(mutate, sample);
          const path = `src/lib.${extension}`;
          const resolver = new Resolver(await fixedView({ [path]: source }));
          const file = resolver.file(path);
          for (const site of file.facts.sitesIn()) {
            expect(site.at).toBeLessThanOrEqual(source.length);
            resolver.resolve(file, site);
          }
          for (const entry of file.facts.imports) resolver.importTarget(file, entry);
          const symbols = file.symbols.filter(({ declaration }) => isListed(declaration));
          expect(new Set(symbols.map(({ id }) => id)).size).toBe(symbols.length);
          for (const { declaration } of symbols) expect(declaration.end).toBeLessThanOrEqual(source.length);
        },
      ),
      { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    ));
});
