// The edges that the code itself states: calls, references, inheritance and imports.
import type { Evidence } from '../../facts/evidence.js';
import { Flag, isFunctionKind, isListed, isTypeKind, type Site } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { conventionsOf } from '../../languages/conventions.js';
import type { CodeFile, CodeSymbol, Resolution, Resolver } from '../../resolve/index.js';
import { fileOf, isSymbol, type CodeNode } from '../nodes.js';
import { nodeAround, nodeAt, ownSites } from '../owners.js';
import { FILE_EFFORT, type Edge, type Effort, type FileEdges, type Relation } from './edge-model.js';
import { importersOf } from './importers.js';
import { isProper, mayName, searchUses } from './search.js';

/** A name that more files than this declare says nothing about where a use on an unknown receiver leads. */
const MAX_GUESSES = 3;

export function codeEdgesFrom(resolver: Resolver, node: CodeNode, effort: Effort): Edge[] {
  const file = fileOf(node);
  const sites = ownSites(node).filter(({ kind }) => kind !== 'repeat');
  effort.spend(FILE_EFFORT + sites.length);
  const uses = sites.flatMap((site) => {
    const resolution = resolver.resolve(file, site);
    const reached = [...namedBy(resolution), ...alsoReached(resolver, file, site, resolution, effort)];
    return reached.map(([to, evidence]) => useEdge(file, site, to, evidence));
  });
  const others = isSymbol(node) ? supersOf(resolver, node, effort) : importsOf(resolver, node);
  return [...uses, ...others, ...heldBy(resolver, node).filter(({ from }) => from === node)];
}

export async function codeEdgesTo(resolver: Resolver, node: CodeNode, effort: Effort): Promise<Edge[]> {
  if (!isSymbol(node))
    return (await importersOf(resolver, node.path)).map(({ file, entry }) => importEdge(file, node, entry.at));
  if (node.kind === 'test') return [];
  return [...(await usesTo(resolver, node, effort)), ...subsOf(resolver, node, effort), ...holderOf(resolver, node)];
}

/** The edges that a file's sites of one name make. Overrides are left out. */
export function edgesNamed(resolver: Resolver, file: CodeFile, name: string): FileEdges {
  const found: FileEdges = { edges: [], open: [] };
  for (const site of file.facts.sitesNamed(name)) {
    // A key fills a member, and runs nothing.
    if (site.kind === 'repeat' || site.kind === 'key') continue;
    const resolution = resolver.resolve(file, site);
    const named = namedBy(resolution);
    for (const [to, evidence] of named) found.edges.push(useEdge(file, site, to, evidence));
    // A use that seems to lead out of the workspace may have been misread.
    if (resolution.hasUnknownReceiver || named.length === 0) found.open.push({ from: nodeAt(file, site.at), site });
  }
  return found;
}

type Target = [to: CodeSymbol, evidence: Evidence];

const namedBy = ({ targets, undecided, implied, evidence }: Resolution): Target[] => [
  ...targets.map((to): Target => [to, evidence]),
  ...undecided.map((to): Target => [to, 'name_candidate']),
  ...implied.map(({ symbol, evidence }): Target => [symbol, evidence]),
];

/** The overrides that a call may run, and the few namesakes that a call on an unknown receiver may mean. */
function alsoReached(resolver: Resolver, file: CodeFile, site: Site, found: Resolution, effort: Effort): Target[] {
  if (site.kind !== 'call' || site.name === '' || effort.isSpent) return [];
  const bases = found.dispatches
    ? found.targets.filter((target) => mayBeOverridden(resolver.describingPartOf(target)))
    : [];
  if (bases.length === 0 && !found.hasUnknownReceiver) return [];
  const filter = { language: file.language };
  const declarers = resolver.view.filesUsing(site.name, Role.Declares, filter).length;
  if (bases.length === 0 && declarers > MAX_GUESSES) return [];
  effort.spend(declarers);
  return resolver.declarationsNamed(site.name, filter).flatMap((other): Target[] => {
    if (!isListed(other.declaration) || found.targets.includes(other) || !resolver.isMainPart(other)) return [];
    if (bases.some((base) => resolver.overrides(other, base, found.receiver))) return [[other, 'dispatch']];
    return found.hasUnknownReceiver && declarers <= MAX_GUESSES && mayName(resolver, other, file, site)
      ? [[other, 'name_candidate']]
      : [];
  });
}

const mayBeOverridden = ({ kind, parent }: CodeSymbol) =>
  isFunctionKind(kind) && parent !== undefined && (isTypeKind(parent.kind) || parent.kind === 'object');

function useEdge(file: CodeFile, { kind, at }: Site, to: CodeSymbol, evidence: Evidence): Edge {
  const from = nodeAt(file, at);
  const isCall = kind === 'call' || kind === 'decorator';
  const relation = isCall ? 'calls' : kind === 'supertype' && isSymbol(from) ? inheriting(from, to) : 'references';
  return { from, to, relation, evidence, file, at };
}

const isContract = ({ kind }: CodeSymbol) => kind === 'interface' || kind === 'trait' || kind === 'mixin';

function inheriting(sub: CodeSymbol, base: CodeSymbol): Relation {
  if (isFunctionKind(base.kind)) return base.is(Flag.Bodiless) ? 'implements' : 'extends';
  return isContract(base) && !isContract(sub) ? 'implements' : 'extends';
}

