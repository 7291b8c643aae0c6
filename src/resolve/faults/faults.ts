// Finds what cannot compile or run in one file. It knows nothing of older versions, so a fault may be an old one.
import { isTypeKind, type Site } from '../../facts/model.js';
import type { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { describingPartOf, mayBeLesserPart } from '../parts.js';
import { withoutNarrowing } from '../references.js';
import type { Resolution } from '../sites.js';
import { absenceAt } from './absence.js';
import { faultsOfCall } from './calls.js';
import type { Fault } from './model.js';

export function faultsAt(engine: Engine, file: CodeFile, site: Site, found: Resolution): Fault[] {
  const { targets, undecided, implied } = found;
  const { at, name, kind } = site;
  if (kind === 'repeat' || kind === 'key' || name === '') return [];
  if (targets.length + undecided.length + implied.length === 0) {
    const fault = absenceAt(engine, file, site);
    return fault ? [fault] : [];
  }
  // A library may define it, so this counts only if a change has taken the definition away.
  if (targets.length > 0 && targets.every(isUndefined))
    return [
      { kind: 'absent', at, name, reason: `${name} is declared but not defined`, doubt: 'library' },
      ...faultsOfUse(engine, file, site, found),
    ];
  return faultsOfUse(engine, file, site, found);
}

const isUndefined = (target: CodeSymbol) => mayBeLesserPart(target) && !isTypeKind(target.kind);

function faultsOfUse(engine: Engine, file: CodeFile, site: Site, found: Resolution): Fault[] {
  const { targets, indirect } = found;
  const { at, name, kind } = site;
  const hidden = targets.find(
    (target) =>
      target.file !== file &&
      !indirect.includes(target) &&
      target.file.rules.isOutOfReach(describingPartOf(engine, target), file, site),
  );
  // An unknown receiver, a friend or a test's access may explain it, so it counts only if the symbol was visible before.
  if (hidden)
    return [{ kind: 'hidden', at, name, symbol: hidden, reason: `${hidden.id} is not visible here`, doubt: 'library' }];
  const call = withoutNarrowing(site.expr);
  if (kind !== 'call' || (call.kind !== 'call' && call.kind !== 'new')) return [];
  return [...faultsOfCall(engine, file, site, call, found), ...faultsOfArguments(engine, file, site)];
}

function faultsOfArguments(engine: Engine, file: CodeFile, { expr, at }: Site): Fault[] {
  if (expr.kind !== 'call' || !file.rules.checksHandovers) return [];
  return expr.args.flatMap((arg, position) =>
    file.rules.faultsOfHandover(
      engine,
      at,
      engine.expressions.typeOf(file, arg),
      engine.calls.expectedTypeAt(file, expr, position),
    ),
  );
}

/** The faults that belong to no one use of a name: those of declarations and literals. */
export function faultsOfShapes(engine: Engine, file: CodeFile): Fault[] {
  const { rules, facts, symbols } = file;
  const { expressions, types } = engine;
  return [
    ...symbols.flatMap((symbol) => rules.faultsOfDeclaration(engine, symbol)),
    ...facts.initialisers.flatMap((initialiser) => rules.faultsOfInitialiser(engine, file, initialiser)),
    ...facts.handovers.flatMap(({ at, value, type }) =>
      rules.faultsOfHandover(engine, at, expressions.typeOf(file, value), types.of(file, type)),
    ),
  ];
}
