// Which `macro_rules!` an invocation means, and what it yields. The extractor gives such a callee its `!`.
import { Flag, type CallExpr } from '../../facts/model.js';
import {
  UNKNOWN,
  external,
  hasSameHead,
  resultOfLibraryCall,
  searchFor,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';

const macrosNamed = searchFor('macro', ({ kind }) => kind === 'macro');

/** Undefined if the call is no invocation of a macro. */
export function macrosInvokedBy(engine: Engine, file: CodeFile, { callee }: CallExpr): CodeSymbol[] | undefined {
  if ((callee.kind !== 'name' && callee.kind !== 'member') || !callee.name.endsWith('!')) return undefined;
  const { language } = file;
  // Macros are scoped by text order and attributes, so the nearest ones of the name are taken.
  const macros = macrosNamed(engine, language, callee.name.slice(0, -1));
  const lookup = engine.modules.lookupFor(language);
  const inFile = macros.filter((macro) => macro.file === file);
  const inProject = macros.filter((macro) => lookup.projectOf(macro.file.path) === lookup.projectOf(file.path));
  return [inFile, inProject].find((group) => group.length > 0) ?? macros.filter((macro) => macro.is(Flag.Public));
}

/** What the matching rules yield, where those that can be told agree. The call's arguments are a fragment and a rule's name. */
export function resultOfMacro(engine: Engine, file: CodeFile, call: CallExpr): Value | undefined {
  const macros = macrosInvokedBy(engine, file, call);
  if (!macros) return undefined;
  const { expressions, functions, types } = engine;
  const [fragment, ruleName] = call.args;
  const value = expressions.typeOf(file, fragment);
  if (macros.length === 0) return resultOfLibraryCall(external('macro'), [value]);
  const name = ruleName?.kind === 'literal' ? ruleName.text : '@';
  const results = macros
    .flatMap((macro) => macro.file.childrenOf(macro.index).filter((rule) => rule.name === name))
    .map((rule) =>
      types.substitute(functions.resultOf(rule), new Map(rule.declaration.generics.map((generic) => [generic, value]))),
    )
    .filter(({ kind }) => kind === 'instance');
  const [first = UNKNOWN] = results;
  return results.every((result) => hasSameHead(result, first)) ? first : UNKNOWN;
}
