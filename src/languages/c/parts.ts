// A prototype and its definition are one symbol, and so are `extern int count;` and `int count = 0;`.
import { cached } from '../../base/cache.js';
import { NONE, flatMap } from '../../base/collections.js';
import { FileFlag, Flag, isTypeKind } from '../../facts/model.js';
import { namespaceOf, nearestTo, searchFor, type CodeSymbol, type Engine } from '../../resolve/rules.js';
import { containerOf, definedOutside } from './containers.js';
import { mayBeSameType } from './conversions.js';
import { CONST } from './extract/marks.js';
import { overloadKeyOf } from './extract/prototypes.js';
import { includesOf } from './includes.js';
import { isC, isFunction, isHeader, isInternal, isMacro, isMarked } from './symbols.js';

const NO_PART = Flag.Implicit | Flag.Local;

const prototypesNamed = searchFor(
  'prototype',
  ({ kind, flags }) => (flags & Flag.Partial) !== 0 && (kind === 'function' || kind === 'variable'),
);

/** A `static` one is found in its own file. */
const definitionsNamed = searchFor(
  'definition',
  ({ kind, flags, owner }) =>
    !(flags & (Flag.Partial | NO_PART)) &&
    (flags & Flag.Public) !== 0 &&
    (kind === 'function' || kind === 'variable' || (kind === 'method' && !!owner)),
);

const tablesOf = cached((engine: Engine) => ({
  definitions: engine.memo.table<CodeSymbol, readonly CodeSymbol[]>(NONE),
  prototypes: engine.memo.table<CodeSymbol, readonly CodeSymbol[]>(NONE),
}));

/** There are several if each platform, or each program, has its own. */
export function definitionsOf(engine: Engine, prototype: CodeSymbol): readonly CodeSymbol[] {
  return tablesOf(engine).definitions(prototype, () => {
    const { file, name } = prototype;
    const container = containerOf(engine, prototype);
    const namesakes =
      typeof container === 'object'
        ? definedOutside(engine, container, name)
        : [
            ...new Set([
              ...file.named(name),
              ...(isInternal(prototype) ? NONE : definitionsNamed(engine, file.language, name)),
            ]),
          ].filter((each) => containerOf(engine, each) === container);
    const isDefinition = (each: CodeSymbol) =>
      !each.is(Flag.Partial | NO_PART) &&
      !isTypeKind(each.kind) &&
      !isMacro(each) &&
      each.kind !== 'test' &&
      each.kind !== 'namespace' &&
      isFunction(each) === isFunction(prototype);
    return likeliest(engine, prototype, ofSameOverload(engine, prototype, namesakes.filter(isDefinition)));
  });
}

function ofSameOverload(
  engine: Engine,
  prototype: CodeSymbol,
  definitions: readonly CodeSymbol[],
): readonly CodeSymbol[] {
  if (!isFunction(prototype) || isC(prototype.file)) return definitions;
  const key = overloadKeyOf(prototype.declaration);
  const exact = definitions.filter((each) => isC(each.file) || overloadKeyOf(each.declaration) === key);
  if (exact.length > 0) return exact;
  // One may write `size_t` where the other has `Size`.
  const siblings = prototype.file.childrenNamed(prototype.declaration.parent, prototype.name);
  const taken = new Set(siblings.flatMap((each) => (each.is(Flag.Partial) ? overloadKeyOf(each.declaration) : [])));
  return definitions.filter(
    (each) => !taken.has(overloadKeyOf(each.declaration)) && maySharePrototype(engine, prototype, each),
  );
}

/** Whether two functions take the same parameters, for all that is known of their types. */
export function maySharePrototype({ types }: Engine, a: CodeSymbol, b: CodeSymbol): boolean {
  const [own, others] = [a.declaration.parameters, b.declaration.parameters];
  return (
    own.length === others.length &&
    isMarked(a, CONST) === isMarked(b, CONST) &&
    own.every(({ type }, i) => mayBeSameType(types.of(a.file, type), types.of(b.file, others[i]?.type)))
  );
}

function likeliest(engine: Engine, prototype: CodeSymbol, definitions: readonly CodeSymbol[]): readonly CodeSymbol[] {
  const { file, name } = prototype;
  const own = definitions.filter((each) => each.file === file);
  if (own.some((each) => !each.is(Flag.Conditional))) return own;
  // A header's `static inline` function is no definition for those who do not see it.
  const isStatic = (each: CodeSymbol) => isHeader(each.file) && /\bstatic\b/.test(each.declaration.signature);
  const sees = (each: CodeSymbol) => includesOf(engine).reachedFrom(each.file).has(file.path);
  const linked = definitions.filter((each) => each.file === file || !isStatic(each) || sees(each));
  if (linked.length < 2) return linked;
  // One that does not see this prototype is still linked with it, unless it has a header or a program of its own.
  const hasOwnHeader = (each: CodeSymbol) =>
    isHeader(file) &&
    includesOf(engine)
      .visibleNamed(each.file, name)
      .some((other) => other.is(Flag.Partial) && isHeader(other.file));
  const isApart = (each: CodeSymbol) => (each.file.facts.flags & FileFlag.Executable) !== 0 || hasOwnHeader(each);
  const likely = linked.filter((each) => sees(each) || !isApart(each));
  return likely.length > 0 ? likely : nearestTo(file.path, linked);
}

function prototypesOf(engine: Engine, definition: CodeSymbol): readonly CodeSymbol[] {
  const { file, name, kind, declaration } = definition;
  const isMember = kind === 'method' || kind === 'constructor' || kind === 'field';
  if (isTypeKind(kind) || definition.is(NO_PART) || (isMember && !declaration.owner)) return NONE;
  return tablesOf(engine).prototypes(definition, () => {
    const container = containerOf(engine, definition);
    const namesakes =
      typeof container === 'object'
        ? container.file.childrenNamed(container.index, name)
        : (isInternal(definition) ? file.named(name) : prototypesNamed(engine, file.language, name)).filter(
            (each) => namespaceOf(each) === container,
          );
    return namesakes.filter((each) => each.is(Flag.Partial) && definitionsOf(engine, each).includes(definition));
  });
}

export function partsOf(engine: Engine, symbol: CodeSymbol): readonly CodeSymbol[] {
  const definitions = symbol.is(Flag.Partial) ? definitionsOf(engine, symbol) : [symbol];
  const prototypes = flatMap(definitions, (definition) => prototypesOf(engine, definition));
  return prototypes.length === 0 ? [symbol] : [...new Set([symbol, ...definitions, ...prototypes])];
}

export function mainPartsOf(engine: Engine, prototype: CodeSymbol): readonly CodeSymbol[] {
  const definitions = definitionsOf(engine, prototype);
  return definitions.length > 0 ? definitions : [prototype.primary];
}

/** The prototype in a class or a header, and of several one that has a doc comment. */
export function describingPartOf(engine: Engine, symbol: CodeSymbol): CodeSymbol {
  if (symbol.is(Flag.Partial)) return symbol;
  const weightOf = ({ kind, parent, file, declaration }: CodeSymbol) =>
    (kind === 'function' && parent && isTypeKind(parent.kind) ? -4 : 0) +
    (isHeader(file) ? 2 : 0) +
    Number(declaration.docEnd > 0);
  return (
    prototypesOf(engine, symbol).reduce<CodeSymbol | undefined>(
      (best, each) => (best && weightOf(best) >= weightOf(each) ? best : each),
      undefined,
    ) ?? symbol
  );
}
