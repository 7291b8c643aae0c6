// A module lookup whose answers are probes. So a new file changes only the results whose imports now lead elsewhere.
import type { Language } from '../../workspace/language.js';
import type { ModuleLookup } from '../names/module-lookup.js';
import { moduleLookupOf } from '../names/view-lookups.js';
import { ViewKey } from './keys.js';
import type { LoggedView } from './logged-view.js';

export function probingLookup(view: LoggedView, language: Language): ModuleLookup {
  const { log, probes } = view;
  const aside = <T>(ask: (lookup: ModuleLookup) => T) =>
    log.collect(probes.readByLookups, () => ask(moduleLookupOf(view, language)));
  // Some of these are asked of too many pairs of files to keep their answers.
  const byManifests = <T>(ask: (lookup: ModuleLookup) => T) => {
    log.note(ViewKey.Manifests);
    return aside(ask);
  };
  const probe = <T>(description: readonly unknown[], ask: (lookup: ModuleLookup) => T) =>
    probes.ofView(view, language.id + JSON.stringify(description), askingLookup(language, ask), probes.readByLookups);
  const hasSubmodules = aside((lookup) => lookup.submodule !== undefined);
  const methods: { [Name in keyof Required<ModuleLookup>]: ModuleLookup[Name] } = {
    locate: (...args) => probe(['locate', args], QUESTIONS.locate(args)),
    submodule: hasSubmodules ? (...args) => probe(['submodule', args], QUESTIONS.submodule(args)) : undefined,
    isPackage: (path) => aside((lookup) => lookup.isPackage?.(path) ?? false),
    submoduleOfUnread: (...args) => probe(['submoduleOfUnread', args], QUESTIONS.submoduleOfUnread(args)),
    expectedPaths: (...args) => probe(['expectedPaths', args], QUESTIONS.expectedPaths(args)),
    projectOf: (path) => probe(['projectOf', path], QUESTIONS.projectOf(path)),
    isEntryPoint: (path) => probe(['isEntryPoint', path], QUESTIONS.isEntryPoint(path)),
    projectsOf: (path) => byManifests((lookup) => lookup.projectsOf?.(path) ?? []),
    distanceBetween: (...args) => byManifests((lookup) => lookup.distanceBetween?.(...args) ?? 0),
    projectImportsOf: (path) => byManifests((lookup) => lookup.projectImportsOf?.(path) ?? []),
    isImportedAutomatically: (...args) => byManifests((lookup) => lookup.isImportedAutomatically?.(...args) ?? false),
  };
  return methods;
}

// A probe outlasts its view, and a function that was made inside `probingLookup` would hold on to that view.
type Arguments<Name extends keyof ModuleLookup> = Parameters<Required<ModuleLookup>[Name]>;

const QUESTIONS = {
  locate: (args: Arguments<'locate'>) => (lookup: ModuleLookup) => lookup.locate(...args),
  submodule: (args: Arguments<'submodule'>) => (lookup: ModuleLookup) => lookup.submodule?.(...args),
  submoduleOfUnread: (args: Arguments<'submoduleOfUnread'>) => (lookup: ModuleLookup) =>
    lookup.submoduleOfUnread?.(...args),
  expectedPaths: (args: Arguments<'expectedPaths'>) => (lookup: ModuleLookup) => lookup.expectedPaths?.(...args) ?? [],
  projectOf: (path: string) => (lookup: ModuleLookup) => lookup.projectOf(path),
  isEntryPoint: (path: string) => (lookup: ModuleLookup) => lookup.isEntryPoint(path),
};

const askingLookup =
  <T>(language: Language, ask: (lookup: ModuleLookup) => T) =>
  (view: LoggedView) =>
    ask(moduleLookupOf(view, language));
