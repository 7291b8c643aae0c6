// What the workspace knows of a language. The layers above add their own parts to these interfaces.
import type { DialectSyntax } from '../syntax/dialect.js';

/** The files of a language that share a grammar. */
export interface Dialect extends DialectSyntax {
  /** Set where a folder of its id, in its language's, has a `standard.stub` whose names only this dialect sees. */
  addsStub?: boolean;
}

/** Files whose code can call each other. Its folder also holds `standard.stub`, written in its first dialect. */
export interface Language {
  /** The name of its folder. */
  id: string;
  dialects: readonly Dialect[];
  /** Whether module lookup may read a file of this name, so that a view must hold its text. */
  isManifest(fileName: string): boolean;
  /** The paths, or globs, of the manifests that these refer to. It finds those that lie beside a root and not above it. */
  manifestsNamedBy?(manifests: ReadonlyMap<string, string>): string[];
  /** The paths of the files that these take in, whatever their names. A view holds those as manifests too. */
  filesIncludedBy?(manifests: ReadonlyMap<string, string>): string[];
  /** Why a manifest cannot be read whole, if it cannot. */
  manifestProblem?(fileName: string, text: string): string | undefined;
  /** Whether the path alone marks a file as tests or their helpers. */
  isTestPath(path: string): boolean;
}

export interface SourceKind {
  language: Language;
  dialect: Dialect;
}

/** The languages of a workspace. The front doors hand it in, since the languages are a layer above this one. */
export class LanguageTable {
  readonly sourceKinds: readonly SourceKind[];
  private readonly byExtension: ReadonlyMap<string, SourceKind>;

  constructor(readonly languages: readonly Language[]) {
    this.sourceKinds = languages.flatMap((language) => language.dialects.map((dialect) => ({ language, dialect })));
    this.byExtension = new Map(
      this.sourceKinds.flatMap((kind) => kind.dialect.extensions.map((extension) => [extension, kind] as const)),
    );
  }

  sourceKindOf(path: string): SourceKind | undefined {
    const kind = this.byExtension.get(path.slice(path.lastIndexOf('.')).toLowerCase());
    return kind?.dialect.excludedEndings?.some((ending) => path.endsWith(ending)) ? undefined : kind;
  }

  isManifest(fileName: string): boolean {
    return this.languages.some((language) => language.isManifest(fileName));
  }

  /** Whether a view holds a file of this name, as source or as a manifest. */
  isRead(fileName: string): boolean {
    return this.sourceKindOf(fileName) !== undefined || this.isManifest(fileName);
  }
}
