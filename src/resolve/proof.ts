// Lets a compiler's index add to and correct the resolver, while the files at both ends are as it saw them.
// A target of the resolver's is given up only for one that takes its place, so an index never makes a use vanish.
import { cached } from '../base/cache.js';
import { Flag, isFunctionKind, isListed, isTypeKind, type Site } from '../facts/model.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import type { Engine } from './engine.js';
import type { Resolution } from './sites.js';
import { membersIn } from './values.js';

/** Each listed symbol by the place of its name. A type comes before the constructor that shares that place. */
const symbolsByPosition = cached(({ symbols }: CodeFile) => {
  const listed = symbols.filter(({ primary }) => isListed(primary.declaration));
  return new Map(listed.reverse().map((each) => [each.declaration.nameAt, each.primary]));
});

export function withProof(engine: Engine, file: CodeFile, site: Site, own: Resolution): Resolution {
  // In `make(a)(b)` the outer call has no name. The one at its position belongs to the inner call.
  if (!site.name) return own;
  const { compiled, files } = engine.view;
  const definitions = compiled?.usesIn(files.get(file.path))?.get(site.at);
  if (!definitions || definitions.some(({ path, hash }) => files.get(path)?.hash !== hash)) return own;
  if (definitions.length === 0) return withLibraryTarget(engine, file, site, own);
  const named = definitions.flatMap(({ path, at }) => declaredAt(engine.file(path), at) ?? []);
  // A parameter or a local variable is no symbol, and the resolver may know what it holds.
  if (named.length === 0) return own;
  const isMeant = (held: CodeSymbol) => own.targets.includes(held) || held.name === site.name;
  const held = heldBy(engine, named).filter(isMeant);
  const proved = targetsAmong(engine, site, [...held, ...named], own);
  const others = own.targets.filter((each) => !proved.includes(each));
  const rivals = proved.filter((each) => !own.targets.includes(each));
  const kept = others.filter((each) => !rivals.some((rival) => replaces(engine, rival, each)));
  const isTargetUnknown = site.kind === 'call' && proved.every((each) => isHolder(each) || isDeclaredOnly(each));
  return {
    ...own,
    targets: [...new Set([...own.targets.filter((each) => kept.includes(each) || proved.includes(each)), ...proved])],
    undecided: own.undecided.filter((each) => !proved.some((rival) => rival === each || replaces(engine, rival, each))),
    hasUnknownReceiver: own.hasUnknownReceiver && isTargetUnknown,
    evidence: kept.length > 0 ? own.evidence : 'compiler_proved',
    dispatches: own.dispatches || own.hasUnknownReceiver,
  };
}

/** The index has the name as a library's. That settles an open site, but takes no target away. */
function withLibraryTarget(engine: Engine, { language }: CodeFile, { name }: Site, own: Resolution): Resolution {
  if (own.targets.length > 0) return own;
  const { compiled, files } = engine.view;
  // An index takes for a library whatever it does not cover, which may be another project of the workspace.
  const candidates = [
    ...own.undecided,
    ...(own.hasUnknownReceiver ? engine.declarationsNamed(name, { language }) : []),
  ];
  if (!candidates.every(({ file }) => compiled?.covers(files.get(file.path)))) return own;
  return { ...own, undecided: [], hasUnknownReceiver: false, evidence: 'compiler_proved' };
}

const isField = ({ kind }: CodeSymbol) => kind === 'field' || kind === 'property';

/** Whether it may be another name for something: the key in `exports = { f }`, the binding in `const { f } = ns`. */
const isHolder = (symbol: CodeSymbol) => isField(symbol) || symbol.kind === 'variable' || symbol.kind === 'type';

/** Whether it only describes code that is written elsewhere, as `declare function f(): void` does. */
function isDeclaredOnly(symbol: CodeSymbol): boolean {
  if (!isTypeKind(symbol.kind)) return symbol.is(Flag.Bodiless);
  return symbol.file
    .childrenOf(symbol.index)
    .every((member) => !isFunctionKind(member.kind) || member.is(Flag.Bodiless));
}

/** Whether the index's symbol contradicts the resolver's, and is not just a step on the way to it. */
function replaces({ inheritance }: Engine, rival: CodeSymbol, own: CodeSymbol): boolean {
  if (own.kind === 'variable' || isHolder(rival)) return isField(rival) && isField(own);
  if (rival.kind === 'constructor' && own.kind !== 'constructor') return false;
  return !isDeclaredOnly(rival) || isDeclaredOnly(own) || inheritance.overrides(own, rival);
}

/** What holders are written to stand for, through any number of them. */
function heldBy({ expressions }: Engine, named: readonly CodeSymbol[]): CodeSymbol[] {
  const reached = new Set(named);
  for (const holder of reached) {
    const { value } = holder.declaration;
    if (!value || !isHolder(holder)) continue;
    for (const { symbol } of membersIn(expressions.lookUp(holder.file, value, 'value'))) reached.add(symbol.primary);
  }
  return [...reached].filter((each) => !named.includes(each) && !each.file.isStandard && isListed(each.declaration));
}

const declaredAt = (file: CodeFile | undefined, at: number) => file && symbolsByPosition(file).get(at);

/** Puts a compiler's answer in the resolver's terms: a construction names the type and then its constructor. */
function targetsAmong(
  { inheritance }: Engine,
  { kind, expr }: Site,
  named: CodeSymbol[],
  own: Resolution,
): CodeSymbol[] {
  const isCall = expr.kind === 'call' || expr.kind === 'new';
  const values = named.filter((each) => !['interface', 'type', 'module', 'namespace'].includes(each.kind));
  const meant = values.length && kind !== 'type' && kind !== 'supertype' ? values : named;
  const isChained = isCall && (expr.callee.kind === 'super' || expr.callee.kind === 'self');
  const targets = meant.flatMap((each) => {
    // Where `a.__init__()` or `A::new()` names the constructor itself, the resolver has it alone too.
    const type = each.kind === 'constructor' && !isChained && own.targets[0] !== each && inheritance.ownerOf(each);
    if (!type) return [each];
    const written = own.targets.includes(each) ? own.targets : [type, each];
    return isCall ? written : [type];
  });
  const hasConstructor = targets.some((each) => each.kind === 'constructor');
  const isAlsoMeant = (each: CodeSymbol) => (each.kind === 'constructor' ? !hasConstructor : each.is(Flag.Conditional));
  const agrees = targets.some((each) => own.targets.includes(each));
  return [...new Set([...targets, ...(agrees ? own.targets.filter(isAlsoMeant) : [])])];
}
