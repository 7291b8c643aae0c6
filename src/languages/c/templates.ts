// Chooses among a class template and its specialisations, such as `template <> struct Hash<Order> { ... };`.
import { cached } from '../../base/cache.js';
import { NONE } from '../../base/collections.js';
import { isTypeKind, type TypeRef } from '../../facts/model.js';
import {
  UNKNOWN,
  componentsOf,
  declared,
  hasSameHead,
  namespaceOf,
  searchFor,
  union,
  variablesIn,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';

const specialisationsNamed = searchFor(
  'specialisation',
  ({ kind, context }) => isTypeKind(kind) && context !== undefined,
);

const byTemplate = cached((engine: Engine) => engine.memo.table<CodeSymbol, readonly CodeSymbol[]>(NONE));

/** Any file may add one. */
function specialisationsOf(engine: Engine, template: CodeSymbol): readonly CodeSymbol[] {
  const { file, name, declaration } = template;
  if (declaration.generics.length === 0 || !file.isOwn) return NONE;
  return byTemplate(engine)(template, () =>
    specialisationsNamed(engine, file.language, name).filter(
      (each) => each.declaration.owner !== undefined || namespaceOf(each) === namespaceOf(template),
    ),
  );
}

export const isSpecialisation = ({ kind, declaration }: CodeSymbol): boolean =>
  isTypeKind(kind) && declaration.context !== undefined;

function patternOf({ declaration: { context } }: CodeSymbol): readonly TypeRef[] {
  return context?.kind === 'type' && context.type.kind === 'named' ? context.type.args : NONE;
}

/** The one that a member is defined for, as by `Hash<Order>::of`. */
export function specialisationWrittenAs(
  engine: Engine,
  member: CodeSymbol,
  args: readonly TypeRef[],
  template: CodeSymbol,
): CodeSymbol | undefined {
  const keyOf = (types: readonly TypeRef[], owner: CodeSymbol): string =>
    types
      .map((type) => {
        if (type.kind !== 'named') return '?';
        const place = owner.declaration.generics.findIndex(({ name }) => name === type.path[0]);
        return `${place < 0 ? type.path.at(-1) : place}<${keyOf(type.args, owner)}>`;
      })
      .join();
  const key = keyOf(args, member);
  return args.length === 0
    ? undefined
    : specialisationsOf(engine, template).find((each) => keyOf(patternOf(each), each) === key);
}

/** What `Hash<A>` means. Where that depends on what is not known, it is the template or something unknown. */
export function specialisedFor(
  engine: Engine,
  template: CodeSymbol,
  argsOf: () => readonly Value[],
): Value | undefined {
  const all = specialisationsOf(engine, template);
  if (all.length === 0) return undefined;
  const args = argsOf();
  const verdicts = all.map((each) =>
    fitsAll(
      patternOf(each).map((type) => engine.types.of(each.file, type)),
      args,
    ),
  );
  const fitting = all.filter((_, i) => verdicts[i] === 'yes');
  const fewest = Math.min(...fitting.map(({ declaration }) => declaration.generics.length));
  const best = declared(fitting.filter(({ declaration }) => declaration.generics.length === fewest));
  return best ?? (verdicts.includes('unknown') ? union([declared([template]) ?? UNKNOWN, UNKNOWN]) : undefined);
}

type Verdict = 'yes' | 'no' | 'unknown';

function fitsAll(patterns: readonly Value[], args: readonly Value[]): Verdict {
  const verdicts = patterns.map((pattern, i) => fits(pattern, args[i] ?? UNKNOWN));
  return verdicts.includes('no') ? 'no' : verdicts.includes('unknown') ? 'unknown' : 'yes';
}

function fits(pattern: Value, value: Value): Verdict {
  if (pattern.kind === 'variable') return variablesIn(value).length > 0 ? 'unknown' : 'yes';
  const isNamed = ({ kind }: Value) => kind === 'instance' || kind === 'external' || kind === 'nothing';
  if (!isNamed(pattern) || !isNamed(value)) return 'unknown';
  const argsOf = (type: Value) => (type.kind === 'instance' ? type.args : componentsOf(type));
  return hasSameHead(pattern, value)
    ? fitsAll(
        argsOf(pattern).filter(({ kind }) => kind !== 'unknown'),
        argsOf(value),
      )
    : 'no';
}
