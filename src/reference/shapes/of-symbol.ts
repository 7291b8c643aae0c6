import { Flag, ParameterFlag, isFunctionKind, isTypeKind, type Parameter, type TypeRef } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import {
  ANY,
  CONCRETE_BOUNDS,
  VOID,
  functionTerm,
  namedTerm,
  term,
  tupleTerm,
  unionTerm,
  type Shape,
  type Term,
} from './terms.js';

/** A type that is nested deeper than this counts as unknown. */
const MAX_DEPTH = 5;
/** The type of one particular string. */
const LITERAL = term('literal', [term('string')]);
const SKIPPED = ParameterFlag.Rest | ParameterFlag.KeywordRest | ParameterFlag.Receiver;

/** The types of a function, or of a variable that holds one. Undefined if none of them is written down. */
export function shapeOf(symbol: CodeSymbol, isStatic: boolean): Shape | undefined {
  const { kind, declaration } = symbol;
  const read = (type: TypeRef | undefined) => termOf(type, symbol, 0);
  if (!isFunctionKind(kind)) {
    if (declaration.type?.kind !== 'function' || isTypeKind(kind)) return undefined;
    const parameters = declaration.type.parameters.map(read);
    const result = read(declaration.type.result);
    return { parameters, required: parameters.length, rest: undefined, result, indirections: 0 };
  }
  const isOptional = ({ flags }: Parameter) => (flags & ParameterFlag.Optional) !== 0;
  const written = declaration.parameters.filter(({ flags }) => !(flags & SKIPPED));
  const rest = declaration.parameters.find(({ flags }) => flags & ParameterFlag.Rest);
  const result = resultOf(symbol);
  if (kind === 'macro' || (result === ANY && written.every(({ type }) => !type))) return undefined;
  const { indirectType } = symbol.file.language.library;
  const receiver = isStatic ? undefined : receiverOf(symbol);
  const required = written.filter((each) => !isOptional(each)).map(({ type }) => read(type));
  if (receiver) required.unshift(receiver);
  return {
    parameters: [...required, ...written.filter(isOptional).map(({ type }) => read(type))],
    required: required.length,
    rest: rest && read(rest.type),
    result,
    indirections: [declaration, ...written].filter(({ typeText }) => indirectType?.test(typeText)).length,
  };
}

function resultOf(symbol: CodeSymbol): Term {
  const { kind, declaration, file } = symbol;
  const {
    infersResultTypes,
    standardTypes: { asyncResult },
  } = file.rules;
  if (kind === 'constructor') return ownerOf(symbol, 0) ?? ANY;
  const result = declaration.type ? termOf(declaration.type, symbol, 0) : infersResultTypes ? ANY : VOID;
  return symbol.is(Flag.Async) && asyncResult?.isImplied && result !== ANY ? term('promise', [result]) : result;
}

function receiverOf(symbol: CodeSymbol): Term | undefined {
  const { kind, declaration, file } = symbol;
  const [first] = declaration.parameters;
  const explicit = first && first.flags & ParameterFlag.Receiver ? first : undefined;
  if (kind === 'constructor') return undefined;
  if (explicit?.type && explicit.type.kind !== 'self') return termOf(explicit.type, symbol, 0);
  if (symbol.is(Flag.Static) || (!explicit && !file.language.library.hasImplicitReceivers && !declaration.owner))
    return undefined;
  return ownerOf(symbol, 0);
}

/** The type that a member belongs to. */
function ownerOf(symbol: CodeSymbol, depth: number): Term | undefined {
  const { declaration, parent } = symbol;
  if (declaration.owner) return termOf(declaration.owner, symbol, depth + 1);
  if (parent?.kind === 'impl') return termOf(parent.declaration.type, symbol, depth + 1);
  if (!parent || !isTypeKind(parent.kind)) return undefined;
  return namedTerm(
    parent.name,
    parent.declaration.generics.map(({ name }) => term(`'${name}`)),
  );
}

function termOf(type: TypeRef | undefined, symbol: CodeSymbol, depth: number): Term {
  if (!type || depth > MAX_DEPTH) return ANY;
  const inner = (part: TypeRef | undefined) => termOf(part, symbol, depth + 1);
  switch (type.kind) {
    case 'named':
      return variableOf(type.path, symbol, depth) ?? namedTerm(type.path.at(-1) ?? '', type.args.map(inner));
    case 'function':
      return functionTerm(type.parameters.map(inner), inner(type.result));
    case 'tuple':
      return tupleTerm(type.items.map(inner));
    case 'union':
      return unionTerm(type.items.map(inner));
    case 'intersection':
      return inner(type.items[0]);
    case 'binding':
      return inner(type.type);
    case 'predicate':
      return namedTerm('bool');
    case 'self':
      return ownerOf(symbol, depth) ?? ANY;
    case 'typeof': {
      const { expr } = type;
      if (expr.kind === 'literal')
        return expr.type === 'string' ? LITERAL : namedTerm(expr.type === 'boolean' ? 'bool' : 'number');
      // A function type with type parameters is a declaration.
      const inline = expr.kind === 'declaration' ? symbol.file.symbolAt(expr.index) : undefined;
      if (inline?.kind !== 'closure') return term('{}');
      const inside = (part: TypeRef | undefined) => termOf(part, inline, depth + 1);
      return functionTerm(
        inline.declaration.parameters.map((each) => inside(each.type)),
        inside(inline.declaration.type),
      );
    }
    case 'computed':
      return term('{}');
    case 'projection':
      return namedTerm(type.name);
    case 'unknown':
      return ANY;
  }
}

/** A type parameter is a variable, unless it has a bound, which is then what a caller must pass. */
function variableOf(path: readonly string[], symbol: CodeSymbol, depth: number): Term | undefined {
  const [name = ''] = path;
  if (path.length > 1) return undefined;
  for (let scope: CodeSymbol | undefined = symbol; scope; scope = scope.parent) {
    const generic = scope.declaration.generics.find((each) => each.name === name);
    if (!generic) continue;
    const bound = generic.bounds
      .map((each) => termOf(each, symbol, depth + 2))
      .find(({ name }) => CONCRETE_BOUNDS.has(name));
    return bound ?? term(`'${name}`);
  }
  return symbol.file.language.library.isTypeVariable?.(name) ? term(`'${name}`) : undefined;
}
