/** The functions that an operator, a loop, a delegate or a destructuring calls, and Gradle's for `=`. */
export const OPERATOR_NAMES =
  /^(?:(?:plus|minus|times|div|rem)(?:Assign)?|unary(?:Plus|Minus)|not|inc|dec|range(?:To|Until)|contains|get|set|invoke|compareTo|iterator|next|hasNext|component\d+|[gs]etValue|provideDelegate|assign)$/;
