// Small questions about a declaration as a member, and about its parameters, that the rules of several languages ask.
import { ParameterFlag, type Parameter } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { NO_BINDINGS, type Member, type Value } from '../values.js';

const NEEDS_NO_ARGUMENT = ParameterFlag.Optional | ParameterFlag.Rest | ParameterFlag.Receiver;

/** A declaration that was reached through no value. */
export const asMember = (symbol: CodeSymbol): Member => ({ symbol, bindings: NO_BINDINGS });

/** With the type arguments that the member was reached with. */
export const parameterTypeOf = (
  { types }: Engine,
  { symbol, bindings }: Member,
  parameter: Parameter | undefined,
): Value => types.substitute(types.of(symbol.file, parameter?.type), bindings);

export const hasRestParameter = ({ declaration }: CodeSymbol): boolean =>
  declaration.parameters.some(({ flags }) => flags & ParameterFlag.Rest);

export const hasOptionalParameter = ({ declaration }: CodeSymbol): boolean =>
  declaration.parameters.some(({ flags }) => flags & ParameterFlag.Optional);

/** How many arguments a call must give. */
export const requiredArgumentCountOf = ({ declaration }: CodeSymbol): number =>
  declaration.parameters.filter(({ flags }) => !(flags & NEEDS_NO_ARGUMENT)).length;
