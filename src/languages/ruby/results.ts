// The types that no signature gives: of constructions, of the core classes' methods, and of the parameters of blocks.
import { calledNameOf, type CallExpr, type Expr } from '../../facts/model.js';
import {
  UNKNOWN,
  external,
  mapAlternatives,
  standardNameOf,
  union,
  type CodeFile,
  type Engine,
  type Value,
} from '../../resolve/rules.js';
import { CORE_METHODS, ITERATORS, OF_OBJECTS, OF_QUERIES, RELATION, type Result } from './core-methods.js';
import { BLOCK, Mark } from './extract/marks.js';
import { isJobOrMailer, isModel } from './rails.js';
import { testValueOf } from './test-values.js';

const YIELDS_ITSELF = new Set(['tap', 'then', 'yield_self']);
const QUERY_OPTIONS = new Set(['set', 'with']);

export function typeOfExpression(engine: Engine, file: CodeFile, expr: Expr): Value | undefined {
  const { expressions } = engine;
  if (expr.kind === 'call') return resultOfCoreCall(engine, file, expr);
  if (expr.kind === 'new')
    return mapAlternatives(expressions.typeOf(file, expr.callee), (type) => constructed(engine, file, expr, type));
  if (expr.kind === 'expected')
    return expr.call.kind === 'call' || expr.call.kind === 'new'
      ? yieldedBy(engine, file, expr.call, expr.position)
      : UNKNOWN;
  if (expr.kind !== 'operator') return undefined;
  // What passes a test for a library's class or module may be one of ours.
  const apply = (value: Value) =>
    expr.operator !== 'instance' ? elementOf(value) : value.kind === 'class' ? value.of : UNKNOWN;
  return mapAlternatives(expressions.typeOf(file, expr.operand), apply);
}

function constructed(engine: Engine, file: CodeFile, call: CallExpr, type: Value): Value {
  if (type.kind === 'external') return external(type.origin, type.origin);
  if (standardNameOf(type) === RELATION) return elementOf(type);
  if (type.kind !== 'class') return UNKNOWN;
  // A class's own `new` may give something else.
  return engine.calls.invocationsOf(file, call).some(({ callee }) => callee.kind === 'declared')
    ? union([type.of, UNKNOWN])
    : type.of;
}

const elementOf = (value: Value): Value => (value.kind === 'instance' && value.args[0]) || UNKNOWN;

/** Undefined for a call of one of the workspace's methods. */
function resultOfCoreCall(engine: Engine, file: CodeFile, call: CallExpr): Value | undefined {
  const { callee } = call;
  if (engine.calls.invocationsOf(file, call).some(({ choice }) => choice)) return undefined;
  if (callee.kind !== 'member' || callee.object.kind === 'super') return UNKNOWN;
  const { name, object } = callee;
  const ofTest = testValueOf(engine, file, call, callee);
  if (ofTest) return ofTest;
  return mapAlternatives(engine.expressions.typeOf(file, object), (receiver) => {
    if (name === 'class')
      return receiver.kind === 'instance' || receiver.kind === 'variable' ? { kind: 'class', of: receiver } : UNKNOWN;
    if (receiver.kind === 'class' && QUERY_OPTIONS.has(name) && isJobOrMailer(engine, file, receiver)) return receiver;
    const ofModel =
      receiver.kind === 'class' && OF_QUERIES.has(name) && isModel(engine, file, receiver) ? OF_QUERIES : undefined;
    const result =
      (ofModel ?? CORE_METHODS.get(standardNameOf(receiver) ?? ''))?.get(name) ??
      (name === 'reload' && isModel(engine, file, receiver) ? 'same' : OF_OBJECTS.get(name));
    return result ? valueOf(engine, file, call, receiver, result) : UNKNOWN;
  });
}

function valueOf(engine: Engine, file: CodeFile, call: CallExpr, receiver: Value, result: Result): Value {
  const { standard } = engine;
  const element = receiver.kind === 'class' ? receiver.of : elementOf(receiver);
  const [first, ...others] = call.args.filter(({ kind }) => kind !== 'keyword');
  const name = calledNameOf(call);
  switch (result) {
    case 'same':
      // What is put into a list or mixed into an object is not followed.
      return /^(?:<<|push|append|unshift|concat|extend)$/.test(name) ? union([receiver, UNKNOWN]) : receiver;
    case 'element': {
      // `first(3)`, `list[1..]` and `find([1, 2])` give lists.
      const isList =
        first &&
        (first.kind === 'list' ||
          /^(?:first|last|take|sample|min|max|pop|shift)$/.test(name) ||
          (name === '[]' && others.length > 0));
      return isList ? standard.listOf(file.language, element) : element;
    }
    case 'list':
      return standard.listOf(file.language, element);
    case 'mapped':
      return standard.listOf(file.language, resultOfBlock(engine, file, call));
    case 'relation':
      return standard.instanceOf(file.language, RELATION, [element]);
    case 'other':
      return UNKNOWN;
    default:
      return standard.instanceOf(file.language, result);
  }
}

function resultOfBlock({ functions, expressions }: Engine, file: CodeFile, { args }: CallExpr): Value {
  const last = args.at(-1);
  const block = last?.kind === 'keyword' && last.name === BLOCK ? last.value : undefined;
  const closure = block?.kind === 'declaration' ? file.symbolAt(block.index) : undefined;
  return closure ? functions.resultOf(closure) : expressions.typeOf(file, block);
}

/** The type of a block's parameter. */
function yieldedBy(engine: Engine, file: CodeFile, call: CallExpr, position: number): Value {
  const { calls, expressions, types } = engine;
  const members = calls
    .invocationsOf(file, call)
    .flatMap(({ choice }) => choice?.matches.map(({ member }) => member) ?? []);
  const ofOwn = members.map(({ symbol, bindings }) => {
    const yielded = symbol.declaration.decorators.find((each) => calledNameOf(each) === Mark.Yield);
    return types.substitute(
      expressions.typeOf(symbol.file, yielded?.kind === 'call' ? yielded.args[position] : undefined),
      bindings,
    );
  });
  const name = calledNameOf(call);
  const takesElement = name === 'inject' || name === 'reduce' ? position === 1 : position === 0 && ITERATORS.has(name);
  const ofCore = (receiver: Value) => {
    if (YIELDS_ITSELF.has(name) && position === 0) return receiver;
    if (!takesElement) return UNKNOWN;
    return receiver.kind === 'class' && isModel(engine, file, receiver) ? receiver.of : elementOf(receiver);
  };
  const { callee } = call;
  const value =
    ofOwn.length > 0
      ? union(ofOwn)
      : callee.kind === 'member'
        ? mapAlternatives(expressions.typeOf(file, callee.object), ofCore)
        : UNKNOWN;
  // A block with several parameters takes an array apart.
  return mapAlternatives(value, (each) =>
    standardNameOf(each) === 'Array' || each.kind === 'nothing' ? UNKNOWN : each,
  );
}
