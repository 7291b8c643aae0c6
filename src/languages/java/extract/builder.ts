// The facts builder, with the state that only Java needs during the walk.
import type { Declaration, Expr, Parameter } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';

export class JavaBuilder extends FactsBuilder {
  readonly mayUseLombok = this.source.includes('lombok');
  /** The values of the switch expression being visited. */
  yields: Expr[] = [];
  /** Each record's components, which a compact constructor takes without listing them. */
  readonly components = new Map<Declaration, Parameter[]>();
}
