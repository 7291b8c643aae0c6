// A file that notes which of its parts are read. A symbol is only to be had through such a read, which covers all of it.
import { Cache } from '../../base/cache.js';
import type { ReadLog } from '../../base/read-log.js';
import type { FileFacts } from '../../facts/file-facts.js';
import { FILE_SCOPE, type Import } from '../../facts/model.js';
import { Role, nameKey, type NameRole } from '../../facts/names.js';
import type { SourceFile } from '../../workspace/view.js';
import { CodeFile } from '../code-file.js';
import type { CodeSymbol } from '../code-symbol.js';
import type { Stretches } from '../owners.js';
import { FileKeys } from './keys.js';

export class LoggedFile extends CodeFile {
  readonly keys: FileKeys;

  /** `facts` are logged too. */
  constructor(
    source: SourceFile,
    facts: FileFacts,
    private readonly log: ReadLog,
  ) {
    super(source, facts);
    this.ownCache = new Cache(log);
    this.keys = new FileKeys(source.path);
  }

  override get symbols(): readonly CodeSymbol[] {
    return this.read(this.log.position, super.symbols, this.keys.declarations);
  }

  override symbolAt(index: number): CodeSymbol | undefined {
    if (index === FILE_SCOPE) return undefined;
    return (this.allSymbols ?? this.read(this.log.position, this.symbols, undefined))[index];
  }

  override named(name: string): readonly CodeSymbol[] {
    return this.read(this.log.position, super.named(name), this.keys.named(name));
  }

  override childrenOf(scope: number): readonly CodeSymbol[] {
    return this.read(this.log.position, super.childrenOf(scope), this.keys.childrenOf(this.symbolAt(scope)?.name));
  }

  override childrenNamed(scope: number, name: string): CodeSymbol[] {
    return this.read(this.log.position, super.childrenNamed(scope, name), this.keys.named(name));
  }

  override importsAs(local: string): readonly Import[] {
    return this.read(this.log.position, super.importsAs(local), this.keys.importsAs(local));
  }

  override get stretches(): Stretches {
    return this.read(this.log.position, super.stretches, this.keys.text);
  }

  private read<T>(from: number, result: T, key: number | undefined): T {
    this.log.replaceFrom(from, key);
    return result;
  }
}

/** Facts that note what is read of them. Whatever is not known to be a smaller part counts as the whole text. */
export function loggedFacts(path: string, facts: FileFacts, log: ReadLog): FileFacts {
  const keys = new FileKeys(path);
  const mayUse = (name: string, role: NameRole) => {
    log.note(keys.uses(nameKey(name) | role));
    return facts.mayUse(name, role);
  };
  const sitesNamed = (name: string) => {
    log.note(facts.mayUse(name, Role.Mentions) ? keys.text : keys.uses(nameKey(name)));
    return facts.sitesNamed(name);
  };
  // A local is reached from a declaration or a site, and is covered with it.
  const local = facts.local.bind(facts);
  return new Proxy(facts, {
    get(_, property): unknown {
      if (property === 'local') return local;
      if (property === 'mayUse') return mayUse;
      if (property === 'sitesNamed') return sitesNamed;
      if (property === 'flags' || property === 'packageName') log.note(keys.header);
      else log.note(property === 'imports' || property === 'exports' ? keys[property] : keys.text);
      return memberOf(facts, property);
    },
  });
}

/** A method stays with its object, so that what it reads in there is not noted. */
export function memberOf(object: object, property: string | symbol): unknown {
  const value: unknown = Reflect.get(object, property);
  return typeof value === 'function' ? value.bind(object) : value;
}
