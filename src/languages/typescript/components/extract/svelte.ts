// Svelte: blocks, snippets, directives, stores and props.
import {
  FILE_SCOPE,
  UNKNOWN_EXPR,
  UNKNOWN_TYPE,
  calledNameOf,
  type Declaration,
  type Expr,
  type MemberExpr,
  type NameExpr,
  type SiteKind,
} from '../../../../facts/model.js';
import { operatorExpr } from '../../../../syntax/expressions.js';
import type { Span, SyntaxNode } from '../../../../syntax/tree.js';
import { typeTextOf } from '../../extract/types.js';
import { ComponentBuilder } from './builder.js';
import type { Attribute, Hole, MarkupBlock, MarkupElement } from './markup.js';
import { isSnippet, visitBranch, visitSnippet } from './svelte-blocks.js';
import {
  declareProp,
  isComponentName,
  markElementName,
  visitAttributeValue,
  visitComponentTag,
  visitPlainAttribute,
  type Prop,
} from './tags.js';

const RUNE = /^\$(?:\$|(?:state|derived|effect|props|bindable|inspect|host)$|$)/;
const DIRECTIVE = /^(on|bind|class|style|use|transition|in|out|animate|let):([^|]*)/;
/** These name a function, which Svelte calls with the element. */
const CALLING_DIRECTIVES = ['use', 'transition', 'in', 'out', 'animate'];
const NAME = /^[\p{ID_Start}_$][\p{ID_Continue}$.]*$/u;

export class SvelteBuilder extends ComponentBuilder {
  private readonly storeValues = new Set<Expr>();
  private propsType = UNKNOWN_TYPE;

  /** `$count` is what the store `count` holds. */
  override name(span: Span, name = this.text(span)): NameExpr {
    if (!name.startsWith('$') || RUNE.test(name) || this.localMeaning(name)) return super.name(span, name);
    const store = super.name({ start: span.start + 1, end: span.end }, name.slice(1));
    this.storeValues.add(store);
    return store;
  }

  override member(object: Expr, span: Span, name?: string): MemberExpr {
    return super.member(this.unwrapped(object), span, name);
  }

  override addSite(kind: SiteKind, name: string, at: number, expr: Expr): void {
    const isStore = this.storeValues.has(expr.kind === 'call' ? expr.callee : expr);
    super.addSite(kind, isStore ? calledNameOf(expr) : name, isStore ? at + 1 : at, expr);
  }

  unwrapped(value: Expr): Expr {
    return this.storeValues.has(value) ? operatorExpr('dereference', value) : value;
  }

  /** `let { title }: Props = $props()` */
  override expect(value: Expr, context: Expr): void {
    if (context.kind === 'typed' && calledNameOf(value) === '$props') this.propsType = context.type;
    super.expect(value, context);
  }

  /** The props are what `$props()` is declared to give, or else the variables that the file exports. */
  describe(component: Declaration, fileName: string): void {
    const statements = this.tree.root.namedChildren;
    for (const statement of statements) this.declareReactive(statement);
    const at = this.firstCalls.get('$props')?.at;
    if (at === undefined)
      return this.setProps(component, { kind: 'typeof', expr: { kind: 'module', specifier: `./${fileName}` } }, '');
    const declarators = statements.flatMap((statement) => statement.findAll('variable_declarator'));
    const written = declarators.find((each) => each.child('value')?.start === at)?.child('type');
    this.setProps(component, this.propsType, written ? typeTextOf(this, written) : '');
  }

  /** `$: total = a + b` declares `total`. */
  private declareReactive(statement: SyntaxNode): void {
    const isReactive = statement.type === 'labeled_statement' && /^\$\s*:/.test(this.text(statement).slice(0, 9));
    const name = isReactive ? statement.child('body')?.find('assignment_expression')?.child('left') : undefined;
    if (name?.type === 'identifier' && !this.text(name).startsWith('$') && !this.topLevel.has(this.text(name)))
      this.add({ kind: 'variable', span: statement, nameSpan: name, bodyStart: name.end, parent: FILE_SCOPE });
  }

  override visitHole(hole: Hole): Expr {
    const [tag, keyword] = /^\s*@(\w+)/.exec(this.text(hole)) ?? [];
    if (!tag) return super.visitHole(hole);
    const keywordAt = hole.start + tag.indexOf('@') + 1;
    this.tree.keywords.push(keywordAt);
    if (keyword === 'const') this.visitStatements({ start: keywordAt, end: hole.end });
    else this.visitCode({ start: hole.start + tag.length, end: hole.end });
    return UNKNOWN_EXPR;
  }

  protected override visitBlock(block: MarkupBlock): void {
    if (isSnippet(this, block)) return void visitSnippet(this, block, 'function');
    let subject = UNKNOWN_EXPR;
    for (const branch of block.branches) subject = visitBranch(this, branch, subject);
  }

  protected visitElement(element: MarkupElement): void {
    const { attributes, children, content } = element;
    const name = this.text(element.name);
    if (content) this.markUnreadContent(element, content);
    this.inBlock(() => {
      if (!isComponentName(name)) {
        markElementName(this, element);
        for (const attribute of attributes) {
          if (!DIRECTIVE.test(this.text(attribute.name))) this.markNonSymbol(attribute.name);
          const key = this.visitAttribute(attribute)?.key;
          if (key && attribute.value) this.markNonSymbol({ start: key.at, end: key.at + key.name.length });
        }
        return this.visitMarkup(children);
      }
      // A snippet inside a component's tags is one of its props.
      const snippets = new Set(children.filter((child) => child.kind === 'block' && isSnippet(this, child)));
      visitComponentTag(this, element, name.split('.'), () => [
        ...attributes.flatMap((each) => this.visitAttribute(each) ?? []).flatMap((prop) => this.declareIfProp(prop)),
        ...[...snippets].flatMap((each) => (each.kind === 'block' && visitSnippet(this, each, 'method')) || []),
      ]);
      this.visitMarkup(children.filter((child) => !snippets.has(child)));
    });
  }

  private declareIfProp(prop: Prop): Declaration[] {
    return prop.key && ['slot', 'this'].includes(prop.key.name) ? [] : [declareProp(this, prop)];
  }

  private visitAttribute(attribute: Attribute): Prop | undefined {
    const [directive, kind = '', name = ''] = DIRECTIVE.exec(this.text(attribute.name)) ?? [];
    if (!directive) return visitPlainAttribute(this, attribute);
    const { start, holes } = attribute;
    const target = { start: start + kind.length + 1, end: start + directive.length };
    this.markNonSymbol({ start, end: target.start });
    this.markNonSymbol({ start: target.end, end: attribute.name.end });
    if (kind === 'let') return void this.bindPatterns(holes[0] ?? target);
    const isShorthand = !attribute.value && kind !== 'on' && NAME.test(name);
    if (CALLING_DIRECTIVES.includes(kind) && NAME.test(name)) {
      visitAttributeValue(this, attribute);
      return void this.visitCode(target);
    }
    if (kind !== 'bind' && !isShorthand) this.markNonSymbol(target);
    if (isShorthand) this.shorthands.push({ start: target.start - 1, nameAt: target.start });
    const value = isShorthand ? this.visitCode(target) : visitAttributeValue(this, attribute);
    if (kind !== 'bind') return undefined;
    return { span: attribute, key: { name, at: target.start }, value: this.markWritten(value) };
  }
}
