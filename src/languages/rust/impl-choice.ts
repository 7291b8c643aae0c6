// Picks among the `impl`s of a trait that have the method which a call names.
import { Flag, type CallExpr, type Expr } from '../../facts/model.js';
import {
  DEFAULT_RULES,
  bestOverloads,
  scoreOverload,
  workspaceTypesIn,
  writtenNameOf,
  type ArgumentMatch,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type OverloadChoice,
} from '../../resolve/rules.js';

/** What a number without a suffix is when nothing else decides. */
const LITERAL_TYPES = new Map([
  ['integer', 'i32'],
  ['double', 'f64'],
]);

const implOf = ({ member }: ArgumentMatch) => member.symbol.parent;
const traitOf = (impl: CodeSymbol | undefined) => impl?.declaration.supers[0];

/** `Kelvin::from(x)` picks between `impl From<Celsius>` and `impl From<Fahrenheit>` by the type of `x`. */
export function chooseImpl(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
): OverloadChoice {
  const choice = DEFAULT_RULES.chooseOverload(engine, file, call, candidates);
  const { matches, applies } = choice;
  if (!applies || !matches.some((match) => traitOf(implOf(match)))) return choice;
  const sharesWithLibrary = matches.every((match) => mayHaveLibraryTwin(engine, implOf(match)));
  if (matches.length === 1 && !sharesWithLibrary) return choice;
  const likely = byReceiver(file, call, byLiterals(call, matches));
  const best = bestOverloads(
    engine,
    file,
    call,
    likely.map((match) => scoreOverload(engine, file, call, match)),
  );
  // `impl From<Name> for String` does not make `String::from("text")` ours.
  if (sharesWithLibrary && !best.applies) return { ...best, isInherited: true };
  // Two `impl`s with the same parameters are rivals too, unless they are variants under `cfg`.
  const hasRival = best.matches.slice(1).some((match) => !implOf(match)?.is(Flag.Conditional));
  return {
    ...best,
    isTie: best.isTie || hasRival || (sharesWithLibrary && best.isDoubtful === true),
    runnersUp: [...(best.runnersUp ?? []), ...matches.filter((match) => !likely.includes(match))],
  };
}

/** Whether it implements a library's generic trait for a library's type, as that library may do too. */
function mayHaveLibraryTwin({ types, hierarchy }: Engine, impl: CodeSymbol | undefined): boolean {
  const trait = traitOf(impl);
  if (impl?.kind !== 'impl' || impl.file.isStandard || trait?.kind !== 'named' || trait.args.length === 0) return false;
  return workspaceTypesIn([types.ownType(impl), ...hierarchy.basesOf(impl)]).length === 0;
}

/** `Number::from(0.5)` takes the `impl From<f64>`, and not the `impl From<f32>`. */
function byLiterals({ args }: CallExpr, matches: ArgumentMatch[]): ArgumentMatch[] {
  const takesDefault = ({ parameters }: ArgumentMatch) =>
    args.some((arg, i) => {
      const type = arg.kind === 'literal' ? LITERAL_TYPES.get(arg.type) : undefined;
      return type !== undefined && writtenNameOf(parameters[i]?.type) === type;
    });
  return matches.some(takesDefault) ? matches.filter(takesDefault) : matches;
}

/** `bag.into_iter()` takes the `impl IntoIterator for Bag`, or that `for &Bag` if `bag` is declared as a reference. */
function byReceiver(file: CodeFile, { callee }: CallExpr, matches: ArgumentMatch[]): ArgumentMatch[] {
  if (callee.kind !== 'member') return matches;
  const wanted = borrowIn(writtenTypeOf(file, callee.object));
  const fitting = matches.filter((match) => borrowIn(implOf(match)?.declaration.typeText ?? '') === wanted);
  const isOneTrait = new Set(matches.map((match) => writtenNameOf(traitOf(implOf(match))))).size === 1;
  return isOneTrait && fitting.length ? fitting : matches;
}

/** The facts keep a reference only in the text of a parameter's type. */
function writtenTypeOf(file: CodeFile, expr: Expr): string {
  if (expr.kind === 'parameter')
    return file.symbolAt(expr.declaration)?.declaration.parameters[expr.position]?.typeText ?? '';
  const method = expr.kind === 'self' ? methodAround(file, expr.scope) : undefined;
  const written = method?.declaration.parameters[0]?.typeText ?? '';
  return written === 'Self' ? (method?.parent?.declaration.typeText ?? '') : written;
}

/** `&`, `&mut` or nothing. */
const borrowIn = (typeText: string) => /^&(?:'\w+ )?(mut )?/.exec(typeText)?.[0].replace(/'\w+ /, '') ?? '';

export function methodAround(file: CodeFile, scope: number): CodeSymbol | undefined {
  let around = file.symbolAt(scope);
  while (around && around.kind !== 'method') around = around.parent;
  return around;
}
