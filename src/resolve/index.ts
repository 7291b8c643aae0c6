// All that the layers above the languages may use of the resolver.
export { originInModel } from './library-models.js';
export { accessorsOf, isAccessor } from './accessors.js';
export { isCallable, takesReceiver } from './calls/arguments.js';
export { CodeFile } from './code-file.js';
export { CodeSymbol } from './code-symbol.js';
export type { Fault } from './faults/model.js';
export { keptResultsOf, type KeptResults, type Pass } from './kept/kept-results.js';
export { selfAndSubtypes } from './members/inheritance.js';
export type { FileImport } from './names/imports.js';
export { NAME_USAGES, isInScope, type NameUsage } from './names/lookup.js';
export { Resolver, resolverFor } from './resolver.js';
export { withoutNarrowing } from './references.js';
export { UNRESOLVED, type Resolution } from './sites.js';
export {
  UNKNOWN,
  alternativesOf,
  componentsOf,
  contains,
  fileModule,
  isUnknown,
  membersIn,
  moduleKey,
  typeNameOf,
  withoutClass,
  type ModuleValue,
  type Value,
} from './values.js';
export { withRepeats } from './names/namesakes.js';
export { mayBeLesserPart } from './parts.js';
