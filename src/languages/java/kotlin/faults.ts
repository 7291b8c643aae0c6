// What does not compile in Kotlin. A library's extension may be any member, so an absent name counts only if it meant a symbol before.
import { Flag, withoutCall } from '../../../facts/model.js';
import { isWhollyRead, type CodeSymbol, type Engine, type Rules } from '../../../resolve/rules.js';
import { classFaultRules, selfAndSupertypes } from '../../../resolve/strategies/implementers.js';
import { levelsInFile } from './file-scope.js';
import { isKotlin } from './symbols.js';

/** A property may stand for Java's getter, `by` writes members, and an `expect` has them elsewhere. */
const isComplete = (engine: Engine, type: CodeSymbol) =>
  type.kind !== 'object' &&
  selfAndSupertypes(engine, type).every(
    (each) =>
      isKotlin(each.file) &&
      isWhollyRead(each.file) &&
      !each.is(Flag.Partial) &&
      !/\bby\b/.test(each.declaration.signature),
  );

const isRequired = (member: CodeSymbol) =>
  member.is(Flag.Bodiless) && !/\bexternal fun\b/.test(member.declaration.signature);

const classRules = classFaultRules(isComplete, isRequired);

export const faultRules = {
  faultsOfConstruction: classRules.faultsOfConstruction,

  faultsOfDeclaration: (engine, symbol) =>
    /^(?:\w+ )*sealed\b/.test(symbol.declaration.signature) ? [] : classRules.faultsOfDeclaration(engine, symbol),

  // An import may bring in a library's function that takes these arguments.
  checkOfArguments(engine, file, { name, expr }, callee) {
    const isImported = levelsInFile(engine, file, name).some(({ kind }) => kind !== 'declared');
    const named = withoutCall(expr);
    const isCast = named.kind === 'member' && named.object.kind === 'narrowed';
    return isImported || isCast || callee.is(Flag.Partial) ? undefined : 'certain';
  },
} satisfies Partial<Rules>;
