// Which declarations of one file are one symbol: a reopened class, a redefined method, and an attribute with its variable.
import { Flag, isTypeKind, type Declaration } from '../../../facts/model.js';
import { hasDecorator } from '../../decorators.js';
import { Mark } from './marks.js';

export function mergeDeclarations(declarations: readonly Declaration[]): void {
  const firsts = new Map<string, Declaration>();
  const keyOf = ({ kind, name, parent, flags, owner }: Declaration, sort: string) => {
    const place = `${declarations[parent]?.primary} ${owner?.kind === 'named' ? owner.path.join() : ''}`;
    return `${place} ${sort} ${name} ${isTypeKind(kind) ? 0 : flags & Flag.Static}`;
  };
  const merge = (declaration: Declaration, sort: string) => {
    const key = keyOf(declaration, sort);
    const first = firsts.get(key);
    if (first) declaration.primary = first.index;
    else firsts.set(key, declaration);
  };
  for (const declaration of declarations) {
    const { kind, name, flags } = declaration;
    if (name === '' || kind === 'test' || kind === 'impl' || kind === 'field') continue;
    merge(declaration, hasDecorator(declaration, Mark.Attribute) ? 'field' : `${kind} ${flags & Flag.Setter}`);
  }
  // An attribute stands for its variable wherever in the class it is written.
  for (const declaration of declarations) if (declaration.kind === 'field') merge(declaration, 'field');
}
