// How sure an answer is.
/** How a relationship is known, strongest first. */
export const EVIDENCE = [
  'compiler_proved',
  'resolved',
  'inferred',
  'framework',
  'dispatch',
  'name_candidate',
  'runtime_unknown',
] as const;

export type Evidence = (typeof EVIDENCE)[number];

export const weaker = (a: Evidence, b: Evidence): Evidence => (EVIDENCE.indexOf(a) > EVIDENCE.indexOf(b) ? a : b);
