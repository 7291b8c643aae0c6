// In `constructor(private size)` and in a record's constructor, a field's name is also that of a variable.
import type { Site } from '../../facts/model.js';
import { withoutNarrowing, type CodeSymbol } from '../../resolve/index.js';
import type { Occurrence } from '../uses/occurrences.js';

/** Whether a name is that of such a variable, for one of the fields. */
export function isParameterOfField(occurrence: Occurrence, fields: ReadonlySet<CodeSymbol>): boolean {
  const { file, at, word, kind, sites, declarations } = occurrence;
  if (!file || kind) return false;
  const constructors = file
    .named(word)
    .filter((field) => fields.has(field.primary))
    .flatMap(constructorsTaking);
  if (!constructors.some(({ declaration }) => declaration.start <= at && at < declaration.end)) return false;
  const isShorthand = file.facts.shorthands.some(({ nameAt }) => nameAt === at);
  return isShorthand || (declarations.length === 0 && sites.every(callsVariable));
}

function constructorsTaking({ kind, name, parent, file, declaration: field }: CodeSymbol): CodeSymbol[] {
  if (kind !== 'field' || !parent) return [];
  return file.childrenOf(parent.index).filter(({ kind, declaration }) => {
    if (kind !== 'constructor' || !declaration.parameters.some((parameter) => parameter.name === name)) return false;
    // `self.size = size` also declares a field in a constructor, but by a site of its own.
    const isAssigned = file.facts.sitesNamed(name).some(({ at }) => at === field.nameAt);
    return (
      parent.kind === 'record' || (declaration.start <= field.start && field.end <= declaration.end && !isAssigned)
    );
  });
}

export const callsVariable = ({ kind, expr }: Site) =>
  kind === 'call' && 'callee' in expr && ['parameter', 'local', 'either'].includes(withoutNarrowing(expr.callee).kind);
