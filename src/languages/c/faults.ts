// What does not compile or link. A macro may declare anything, so most faults count only if a change has caused them.
import { Flag, withoutCall, type Expr } from '../../facts/model.js';
import { Role } from '../../facts/names.js';
import { isWhollyRead, type CodeSymbol, type Engine, type Fault, type Rules } from '../../resolve/rules.js';
import { selfAndSupertypes, strayOverride, unimplemented } from '../../resolve/strategies/implementers.js';
import { containerOf } from './containers.js';
import { HAS_FRIENDS, HAS_MACROS } from './extract/marks.js';
import { looksLikeMacro } from './extract/tokens/words.js';
import { includesOf } from './includes.js';
import { maySharePrototype, partsOf } from './parts.js';
import { isC, isClass, isFunction, isMacro, isMarked } from './symbols.js';

/** Whether all the members of a class and of its bases are known. */
const isComplete = (engine: Engine, type: CodeSymbol) =>
  !engine.inheritance.hasLibraryBase(type) &&
  selfAndSupertypes(engine, type).every(
    (each) => isWhollyRead(each.file) && !isMarked(each, HAS_MACROS) && !each.is(Flag.Conditional),
  );

/** `load(ID_AND_FLAGS)` may pass two values. */
function mayExpand(arg: Expr): boolean {
  const named = withoutCall(arg);
  return named.kind === 'unknown' || (named.kind === 'name' && looksLikeMacro(named.name));
}

const faultAt = (symbol: CodeSymbol, reason: string): Fault[] => [
  { kind: 'unimplemented', at: symbol.declaration.nameAt, name: symbol.name, reason },
];

/** A definition must fit the prototype that it sees. */
function conflictsOf(engine: Engine, definition: CodeSymbol): Fault[] {
  const { file, name, declaration, qualifiedName } = definition;
  if (!isFunction(definition) || definition.is(Flag.Partial | Flag.Conditional)) return [];
  const container = containerOf(engine, definition);
  if (declaration.owner && typeof container === 'object') {
    const isDeclared = container.file
      .childrenNamed(container.index, name)
      .some((each) => maySharePrototype(engine, each, definition));
    const isJudged =
      /^~?\w+$/.test(name) &&
      isWhollyRead(container.file) &&
      !isMarked(container, HAS_MACROS) &&
      !container.is(Flag.Conditional);
    return isDeclared || !isJudged
      ? []
      : faultAt(definition, `${container.name} does not declare ${declaration.signature}`);
  }
  const conflicts = (prototype: CodeSymbol) =>
    !prototype.is(Flag.Conditional) &&
    isWhollyRead(prototype.file) &&
    !hasOpenParameters(prototype) &&
    prototype.declaration.parameters.length !== declaration.parameters.length &&
    includesOf(engine).reachedFrom(file).has(prototype.file.path);
  const other = isC(file)
    ? partsOf(engine, definition).find((each) => each.is(Flag.Partial) && conflicts(each))
    : undefined;
  return other
    ? faultAt(definition, `${qualifiedName} is declared as ${other.declaration.signature} in ${other.file.path}`)
    : [];
}

/** In C, `int load();` says nothing about the parameters. A macro may stand for several. */
const hasOpenParameters = ({ file, declaration: { parameters, signature } }: CodeSymbol) =>
  parameters.some(({ name, typeText }) => name === '' && looksLikeMacro(typeText)) ||
  (parameters.length === 0 && file.dialect?.label === 'c' && !/\( ?void ?\)/.test(signature));

const isPure = (method: CodeSymbol) =>
  method.kind === 'method' && /= ?0$/.test(method.declaration.signature) && !method.name.startsWith('~');

/** A class may leave pure methods to its subclasses, as long as nothing constructs it. */
function unimplementedIn(engine: Engine, type: CodeSymbol): Fault[] {
  if (type.declaration.supers.length === 0 || !isComplete(engine, type)) return [];
  const methods = selfAndSupertypes(engine, type).flatMap(({ file, index }) => file.childrenOf(index));
  const isMet = (pure: CodeSymbol) =>
    methods.some((own) => own.name === pure.name && !isPure(own) && maySharePrototype(engine, own, pure));
  const lacking = methods.filter((each) => isPure(each) && each.parent !== type && !isMet(each));
  if (lacking.length === 0 || !isConstructed(engine, type)) return [];
  return lacking.map((pure) => unimplemented(type.declaration.nameAt, type.name, pure));
}

const isConstructed = (engine: Engine, type: CodeSymbol) =>
  engine
    .filesUsing(type.name, Role.Mentions, { language: type.file.language })
    .some((file) =>
      file.facts
        .sitesNamed(type.name)
        .some(
          ({ expr }) =>
            expr.kind === 'new' &&
            engine.calls
              .invocationsOf(file, expr)
              .some(({ constructs }) => constructs?.kind === 'instance' && constructs.symbol === type),
        ),
    );

export const faultRules = {
  checkOfArguments(_engine, file, { expr, at }, callee) {
    const owner = file.ownerAt(at);
    if (isMacro(callee) || (owner && isMacro(owner))) return undefined;
    if (callee.kind === 'function' && (isC(file) || isC(callee.file)) && hasOpenParameters(callee)) return undefined;
    const isPlain = isC(file) && expr.kind === 'call' && !expr.args.some(mayExpand) && !owner?.is(Flag.Conditional);
    return isPlain ? 'certain' : 'library';
  },

  faultsOfDeclaration(engine, symbol) {
    const { parent } = symbol;
    if (isClass(symbol)) return symbol.is(Flag.Implicit) ? [] : unimplementedIn(engine, symbol);
    if (!symbol.is(Flag.Override) || !parent) return conflictsOf(engine, symbol);
    const isJudged =
      /^\w+$/.test(symbol.name) &&
      /\boverride\b/.test(symbol.declaration.signature) &&
      !symbol.is(Flag.Conditional) &&
      isComplete(engine, parent);
    return isJudged ? strayOverride(engine, symbol, (own, base) => maySharePrototype(engine, own, base)) : [];
  },

  // A file that defines members of a class may use its private ones.
  isOutOfReach(symbol, file) {
    const { parent } = symbol;
    if (!parent || !symbol.is(Flag.Private) || isMarked(parent, HAS_FRIENDS) || isMarked(parent, HAS_MACROS))
      return false;
    return (
      !file.facts.mayUse(parent.name, Role.Extends) &&
      !symbol.containers.some((name) => file.facts.mayUse(name, Role.Extends))
    );
  },
} satisfies Partial<Rules>;
