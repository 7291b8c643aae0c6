// Works out the types of expressions.
import { MAX_ITEMS, Flag, isTypeKind, type Expr } from '../../facts/model.js';
import { isCallable, isLongListOfMethods } from '../calls/arguments.js';
import type { CodeFile } from '../code-file.js';
import { fieldsOf, type CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { resultOfLibraryCall } from '../library-values.js';
import { NAME_USAGES, type NameUsage } from '../names/lookup.js';
import { withRepeats } from '../names/namesakes.js';
import {
  NOTHING,
  UNKNOWN,
  alternativesOf,
  declared,
  external,
  instance,
  mapAlternatives,
  membersIn,
  typeNameOf,
  union,
  withTexts,
  withoutLiteralText,
  type Value,
} from '../values.js';
import { narrowAway, narrowByMembers, narrowTo } from './narrowing.js';

type ExprOf<Kind extends Expr['kind']> = Expr & { kind: Kind };

export class Expressions {
  private readonly ofExpressions;
  private readonly ofSymbols;
  private readonly byUsage;

  constructor(private readonly engine: Engine) {
    const { memo } = engine;
    this.ofExpressions = memo.table<Expr, Value>(UNKNOWN);
    this.ofSymbols = memo.table<CodeSymbol, Value>(UNKNOWN);
    this.byUsage = NAME_USAGES.map(() => memo.table<Expr, Value>(UNKNOWN));
  }

  typeOf(file: CodeFile, expr: Expr | undefined): Value {
    if (!expr || expr.kind === 'unknown') return UNKNOWN;
    if (expr.kind === 'literal') return this.engine.standard.literal(file.language, expr.type, expr.text, file.rules);
    return this.ofExpressions(
      expr,
      () => file.rules.typeOfExpression(this.engine, file, expr) ?? this.compute(file, expr),
    );
  }

  /** Like `typeOf`, but a name or member gives its declarations and not yet their types. */
  lookUp(file: CodeFile, expr: Expr, usage: NameUsage): Value {
    if (expr.kind === 'declaration') return declared(withVariants(file.symbolAt(expr.index))) ?? UNKNOWN;
    if (expr.kind !== 'name' && expr.kind !== 'member') return this.typeOf(file, expr);
    const compute = () =>
      expr.kind === 'name'
        ? this.engine.scopes.lookUp(file, expr.scope, { name: expr.name, usage })
        : file.rules.memberAsSeen(this.engine, file, expr, usage, this.lookUpMember(file, expr, usage));
    return this.byUsage[NAME_USAGES.indexOf(usage)]?.(expr, compute) ?? UNKNOWN;
  }

  /** The type of what a lookup has found: a variable's content, a type as a class, a function as itself. */
  typeOfDeclarations(found: Value, mayBeNothing = false): Value {
    return mapAlternatives(found, (value) => {
      if (value.kind !== 'declared' || isLongListOfMethods(value)) return value;
      if (value.members.every(({ symbol, type }) => !type && isCallable(symbol))) return value;
      const readable = value.members.filter(({ symbol }) => !symbol.is(Flag.Setter));
      // Of `x: Order` and a later `self.x = make()`, the annotation counts.
      const annotated = readable.filter(({ symbol }) => symbol.declaration.type);
      const type = union(
        (annotated.length ? annotated : readable).map(({ symbol, bindings, type }) =>
          type ? type() : this.engine.types.substitute(this.typeOfSymbol(symbol), bindings),
        ),
      );
      // A variable that starts as null is given something else later.
      return type.kind === 'nothing' && !mayBeNothing ? UNKNOWN : type;
    });
  }

  typeOfSymbol(symbol: CodeSymbol): Value {
    return this.ofSymbols(symbol, () => {
      const { types, functions } = this.engine;
      const { file, kind, declaration, parent } = symbol;
      const itself = declared([symbol]) ?? UNKNOWN;
      if (kind === 'module') return { kind: 'module', language: file.language, at: { kind: 'declared', symbol } };
      if (kind === 'object') return instance(symbol, types.parametersIn(symbol));
      if (kind === 'property') return functions.resultOf(symbol);
      if (isCallable(symbol)) return itself;
      if (kind === 'variant') return parent ? withTexts(instance(parent), [symbol.name]) : UNKNOWN;
      if (!isTypeKind(kind))
        return declaration.type ? types.of(file, declaration.type) : this.typeOf(file, declaration.value);
      const unknownArguments = declaration.generics.map(() => UNKNOWN);
      return { kind: 'class', of: types.instantiate(itself, unknownArguments) };
    });
  }

  /** The member that `value['name']` or `value[0]` means, if it has one. */
  typeOfKey(value: Value, index: Expr): Value | undefined {
    // A member whose key is a constant, such as a symbol, goes by the constant's name in brackets.
    const name = index.kind === 'literal' ? index.text : index.kind === 'name' ? `[${index.name}]` : '';
    const member = name ? this.engine.members.find(value, { name, usage: 'value' }) : undefined;
    return member && (value.kind === 'tuple' || member.kind === 'declared')
      ? this.typeOfDeclarations(member)
      : undefined;
  }

  /** The type of `value[index]`, for a value that is no union. */
  typeOfIndex(file: CodeFile, value: Value, index: Expr): Value {
    // `Box[int]` in an expression is still the class, and `f[T]` the function.
    if (value.kind === 'declared' || (value.kind === 'class' && typeNameOf(value) !== undefined)) return value;
    const item = value.kind === 'tuple' ? this.typeOfKey(value, index) : undefined;
    return item ?? this.engine.operators.apply('index', value, file);
  }

  private compute(file: CodeFile, expr: Exclude<Expr, { kind: 'unknown' | 'literal' }>): Value {
    const { engine } = this;
    const { calls, functions, modules, operators, standard, types } = engine;
    const typeOf = (each: Expr | undefined) => this.typeOf(file, each);
    switch (expr.kind) {
      case 'name':
      case 'member':
      case 'declaration':
        return this.typeOfDeclarations(this.lookUp(file, expr, 'value'));
      case 'call':
      case 'new':
        return calls.resultOf(file, expr);
      case 'expected':
        return expr.call.kind === 'call' || expr.call.kind === 'new'
          ? calls.expectedTypeAt(file, expr.call, expr.position)
          : UNKNOWN;
      case 'local': {
        const { type, value } = file.facts.local(expr.index);
        if (!type) return typeOf(value);
        const written = types.of(file, type);
        return value ? file.rules.typeAfterAssignment(engine, written, () => typeOf(value)) : written;
      }
      case 'parameter':
        return functions.typeOfParameter(file.symbolAt(expr.declaration), expr.position);
      case 'self':
      case 'super':
        return functions.selfTypeAt(file, expr.scope);
      case 'typed':
        return types.of(file, expr.type);
      case 'type':
        return { kind: 'class', of: types.of(file, expr.type) };
      case 'operator':
        return operators.apply(expr.operator, typeOf(expr.operand), file);
      case 'index':
        return mapAlternatives(typeOf(expr.object), (value) => this.typeOfIndex(file, value, expr.index));
      case 'tuple':
        return { kind: 'tuple', items: expr.items.map(typeOf) };
      case 'list':
        return standard.listOf(
          file.language,
          expr.items.length ? union(expr.items.slice(0, MAX_ITEMS).map(typeOf)) : UNKNOWN,
        );
      case 'either':
        return file.rules.joinBranches(engine, expr.items.map(typeOf));
      case 'arithmetic':
        return withoutLiteralText(typeOf(expr.items[0]));
      case 'keyword':
        return typeOf(expr.value);
      case 'narrowed':
        return this.typeOfNarrowed(file, expr);
      case 'destructure':
        return this.typeOfDestructured(file, expr);
      case 'module':
        return modules.locate(file, expr.specifier) ?? UNKNOWN;
    }
  }

  private lookUpMember(file: CodeFile, { object, name }: ExprOf<'member'>, usage: NameUsage): Value {
    const { members, types } = this.engine;
    const subtype = object.kind === 'super' ? types.enclosing(file, object.scope) : undefined;
    const from = this.lookUp(file, object, 'qualifier');
    const search = (as: NameUsage) =>
      subtype
        ? members.ofSuper(subtype, { name, usage: as }, from)
        : members.ofLookedUp(from, { name, usage: as }, file);
    const found = search(usage);
    // In `items.map(Order::total)`, a method is used as a value.
    const mayBeMethod = usage === 'value' && file.rules.separateFunctionNames && found?.kind !== 'declared';
    const method = mayBeMethod ? search('callee') : undefined;
    return method?.kind === 'declared' ? method : (found ?? UNKNOWN);
  }

  private typeOfNarrowed(file: CodeFile, { operand, to, negated }: ExprOf<'narrowed'>): Value {
    const value = this.typeOf(file, operand);
    const tests = (to.kind === 'either' ? to.items : [to]).filter((each) => each.kind === 'keyword');
    if (tests.length > 0) {
      const tagged = tests.map(({ name, value: tag }) => ({
        name,
        tag: tag.kind === 'unknown' ? undefined : this.typeOf(file, tag),
      }));
      return narrowByMembers(this.engine, value, tagged, negated);
    }
    const tested = to.kind === 'call' ? this.engine.calls.guardedType(file, to) : this.typeOf(file, to);
    if (!tested) return value;
    return negated ? narrowAway(this.engine, value, tested) : narrowTo(this.engine, value, tested);
  }

  /** The `x` of `Some(x)` or `Point { x }`. */
  private typeOfDestructured(file: CodeFile, { operand, pattern, name }: ExprOf<'destructure'>): Value {
    const { types, members, operators } = this.engine;
    const found =
      pattern.kind === 'type' && pattern.type.kind === 'named'
        ? types.lookUp(file, pattern.type)
        : this.lookUp(file, pattern, 'type');
    const variant = membersIn(found).find(({ symbol }) => symbol.kind === 'variant')?.symbol;
    const type = types.instantiate(found);
    if (type.kind === 'external') {
      const whole = this.typeOf(file, operand);
      const part = members.find(whole, { name, usage: 'value' }, file);
      return whole.kind === 'external' && part?.kind === 'declared'
        ? this.typeOfDeclarations(part)
        : resultOfLibraryCall(external(''), [whole]);
    }
    if (type.kind !== 'instance') return UNKNOWN;
    const [value = NOTHING] = alternativesOf(this.typeOf(file, operand));
    // The first variant of a standard enum holds what `?` gives.
    const isUnwrapping = variant?.file.isStandard && variant === type.symbol.file.childrenOf(type.symbol.index)[0];
    if (isUnwrapping && value.kind === 'variable') return types.project(value, '__try');
    const matched = value.kind === 'instance' && value.symbol === type.symbol ? value : type;
    const fields = fieldsOf(variant ?? type.symbol);
    const field = fields.find((each) => each.name === name) ?? fields[Number(name)];
    if (!field) return this.typeOfDeclarations(members.find(matched, { name, usage: 'value' }) ?? UNKNOWN);
    const result = types.substitute(this.typeOfSymbol(field), types.bindingsOf(matched).set(type.symbol, matched));
    return result.kind === 'unknown' && value.kind === 'external' ? operators.apply('try', value) : result;
  }
}

/** A function of a block with its overload signatures, and with its variants under other conditions. */
function withVariants(symbol: CodeSymbol | undefined): CodeSymbol[] {
  if (!symbol || symbol.name === '') return symbol ? [symbol] : [];
  return withRepeats(symbol, (other) => other.is(Flag.Conditional) && symbol.is(Flag.Conditional));
}
