// Tells which declarations are those of one function.
import { groupBy } from '../../../base/collections.js';
import { Flag, isFunctionKind, type Declaration, type Parameter } from '../../../facts/model.js';
import { hasDecorator } from '../../decorators.js';
import { CONST } from './marks.js';

/** It leaves out what two declarations may write differently: qualifiers, spacing, and the `const` of a copy. */
function keyOfParameter({ typeText }: Parameter): string {
  const text = typeText.replace(/\[[^\]]*\]/, '*').replace(/\* ?const$/, '*');
  const isConstant = /\bconst\b/.test(text) && /[*&]$/.test(text);
  return (
    (isConstant ? 'const ' : '') +
    text.replace(/\b(?:\w+::|(?:struct|class|union|enum|typename|const|register)\b)|::|\s/g, '')
  );
}

/** The same for all declarations of one overload, unless they name a type in different ways. */
export const overloadKeyOf = (declaration: Declaration): string =>
  `${declaration.parameters.map(keyOfParameter).join()}${hasDecorator(declaration, CONST) ? ' const' : ''}`;

/** Points each prototype at the definition that follows it in its own file. */
export function mergePrototypes(declarations: readonly Declaration[], hasOverloads: boolean): void {
  const prototypes = declarations.filter(({ flags }) => flags & Flag.Partial);
  const names = new Set(prototypes.map(({ name }) => name));
  const keyOf = (declaration: Declaration) => {
    const { name, kind, owner } = declaration;
    const path = owner?.kind === 'named' ? [...owner.path] : [];
    for (let scope = declarations[declaration.parent]; scope; scope = declarations[scope.parent])
      if (kind !== 'function' || scope.kind === 'namespace')
        path.unshift(...(scope.owner?.kind === 'named' ? scope.owner.path : []), scope.name);
    return `${path.join('::')} ${name} ${isFunctionKind(kind) && (hasOverloads ? overloadKeyOf(declaration) : '')}`;
  };
  const mayBePart = ({ name, kind, flags, signature }: Declaration) =>
    names.has(name) &&
    !(flags & (Flag.Implicit | Flag.Local)) &&
    !signature.startsWith('#') &&
    (isFunctionKind(kind) || kind === 'variable' || kind === 'field');
  for (const parts of groupBy(declarations.filter(mayBePart), keyOf).values()) {
    const [first] = parts;
    const definition = parts.find(({ flags }) => !(flags & Flag.Partial));
    for (const part of parts) {
      if (part.flags & Flag.Partial) part.primary = (definition ?? first ?? part).index;
      // `static int load(void);` keeps a later `int load(void) { ... }` in its file.
      else if (first && first.kind === 'function' && !(first.flags & Flag.Public)) part.flags &= ~Flag.Public;
    }
  }
}
