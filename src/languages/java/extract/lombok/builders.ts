// What `@Builder` and `@SuperBuilder` write.
import { singularOf } from '../../../../base/inflection.js';
import { Flag, type Declaration } from '../../../../facts/model.js';
import { capitalised, uncapitalised } from '../../../spelling.js';
import { accessorName } from './accessor-names.js';
import type { Settings } from './annotations.js';
import { GeneratedMembers, type Property, type Typed } from './generated.js';

/** `made` is the method whose result is built, if it is not the type itself. */
export function declareBuilder(
  type: GeneratedMembers,
  settings: Settings,
  properties: readonly Property[],
  made?: Declaration,
): Declaration | undefined {
  const product = made ?? type.named([type.owner.name]);
  const name = settings.get('builderClassName') || `${product.typeText.replace(/<.*/, '')}Builder`;
  const flags = Flag.Public;
  const declaration =
    type.members().find((member) => member.kind === 'class' && member.name === name) ??
    type.add({ kind: 'class', name, flags: flags | Flag.Static });
  if (!declaration) return undefined;
  const result = type.named([name]);
  type.add({ name: settings.get('builderMethodName') ?? 'builder', flags: flags | Flag.Static, result });
  if (settings.get('toBuilder') === 'true') type.add({ name: 'toBuilder', flags, result });
  const builder = new GeneratedMembers(type.builder, declaration);
  builder.add({ name: settings.get('buildMethodName') ?? 'build', flags, result: product });
  const prefix = settings.get('setterPrefix') ?? '';
  for (const property of properties) {
    const add = (methodName: string, parameters: readonly Typed[]) =>
      builder.add({ name: methodName, flags, parameters, result: builder.self, field: property.field });
    add(accessorName(prefix, property.name, ''), [property]);
    const singular = property.annotations?.get('Singular');
    if (!singular) continue;
    add(accessorName('clear', property.name, ''), []);
    const elements = property.type?.kind === 'named' ? property.type.args : [];
    add(
      accessorName(prefix, singular.get('value') ?? elementNameOf(property.name), ''),
      elements.map((element) => ({ name: 'element', type: element, typeText: '' })),
    );
  }
  return declaration;
}

/** `orderStatus` for `orderStatuses`. */
const elementNameOf = (plural: string): string =>
  plural.replace(/\p{Lu}?\p{Ll}+$/u, (word) => {
    const singular = singularOf(uncapitalised(word));
    return word === capitalised(word) ? capitalised(singular) : singular;
  });

/** With `@SuperBuilder`, the builder extends that of the base class. */
export function inheritBuilder(type: Declaration, builder: Declaration): void {
  const [base] = type.supers;
  if (base?.kind === 'named' && builder.supers.length === 0)
    builder.supers = [{ ...base, path: [...base.path, `${base.path.at(-1)}Builder`], args: [] }];
}
