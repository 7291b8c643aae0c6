// A probe is a question whose answer rests on what no key describes. To see whether it has changed, it is asked again.
import { isDeepStrictEqual } from 'node:util';
import type { Language } from '../../workspace/language.js';
import type { ModuleLookup } from '../names/module-lookup.js';
import { moduleLookupOf } from '../names/view-lookups.js';
import { ViewKey, keyOfText } from './keys.js';
import type { LoggedView } from './logged-view.js';

interface Probe {
  ask(view: LoggedView): unknown;
  answer: unknown;
}

export class Probes {
  private readonly ofLookups = new Map<string, Probe>();
  private readonly ofDisk = new Map<string, Probe>();
  /** All that module lookups have read. They remember their answers, which hides what each one rests on. */
  private readonly readByLookups = new Set<number>();

  /** `question` tells it from all other probes. */
  askDisk<T>(view: LoggedView, question: string, ask: () => T): T {
    const answer = ask();
    const known = this.ofDisk.get(question);
    // If the disk has changed during this pass, results rest on both answers, and no later answer may equal that.
    this.ofDisk.set(question, { ask, answer: !known || isDeepStrictEqual(known.answer, answer) ? answer : Symbol() });
    view.log.note(keyOfText(question));
    return answer;
  }

  /** A language's module lookup, each of whose answers is a probe. */
  lookupFor(view: LoggedView, language: Language): ModuleLookup {
    const aside = <T>(ask: (lookup: ModuleLookup) => T) =>
      view.log.collect(this.readByLookups, () => ask(moduleLookupOf(view, language)));
    const byManifests = <T>(ask: (lookup: ModuleLookup) => T) => {
      view.log.note(ViewKey.Manifests);
      return aside(ask);
    };
    const probe = <T>(description: readonly unknown[], ask: (lookup: ModuleLookup) => T) => {
      const question = language.id + JSON.stringify(description);
      const answer = aside(ask);
      if (!this.ofLookups.has(question)) this.ofLookups.set(question, { ask: askingLookup(language, ask), answer });
      view.log.note(keyOfText(question));
      return answer;
    };
    const hasSubmodules = aside((lookup) => lookup.submodule !== undefined);
    const methods: { [Name in keyof Required<ModuleLookup>]: ModuleLookup[Name] } = {
      locate: (...args) => probe(['locate', args], QUESTIONS.locate(args)),
      submodule: hasSubmodules ? (...args) => probe(['submodule', args], QUESTIONS.submodule(args)) : undefined,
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

  /** Adds the keys of the probes whose answers are different on this view, and forgets those probes. */
  addChanged(view: LoggedView, changed: Set<number>): void {
    const concernsLookups = [...changed].some((key) => this.readByLookups.has(key));
    for (const probes of concernsLookups ? [this.ofLookups, this.ofDisk] : [this.ofDisk]) {
      for (const [question, probe] of probes) {
        const answer = view.log.collect(this.readByLookups, () => probe.ask(view));
        if (isDeepStrictEqual(answer, probe.answer)) continue;
        probes.delete(question);
        changed.add(keyOfText(question));
      }
    }
  }
}

// A probe outlasts its view, and a function that was made inside `lookupFor` would hold on to that view.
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

const askingLookup = (language: Language, ask: (lookup: ModuleLookup) => unknown) => (view: LoggedView) =>
  ask(moduleLookupOf(view, language));
