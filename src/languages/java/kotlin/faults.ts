// What does not compile in Kotlin. A library's extension may be any member, so an absent name counts only if it meant a symbol before.
import { Flag, withoutCall, type Expr } from '../../../facts/model.js';
import {
  isWhollyRead,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Rules,
  type Value,
} from '../../../resolve/rules.js';
import { classFaultRules, selfAndSupertypes } from '../../../resolve/strategies/implementers.js';
import { levelsInFile } from './file-scope.js';
import { extensionsNamed } from './packages.js';
import { receiverOf, receiversIn } from './receivers.js';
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

  checkOfArguments(engine, file, { name, expr }, callee) {
    const named = withoutCall(expr);
    const isCast = named.kind === 'member' && named.object.kind === 'narrowed';
    // An import may bring in a library's function that takes these arguments.
    const isImported = levelsInFile(engine, file, name).some(({ kind }) => kind !== 'declared');
    if (isImported || isCast || callee.is(Flag.Partial)) return undefined;
    if (callee.kind === 'constructor') return 'certain';
    if (callee.name !== name) return undefined;
    const hasRivals = extensionsNamed(engine, file.language, name).some((other) => other !== callee);
    return hasRivals || receiversOf(engine, file, named).some((each) => mayHaveOtherMembers(engine, each))
      ? 'library'
      : 'certain';
  },
} satisfies Partial<Rules>;

function receiversOf(engine: Engine, file: CodeFile, callee: Expr): readonly Value[] {
  if (callee.kind === 'member') return [receiverOf(engine, file, callee.object)];
  const name = callee.kind === 'either' ? callee.items[0] : callee;
  return name?.kind === 'name' ? receiversIn(engine, file.symbolAt(name.scope)) : [];
}

/** Whether a library may give a value members that are not known. */
function mayHaveOtherMembers(engine: Engine, value: Value): boolean {
  const [held] =
    value.kind === 'class' ? [value.of] : value.kind === 'variable' ? engine.types.boundsOf(value) : [value];
  if (held?.kind !== 'instance') return held?.kind !== 'module';
  return held.symbol.file.isStandard || engine.inheritance.hasLibraryBase(held.symbol);
}
