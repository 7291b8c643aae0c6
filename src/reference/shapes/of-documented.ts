// The shape of a function that is known only from its documentation, which names no result type.
import { attempt } from '../../base/errors.js';
import type { DocumentedDeclaration } from '../../packages/installed/model.js';
import { parseShape } from './parse.js';
import { ANY, namedTerm, term, type Shape, type Term } from './terms.js';

/** The documentation does not say whether a method is static, so its receiver is optional. */
export function documentedShapeOf({ kind, container, parameterTypes }: DocumentedDeclaration): Shape | undefined {
  if (parameterTypes === undefined) return undefined;
  const parameters = attempt(() => parseShape(`${parameterTypes} -> any`))?.parameters.map(asDeclared);
  if (!parameters) return undefined;
  const owner = namedTerm(container);
  const isConstructor = kind === 'constructor';
  return {
    parameters: isConstructor ? parameters : [...parameters, owner],
    required: parameters.length,
    rest: undefined,
    result: isConstructor ? owner : ANY,
    indirections: 0,
  };
}

/** The parser gives a query's variables. */
const asDeclared = ({ name, args }: Term): Term => term(name.replace(/^\?/, "'"), args.map(asDeclared));
