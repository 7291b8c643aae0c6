import { Refusal } from '../../base/refusal.js';
import { functionTerm, namedTerm, term, tupleTerm, unionTerm, type Term } from './terms.js';

export interface ShapeQuery {
  parameters: readonly Term[];
  result: Term;
}

const MAX_PARAMETERS = 8;
const MAX_DEPTH = 12;
const TOKEN = /->|=>|::|\.\.\.|'\w+|[\p{L}\p{N}_$]+|\S/gu;
const NAME = /^[\p{L}_$]/u;
/** What says how a value is passed, and not what it is. A lifetime is one too. */
const QUALIFIER = /^(?:[&*]|\.\.\.|'\w+|mut|dyn|impl|readonly|const|ref)$/;

export const isShapeQuery = (query: string): boolean => query.includes('->');

/** Reads `string, number -> boolean`, with types in the notation of any of the languages. */
export const parseShape = (query: string): ShapeQuery => new ShapeParser(query).shape();

class ShapeParser {
  private readonly tokens: string[];
  private at = 0;
  private depth = 0;

  constructor(query: string) {
    this.tokens = query.match(TOKEN) ?? [];
  }

  shape(): ShapeQuery {
    const isEnclosed = this.tokens[0] === '(' && this.tokens[this.closerOf(0) + 1] === '->';
    // `(a, b) -> c` lists parameters, unless it is itself the first of several.
    if (isEnclosed && !this.hasLaterArrow(this.closerOf(0) + 2)) {
      this.at++;
      return this.withResult(this.list(')'), true);
    }
    return this.withResult(this.list('->'), false);
  }

  private withResult(parameters: Term[], needsArrow: boolean): ShapeQuery {
    if (needsArrow) this.expect('->');
    let last = this.types();
    // Curried, as in `a -> b -> c`.
    for (; this.take('->'); last = this.types()) parameters.push(...last);
    if (this.at < this.tokens.length) this.fail('the end');
    if (parameters.length > MAX_PARAMETERS) this.refuse(`it has more than ${MAX_PARAMETERS} parameters`);
    return { parameters, result: tupleTerm(last) };
  }

  private closerOf(opener: number): number {
    let open = 0;
    return this.tokens.findIndex((token, i) => i >= opener && (open += nesting(token)) === 0);
  }

  private hasLaterArrow(from: number): boolean {
    let open = 0;
    return this.tokens.slice(from).some((token) => (open += nesting(token)) === 0 && token === '->');
  }

  private types(): Term[] {
    const items = [this.type()];
    while (this.take(',')) items.push(this.type());
    return items;
  }

  private list(closer: string): Term[] {
    if (this.take(closer)) return [];
    const items = this.types();
    this.expect(closer);
    return items;
  }

  private type(): Term {
    if (++this.depth > MAX_DEPTH) this.refuse('it is nested too deeply');
    // A parameter may have its name, as in `text: string`.
    if (NAME.test(this.peek()) && this.peek(1) === ':') this.at += 2;
    const items = [this.suffixed()];
    while (this.take('|')) items.push(this.suffixed());
    this.depth--;
    return unionTerm(items);
  }

  private suffixed(): Term {
    while (QUALIFIER.test(this.peek())) this.at++;
    let type = this.primary();
    for (let count = 0; ; count++) {
      if (count > MAX_DEPTH) this.refuse('it is nested too deeply');
      if (this.take('?')) type = term('option', [type]);
      else if (this.take('[', ']')) type = term('list', [type]);
      else return type;
    }
  }

  private primary(): Term {
    if (this.take('[', ']')) return term('list', [this.type()]);
    if (this.take('[')) {
      const items = this.list(']');
      return items.length === 1 ? term('list', items) : tupleTerm(items);
    }
    if (this.take('(')) return this.parenthesised();
    if (/^(?:func|fn|Fn|FnMut|FnOnce)$/.test(this.peek()) && this.peek(1) === '(') {
      this.at += 2;
      const parameters = this.list(')');
      const hasResult = (this.depth > 1 && this.take('->')) || this.take('=>') || /^[\p{L}[*(]/u.test(this.peek());
      return functionTerm(parameters, hasResult ? this.type() : tupleTerm([]));
    }
    return this.named();
  }

  private parenthesised(): Term {
    const items = this.peek() === ')' || this.peek() === '->' ? [] : this.types();
    if (this.take('->')) {
      const result = this.type();
      this.expect(')');
      return functionTerm(items, result);
    }
    this.expect(')');
    const isFunction = this.take('=>') || (this.depth > 1 && this.take('->'));
    return isFunction ? functionTerm(items, this.type()) : tupleTerm(items);
  }

  private named(): Term {
    let name = this.name();
    if (/^[A-Z]$/.test(name) && !['.', '::', '<'].includes(this.peek())) return term(`?${name}`);
    while (this.take('.') || this.take('::')) name = this.name();
    if (this.take('<')) return namedTerm(name, this.list('>'));
    if (this.take('{', '}') || this.peek() !== '[' || this.peek(1) === ']')
      return namedTerm(name === 'interface' ? 'any' : name);
    this.at++;
    const args = this.list(']');
    // Go writes `map[K]V`.
    if (name === 'map' && args.length === 1) args.push(this.type());
    return name.toLowerCase() === 'tuple' ? tupleTerm(args) : namedTerm(name, args);
  }

  private name(): string {
    const name = this.peek();
    if (!NAME.test(name)) this.fail('a type');
    this.at++;
    return name;
  }

  private peek(ahead = 0): string {
    return this.tokens[this.at + ahead] ?? '';
  }

  private take(...tokens: string[]): boolean {
    const isThere = tokens.every((token, i) => this.peek(i) === token);
    if (isThere) this.at += tokens.length;
    return isThere;
  }

  private expect(token: string): void {
    if (!this.take(token)) this.fail(`"${token}"`);
  }

  private fail(expected: string): never {
    this.refuse(`expected ${expected} but found ${this.peek() ? `"${this.peek().slice(0, 40)}"` : 'the end'}`);
  }

  private refuse(reason: string): never {
    throw new Refusal(
      `Malformed type shape: ${reason}. Write parameters, then the result, for example "string, number -> boolean" or "A[], (A -> B) -> B[]".`,
    );
  }
}

const nesting = (token: string): number => Number('([<'.includes(token)) - Number(')]>'.includes(token));
