// The facts builder, with the state that only Go needs during the walk.
import { merged } from '../../../base/merged.js';
import { FileFlag, Flag, type Declaration, type Expr, type TypeRef } from '../../../facts/model.js';
import { FactsBuilder } from '../../../syntax/builder.js';
import type { DeclarationSpec } from '../../../syntax/declarations.js';
import type { Parse, Span, SyntaxTree } from '../../../syntax/tree.js';

const DIRECTIVE = /^\/\/(?:go:|line |export |nolint)/;

export class GoBuilder extends FactsBuilder {
  inFunction = false;
  private topLevelNames: Map<string, 'type' | 'value'> | undefined;

  constructor(
    source: string,
    tree: SyntaxTree,
    readonly parse: Parse,
  ) {
    super(source, tree);
  }

  /** Declares with the flags that follow from the name and the file, and with the comment above. */
  declareNamed(spec: DeclarationSpec & { nameSpan: Span }): Declaration {
    const isMember = spec.kind === 'field' || spec.kind === 'method';
    const isPublic = (isMember || !this.inFunction) && /^\p{Lu}/u.test(this.text(spec.nameSpan));
    const conditional = this.flags & FileFlag.Conditional ? Flag.Conditional : 0;
    const flags = (spec.flags ?? 0) | (isPublic ? Flag.Public : 0) | conditional;
    return this.declare(merged(spec, { flags, doc: this.docBefore(spec.span.start) }));
  }

  /** What a name is if the top of this file declares it, before this place or after, and no block hides it. */
  topLevelMeaning(name: string): 'type' | 'value' | undefined {
    this.topLevelNames ??= new Map(
      this.tree.root.children
        .filter(({ type }) => type === 'var_declaration' || type === 'const_declaration' || type === 'type_declaration')
        .flatMap((group) => (group.find('var_spec_list') ?? group).children)
        .flatMap((spec) =>
          spec
            .namedChildrenIn('name')
            .map((node) => [this.text(node), spec.type.startsWith('type') ? 'type' : 'value'] as const),
        ),
    );
    return this.localMeaning(name) ? undefined : this.topLevelNames.get(name);
  }

  /** Only a value whose own type is written, and is another than that of its place, is worth keeping. */
  addHandover({ start }: Span, value: Expr, type: TypeRef | undefined): void {
    if (value.kind !== 'typed' || value.type.kind !== 'named' || type?.kind !== 'named') return;
    if (value.type.path.join() !== type.path.join()) this.handovers.push({ at: start, value, type });
  }

  docBefore(offset: number): Span | undefined {
    const doc = this.commentBefore(offset, '//') ?? this.commentBefore(offset, '/*');
    if (!doc || !this.text(doc).includes('//')) return doc;
    const prose = this.commentsIn(doc.start, doc.end).filter((line) => !DIRECTIVE.test(this.text(line)));
    return prose[0] && { start: prose[0].start, end: prose.at(-1)?.end ?? doc.end };
  }
}
