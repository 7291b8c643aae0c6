// For languages in which a type implements an interface just by having its methods.
import { cached } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { LoggedResults } from '../../base/read-log.js';
import { Flag } from '../../facts/model.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Engine } from '../engine.js';
import { workspaceTypesIn, type OwnedMember } from '../members/inheritance.js';
import { instance } from '../values.js';

/** By interface, and then by type. */
const verdictsOf = cached(({ cache }: Engine) =>
  memoised<LoggedResults<CodeSymbol, boolean>, CodeSymbol>(() => new LoggedResults(cache.log)),
);

/** The methods that an interface and those that it extends declare. */
export const methodsRequiredBy = ({ hierarchy }: Engine, type: CodeSymbol): CodeSymbol[] =>
  workspaceTypesIn(hierarchy.selfAndSupertypes(instance(type)))
    .flatMap(({ file, index }) => file.childrenOf(index))
    .filter((member) => member.kind === 'method' && !member.is(Flag.Implicit));

/** Whether a type that is no interface itself has every method of `wanted`, except the optional ones. */
export function hasMethodsOf(
  engine: Engine,
  type: CodeSymbol,
  wanted: CodeSymbol,
  isOptional?: (method: CodeSymbol) => boolean,
): boolean {
  if (type.kind === 'interface') return false;
  const has = ({ name }: CodeSymbol) => engine.members.find(instance(type), { name, usage: 'callee' }) !== undefined;
  return verdictsOf(engine)(wanted).get(type, () =>
    methodsRequiredBy(engine, wanted).every((method) => isOptional?.(method) || has(method)),
  );
}

/** Whether a method's type describes a shape: an interface, an alias, or `{ save(): void }`. */
export const describesShape = ({ symbol, owner }: OwnedMember): boolean =>
  owner.kind === 'interface' || owner.kind === 'type' || (owner.kind === 'object' && symbol.is(Flag.Bodiless));
