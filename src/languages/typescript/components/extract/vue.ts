// Vue: directives, and what a template sees of `<script setup>` or of the component's options.
import { UNKNOWN_EXPR, type Declaration, type Expr, type MemberExpr } from '../../../../facts/model.js';
import { operatorExpr } from '../../../../syntax/expressions.js';
import type { Span } from '../../../../syntax/tree.js';
import { camelCaseOf, pascalCaseOf } from './names.js';
import { ComponentBuilder } from './builder.js';
import { HTML_ELEMENTS } from './html-elements.js';
import { attributeNamed, type Attribute, type MarkupElement } from './markup.js';
import { declareProp, markElementName, visitAttributeValue, visitComponentTag, type Prop } from './tags.js';
import { describeVueComponent } from './vue-instance.js';

/** `v-on:click.stop`, `@click.stop`, `:[key]` or `#row`: the directive or its short form, and its argument. */
const DIRECTIVE = /^(?:v-([\w-]+):?|([:@#.]))(\[[^\]]*\]|[^.]*)/;
const SHORT_FORMS: Record<string, string | undefined> = { ':': 'bind', '.': 'bind', '@': 'on', '#': 'slot' };
const BUILT_IN_DIRECTIVES = /^(?:bind|on|model|if|else|else-if|show|html|text|memo|once|cloak|pre|is)$/;
/** `(item, index) in items` */
const LOOP = /^\s{0,99}\(?([^]*?)(?<=\S)\)?\s{1,99}(in|of)\s/d;
/** A template takes every other name from its component. */
const GLOBALS =
  /^(?:Math|Number|Date|Array|Object|Boolean|String|RegExp|Map|Set|JSON|Intl|console|parse(?:Int|Float))$/;
const ENTITIES = { '&amp;&amp;': '&&', '&lt;=': '<=', '&gt;=': '>=', '&lt;': '<', '&gt;': '>' };

export class VueBuilder extends ComponentBuilder {
  /** Set while the template is visited. With options, its names are members of the instance. */
  private template: 'setup' | 'options' | undefined;

  describe(component: Declaration): void {
    const hasOptions = describeVueComponent(this, component);
    this.template =
      hasOptions && !this.scripts.some((each) => attributeNamed(this.source, each, 'setup')) ? 'options' : 'setup';
  }

  override valueNamed(span: Span): Expr {
    const name = this.text(span);
    const isMember = this.template === 'options' && !this.localMeaning(name) && !GLOBALS.test(name);
    return isMember ? this.member({ kind: 'self', scope: 0 }, span) : super.valueNamed(span);
  }

  override member(object: Expr, span: Span, name?: string): MemberExpr {
    return super.member(this.unwrapped(object), span, name);
  }

  /** In a template, a ref of the script stands for its value. */
  private unwrapped(value: Expr): Expr {
    const mayBeRef =
      this.template && value.kind === 'name' && this.hasBinding(value.name) && !this.localMeaning(value.name);
    return mayBeRef ? operatorExpr('dereference', value) : value;
  }

  protected override codeIn(span: Span): string {
    return Object.entries(ENTITIES).reduce(
      (code, [entity, text]) => code.replaceAll(entity, text.padEnd(entity.length)),
      this.text(span),
    );
  }

  protected visitElement(element: MarkupElement): void {
    const { attributes, children, content } = element;
    if (content) return this.visitBlockOfFile(element, content);
    if (attributeNamed(this.source, element, 'v-pre')) return void this.tree.strings.push(element);
    const loop = this.visitLoop(attributeNamed(this.source, element, 'v-for')?.value);
    this.inBlock(() => {
      if (loop) this.bindPatterns(loop.patterns, operatorExpr('element', loop.list));
      const path = this.pathOfComponent(this.text(element.name));
      const visitAttributes = () => attributes.flatMap((each) => this.visitAttribute(each, path !== undefined) ?? []);
      if (path) visitComponentTag(this, element, path, () => visitAttributes().map((prop) => declareProp(this, prop)));
      else {
        markElementName(this, element);
        visitAttributes();
      }
      this.inBlock(() => {
        for (const { name, value } of attributes)
          if (value && /^(?:v-slot\b|#|slot-scope$)/.test(this.text(name))) this.bindPatterns(value);
        this.visitMarkup(children);
      });
    });
  }

  /** A style may use the script's values: `color: v-bind(shade)`. */
  private visitBlockOfFile(element: MarkupElement, content: Span): void {
    markElementName(this, element);
    for (const attribute of element.attributes) this.markNonSymbol(attribute);
    if (this.text(element.name) !== 'style') return this.markUnreadContent(element, content);
    let at = content.start;
    for (const { indices } of this.text(content).matchAll(/\bv-bind\((?:'([^'\n]*)'|"([^"\n]*)"|([\w$.]+))\)/dg)) {
      const [start = 0, end = 0] = indices?.slice(1).find((each) => each) ?? [];
      this.tree.strings.push({ start: at, end: content.start + start });
      this.visitCode({ start: content.start + start, end: (at = content.start + end) });
    }
    this.tree.strings.push({ start: at, end: content.end });
  }

  private pathOfComponent(tag: string): string[] | undefined {
    if (HTML_ELEMENTS.has(tag)) return undefined;
    if (tag.includes('.')) return tag.split('.');
    const isBound = (name: string) => this.template === 'setup' && this.hasBinding(name);
    return [[tag, camelCaseOf(tag)].find(isBound) ?? pascalCaseOf(tag)];
  }

  private visitLoop(span: Span | undefined): { list: Expr; patterns: Span } | undefined {
    const match = span && LOOP.exec(this.text(span));
    if (!span || !match) return undefined;
    const [, [start, end] = [0, 0], [keywordAt] = [0]] = match.indices ?? [];
    this.tree.keywords.push(span.start + keywordAt);
    const list = this.unwrapped(this.visitCode({ start: span.start + match[0].length, end: span.end }));
    return { list, patterns: { start: span.start + start, end: span.start + end } };
  }

  private visitAttribute(attribute: Attribute, isOfComponent: boolean): Prop | undefined {
    const { name, value, start } = attribute;
    const written = this.text(name);
    const [lead, long, short = '', argument = ''] = DIRECTIVE.exec(written) ?? [];
    const directive = long ?? SHORT_FORMS[short];
    const key = { name: camelCaseOf(lead ? argument : written), at: start + (lead?.length ?? 0) - argument.length };
    const isKey = isOfComponent && (!directive || directive === 'bind' || directive === 'model');
    const isComputed = argument.startsWith('[');
    const isShorthand = directive === 'bind' && !value && !isComputed;
    const keyEnd = isKey || isComputed || isShorthand ? start + (lead ?? written).length : key.at;
    if (directive && !BUILT_IN_DIRECTIVES.test(directive)) this.visitCustomDirective(name, directive);
    else this.markNonSymbol({ start, end: key.at });
    this.markNonSymbol({ start: keyEnd, end: name.end });
    if (isComputed) this.visitCode({ start: key.at + 1, end: keyEnd - 1 });
    if (directive === 'for' || directive === 'slot' || written === 'slot-scope') return undefined;
    if (!directive) return { span: attribute, key, value: this.visitStaticValue(attribute, written) };
    if (directive === 'on' && argument) {
      if (value) this.visitStatements(value);
      return { span: attribute, key: { name: `on${pascalCaseOf(argument)}`, at: start }, value: UNKNOWN_EXPR };
    }
    const given = value ? this.visitCode(value) : isShorthand ? this.visitShorthand(key, keyEnd) : UNKNOWN_EXPR;
    if (directive === 'model') this.markWritten(given);
    if (directive !== 'bind' && directive !== 'model' && directive !== 'on') return undefined;
    const isSpread = isComputed || (!argument && directive !== 'model');
    return {
      span: attribute,
      key: isSpread ? undefined : argument ? key : { name: 'modelValue', at: start },
      value: given,
    };
  }

  /** `:size` is `:size="size"`. */
  private visitShorthand(key: { name: string; at: number }, end: number): Expr {
    const span = { start: key.at, end };
    const isPlain = this.text(span) === key.name && this.source[end] !== '.';
    if (!isPlain) return this.addReference(key, this.name(span, key.name));
    this.shorthands.push({ start: key.at - 1, nameAt: key.at });
    return this.visitCode(span);
  }

  /** `ref="field"` fills the script's variable of that name. */
  private visitStaticValue(attribute: Attribute, name: string): Expr {
    const { value } = attribute;
    const isVariable = name === 'ref' && value && this.template === 'setup' && this.topLevel.has(this.text(value));
    return isVariable ? this.addWrite(this.identifier(value), this.name(value)) : visitAttributeValue(this, attribute);
  }

  /** `v-focus` is the script's `vFocus`. */
  private visitCustomDirective(span: Span, directive: string): void {
    const name = camelCaseOf(`v-${directive}`);
    if (this.hasBinding(name)) this.addReference({ name, at: span.start }, this.name(span, name));
    else this.markNonSymbol({ start: span.start, end: span.start + `v-${directive}`.length });
  }
}
