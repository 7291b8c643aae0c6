import type { Expr } from '../../../facts/model.js';

/** The last name of an attribute's class. */
export function attributeNameOf(attribute: Expr): string {
  const type = attribute.kind === 'new' && attribute.callee.kind === 'type' ? attribute.callee.type : undefined;
  return (type?.kind === 'named' && type.path.at(-1)) || '';
}
