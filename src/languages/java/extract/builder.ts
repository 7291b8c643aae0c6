import type { Declaration, Expr, Parameter } from '../../../facts/model.js';
import { TypedBuilder } from '../../../syntax/typed-builder.js';

export class JavaBuilder extends TypedBuilder {
  /** The values of the switch expression being visited. */
  yields: Expr[] = [];
  /** Each record's components, which a compact constructor takes without listing them. */
  readonly components = new Map<Declaration, Parameter[]>();
}
