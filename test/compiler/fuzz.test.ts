import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { takeSarif } from '../../src/workspace/compiler/sarif.js';
import { readSarif } from '../../src/workspace/compiler/sarif-reader.js';
import { takeScip } from '../../src/workspace/compiler/scip.js';
import { readScip } from '../../src/workspace/compiler/scip-reader.js';
import { fixedView } from '../support/view.js';
import { sample } from './support.js';

const RUNS = { seed: 8, numRuns: Number(process.env.FUZZ_RUNS ?? 500) };
const files = { ...sample('scip'), ...sample('sarif') };
const view = await fixedView(Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, `${bytes}`])));
const locate = (path: string) => {
  const within = path.replace(/^\/root\//, '');
  return view.has(within) ? { kind: 'source', path: within } : { kind: 'outside' };
};
const site = { file: '/root/input', workspace: { roots: ['/root'], locate } };

/** The input with some bytes changed, put in or taken out, and perhaps cut short. */
const damaged = (input: Uint8Array) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.nat(input.length), fc.nat(2), fc.uint8Array({ maxLength: 2 })), { maxLength: 3 }),
      fc.option(fc.nat(input.length), { freq: 2, nil: undefined }),
    )
    .map(([edits, end]) => {
      const bytes = [...input];
      for (const [at, removed, added] of edits) bytes.splice(at, removed && added.length, ...added);
      return Uint8Array.from(bytes.slice(0, end));
    });

/** A log with one value, at any depth, replaced by any other. */
const reshaped = (input: Uint8Array) =>
  fc
    .tuple(
      fc.nat(),
      fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), fc.constantFrom('__proto__', '%', 'file://x/')),
    )
    .map(([pick, value]) => {
      let count = 0;
      const json = JSON.parse(`${input}`, (_, each) => (count++, each));
      let left = pick % count;
      return Buffer.from(JSON.stringify(json, (_, each) => (left-- === 0 ? value : each)));
    });

/** Every input must be refused, or give places that are in their files. Both must happen. */
function fuzz(inputs: fc.Arbitrary<Uint8Array>, isSound: (bytes: Uint8Array) => boolean): void {
  const outcomes = new Set<string>();
  const check = (bytes: Uint8Array) => {
    try {
      expect(isSound(bytes)).toBe(true);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcomes.add('refused');
    }
  };
  fc.assert(fc.property(inputs, check), RUNS);
  expect(outcomes.size).toBe(2);
}

it('reads or refuses any damaged SCIP index', () =>
  fuzz(fc.oneof(damaged(files['index.scip']), fc.uint8Array()), (bytes) =>
    [...takeScip(view, readScip(bytes, 'index'), site).accepted.values()].every(({ definitions }) =>
      definitions.every(({ path, at }) => at >= 0 && at < view.sourceOf(path).length),
    ),
  ));

it.each(['csc-1.sarif', 'csc-2.1.sarif'])('reads or refuses any damaged %s', (name) =>
  fuzz(fc.oneof(damaged(files[name]), reshaped(files[name])), (bytes) => {
    const runs = readSarif(bytes, 'log').map((run) => takeSarif(view, run, site, (path) => files[path]));
    return runs
      .flatMap(({ accepted }) => [...accepted])
      .every(([path, findings]) =>
        findings.every(({ line, column }) => line >= 1 && column >= 1 && line <= view.factsOf(path).lineStarts.length),
      );
  }),
);
