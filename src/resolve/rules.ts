// What a language tells the resolver, and all that it may use to do so. A language starts from `DEFAULT_RULES`, and
// replaces a rule only where it differs. The using file's rules decide names and overloads, and the declaring file's
// decide members and bases. Rules keep no state: what they remember goes into the engine's memo.
import type { Project } from '../workspace/view.js';
import { DEFAULT_CALL_RULES, type CallRules } from './calls/rules.js';
import { DEFAULT_FAULT_RULES, type FaultRules } from './faults/rules.js';
import { DEFAULT_MEMBER_RULES, type MemberRules } from './members/rules.js';
import type { ModuleLookup } from './names/module-lookup.js';
import { DEFAULT_NAME_RULES, type NameRules } from './names/rules.js';
import { DEFAULT_TYPE_RULES, type TypeRules } from './types/rules.js';
import { DEFAULT_USE_RULES, type UseRules } from './use-rules.js';

export interface Rules extends NameRules, TypeRules, MemberRules, CallRules, UseRules, FaultRules {}

export const DEFAULT_RULES: Rules = {
  ...DEFAULT_NAME_RULES,
  ...DEFAULT_TYPE_RULES,
  ...DEFAULT_MEMBER_RULES,
  ...DEFAULT_CALL_RULES,
  ...DEFAULT_USE_RULES,
  ...DEFAULT_FAULT_RULES,
};

declare module '../workspace/language.js' {
  interface Language {
    rules: Rules;
    createModules(project: Project): ModuleLookup;
  }
  interface Dialect {
    /** Where they are not the language's. */
    rules?: Rules;
  }
}

export { isCallable, isSpread, matchArguments, takesReceiver, type ArgumentMatch } from './calls/arguments.js';
export type { Invocation } from './calls/calls.js';
export {
  bestOverloads,
  chooseSignature,
  scoreOverload,
  type OverloadChoice,
  type ScoredOverload,
} from './calls/overloads.js';
export type { CodeFile } from './code-file.js';
export { fieldsOf, isAttachedTo, writtenNameOf, type CodeSymbol } from './code-symbol.js';
export type { Engine } from './engine.js';
export { isWhollyRead } from './faults/absence.js';
export { lackOfFields, type Fault } from './faults/model.js';
export type { MemberUse } from './faults/rules.js';
export { lookUpTypeName } from './references.js';
export { isDefinite } from './members/declared-members.js';
export type { Access } from './members/members.js';
export { isOfModel, modelOf } from './library-models.js';
export { bestFor, isInScope, isTypeScope, nearestTo, type Lookup, type NameUsage } from './names/lookup.js';
export type { FileImport } from './names/imports.js';
export { fileRef, modulesAround, type ModuleLookup, type ModuleRef } from './names/module-lookup.js';
export { isNamespaceWithin, joinNamespace, namespaceOf } from './names/modules.js';
export { attachedIn } from './names/namesakes.js';
export { isImportedAnywhere, searchFor, shapeMembersNamed } from './names/outlines.js';
export { UNRESOLVED, type Resolution } from './sites.js';
export { standardNameOf, type StandardTypes } from './standard-library.js';
export {
  NO_CONVERSION,
  Rank,
  allOf,
  certainly,
  isUnknownType,
  perhaps,
  type Conversion,
  type ConversionQuestion,
} from './types/conversions.js';
export { distributed, isOptional, narrowByAssignment } from './types/narrowing.js';
export { variablesIn } from './types/variables.js';
export { waitsForContext } from './calls/contexts.js';
export { TypeArguments, type Unify } from './calls/type-arguments.js';
export * from './values.js';
export { isPosition } from './members/members.js';
export { selfAndSubtypes, workspaceTypesIn } from './members/inheritance.js';
export { libraryMemberOf, mayBeWorkspaceValue, resultOfLibraryCall } from './library-values.js';
