// The inside of a resolver: its parts, which call each other and the languages' rules, and the files that it has opened.
// It is synchronous, reads nothing but the view, and lets `Pending` pass.
import { Cache } from '../base/cache.js';
import { LoggedResults } from '../base/read-log.js';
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
  readonly cache: Cache;
  readonly memo: Memo;
  readonly standard: StandardLibrary;
  readonly scopes: Scopes;
  readonly modules: Modules;
  readonly imports: Imports;
  readonly types: Types;
  readonly hierarchy: Hierarchy;
  readonly expressions: Expressions;
  readonly functions: Functions;
  readonly operators: Operators;
  readonly conversions: Conversions;
  readonly members: Members;
  readonly declaredMembers: DeclaredMembers;
  readonly inheritance: Inheritance;
  readonly calls: Calls;
  private readonly declarations: LoggedResults<string, readonly CodeSymbol[]>;

  constructor(
    readonly view: View,
    readonly followImport?: FollowImport,
    /** Engines that share them have the same symbols. */
    readonly files = new OpenFiles(view),
  ) {
    const { log } = view.cache;
    this.cache = new Cache(log);
    this.memo = new Memo(log);
    this.standard = new StandardLibrary();
    this.scopes = new Scopes(this);
    this.modules = new Modules(this);
    this.imports = new Imports(this);
    this.types = new Types(this);
    this.hierarchy = new Hierarchy(this);
    this.expressions = new Expressions(this);
    this.functions = new Functions(this);
    this.operators = new Operators(this);
    this.conversions = new Conversions(this);
    this.members = new Members(this);
    this.declaredMembers = new DeclaredMembers(this);
    this.inheritance = new Inheritance(this);
    this.calls = new Calls(this);
    this.declarations = new LoggedResults(log);
  }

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
    return this.declarations.get(key, () =>
      this.filesUsing(name, Role.Declares, filter).flatMap((file) => file.named(name)),
    );
  }

  /** All the symbols of the files that extend, implement or add to something of this name. */
  symbolsNearExtensionsOf(name: string, filter: NameFilter): CodeSymbol[] {
    return this.filesUsing(name, Role.Extends, filter).flatMap(({ symbols }) => symbols);
  }
}
