// A view that notes what is read of it. It has no installed packages, and shares no derived result with the plain view.
import { Cache } from '../../base/cache.js';
import { memoised } from '../../base/memo.js';
import { ReadLog } from '../../base/read-log.js';
import type { FileFacts } from '../../facts/file-facts.js';
import { nameKey, type NameRole } from '../../facts/names.js';
import type { Language } from '../../workspace/language.js';
import type { NameFilter, View } from '../../workspace/view.js';
import { FileKeys, ViewKey, keyOfFolder, keyOfUsers } from './keys.js';
import { loggedFacts, memberOf } from './logged-file.js';
import { probingLookup } from './probing-lookup.js';
import type { Probes } from './probes.js';

export class LoggedView implements View {
  readonly log = new ReadLog((keys) => this.probes.keyOfAll(keys));
  readonly cache = new Cache(this.log);
  readonly files: View['files'];
  readonly rootName: string;
  readonly ignoresCase: View['ignoresCase'];
  readonly surroundings: View['surroundings'];
  readonly compiled: View['compiled'];
  readonly moduleLookupOf = memoised((language: Language) => probingLookup(this, language));

  constructor(
    private readonly plain: View,
    readonly probes: Probes,
  ) {
    this.files = loggedFiles(plain.files, this.log);
    this.rootName = plain.rootName;
    this.ignoresCase = plain.ignoresCase;
    this.surroundings = plain.surroundings;
    this.compiled = plain.compiled;
  }

  get manifests(): View['manifests'] {
    return this.read(ViewKey.Manifests).manifests;
  }

  get texts(): View['texts'] {
    return this.read(ViewKey.Texts).texts;
  }

  has(path: string): boolean {
    return this.files.has(path);
  }

  hasFolder(folder: string): boolean {
    return this.read(ViewKey.Paths).hasFolder(folder);
  }

  hasName(name: string): boolean {
    return this.read(ViewKey.Paths).hasName(name);
  }

  pathsNamed(fileName: string): readonly string[] {
    return this.read(ViewKey.Paths).pathsNamed(fileName);
  }

  recased(path: string): string {
    return this.ignoresCase ? this.read(ViewKey.Paths).recased(path) : path;
  }

  filesIn(folder: string): readonly string[] {
    return this.read(keyOfFolder(folder)).filesIn(folder);
  }

  factsOf(path: string): FileFacts | undefined {
    const facts = this.read(new FileKeys(path).existence).factsOf(path);
    return facts && loggedFacts(path, facts, this.log);
  }

  filesUsing(name: string, role: NameRole, filter?: NameFilter): readonly string[] {
    return this.read(keyOfUsers(nameKey(name) | role, filter?.folder)).filesUsing(name, role, filter);
  }

  filesWithAny(words: readonly string[], isLoose: boolean): string[] {
    return this.read(ViewKey.Anything).filesWithAny(words, isLoose);
  }

  requireParsed(text?: string): void {
    this.plain.requireParsed(text);
  }

  sourceOf(path: string): string {
    return this.read(new FileKeys(path).text).sourceOf(path);
  }

  bytesOf(path: string): Uint8Array {
    return this.read(new FileKeys(path).text).bytesOf(path);
  }

  private read(key: number): View {
    this.log.note(key);
    return this.plain;
  }
}

/**
 * Runs a search whose answer is plain data and changes less often than what it reads. Kept results then rest on the
 * answer alone. `question` tells it from all other searches, and `ask` must hold on to no view.
 */
export const probed = <T>(view: View, question: string, ask: (view: View) => T): T =>
  view instanceof LoggedView ? view.probes.ofView(view, question, ask) : ask(view);

/** A file that is got by its path shows its hash. Those who go through all files look only at paths and languages. */
function loggedFiles(files: View['files'], log: ReadLog): View['files'] {
  const get = (path: string) => {
    log.note(new FileKeys(path).text);
    return files.get(path);
  };
  const has = (path: string) => {
    log.note(new FileKeys(path).existence);
    return files.has(path);
  };
  return new Proxy(files, {
    get(_, property): unknown {
      if (property === 'get' || property === 'has') return property === 'get' ? get : has;
      log.note(ViewKey.Paths);
      return memberOf(files, property);
    },
  });
}
