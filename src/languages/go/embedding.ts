// `type Hatch struct{ *hinge }` has the methods of `hinge`, and so may implement what `hinge` alone does not.
import { cached } from '../../base/cache.js';
import { Flag } from '../../facts/model.js';
import {
  UNKNOWN,
  searchFor,
  instance,
  membersIn,
  workspaceTypesIn,
  type CodeSymbol,
  type Engine,
} from '../../resolve/rules.js';

const embeddedFieldsNamed = searchFor('embedded', ({ flags }) => (flags & Flag.Embedded) !== 0);
const embeddersByTypeOf = cached((engine: Engine) => engine.memo.table<CodeSymbol, CodeSymbol[]>([]));

/** Some types, and the structs that embed any of them, directly or not. */
export function withEmbedders(engine: Engine, types: readonly CodeSymbol[]): CodeSymbol[] {
  const found = new Set(types);
  for (const type of found) for (const embedder of embeddersOf(engine, type)) found.add(embedder);
  return [...found];
}

/** An embedded field is named after its type. */
function embeddersOf(engine: Engine, type: CodeSymbol): CodeSymbol[] {
  const { file, name } = type;
  return embeddersByTypeOf(engine)(type, () =>
    (name ? embeddedFieldsNamed(engine, file.language, name, file.rules.confiningFolderOf(type)) : [])
      .filter((field) => workspaceTypesIn([engine.expressions.typeOfSymbol(field)])[0] === type)
      .flatMap(({ parent }) => parent ?? []),
  );
}

/** Whether `outer.Name()` runs this method, and not one that hides it. */
export const promotes = ({ members }: Engine, outer: CodeSymbol, method: CodeSymbol): boolean =>
  membersIn(members.find(instance(outer), { name: method.name, usage: 'callee' }) ?? UNKNOWN).some(
    ({ symbol }) => symbol === method,
  );
