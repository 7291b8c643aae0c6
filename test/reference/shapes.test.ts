import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Refusal } from '../../src/base/refusal.js';
import { ShapeMatcher } from '../../src/reference/shapes/match.js';
import { parseShape } from '../../src/reference/shapes/parse.js';
import { openProject } from './support.js';

const FUZZ = { seed: 7, numRuns: 3000 };

it('ranks by how much must be bent', async () => {
  const { found } = await openProject(`
    //- a.ts
    export function anything<T>(a: T, b: number): boolean {}
    export async function wrapped(a: string, b: number): Promise<boolean> {}
    export function optional(a: string, b: number, c?: Date): boolean {}
    export function swapped(b: number, a: string): boolean {}
    export function exactlySo(a: string, b: number): boolean {}
    export function tooMany(a: string, b: number, c: Date): boolean {}
    export function otherResult(a: string, b: number): string {}
    function secret(a: string, b: number): boolean {}
    class Hidden { method(a: string, b: number): boolean {} }
  `);
  expect(await found('string, number -> boolean')).toEqual(['exactlySo', 'swapped', 'optional', 'wrapped', 'anything']);
});

it('unifies variables consistently, and counts a receiver', async () => {
  const { found } = await openProject(`
    //- a.ts
    export function first<T>(items: T[]): T {}
    export function lengthOf(items: string[]): number {}
    export function mapAll<T, U>(change: (item: T) => U, items: T[]): U[] {}
    export function nest<T>(item: T, depth: number): T[] {}
    export class Queue<T> { take(count: number): T[] {} static of(count: number): Date {} }
  `);
  expect(await found('A[] -> A')).toEqual(['first']);
  expect(await found('A[], (A -> B) -> B[]')).toEqual(['mapAll']);
  expect(await found('Queue<A>, number -> A[]')).toEqual(['take']);
  expect(await found('A, number -> A')).toEqual([]);
  expect(await found('number -> Date')).toEqual(['of']);
});

it('matches the spellings of every language', async () => {
  const { found } = await openProject({
    'a.ts': 'export function inTs(a: string): string[] {}',
    'a.py': 'def in_python(a: str) -> list[str]: pass',
    'a.rs': 'pub fn in_rust(a: &str) -> Vec<String> {}',
    'a.go': 'package a\nfunc InGo(a string) ([]string, error) {}',
    'A.java': 'public class A { public static List<String> inJava(String a) {} }',
    'B.cs': 'public class B { public static string[] InCSharp(string a) {} }',
  });
  for (const query of ['str -> list[str]', '&str -> Vec<String>', '(text: string) -> []string', 'String -> string[]'])
    for (const [language, name] of Object.entries({ ts: 'inTs', py: 'in_python', rust: 'in_rust', go: 'InGo' }))
      expect((await found(query, { language, module: `a.${language === 'rust' ? 'rs' : language}` }))[0]).toBe(name);
  expect(await found('str -> [str]', { module: 'A.java' })).toEqual(['inJava']);
  expect(await found('str -> [str]', { module: 'B.cs' })).toEqual(['InCSharp']);
});

it('explains a malformed shape, and offers the nearest when nothing matches', async () => {
  const { search } = await openProject({ 'a.ts': 'export function parse(text: string, zone: string): Date {}' });
  for (const query of ['string ->', 'string, -> Date', 'List<string -> Date', `${'('.repeat(400)} -> A`])
    await expect(search(query)).rejects.toThrow(/Malformed type shape.*string, number -> boolean/);
  expect(await search('string -> Date')).toMatchObject({
    results: [],
    message: expect.stringContaining('No match'),
    nearest: [{ name: 'parse' }],
  });
});

const { type } = fc.letrec((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('A', 'B', 'C', 'string', 'int', 'number', 'Date', 'any', 'void'),
    tie('type').map((inner) => `List<${inner}>`),
    tie('type').map((inner) => `Promise<${inner}>`),
    fc
      .tuple(tie('type'), tie('type'))
      .chain(([a, b]) => fc.constantFrom(`(${a} | ${b})`, `((${a}) => ${b})`, `Map<${a}, ${b}>`)),
  ),
}));
const shapeText = fc
  .tuple(fc.array(type, { maxLength: 8 }), type)
  .map(([parameters, result]) => `${parameters.join(', ')} -> ${result}`);

function declared(text: string) {
  const rename = ({ name, args }) => ({ name: name.replace('?', "'"), args: args.map(rename) });
  const { parameters, result } = parseShape(text);
  return {
    parameters: parameters.map(rename),
    required: parameters.length,
    rest: undefined,
    result: rename(result),
    indirections: 0,
  };
}

it('reads or refuses any text', () => {
  const token = fc.oneof(
    fc.constantFrom(..."-> => , ( ) [ ] < > | ? & * :: . : { } A str fn map mut 'a".split(' ')),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const sample = declared('A[], string -> A');
  fc.assert(
    fc.property(fc.array(token, { maxLength: 40 }), fc.array(token, { maxLength: 6 }), (left, right) => {
      try {
        const cost = new ShapeMatcher(parseShape(`${left.join(' ')} -> ${right.join(' ')}`)).costOf(sample);
        return cost === undefined || cost >= 0;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    FUZZ,
  );
});

it('compares any two shapes, and finds a shape by itself', () => {
  fc.assert(
    fc.property(shapeText, shapeText, (query, other) => {
      const matcher = new ShapeMatcher(parseShape(query));
      expect(matcher.costOf(declared(other)) ?? 0).toBeGreaterThanOrEqual(0);
      if (!query.includes('|')) expect(matcher.costOf(declared(query))).toBe(0);
    }),
    FUZZ,
  );
});
