// A Kotlin file as the extractor sees it: the tree of its respelled text, and the parts that were taken out of that.
import { RespelledText } from '../../../../../syntax/respelled-text.js';
import type { Parse, Span, SyntaxNode, SyntaxTree } from '../../../../../syntax/tree.js';
import type { WrittenImport } from './imports.js';
import { Lexer } from './lexer.js';
import type { Prefix } from './prefixes.js';
import { Respeller } from './respeller.js';
import { TokenList } from './token-list.js';

/** What the grammar wants before the `}` of `class A {fun f() {}}`. */
const OPTIONAL_TOKEN = '_class_member_semi';

export class ParsedFile {
  readonly tree: SyntaxTree;
  readonly imports: readonly WrittenImport[];
  readonly prefixes: ReadonlyMap<number, Prefix>;
  readonly namesInStrings: ReadonlyMap<number, Span[]>;
  private readonly parts: Respeller;

  constructor(
    private readonly source: string,
    private readonly parse: Parse,
  ) {
    const text = new RespelledText(source);
    const { tokens, comments, strings, hashes, namesInStrings } = new Lexer(source, text);
    this.parts = new Respeller(new TokenList(tokens), text);
    this.imports = this.parts.imports;
    this.prefixes = this.parts.prefixes;
    this.namesInStrings = namesInStrings;
    const parsed = parse(text.toString());
    this.tree = { root: parsed.root, comments, strings, keywords: this.parts.keywords, problems: [], tokens: hashes };
    this.takeIn(parsed, 0);
  }

  /** Those that follow a name, if they were taken out. */
  typeArgumentsAfter(name: Span): SyntaxNode | undefined {
    const span = this.parts.typeArguments.get(name.end);
    return (
      span &&
      this.parseApart(span, 'val X:X', '')?.find('variable_declaration')?.find('user_type')?.find('type_arguments')
    );
  }

  /** Where a type ends, with the type arguments or the delegate that were taken out after it. */
  endOfType({ end }: Span): number {
    return (this.parts.typeArguments.get(end) ?? this.parts.delegates.get(end))?.end ?? end;
  }

  /** The value that a supertype's members are handed on to. */
  delegateAfter(type: Span): SyntaxNode | undefined {
    const span = this.parts.delegates.get(type.end);
    return span && this.parseApart(span, '(', ')');
  }

  argumentsIn(list: Span): SyntaxNode | undefined {
    return this.parseApart(list, 'X', '')?.find('value_arguments');
  }

  /** Parses a part in its place, between two texts that make it a statement. */
  private parseApart({ start }: Span, before: string, after: string): SyntaxNode | undefined {
    const text = this.parts.fragments.get(start);
    if (text === undefined) return undefined;
    const parsed = this.parse(`${before}${text}${after}\n`, start - before.length);
    this.takeIn(parsed, start);
    return parsed.root.firstNamed;
  }

  private takeIn({ keywords, problems }: SyntaxTree, from: number): void {
    const { tree, source } = this;
    for (const at of keywords) if (at >= from) tree.keywords.push(at);
    const inFile = (at: number) => Math.min(Math.max(at, from), source.length);
    for (const { start, end, missing } of problems)
      if (missing !== OPTIONAL_TOKEN) tree.problems.push({ start: inFile(start), end: inFile(end), missing });
  }
}
