// Members that are looked up by a string, which is either written out or computed at run time.
import { cached } from '../base/cache.js';
import { LoggedResults } from '../base/read-log.js';
import { isFunctionKind, isListed, type CallExpr, type Site } from '../facts/model.js';
import { Role } from '../facts/names.js';
import {
  alternativesOf,
  selfAndSubtypes,
  type CodeFile,
  type CodeSymbol,
  type Resolver,
  type Value,
} from '../resolve/index.js';
import type { Language } from '../workspace/language.js';
import type { SourceFile } from '../workspace/view.js';
import { lookupsOf, type Lookup } from './adapters/lookups.js';
import { COMPUTED, textsOf } from './reading/arguments.js';
import { allMembersOf, callsLibrary, ownTypeOf, selfAndSupertypes } from './reading/library.js';
import { Tracer } from './reading/tracer.js';
import { callsNamedIn, callsInside } from './scan.js';

export interface ReflectiveUse {
  file: CodeFile;
  site: Site;
  target: CodeSymbol;
  evidence: 'name_candidate' | 'runtime_unknown';
}

/** A place that may reach the members whose names fit `names`, in which `COMPUTED` stands for any text. */
interface Reach {
  site: Site;
  names: readonly string[];
  /** The workspace's types, object literals and modules that the member is taken from, as far as is known. */
  holders: readonly (CodeSymbol | CodeFile)[];
}

const reflectionOf = cached(({ cache }: CodeFile) => new LoggedResults<CodeFile, readonly Reach[]>(cache.log));
/** The names that a file writes out in its look-ups. They depend on no other file, so they outlast other edits. */
const writtenLookupsOf = cached<SourceFile, { names?: ReadonlySet<string> }>(() => ({}));

/** What the reflection in a file may reach. */
export function reflectionIn(resolver: Resolver, file: CodeFile, isWanted: (site: Site) => boolean): ReflectiveUse[] {
  return reachesIn(resolver, file)
    .filter(({ site }) => isWanted(site))
    .flatMap((reach) => {
      const named = reach.names.flatMap((name) => resolver.declarationsNamed(name, { language: file.language }));
      const held = reach.names.some(isComputed) ? reach.holders.flatMap((holder) => heldBy(resolver, holder)) : [];
      return [...new Set([...named, ...held])].flatMap((target) => useOf(resolver, file, reach, target));
    });
}

/** The reflection that may reach a symbol. */
export function reflectionOn(resolver: Resolver, target: CodeSymbol): ReflectiveUse[] {
  const { view } = resolver;
  const { language } = target.file;
  const owner = isFunctionKind(target.kind) ? resolver.ownerOf(target) : undefined;
  const holderName = owner?.name || owner?.parent?.name;
  // These have every file parsed whose text has either name, so no other file needs to be.
  view.filesUsing(target.name, Role.Mentions, { language });
  const near = new Set([
    target.file.path,
    ...(owner ? selfAndSupertypes(resolver, owner).map(({ file }) => file.path) : []),
    ...(holderName ? view.filesUsing(holderName, Role.Mentions, { language }) : []),
  ]);
  const reflecting = new Set(
    Object.keys(lookupsOf(language)).flatMap((name) =>
      view.filesUsing(name, Role.Mentions, { language, parsedOnly: true }),
    ),
  );
  return [...reflecting].sort().flatMap((path) => {
    const file = near.has(path) || namesWrittenIn(resolver, path).has(target.name) ? resolver.file(path) : undefined;
    return file ? reachesIn(resolver, file).flatMap((reach) => useOf(resolver, file, reach, target)) : [];
  });
}

function lookupsIn(language: Language, facts: CodeFile['facts']): (Lookup & { site: Site; call: CallExpr })[] {
  return Object.entries(lookupsOf(language)).flatMap(([name, read]) =>
    facts.sitesNamed(name).flatMap((site) => {
      const call = site.expr.kind === 'call' ? site.expr : undefined;
      const lookup = call && read(call);
      return lookup ? [{ ...lookup, site, call }] : [];
    }),
  );
}

