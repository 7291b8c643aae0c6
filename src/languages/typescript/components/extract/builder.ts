// The facts builder of a component. Its tree is that of the scripts, and each piece of code in the markup is parsed when it is met.
import {
  ParameterFlag,
  UNKNOWN_EXPR,
  type CallExpr,
  type Declaration,
  type Expr,
  type SiteKind,
  type TypeRef,
} from '../../../../facts/model.js';
import { createParameter } from '../../../../syntax/declarations.js';
import { typed } from '../../../../syntax/expressions.js';
import { blank } from '../../../../syntax/respelling.js';
import type { Parse, Span, SyntaxNode, SyntaxTree } from '../../../../syntax/tree.js';
import { TypeScriptBuilder } from '../../extract/builder.js';
import { visitExpression } from '../../extract/expressions.js';
import { bindPattern } from '../../extract/patterns.js';
import { visitChildren } from '../../extract/statements.js';
import { visitType } from '../../extract/types.js';
import { attributeText, type Hole, type MarkupBlock, type MarkupElement, type MarkupNode } from './markup.js';
import { pascalCaseOf } from './names.js';

/** Stands in parsed code where markup does in the file. */
export const PLACEHOLDER = 'null';

export interface Scripts {
  tree: SyntaxTree;
  parse: Parse;
  grammar: string;
  /** The `<script>` tags that `tree` is made from. */
  elements: readonly MarkupElement[];
}

/** Whether it is a `<script>` with JavaScript or TypeScript in it. */
export function isCode(source: string, element: MarkupElement): boolean {
  const { name } = element;
  const language = attributeText(source, element, 'lang') ?? attributeText(source, element, 'type') ?? 'js';
  const isKnown = /^(?:[jt]sx?|module|(?:\w+\/)?(?:java|type)script)$/.test(language);
  return isKnown && source.slice(name.start, name.end) === 'script';
}

export abstract class ComponentBuilder extends TypeScriptBuilder {
  /** The first call of each bare name, for the macros that declare props. */
  readonly firstCalls = new Map<string, { call: CallExpr; at: number }>();
  readonly scripts: readonly MarkupElement[];
  private readonly parse: Parse;
  private importedNames: ReadonlySet<string> | undefined;

  constructor(source: string, { tree, parse, grammar, elements }: Scripts) {
    super(source, tree, grammar === 'js');
    this.parse = parse;
    this.scripts = elements;
  }

  /** Fills in the function that the file is, once the scripts have been visited. */
  abstract describe(component: Declaration, fileName: string): void;

  protected abstract visitElement(element: MarkupElement): void;

  protected visitBlock({ branches }: MarkupBlock): void {
    for (const { children } of branches) this.visitMarkup(children);
  }

  visitMarkup(nodes: readonly MarkupNode[]): void {
    for (const node of nodes) {
      if (node.kind === 'element') this.visitElement(node);
      else if (node.kind === 'block') this.visitBlock(node);
      else this.visitHole(node);
    }
  }

  override addSite(kind: SiteKind, name: string, at: number, expr: Expr): void {
    const isFirst = expr.kind === 'call' && expr.callee.kind === 'name' && !this.firstCalls.has(name);
    if (isFirst) this.firstCalls.set(name, { call: expr, at });
    super.addSite(kind, name, at, expr);
  }

  /** Whether the scripts declare or import a name. Ask once they have been visited. */
  hasBinding(name: string): boolean {
    this.importedNames ??= new Set(this.imports.map(({ local }) => local));
    return this.topLevel.has(name) || this.importedNames.has(name);
  }

  visitHole(hole: Hole): Expr {
    const parts: string[] = [];
    let at = hole.start;
    for (const { start, end, nodes } of hole.nested) {
      const spaces = blank(this.text({ start, end }));
      // A comment alone is no value.
      const value = nodes.length > 0 && spaces.length >= PLACEHOLDER.length ? PLACEHOLDER : '';
      parts.push(this.source.slice(at, start), value, spaces.slice(value.length));
      this.embedded.set(start, () => this.visitMarkup(nodes));
      at = end;
    }
    return this.visitCode(hole, parts.join('') + this.source.slice(at, hole.end));
  }

  /** Visits an expression. In a list, it may also be missing, be spread or have others beside it. */
  visitCode(span: Span, code = this.codeIn(span)): Expr {
    const list = this.parseCode(span, '[', code, '\n]');
    const array = list.children.length === 1 ? list.firstNamed?.find('array') : undefined;
    if (!array) visitChildren(this, list);
    return (array?.namedChildren ?? []).map((item) => visitExpression(this, item)).at(-1) ?? UNKNOWN_EXPR;
  }

  visitStatements(span: Span): void {
    visitChildren(this, this.parseCode(span, '', this.codeIn(span), ''));
  }

  /** Declares the variables of a list of patterns, such as `{ id }, index`, in the current block. */
  bindPatterns(span: Span, first: Expr = UNKNOWN_EXPR): void {
    const arrow = this.parseCode(span, '(', this.codeIn(span), ')=>0').firstNamed?.firstNamed;
    arrow?.child('parameters')?.namedChildren.forEach((node, position) => {
      const type = node.child('type');
      const value = type ? typed(visitType(this, type)) : position === 0 ? first : UNKNOWN_EXPR;
      visitExpression(this, node.child('value'));
      bindPattern(this, node.child('pattern') ?? node, value, { from: 0, place: this.block });
    });
  }

  /** Parses the code of a span, in its place, with what makes it a program around it. */
  parseCode({ start, end }: Span, before: string, code: string, after: string): SyntaxNode {
    const { root, comments, strings, keywords, problems } = this.parse(before + code + after, start - before.length);
    const { tree } = this;
    const inside = (offset: number) => Math.min(Math.max(offset, start), end);
    for (const comment of comments) this.docstrings.push(comment);
    for (const string of strings) tree.strings.push(string);
    for (const at of keywords) if (at >= start && at < end) tree.keywords.push(at);
    const [problem] = problems;
    if (problem) tree.problems.push({ start: inside(problem.start), end, missing: problem.missing });
    return root;
  }

  protected codeIn(span: Span): string {
    return this.text(span);
  }

  setProps(component: Declaration, type: TypeRef, typeText: string): void {
    component.parameters = [createParameter('props', { flags: ParameterFlag.Optional, type, typeText })];
    component.signature = `${component.name}(props${typeText && `: ${typeText}`})`;
  }

  /** A template or script in another language, such as Pug, stays unexplained. Anything else is text. */
  markUnreadContent(element: MarkupElement, content: Span): void {
    const mayBeCode = ['template', 'script'].includes(this.text(element.name));
    if (mayBeCode && attributeText(this.source, element, 'lang')) this.markWordsUsed(content);
    else this.tree.strings.push(content);
  }

  /** For text that may use the scripts' names in ways that are not read. */
  markWordsUsed(span: Span | undefined): void {
    for (const word of (span && this.text(span).match(/[\p{ID_Continue}$-]+/gu)) ?? [])
      for (const name of [...word.split('-'), pascalCaseOf(word)]) this.markNameUsed(name);
  }
}
