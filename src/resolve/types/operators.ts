// What loops, `await`, indexing and the like yield.
import { Flag, type Operator } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { Engine } from '../engine.js';
import { modelOf } from '../library-models.js';
import { libraryMemberOf, resultOfLibraryCall } from '../library-values.js';
import { UNKNOWN, mapAlternatives, union, type Value } from '../values.js';

/** These leave a value as it is when its type does not define them. */
const TRANSPARENT = new Set<Operator | 'index'>(['await', 'dereference', 'slice', 'enter', 'asyncEnter']);

export class Operators {
  constructor(private readonly engine: Engine) {}

  /** `file` is where the operator stands. By default, the rules of the operand's own file count. */
  apply(operator: Operator | 'index', operand: Value, file?: CodeFile): Value {
    if (operator === 'spread') return this.apply('element', operand, file);
    return mapAlternatives(operand, (value) => {
      if (operator === 'instance') return this.instanceOf(value);
      if (value.kind === 'unknown' || value.kind === 'nothing' || operator === 'reference') return value;
      if (value.kind === 'tuple') return operator === 'element' || operator === 'index' ? union(value.items) : value;
      const ownFile = value.kind === 'instance' ? value.symbol.file : undefined;
      const found = this.throughProtocol(operator, value, file ?? ownFile);
      if (found) return found;
      // A library's `Future<Order>` or `Outcome<Order, E>` most often yields its first type argument.
      const [held, ...others] = value.kind === 'external' ? value.args : [];
      if (held && (operator === 'try' || (operator === 'await' && others.length === 0))) return held;
      if (TRANSPARENT.has(operator)) return value;
      return value.kind === 'external' || ownFile?.isStandard
        ? resultOfLibraryCall(libraryMemberOf(value), [])
        : UNKNOWN;
    });
  }

  /** In `isinstance(x, (A, B))`, a tuple stands for any of its classes. */
  private instanceOf(value: Value): Value {
    if (value.kind === 'tuple') return union(value.items.map((item) => this.apply('instance', item)));
    return this.engine.types.instantiate(value);
  }

  /** `for (x : items)` stands for `items.iterator().next()`. */
  private throughProtocol(operator: Operator | 'index', value: Value, file: CodeFile | undefined): Value | undefined {
    if (value.kind === 'module' || (value.kind === 'external' && !modelOf(this.engine, file?.language, value)))
      return undefined;
    for (const chain of [[`__${operator}`], ...(file?.rules.standardTypes.operators?.[operator] ?? [])]) {
      const found = chain.reduce<Value | undefined>(
        (current, name) => current && this.step(current, name, file),
        value,
      );
      if (found) return found;
    }
    return undefined;
  }

  /** Reads a field, calls a method or takes an associated type. */
  private step(value: Value, name: string, file: CodeFile | undefined): Value | undefined {
    const { members, expressions, calls, types } = this.engine;
    const found = members.find(value, { name, usage: 'callee' }, file);
    const member = found?.kind === 'declared' ? found : members.find(value, { name, usage: 'value' }, file);
    if (member?.kind === 'class') return member.of;
    if (member?.kind !== 'declared') return undefined;
    const symbol = member.members[0]?.symbol;
    if (symbol?.kind === 'type')
      return symbol.is(Flag.Bodiless) || !symbol.declaration.type
        ? types.project(value, name)
        : types.instantiate(member);
    const type = expressions.typeOfDeclarations(member);
    return symbol?.kind === 'method' ? calls.signatureOf(type)?.result : type;
  }
}
