// Finds the extensions of a type, which may be a library's, in any file.
import { cached } from '../../base/cache.js';
import { NONE, flatMap, groupBy } from '../../base/collections.js';
import { Role } from '../../facts/names.js';
import { searchFor, writtenNameOf, type CodeSymbol, type Engine, type Value } from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';

/** A declared type, or the name of a library's type that the stub lacks. */
export type TypeKey = CodeSymbol | string;

export const keyOf = (type: Value): TypeKey | undefined =>
  type.kind === 'instance' ? type.symbol : (type.kind === 'external' && type.typeName) || undefined;

export const isOfLibrary = (key: TypeKey): boolean => typeof key === 'string' || key.file.isStandard;

export const extensionsOf = cached((engine: Engine) => new Extensions(engine));

/** The type that a member belongs to. */
export const ownerKeyOf = (engine: Engine, { parent }: CodeSymbol): TypeKey | undefined =>
  parent?.kind === 'impl' ? extensionsOf(engine).extendedBy(parent) : parent;

const membersOfExtensionsNamed = searchFor('in extension', (_, parent) => parent?.kind === 'impl');

class Extensions {
  private readonly members;
  private readonly blocks;

  constructor(private readonly engine: Engine) {
    this.members = engine.memo.table<string, ReadonlyMap<TypeKey, readonly CodeSymbol[]>>(new Map());
    this.blocks = engine.memo.table<string, readonly CodeSymbol[]>(NONE);
  }

  /** The members of one name that extensions declare, by the type that each extends. */
  membersNamed(language: Language, name: string): ReadonlyMap<TypeKey, readonly CodeSymbol[]> {
    return this.members(name, () =>
      groupBy(
        membersOfExtensionsNamed(this.engine, language, name),
        ({ parent }) => (parent && this.extendedBy(parent)) ?? '',
      ),
    );
  }

  /** The members of one name that the extensions of one type declare. */
  membersOf(language: Language, type: TypeKey, name: string): readonly CodeSymbol[] {
    return this.membersNamed(language, name).get(type) ?? NONE;
  }

  /** The same for a nested type, without resolving any extension that may be of that very type. */
  nestedTypesOf(language: Language, type: TypeKey, name: string): readonly CodeSymbol[] {
    const written = typeof type === 'string' ? type : type.name;
    return membersOfExtensionsNamed(this.engine, language, name).filter(
      ({ parent }) => parent && writtenNameOf(parent.declaration.type) === written && this.extendedBy(parent) === type,
    );
  }

  of(language: Language, type: TypeKey): readonly CodeSymbol[] {
    const name = typeof type === 'string' ? type : type.name;
    return this.naming(language, name).filter(
      (block) => writtenNameOf(block.declaration.type) === name && this.extendedBy(block) === type,
    );
  }

  /** The extensions that have a name as their type or among their protocols. */
  naming(language: Language, name: string): readonly CodeSymbol[] {
    return this.blocks(name, () =>
      flatMap(this.engine.filesUsing(name, Role.Extends, { language }), (file) =>
        file
          .named('')
          .filter(
            ({ kind, declaration }) =>
              kind === 'impl' && [declaration.type, ...declaration.supers].some((type) => writtenNameOf(type) === name),
          ),
      ),
    );
  }

  extendedBy(extension: CodeSymbol): TypeKey | undefined {
    return keyOf(this.engine.types.ownType(extension));
  }
}
