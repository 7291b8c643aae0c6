// Reads the types that docblocks write: `Order[]|null`, `array<int, Order>`, `callable(Order): void`.
import { UNKNOWN_TYPE, type TypeRef } from '../../../facts/model.js';
import { combinedType } from '../../../syntax/expressions.js';
import type { Span } from '../../../syntax/tree.js';
import type { PhpBuilder } from './builder.js';
import { relativeClassOf, visitClassName } from './names.js';
import { builtInType, keywordType } from './types.js';

const MAX_DEPTH = 12;
const NAME = /\$this\b|[\p{L}_\\][\p{L}\p{N}_\\-]*/uy;
/** Inside brackets, a type may go on over the lines of its comment. */
const GAP = /(?:[ \t]|\r?\n[ \t]*\*(?!\/))*/y;
const CONSTANT = /::[\w*]+|-?\d[\d.]*|'[^'\n]*'|"[^"\n]*"/y;
const KEY = /(?:[\w-]+|'[^'\n]*'|"[^"\n]*")\??:(?!:)/y;
/** What may follow the type of a parameter: `Order &...$orders=`. */
const PARAMETER_NAME = / *&?(?:\.\.\.)?(?:\$\w+)?=?/y;

export class DocTypeReader {
  constructor(
    private readonly builder: PhpBuilder,
    public at: number,
  ) {}

  read(depth = 0): TypeRef {
    const items = [this.readOne(depth)];
    const separator = /[ \t]*([|&])(?![$.])[ \t]*/y;
    let kind: 'union' | 'intersection' = 'union';
    for (let found; (found = this.take(separator)); items.push(this.readOne(depth)))
      if (this.builder.text(found).includes('&')) kind = 'intersection';
    return combinedType(kind, items);
  }

  private readOne(depth: number): TypeRef {
    if (depth > MAX_DEPTH) return UNKNOWN_TYPE;
    this.take(/\?/y);
    let type = this.skip('(') ? (this.readList(')', depth)[0] ?? UNKNOWN_TYPE) : this.readNamed(depth);
    for (let count = 0; count < MAX_DEPTH && this.skip('[]'); count++)
      type = builtInType(this.builder, 'array', [type]);
    return type;
  }

  private readNamed(depth: number): TypeRef {
    const { builder } = this;
    const span = this.take(NAME);
    if (!span) return this.take(CONSTANT) ? builtInType(builder, 'scalar') : UNKNOWN_TYPE;
    const name = builder.text(span);
    if (/^(?:callable|\\?Closure)$/.test(name) && this.skip('(')) {
      if (name !== 'callable') visitClassName(builder, span);
      const parameters = this.readList(')', depth);
      return { kind: 'function', parameters, result: this.take(/: */y) ? this.readOne(depth + 1) : UNKNOWN_TYPE };
    }
    if (this.skip('{')) {
      this.readList('}', depth);
      return UNKNOWN_TYPE;
    }
    const args = this.skip('<') ? this.readList('>', depth) : [];
    if (name === 'class-string' && args[0]) return builtInType(builder, name, args);
    if (builder.isTypeParameter(name)) return builtInType(builder, name);
    // Prose may stand in the place of a type, so only a capital makes a class.
    const isClass = /(?:^|\\)\p{Lu}[^\\]*$/u.test(name);
    const type =
      keywordType(builder, name, args) ??
      relativeClassOf(builder, name) ??
      (isClass ? visitClassName(builder, span, 'type', args) : UNKNOWN_TYPE);
    return this.take(CONSTANT) ? UNKNOWN_TYPE : type;
  }

  private readList(closer: string, depth: number): TypeRef[] {
    const items: TypeRef[] = [];
    do {
      this.take(GAP);
      if (this.skip(closer)) return items;
      if (closer === '}' && this.take(KEY)) this.take(GAP);
      this.take(/(?:co|contra)variant +/y);
      items.push(this.read(depth + 1));
      if (closer === ')') this.take(PARAMETER_NAME);
      this.take(GAP);
    } while (this.skip(','));
    // What is left may be a condition, as in `($count is 1 ? Order : Order[])`.
    return this.skip(closer) ? items : [];
  }

  private skip(text: string): boolean {
    const isThere = this.builder.source.startsWith(text, this.at);
    if (isThere) this.at += text.length;
    return isThere;
  }

  private take(pattern: RegExp): Span | undefined {
    const start = (pattern.lastIndex = this.at);
    if (!pattern.test(this.builder.source)) return undefined;
    return { start, end: (this.at = pattern.lastIndex) };
  }
}