function namesWrittenIn({ view }: Resolver, path: string): ReadonlySet<string> {
  const source = view.files.get(path);
  const known = source && writtenLookupsOf(source).names;
  const facts = known ? undefined : view.factsOf(path);
  if (!source || !facts) return known ?? new Set();
  const names = new Set(
    lookupsIn(source.language, facts).flatMap(({ name }) => (name.kind === 'literal' ? lastPart(name.text) : [])),
  );
  writtenLookupsOf(source).names = names;
  return names;
}

/** The name in `Shop.Orders.Order, Shop`. */
const lastPart = (text: string) => text.split(',')[0]?.split(/[.+]/).at(-1) ?? text;

const isComputed = (name: string) => name.includes(COMPUTED);

const reachesIn = (resolver: Resolver, file: CodeFile) =>
  reflectionOf(file).get(file, () => findReaches(resolver, file));

function findReaches(resolver: Resolver, file: CodeFile): Reach[] {
  const tracer = new Tracer(resolver);
  return lookupsIn(file.language, file.facts).flatMap(({ site, call, name, holder, mayBeData }): Reach[] => {
    if (site.name !== '' && !callsLibrary(resolver, { file, call })) return [];
    const names = textsOf(tracer, { file, expr: name }).map((text) => lastPart(text) || COMPUTED);
    if (mayBeData && names.includes(COMPUTED) && !isCalled(tracer, file, site)) return [];
    return [{ site, names, holders: holder ? holdersOf(resolver, resolver.typeOfExpression(file, holder)) : [] }];
  });
}

function isCalled(tracer: Tracer, file: CodeFile, { at, expr }: Site): boolean {
  const owner = file.ownerAt(at);
  const calls = owner ? callsInside(owner) : callsNamedIn(file, '');
  return calls.some(
    ({ call: { callee } }) =>
      (callee.kind === 'local' || callee.kind === 'call') &&
      tracer.follow({ file, expr: callee }).some((origin) => origin.kind === 'call' && origin.call === expr),
  );
}

function holdersOf(resolver: Resolver, value: Value): (CodeSymbol | CodeFile)[] {
  return alternativesOf(value).flatMap<CodeSymbol | CodeFile>((each) => {
    if (each.kind === 'module') return (each.at.kind === 'file' && resolver.file(each.at.path)) || [];
    if (each.kind === 'variable') return each.owner.kind === 'class' ? each.owner : [];
    if (each.kind === 'class' && each.of.kind === 'variable') return holdersOf(resolver, each.of);
    return each.kind === 'instance' && each.symbol.kind === 'object' ? each.symbol : (ownTypeOf(each) ?? []);
  });
}

function heldBy(resolver: Resolver, holder: CodeSymbol | CodeFile): CodeSymbol[] {
  if (!('declaration' in holder)) return holder.listed;
  return selfAndSubtypes(resolver, holder).flatMap((type) => allMembersOf(resolver, type));
}

function useOf(
  resolver: Resolver,
  file: CodeFile,
  { site, names, holders }: Reach,
  target: CodeSymbol,
): ReflectiveUse[] {
  const isNamed = names.includes(target.name);
  const mayBeComputed = isFunctionKind(target.kind) && !['constructor', 'property'].includes(target.kind);
  if (!isListed(target.declaration) || !(isNamed || (mayBeComputed && names.some((name) => fits(name, target.name)))))
    return [];
  const isHeld = holders.some((holder) => holds(resolver, holder, target));
  if (isNamed) return isHeld || holders.length === 0 ? [{ file, site, target, evidence: 'name_candidate' }] : [];
  return isHeld ? [{ file, site, target, evidence: 'runtime_unknown' }] : [];
}

function fits(pattern: string, name: string): boolean {
  const parts = pattern.split(COMPUTED);
  return parts.length > 1 && name.startsWith(parts[0] ?? '') && name.endsWith(parts.at(-1) ?? '');
}

function holds(resolver: Resolver, holder: CodeSymbol | CodeFile, target: CodeSymbol): boolean {
  if (!('declaration' in holder))
    return !target.parent && (target.file === holder || holder.importsAs(target.name).length > 0);
  const owner = resolver.ownerOf(target);
  return (
    !!owner &&
    (selfAndSupertypes(resolver, owner).includes(holder) || selfAndSupertypes(resolver, holder).includes(owner))
  );
}
