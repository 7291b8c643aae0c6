// The inside of a resolver: its parts, which call each other and the languages' rules, and the files that it has opened.
// It is synchronous, reads nothing but the view, and lets `Pending` pass.
import { Cache } from '../base/cache.js';
import { Role, type NameRole } from '../facts/names.js';
import type { NameFilter, View } from '../workspace/view.js';
import { Calls } from './calls/calls.js';
import type { CodeFile } from './code-file.js';
import type { CodeSymbol } from './code-symbol.js';
import { DeclaredMembers } from './members/declared-members.js';
import { Inheritance } from './members/inheritance.js';
import { Members } from './members/members.js';
import { Memo } from './memo.js';
import { Imports } from './names/imports.js';
import { Modules } from './names/modules.js';
import { Scopes } from './names/scopes.js';
import { OpenFiles } from './open-files.js';
import { StandardLibrary } from './standard-library.js';
import { Conversions } from './types/conversions.js';
import { Expressions } from './types/expressions.js';
import { Functions } from './types/functions.js';
import { Hierarchy } from './types/hierarchy.js';
import { Operators } from './types/operators.js';
import { Types } from './types/types.js';
import type { ModuleValue } from './values.js';

/** Gives the installed module that an import means. */
export type FollowImport = (importer: CodeFile, specifier: string) => ModuleValue | undefined;

export class Engine {
  /** For the tables that a language's rules keep. */
  readonly cache = new Cache();
  readonly memo = new Memo();
  readonly standard = new StandardLibrary();
  readonly scopes = new Scopes(this);
  readonly modules = new Modules(this);
  readonly imports = new Imports(this);
  readonly types = new Types(this);
  readonly hierarchy = new Hierarchy(this);
  readonly expressions = new Expressions(this);
  readonly functions = new Functions(this);
  readonly operators = new Operators(this);
  readonly conversions = new Conversions(this);
  readonly members = new Members(this);
  readonly declaredMembers = new DeclaredMembers(this);
  readonly inheritance = new Inheritance(this);
  readonly calls = new Calls(this);
  private readonly declarations = new Map<string, readonly CodeSymbol[]>();

  constructor(
    readonly view: View,
    readonly followImport?: FollowImport,
    /** Engines that share them have the same symbols. */
    readonly files = new OpenFiles(view),
  ) {}

  file(path: string): CodeFile | undefined {
    return this.files.at(path);
  }

  filesUsing(name: string, role: NameRole, filter?: NameFilter): CodeFile[] {
    const view = filter?.folder === undefined ? this.view : this.files.viewOf(filter.folder);
    const views = new Set([view, this.files.viewOf(filter?.alsoBeside ?? filter?.folder ?? '')]);
    return [...views].flatMap((each) => each.filesUsing(name, role, filter)).flatMap((path) => this.file(path) ?? []);
  }

  /** Every declaration of a name, in the order of their paths. */
  declarationsNamed(name: string, filter: NameFilter = {}): readonly CodeSymbol[] {
    const key = `${filter.language?.id} ${name} ${filter.folder}`;
    let symbols = this.declarations.get(key);
    if (!symbols) {
      symbols = this.filesUsing(name, Role.Declares, filter).flatMap((file) => file.named(name));
      this.declarations.set(key, symbols);
    }
    return symbols;
  }

  /** All the symbols of the files that extend, implement or add to something of this name. */
  symbolsNearExtensionsOf(name: string, filter: NameFilter): CodeSymbol[] {
    return this.filesUsing(name, Role.Extends, filter).flatMap(({ symbols }) => symbols);
  }
}
