import type { TypeRef } from '../../../facts/model.js';
import {
  variablesIn,
  type Bindings,
  type Computed,
  type Engine,
  type TypeVariable,
  type Value,
} from '../../../resolve/rules.js';
import { TypeOperator } from '../extract/type-operators.js';

/** The operands of a computed type, with its type arguments filled in. Each is worked out only when it is asked for. */
export class Operands {
  readonly bindings: Bindings;

  constructor(
    private readonly engine: Engine,
    private readonly computed: Computed,
  ) {
    this.bindings = engine.types.bindingsOfComputed(computed);
  }

  get hasUnbound(): boolean {
    return isGeneric(this.computed);
  }

  at(place: number, more?: Bindings): Value {
    return this.of(this.computed.type.operands[place], more);
  }

  of(type: TypeRef | undefined, more?: Bindings): Value {
    const { types } = this.engine;
    return types.substitute(
      types.of(this.computed.file, type),
      more ? new Map([...this.bindings, ...more]) : this.bindings,
    );
  }

  /** The type parameter that a written type names, if it is no more than that. */
  variableOf(type: TypeRef | undefined): TypeVariable | undefined {
    const value = type?.kind === 'named' ? this.engine.types.of(this.computed.file, type) : undefined;
    return value?.kind === 'variable' ? value : undefined;
  }

  /** The whole type again, with another value for one type parameter. */
  rebound({ key }: TypeVariable, value: Value): Value {
    return this.of(this.computed.type, new Map([[key, value]]));
  }
}

/** Whether a type parameter that is not bound yet stands anywhere in a type. The `this` of a class does not count. */
export const isGeneric = (type: Value): boolean => variablesIn(type).some(({ key }) => 'bounds' in key);

/** Whether nothing can be said about a type's shape until a type parameter is bound. */
export function isWaiting(type: Value): boolean {
  if (type.kind === 'union' || type.kind === 'intersection') return type.items.some(isWaiting);
  if (type.kind !== 'computed') return type.kind === 'variable' || type.kind === 'projection';
  const isLazy = type.type.operator.startsWith(TypeOperator.Mapped) || type.type.operator === TypeOperator.Template;
  return !isLazy || isGeneric(type);
}