function inheritanceEdge(from: CodeSymbol, to: CodeSymbol): Edge {
  const evidence = isFunctionKind(from.kind) ? 'dispatch' : 'resolved';
  return { from, to, relation: inheriting(from, to), evidence, file: from.file, at: from.declaration.nameAt };
}

/** Whether there is effort left to compare a method with all its namesakes. */
function canCompare({ view }: Resolver, { name, file }: CodeSymbol, effort: Effort): boolean {
  const declarers = view.filesUsing(name, Role.Declares, { language: file.language });
  if (effort.isSpent) {
    for (const path of declarers) if (path !== file.path) effort.unsearched.add(path);
    return false;
  }
  effort.spend(declarers.length);
  return true;
}

function supersOf(resolver: Resolver, symbol: CodeSymbol, effort: Effort): Edge[] {
  if (isTypeKind(symbol.kind)) return resolver.basesOf(symbol).map((base) => inheritanceEdge(symbol, base));
  if ((symbol.kind !== 'method' && symbol.kind !== 'property') || !canCompare(resolver, symbol, effort)) return [];
  return resolver.overriddenBy(symbol).map((base) => inheritanceEdge(symbol, base));
}

function subsOf(resolver: Resolver, symbol: CodeSymbol, effort: Effort): Edge[] {
  const subs = isTypeKind(symbol.kind)
    ? resolver.subtypesOf(symbol)
    : mayBeOverridden(resolver.describingPartOf(symbol)) && canCompare(resolver, symbol, effort)
      ? resolver.implementationsOf(symbol)
      : [];
  return subs.filter(({ name }) => name !== '').map((sub) => inheritanceEdge(sub, symbol));
}

async function usesTo(resolver: Resolver, target: CodeSymbol, effort: Effort): Promise<Edge[]> {
  const uses = await searchUses(resolver, target, effort);
  return uses.filter(isProper).flatMap(({ file, site, evidence }) => {
    const edge = useEdge(file, site, target, evidence);
    // What a prototype names, its definition uses.
    return isSymbol(edge.from) ? resolver.mainPartsOf([edge.from]).map((from) => ({ ...edge, from })) : edge;
  });
}

/** Whoever writes a function or class as a value, or a method in an object literal, hands it on without naming it. */
function holderOf(resolver: Resolver, symbol: CodeSymbol): Edge[] {
  const { parent, file, declaration } = symbol;
  if (!(isFunctionKind(symbol.kind) || symbol.kind === 'class') || symbol.is(Flag.Bodiless) || !isListed(declaration))
    return [];
  const literal =
    parent?.kind === 'object' || parent?.kind === 'variant'
      ? parent
      : isNamedLiteral(resolver, symbol) || isAssignedHandler(resolver, symbol)
        ? symbol
        : undefined;
  if (!literal) return [];
  const from = nodeAround(literal);
  return [{ from, to: symbol, relation: 'references', evidence: 'resolved', file, at: declaration.nameAt }];
}

/** JavaScript's `socket.onerror = () => {}` declares a method of something that the workspace does not. */
function isAssignedHandler(resolver: Resolver, symbol: CodeSymbol): boolean {
  const { kind, parent, file, declaration } = symbol;
  const { assignedHandlers } = conventionsOf(file);
  if (kind !== 'method' || !assignedHandlers || (parent && isTypeKind(parent.kind))) return false;
  const { owner } = declaration;
  // An object of the workspace's own has its methods called by the workspace.
  const isDeclaredHere = owner?.kind === 'named' && file.named(owner.path[0] ?? '').length > 0;
  return assignedHandlers.test(symbol.name) || (!isDeclaredHere && !resolver.ownerOf(symbol));
}

/** The facts do not tell such a literal from a local declaration, but only the latter is named from outside. */
function isNamedLiteral(resolver: Resolver, symbol: CodeSymbol): boolean {
  const { file, name, declaration } = symbol;
  if (!symbol.is(Flag.Local) || !conventionsOf(file).namedLiterals) return false;
  const isOutside = ({ at }: Site) => at < declaration.start || at >= declaration.end;
  return !file.facts
    .sitesNamed(name)
    .some((site) => isOutside(site) && resolver.resolve(file, site).targets.includes(symbol));
}

/** The edges to the functions and classes that a node hands on without naming them. */
export function heldBy(resolver: Resolver, node: CodeNode): Edge[] {
  const { start = 0, end = Infinity } = isSymbol(node) ? node.declaration : {};
  return fileOf(node)
    .symbols.filter(({ declaration }) => declaration.start >= start && declaration.end <= end)
    .flatMap((symbol) => holderOf(resolver, symbol));
}

const importEdge = (file: CodeFile, to: CodeFile, at: number): Edge => ({
  from: file,
  to,
  relation: 'imports',
  evidence: 'resolved',
  file,
  at,
});

function importsOf(resolver: Resolver, file: CodeFile): Edge[] {
  return file.facts.imports.flatMap((entry) => {
    const { path } = resolver.importTarget(file, entry);
    // A package is a folder, and what is used of it shows in the other edges.
    const imported = path === undefined ? undefined : resolver.file(path);
    return imported ? [importEdge(file, imported, entry.at)] : [];
  });
}
