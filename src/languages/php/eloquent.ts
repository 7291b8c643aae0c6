// The methods that Laravel's models have only at run time.
import {
  instance,
  standardNameOf,
  type Access,
  type CodeSymbol,
  type Engine,
  type Instance,
  type Lookup,
  type Value,
} from '../../resolve/rules.js';
import { capitalised, uncapitalised } from '../spelling.js';

const MODEL = /^Illuminate\.(?:Database\.Eloquent\.(?:Model|Relations\.\w*Pivot)|Foundation\.Auth\.User)$/;
const QUERY = 'EloquentQuery';

const isModel = ({ hierarchy }: Engine, type: CodeSymbol) =>
  hierarchy.supertypesOf(type).some((base) => base.kind === 'external' && MODEL.test(base.origin));

/** `Order::paid()` runs `scopePaid`. */
export const scopeNamesOf = ({ kind, name }: CodeSymbol): string[] =>
  kind === 'method' && /^scope\p{Lu}/u.test(name) ? [uncapitalised(name.slice('scope'.length))] : [];

/** For a method that a model or a query of one does not declare: a scope, or what `libraries.stub` says of queries. */
export function findEloquentMethod(
  engine: Engine,
  value: Instance,
  { name, usage }: Lookup,
  access: Access,
): Value | undefined {
  const { members, standard } = engine;
  const isQuery = standardNameOf(value) === QUERY;
  const model = isQuery ? value.args[0] : instance(value.symbol);
  if (usage !== 'callee' || model?.kind !== 'instance' || name.startsWith('scope') || !isModel(engine, model.symbol))
    return undefined;
  const scope = members.findDeclared(model, { name: `scope${capitalised(name)}`, usage });
  if (scope || isQuery) return scope;
  // `static::query()` is a query of the subclass.
  return members.findDeclared(standard.instanceOf(value.symbol.file.language, QUERY, [access.self]), { name, usage });
}
