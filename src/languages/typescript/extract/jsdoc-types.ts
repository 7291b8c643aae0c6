// Parses the type in a JSDoc tag: `{Array<string>|null}`.
import { Flag, UNKNOWN_TYPE, type Expr, type TypeRef } from '../../../facts/model.js';
import { implicitMember, literalExpr } from '../../../syntax/expressions.js';
import type { Span } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { lookupType } from './computed-types.js';
import { importedType, inlineType, intersectionOf, keywordType, unionOf } from './types.js';

/** A token, after blanks and the star that starts a comment's line. */
const TOKEN = /(?:\n[ \t]*\*(?!\/)|\s)*([\w$]+|'[^'\n]*'|"[^"\n]*"|=>|\.\.\.|\.<|[^])/y;
const NAME = /^[A-Za-z_$]/;
const MAX_TOKENS = 500;

interface Token extends Span {
  text: string;
}

/** Reads the text between the braces of a JSDoc tag, in TypeScript's or Closure's syntax. */
export function docType(builder: TypeScriptBuilder, span: Span): TypeRef {
  const tokens: Token[] = [];
  TOKEN.lastIndex = span.start;
  for (let match; tokens.length < MAX_TOKENS && (match = TOKEN.exec(builder.source)) && TOKEN.lastIndex <= span.end;) {
    const [, text = ''] = match;
    tokens.push({ text, start: TOKEN.lastIndex - text.length, end: TOKEN.lastIndex });
  }
  return new DocTypeParser(builder, tokens).union();
}

class DocTypeParser {
  private position = 0;

  constructor(
    private readonly builder: TypeScriptBuilder,
    private readonly tokens: Token[],
  ) {}

  union(): TypeRef {
    this.take('|');
    const separated = (separator: string, read: () => TypeRef) => {
      const items = [read()];
      while (this.take(separator)) items.push(read());
      return items;
    };
    return unionOf(separated('|', () => intersectionOf(separated('&', () => this.suffixed()))));
  }

  private peek(ahead = 0): string {
    return this.tokens[this.position + ahead]?.text ?? '';
  }

  private take(...texts: string[]): boolean {
    const isThere = texts.includes(this.peek());
    if (isThere) this.position++;
    return isThere;
  }

  private listUntil<T>(closer: string, read: () => T): T[] {
    const items: T[] = [];
    while (this.peek() !== '' && !this.take(closer)) {
      items.push(read());
      this.take(',', ';');
    }
    return items;
  }

  private suffixed(): TypeRef {
    this.take('...', 'readonly');
    if (NAME.test(this.peek(1)) || this.peek(1) === '(') this.take('?', '!');
    let type = this.primary();
    while (this.take('[')) {
      const [key] = this.listUntil(']', () => this.union());
      type = key ? lookupType(this.builder, type, key) : this.builder.arrayOf(type);
    }
    this.take('=', '?', '!');
    return type;
  }

  private primary(): TypeRef {
    const token = this.tokens[this.position++];
    switch (token?.text) {
      case undefined:
        return UNKNOWN_TYPE;
      case '(':
        return this.parenthesised();
      case '[':
        return { kind: 'tuple', items: this.listUntil(']', () => this.union()) };
      case '{':
        return this.object(token);
      case 'function':
        return this.closureFunction();
      case 'import':
        return this.imported(token);
      case 'this':
        return { kind: 'self', scope: this.builder.scope };
      case 'keyof':
        this.suffixed();
        return this.builder.namedType(['String']);
      case 'typeof':
        return this.query();
      default:
        return token ? this.word(token) : UNKNOWN_TYPE;
    }
  }

  private word({ text, start }: Token): TypeRef {
    if (/^['"]./.test(text)) return { kind: 'typeof', expr: literalExpr('string', text.slice(1, -1)) };
    if (!NAME.test(text)) return /^\d/.test(text) ? this.builder.namedType(['Number']) : UNKNOWN_TYPE;
    if (this.take('is')) return { kind: 'predicate', type: this.union() };
    const path = [text, ...this.restOfPath()];
    const at = this.tokens[this.position - 1]?.start ?? start;
    const args = this.typeArguments();
    // JSDoc's `Object` is anything, and with two arguments a dictionary.
    if (/^[Oo]bject$/.test(text)) return args.length === 2 ? this.builder.namedType(['Record'], args) : UNKNOWN_TYPE;
    return keywordType(this.builder, text) ?? this.builder.namedType(path, args, at);
  }

  private restOfPath(): string[] {
    const path: string[] = [];
    for (; this.peek() === '.' && NAME.test(this.peek(1)); this.position += 2) path.push(this.peek(1));
    return path;
  }

  private typeArguments(): TypeRef[] {
    return this.take('<', '.<') ? this.listUntil('>', () => this.union()) : [];
  }

  private query(): TypeRef {
    if (this.peek() === 'import') return this.primary();
    const root: Expr = this.builder.nonLocalName(this.tokens[this.position++]?.text ?? '');
    const expr = this.restOfPath().reduce<Expr>(implicitMember, root);
    return { kind: 'typeof', expr };
  }

  private imported({ start }: Token): TypeRef {
    const specifier = this.peek(1).slice(1, -1);
    if (this.peek() !== '(' || this.peek(2) !== ')') return UNKNOWN_TYPE;
    this.position += 3;
    const type = importedType(this.builder, specifier, this.restOfPath(), start);
    this.typeArguments();
    return type;
  }

  /** The types of `a: A, b?: B)` or `A, B)`, without those of `this` and `new`. */
  private parameters(): TypeRef[] {
    return this.listUntil(')', () => {
      this.take('...');
      const name = this.peek();
      const colon = this.peek(1) === '?' ? 2 : 1;
      const isNamed = this.peek(colon) === ':';
      if (isNamed) this.position += colon + 1;
      const type = this.union();
      return isNamed && (name === 'this' || name === 'new') ? [] : [type];
    }).flat();
  }

  private parenthesised(): TypeRef {
    const parameters = this.parameters();
    return this.take('=>') ? { kind: 'function', parameters, result: this.union() } : (parameters[0] ?? UNKNOWN_TYPE);
  }

  private closureFunction(): TypeRef {
    const parameters = this.take('(') ? this.parameters() : [];
    return { kind: 'function', parameters, result: this.take(':') ? this.suffixed() : UNKNOWN_TYPE };
  }

  private object({ start }: Token): TypeRef {
    return inlineType(this.builder, { start, end: this.tokens.at(-1)?.end ?? start }, () =>
      this.listUntil('}', () => {
        const key = this.tokens[this.position++];
        this.take('?');
        if (!key || !this.take(':')) return;
        const type = this.union();
        if (NAME.test(key.text))
          this.builder.add({ kind: 'field', span: key, nameSpan: key, flags: Flag.Public }).type = type;
      }),
    );
  }
}
