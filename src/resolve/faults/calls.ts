// Finds the calls whose arguments or results do not suit what they call.
import { Flag, type CallExpr, type Site } from '../../facts/model.js';
import type { Invocation } from '../calls/calls.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { mainPartsOf } from '../parts.js';
import type { Resolution } from '../sites.js';
import { isWhollyRead } from './absence.js';
import { doubtOf, type Fault } from './model.js';

export function faultsOfCall(engine: Engine, file: CodeFile, site: Site, call: CallExpr, found: Resolution): Fault[] {
  const [invocation, ...others] = engine.calls.invocationsOf(file, call);
  if (!invocation || others.length > 0 || found.indirect.length > 0 || found.hasUnknownReceiver) return [];
  const { choice, constructs } = invocation;
  if (!choice) {
    const type = constructs?.kind === 'instance' ? constructs.symbol : undefined;
    if (!type || !isReliable(type) || file.rules.hasUnknownArity(call)) return [];
    return type.file.rules.faultsOfConstruction(engine, site, call, type);
  }
  const [callee] = choice.matches.map(({ member }) => member.symbol);
  const checkOf = (symbol: CodeSymbol) => isReliable(symbol) && file.rules.checkOfArguments(engine, file, site, symbol);
  const fits = choice.matches.some(({ isPossible }) => isPossible);
  if (!callee || choice.isInherited || (fits && !call.resultCount)) return [];
  const sureness = candidatesOf(invocation).every(checkOf) && checkOf(callee);
  if (!sureness) return [];
  const [symbol = callee] = mainPartsOf(engine, [callee]);
  const fault = { at: site.at, name: site.name, symbol: symbol.primary, doubt: doubtOf(sureness) };
  if (!fits) {
    const { signature } = callee.declaration;
    const rest = candidatesOf(invocation).length > 1 ? ' or its overloads' : '';
    return [{ ...fault, kind: 'arguments', reason: `the arguments do not fit ${signature || callee.name}${rest}` }];
  }
  const isOnly = choice.matches.length === 1 && !constructs;
  const given = isOnly && call.resultCount ? callee.file.rules.resultCountOf(engine, callee) : undefined;
  if (given === undefined || given === call.resultCount) return [];
  const reason = `${callee.name} gives ${given} result${given === 1 ? '' : 's'}, and this takes ${call.resultCount}`;
  return [{ ...fault, kind: 'results', reason }];
}

const candidatesOf = ({ callee, choice }: Invocation): CodeSymbol[] =>
  (callee.kind === 'declared' ? callee.members : (choice?.matches ?? []).map(({ member }) => member)).map(
    ({ symbol }) => symbol,
  );

/** The standard stubs are abridged, and what is built only under a condition may have a twin. */
const isReliable = (symbol: CodeSymbol) =>
  !symbol.file.isStandard && symbol.kind !== 'macro' && !symbol.is(Flag.Conditional) && isWhollyRead(symbol.file);
