// What an annotation says about a declaration, going by its name.
import { Flag } from '../../../facts/model.js';

const ANNOTATION_FLAGS = new Map<string, number>([
  ['Override', Flag.Override],
  ['Deprecated', Flag.Deprecated],
]);

/** The tests and hooks of JUnit, TestNG, kotlin.test and JMH, and annotations composed from them. */
const TEST_ANNOTATION =
  /Test$|^(?:Test(?:Factory|Template)|Theory|Nested|Benchmark|DataProvider|(?:Before|After)(?:Each|All|Class|Method|Suite|Groups))$/;
/** JUnit 4's hooks share their names with AspectJ's advice, which takes arguments. */
const BARE_TEST_ANNOTATION = /^(?:Before|After)$/;

export function annotationFlagsOf(name: string, hasArguments: boolean): number {
  const isTest = TEST_ANNOTATION.test(name) || (!hasArguments && BARE_TEST_ANNOTATION.test(name));
  return isTest ? Flag.Test : (ANNOTATION_FLAGS.get(name) ?? 0);
}
