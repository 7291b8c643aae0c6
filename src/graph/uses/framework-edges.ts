// The edges that frameworks, test runners and reflection make.
import { testWiringOf, wiringOf } from '../../frameworks/frameworks.js';
import { reflectionIn, type ReflectiveUse } from '../../frameworks/reflection.js';
import { nodeOf } from '../../frameworks/route-symbol.js';
import type { Link } from '../../frameworks/wiring.js';
import type { CodeFile, Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { nodeAt } from '../owners.js';
import { isMarkedTest } from '../test-code.js';
import type { Edge } from './edge-model.js';

/** All the edges that the frameworks of a language make. */
export const wiredEdges = (resolver: Resolver, language: Language): Edge[] =>
  edgesOfLinks(resolver, wiringOf(resolver, language).all);

/** The edges that a file's test runner and its look-ups of computed names make. */
export function unnamedEdgesIn(resolver: Resolver, file: CodeFile): Edge[] {
  const ofTests = file.symbols.some(isMarkedTest) ? testWiringOf(resolver, file).all : [];
  const computed = reflectionIn(resolver, file, () => true).filter(({ evidence }) => evidence === 'runtime_unknown');
  return [
    ...edgesOfLinks(
      resolver,
      ofTests.filter(({ path }) => path === file.path),
    ),
    ...computed.map(reflectedEdge),
  ];
}

export function edgesOfLinks(resolver: Resolver, links: readonly Link[]): Edge[] {
  return links.flatMap(({ relation, at, ...link }) => {
    const [from, to, file] = [nodeOf(resolver, link.from), nodeOf(resolver, link.to), resolver.file(link.path)];
    return from && to && file ? [{ from, to, relation, evidence: 'framework', file, at }] : [];
  });
}

export const reflectedEdge = ({ file, site: { at }, target, evidence }: ReflectiveUse): Edge => ({
  from: nodeAt(file, at),
  to: target,
  relation: 'calls',
  evidence,
  file,
  at,
});
