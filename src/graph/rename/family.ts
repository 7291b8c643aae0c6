// Which symbols of one name must be renamed together, and which places name them.
import { cached } from '../../base/cache.js';
import { groupBy } from '../../base/collections.js';
import { pause } from '../../base/slices.js';
import { Flag, isTypeKind, type Shorthand, type Site } from '../../facts/model.js';
import { conventionsOf } from '../../languages/conventions.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';
import { isMember, partsAndConstructorsOf } from '../nodes.js';
import { linkedBy, type Occurrence } from '../uses/occurrences.js';

/** What one written name stands for. */
export interface Meaning {
  occurrence: Occurrence;
  /** For a shorthand, those that it names as a key. */
  symbols: CodeSymbol[];
  /** Set for `{ size }`, with the symbols that it names as a variable. */
  shorthand?: Shorthand & { values: CodeSymbol[] };
}

const shorthandsOf = cached(({ facts }: CodeFile) => new Map(facts.shorthands.map((each) => [each.nameAt, each])));

export function meaningOf(resolver: Resolver, occurrence: Occurrence): Meaning {
  const { file, sites, declarations, links, word, at } = occurrence;
  if (!file) return { occurrence, symbols: [] };
  // In `const run = start; run()`, the call reaches `start` and does not name it.
  const namedAt = (site: Site) => {
    const { targets, indirect } = resolver.resolve(file, site);
    return targets.filter((target) => target.name === word && !indirect.includes(target));
  };
  const declared = declarations.map(({ primary }) => primary);
  const linked = links.flatMap((link) => linkedBy(resolver, file, link).symbols).filter(({ name }) => name === word);
  const shorthand = shorthandsOf(file).get(at);
  // In `module.exports = { size }`, the importers write the key and mean the value.
  if (!shorthand || linked.length > 0)
    return { occurrence, symbols: [...declared, ...linked, ...sites.flatMap(namedAt)] };
  const isKey = ({ kind, expr }: Site) => kind === 'key' || expr.kind === 'member';
  const symbols = [...declared.filter(isMember), ...sites.filter(isKey).flatMap(namedAt)];
  const values = [
    ...declared.filter((each) => !isMember(each)),
    ...sites.filter((site) => !isKey(site)).flatMap(namedAt),
  ];
  return { occurrence, symbols, shorthand: { ...shorthand, values } };
}

/** The target with its overrides, the members that it implements, and all that shares a written name with any of them. */
export async function familyOf(
  resolver: Resolver,
  target: CodeSymbol,
  meanings: readonly Meaning[],
): Promise<Set<CodeSymbol>> {
  const groups = meanings.flatMap(({ symbols, shorthand }) => [symbols, shorthand?.values ?? []]);
  const groupsWith = groupBy(
    groups.flatMap((group) => group.map((symbol) => ({ symbol, group }))),
    ({ symbol }) => symbol,
  );
  const family = new Set([target]);
  for (const symbol of family) {
    const sharing = groupsWith.get(symbol)?.flatMap(({ group }) => group) ?? [];
    for (const other of [...sharing, ...resolver.partsOf(symbol), ...relativesOf(resolver, symbol)])
      family.add(other.primary);
    await pause();
  }
  return family;
}

function relativesOf(resolver: Resolver, symbol: CodeSymbol): CodeSymbol[] {
  const { kind, name, parent, file } = symbol;
  if (kind === 'constructor') return parent?.name === name ? [parent] : [];
  // Only one of the variants under `#if` is built at a time, but each must have the name.
  const variants = symbol.is(Flag.Conditional)
    ? file.named(name).filter((other) => other.parent === parent && other.is(Flag.Conditional))
    : [];
  const related = () => [...variants, ...resolver.implementationsOf(symbol), ...resolver.overriddenBy(symbol)];
  if (isTypeKind(kind) && parent && conventionsOf(file).implementsAnywhere)
    return [...related(), ...partsAndConstructorsOf(resolver, symbol)];
  if (isTypeKind(kind) && parent?.kind !== 'impl' && parent?.kind !== 'trait')
    return [...variants, ...partsAndConstructorsOf(resolver, symbol)];
  // A key of a literal is tied to what it fills by its own site.
  const isKey = kind === 'field' && parent?.kind === 'object' && symbol.declaration.value !== undefined;
  return !isMember(symbol) || isKey ? variants : related();
}
