// Astro: front matter, markup that may stand inside expressions, and scripts that run in the browser.
import { UNKNOWN_TYPE, type Declaration, type Expr, type MemberExpr } from '../../../../facts/model.js';
import { typed } from '../../../../syntax/expressions.js';
import type { Span } from '../../../../syntax/tree.js';
import { ComponentBuilder, isCode } from './builder.js';
import type { MarkupElement } from './markup.js';
import { declareProp, isComponentName, markElementName, visitComponentTag, visitPlainAttribute } from './tags.js';

export class AstroBuilder extends ComponentBuilder {
  private readonly mentionsProps = /\bProps\b/.test(this.source);

  /** The type that is named `Props` is that of the props, and of `Astro.props`. */
  override member(object: Expr, span: Span, name?: string): MemberExpr {
    const member = super.member(object, span, name);
    const isProps = member.name === 'props' && object.kind === 'name' && object.name === 'Astro';
    if (isProps && this.mentionsProps) member.bound = typed(this.namedType(['Props']));
    return member;
  }

  describe(component: Declaration): void {
    const isTyped = this.hasBinding('Props');
    this.setProps(component, isTyped ? this.namedType(['Props']) : UNKNOWN_TYPE, isTyped ? 'Props' : '');
  }

  protected visitElement(element: MarkupElement): void {
    const name = this.text(element.name);
    const visitAttributes = () => element.attributes.flatMap((attribute) => visitPlainAttribute(this, attribute) ?? []);
    if (isComponentName(name)) {
      visitComponentTag(this, element, name.split('.'), () =>
        visitAttributes().flatMap((prop) => (prop.key?.name === 'slot' ? [] : declareProp(this, prop))),
      );
    } else {
      markElementName(this, element);
      for (const attribute of element.attributes) this.markNonSymbol(attribute.name);
      visitAttributes();
    }
    const { content } = element;
    if (content && isCode(this.source, element)) this.inBlock(() => this.visitStatements(content));
    else if (content) this.tree.strings.push(content);
    this.visitMarkup(element.children);
  }
}
