// A declaration in its file, and the id by which answers name it.
import { lastSegmentOf } from '../base/text.js';
import {
  ParameterFlag,
  isFunctionKind,
  isListed,
  isTypeKind,
  type Declaration,
  type DeclarationKind,
  type TypeRef,
} from '../facts/model.js';
import type { CodeFile } from './code-file.js';

/** Within one resolver there is one object per declaration; across resolvers, compare `id`. */
export class CodeSymbol {
  private knownId: string | undefined;

  constructor(
    readonly file: CodeFile,
    readonly declaration: Readonly<Declaration>,
  ) {}

  get name(): string {
    return this.declaration.name;
  }

  get kind(): DeclarationKind {
    return this.declaration.kind;
  }

  get index(): number {
    return this.declaration.index;
  }

  get parent(): CodeSymbol | undefined {
    return this.file.symbolAt(this.declaration.parent);
  }

  /** The declaration that stands for this one, if it is an overload signature or a redefinition. */
  get primary(): CodeSymbol {
    return this.file.symbolAt(this.declaration.primary) ?? this;
  }

  get startLine(): number {
    return this.file.facts.lineAt(this.declaration.start);
  }

  get endLine(): number {
    return this.file.facts.lineAt(Math.max(this.declaration.start, this.declaration.end - 1));
  }

  /** Whether it has any of these `Flag`s. */
  is(flags: number): boolean {
    return (this.declaration.flags & flags) !== 0;
  }

  /** The names around it, outermost first, without namespaces. */
  get containers(): string[] {
    const owner =
      isFunctionKind(this.kind) || (this.kind === 'variable' && this.file.rules.describingPartOf)
        ? this.declaration.owner
        : undefined;
    const names = owner ? [writtenNameOf(owner)] : qualifiersOf(this);
    for (let scope = this.parent; scope; scope = scope.parent) {
      if (scope.kind === 'impl') names.push(writtenNameOf(scope.declaration.type) || scope.declaration.typeText);
      else if (scope.kind !== 'namespace' && scope.kind !== 'test') names.push(scope.name, ...qualifiersOf(scope));
    }
    return names.filter((name) => name !== '').reverse();
  }

  /** Such as `OrderService.create`. */
  get qualifiedName(): string {
    return [...this.containers, this.name].join('.');
  }

  /** Such as `src/orders.ts#OrderService.create`. Namesakes get their trait or parameter types, and failing that a number. */
  get id(): string {
    if (this.primary !== this) return this.primary.id;
    // This comes first so that a logged file notes it every time: a new namesake changes the id.
    const named = this.file.named(this.name);
    if (this.knownId !== undefined) return this.knownId;
    const namesakes = named.filter((symbol) => symbol === this || isListed(symbol.declaration));
    const qualified = namesakes.map((symbol) => symbol.qualifiedName);
    const repeats = countEach(qualified);
    const taken = new Map<string, number>();
    namesakes.forEach((symbol, i) => {
      const name = qualified[i] ?? '';
      const id = `${this.file.path}#${name}${repeats.get(name) === 1 ? '' : symbol.distinction()}`;
      const count = (taken.get(id) ?? Number(symbol.isTitledLikeMember)) + 1;
      taken.set(id, count);
      symbol.knownId ??= count === 1 ? id : `${id}~${count}`;
    });
    return this.knownId ?? this.file.path;
  }

  /** The title of `TEST(Store, save)` is also the qualified name of a method. */
  private get isTitledLikeMember(): boolean {
    const { kind, name, file } = this;
    return (
      kind === 'test' &&
      file.named(lastSegmentOf(name)).some((other) => other.name !== name && other.qualifiedName === name)
    );
  }

  /** The `(Display)` of one `fmt` among several, or the `(int,String)` of one overload. */
  private distinction(): string {
    const { parent, declaration } = this;
    if (this.file.rules.distinctionOf) return this.file.rules.distinctionOf(this);
    if (parent?.kind === 'impl') {
      const [trait] = parent.declaration.supers;
      return trait ? `(${writtenNameWithArguments(trait)})` : '';
    }
    if (!this.file.rules.hasOverloads) return '';
    if (!isFunctionKind(this.kind))
      return declaration.generics.length ? `<${declaration.generics.map(({ name }) => name).join(',')}>` : '';
    const types = declaration.parameters.map(({ typeText, flags }) => {
      const needsMark = flags & ParameterFlag.Rest && !/(\.\.\.|\])$/.test(typeText);
      return typeText.replaceAll(' ', '') + (needsMark ? '...' : '');
    });
    return `(${types.join(',')})`;
  }
}

/** The `B` and `A` of a type that is declared as `A::B::C`. */
const qualifiersOf = ({ kind, declaration: { owner } }: CodeSymbol): string[] =>
  isTypeKind(kind) && owner?.kind === 'named' ? owner.path.toReversed() : [];

/** The `Box` of `a.Box<T>`, or of `dyn Box + Send`. Empty for a type without a name. */
export function writtenNameOf(type: TypeRef | undefined): string {
  if (type?.kind === 'intersection') return writtenNameOf(type.items[0]);
  return type?.kind === 'named' ? (type.path.at(-1) ?? '') : '';
}

function writtenNameWithArguments(type: TypeRef): string {
  const args = type.kind === 'named' ? type.args.map(writtenNameWithArguments).filter(Boolean) : [];
  return writtenNameOf(type) + (args.length ? `<${args.join(',')}>` : '');
}

export const fieldsOf = ({ file, index }: CodeSymbol): CodeSymbol[] =>
  file.childrenOf(index).filter(({ kind }) => kind === 'field');

/** Whether it is declared outside the type or function of this name, as its member. */
export const isAttachedTo = ({ declaration }: CodeSymbol, owner: string): boolean =>
  declaration.owner?.kind === 'named' && writtenNameOf(declaration.owner) === owner;

function countEach(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
