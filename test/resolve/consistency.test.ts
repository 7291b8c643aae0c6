import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { callersOf } from '../../src/graph/uses/callers.js';
import { LANGUAGE_TABLE } from '../../src/languages/index.js';
import { resolverFor } from '../../src/resolve/resolver.js';
import { openWorkspace } from '../../src/workspace/workspace.js';
import { fixture } from '../support/fixture.js';
import { openLibrary } from '../support/library.js';
import { fixedView } from '../support/view.js';

const FILES = 4;
const index = fc.nat(FILES - 1);

/** A module that imports from, inherits from and re-exports random others, so that cycles and gaps are common. */
const LANGUAGES = {
  ts: (n, [a, b, c, d]) => `
    import { C${a} as Base, make${b} as make } from './m${a === b ? a : c}';
    import { C${d} as Other } from './m${d}';
    import run from './m${b}';
    export * from './m${c}';
    export * from './m${a}';
    export class C${n} extends Base { ${a % 2 ? 'save() { return make(); }' : ''} other = new Other(); }
    export function make${n}() { return ${b % 2 ? 'make()' : `new C${n}()`}; }
    export default function start() { make().save().other.save(); run(); }`,
  py: (n, [a, b, c, d]) =>
    [
      `from m${c} import *`,
      `from m${a} import C${a} as Base, make${b} as make`,
      `import m${d}`,
      `class C${n}(Base, m${d}.C${d}):`,
      a % 2 ? '    def save(self): return make()' : '    pass',
      `def make${n}(): return ${b % 2 ? 'make()' : `C${n}()`}`,
      `def start(): make().save().save(); m${d}.start()`,
    ].join('\n'),
};

const edit = fc.record({
  n: index,
  extension: fc.constantFrom('ts', 'py'),
  links: fc.option(fc.tuple(index, index, index, index), { freq: 8 }),
});
const pathOf = ({ n, extension }) => `m${n}.${extension}`;
const textOf = ({ n, extension, links }) => LANGUAGES[extension](n, links);
const samples = (count, seed) => fc.sample(fc.array(edit, { minLength: 24, maxLength: 24 }), { numRuns: count, seed });

async function allAnswers(call, reversed) {
  const { results } = await call('search_functions', { pattern: '.', limit: 100 });
  const answers = {};
  for (const { symbol } of reversed ? results.toReversed() : results)
    answers[symbol] = await call('find_callers', { function_name: symbol });
  return answers;
}

describe('answers', () => {
  it.each(samples(4, 20).map((edits, i) => [i, edits]))(
    'after edits and questions equal those of a fresh scan (%i)',
    async (_, edits) => {
      const live = await openLibrary({});
      const files = {};
      for (const change of edits) {
        if (change.links) files[pathOf(change)] = textOf(change);
        else Reflect.deleteProperty(files, pathOf(change));
        rmSync(join(live.root, pathOf(change)), { force: true });
        await live.write(change.links ? { [pathOf(change)]: textOf(change) } : {});
        await live.call('find_callers', { function_name: change.n % 2 ? 'save' : `make${change.n}` });
      }
      const answers = await allAnswers(live.call, false);
      expect(Object.values(answers).some(({ total }) => total > 0)).toBe(true);
      expect(answers).toEqual(await allAnswers((await openLibrary(files)).call, true));
    },
  );

  it.each(samples(3, 21).map((edits, i) => [i, edits]))(
    'during the first scan equal those of the finished index (%i)',
    async (_, edits) => {
      const files = Object.fromEntries(
        edits.filter(({ links }) => links).map((change) => [pathOf(change), textOf(change)]),
      );
      const modules = { ...files };
      // Files that sort first keep the workers busy while the question is asked.
      for (let i = 0; i < 80; i++) files[`a/filler${i}.py`] = `def filler${i}(): pass\n`.repeat(300);
      const silent = () => undefined;
      const log = { debug: silent, info: silent, warn: silent, error: silent };
      const workspace = openWorkspace({
        languageTable: LANGUAGE_TABLE,
        roots: [fixture(files)],
        freshness: 'manual',
        log,
      });
      let sawUnparsed = false;
      const question = async (view) => {
        sawUnparsed ||= [...view.files.values()].some(({ packed }) => !packed);
        const resolver = resolverFor(view);
        const rows = [];
        for (const symbol of ['save', 'make1', 'C2', 'start'].flatMap((name) => resolver.declarationsNamed(name))) {
          const { callers, possible } = await callersOf(resolver, symbol);
          rows.push([
            symbol.id,
            ...[...callers, ...possible].map(({ file, site, evidence }) => `${file.path}@${site.at} ${evidence}`),
          ]);
        }
        return rows;
      };
      try {
        const early = await workspace.ask(question);
        const finished = await fixedView(modules);
        expect(sawUnparsed).toBe(true);
        expect(early).toEqual({ value: await question(finished) });
      } finally {
        await workspace.close();
      }
    },
  );
});
