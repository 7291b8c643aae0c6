// Decodes the strings, expressions and types of packed facts.
import { ByteReader } from './bytes.js';
import { EXPR_TAGS, TYPE_TAGS, UNKNOWN_OFFSET } from './layout.js';
import { LITERAL_TYPES, OPERATORS, UNKNOWN_EXPR, UNKNOWN_TYPE, type Expr, type TypeRef } from './model.js';

/** How deep decoding recurses. The facts of a long chain of calls are deeper than the main thread's stack. */
const MAX_RECURSION = 200;

/** Stops a descent at a record, which is then decoded first. */
class TooDeep {
  constructor(
    readonly offset: number,
    readonly decode: () => unknown,
  ) {}
}

/** Reads what `HeapWriter` wrote. One offset always gives the same object, so results can be memoised by identity. */
export class HeapReader {
  private readonly strings = new Map<number, string>();
  private readonly exprs = new Map<number, Expr>();
  private readonly types = new Map<number, TypeRef>();
  private depth = 0;

  constructor(
    private readonly bytes: Buffer,
    private readonly start: number,
  ) {}

  at(offset: number): ByteReader {
    return new ByteReader(this.bytes, this.start + offset);
  }

  string(offset: number): string {
    if (offset === 0) return '';
    let value = this.strings.get(offset);
    if (value === undefined) this.strings.set(offset, (value = this.at(offset).text()));
    return value;
  }

  optionalExpr(offset: number): Expr | undefined {
    return offset === 0 ? undefined : this.expr(offset);
  }

  optionalType(offset: number): TypeRef | undefined {
    return offset === 0 ? undefined : this.type(offset);
  }

  exprList(from: ByteReader): Expr[] {
    return from.list(() => this.expr(from.number()));
  }

  typeList(from: ByteReader): TypeRef[] {
    return from.list(() => this.type(from.number()));
  }

  expr(offset: number): Expr {
    if (offset <= UNKNOWN_OFFSET) return UNKNOWN_EXPR;
    return this.exprs.get(offset) ?? this.decode(offset, this.exprs, this.readExpr);
  }

  type(offset: number): TypeRef {
    if (offset <= UNKNOWN_OFFSET) return UNKNOWN_TYPE;
    return this.types.get(offset) ?? this.decode(offset, this.types, this.readType);
  }

  private decode<T>(offset: number, decoded: Map<number, T>, read: (this: HeapReader, from: ByteReader) => T): T {
    if (this.depth === 0) return this.decodeInStages(offset, () => this.decode(offset, decoded, read));
    if (this.depth > MAX_RECURSION) throw new TooDeep(offset, () => this.decode(offset, decoded, read));
    this.depth++;
    const record = read.call(this, this.at(offset));
    this.depth--;
    decoded.set(offset, record);
    return record;
  }

  /** Decodes the deepest parts first, so that the rest finds them ready. */
  private decodeInStages<T>(offset: number, decode: () => T): T {
    const waiting: TooDeep[] = [];
    for (;;) {
      const deepest = waiting.at(-1);
      this.depth = 1;
      try {
        if (!deepest) return decode();
        deepest.decode();
        waiting.pop();
      } catch (error) {
        if (!(error instanceof TooDeep)) throw error;
        // A record is written after its parts, so anything else is a circle.
        if (error.offset >= (deepest?.offset ?? offset))
          throw new RangeError('The packed facts are damaged.', { cause: error });
        waiting.push(error);
      } finally {
        this.depth = 0;
      }
    }
  }

  private readExpr(from: ByteReader): Expr {
    const kind = from.oneOf(EXPR_TAGS);
    if (kind === 'tuple' || kind === 'list' || kind === 'either' || kind === 'arithmetic') {
      return { kind, items: this.exprList(from) };
    }
    const first = from.number();
    const second = from.number();
    if (kind === 'call' || kind === 'new') {
      const [callee, args, typeArgs] = [this.expr(first), this.exprList(from), this.typeList(from)];
      const expectedType = second ? this.type(second) : undefined;
      return {
        kind,
        callee,
        args,
        typeArgs,
        expectedType,
        resultCount: from.number() || undefined,
        standsIn: from.number() - 1,
      };
    }
    switch (kind) {
      case 'name':
        return { kind, name: this.string(first), scope: second - 1 };
      case 'member':
        return { kind, object: this.expr(first), name: this.string(second) };
      case 'local':
      case 'declaration':
        return { kind, index: first };
      case 'parameter':
        return { kind, declaration: first, position: second };
      case 'self':
      case 'super':
        return { kind, scope: first - 1 };
      case 'typed':
      case 'type':
        return { kind, type: this.type(first) };
      case 'literal':
        return { kind, type: from.oneOf(LITERAL_TYPES, second), text: this.string(first) };
      case 'operator':
        return { kind, operator: from.oneOf(OPERATORS, second), operand: this.expr(first) };
      case 'index':
        return { kind, object: this.expr(first), index: this.expr(second) };
      case 'keyword':
        return { kind, name: this.string(second), value: this.expr(first) };
      case 'expected':
        return { kind, call: this.expr(first), position: second };
      case 'module':
        return { kind, specifier: this.string(first) };
      case 'narrowed':
        return { kind, operand: this.expr(first), to: this.expr(second), negated: from.number() === 1 };
      case 'destructure':
        return { kind, operand: this.expr(first), pattern: this.expr(second), name: this.string(from.number()) };
    }
  }

  private readType(from: ByteReader): TypeRef {
    const kind = from.oneOf(TYPE_TAGS);
    const string = () => this.string(from.number());
    const type = () => this.type(from.number());
    switch (kind) {
      case 'named':
        return { kind, scope: from.number() - 1, path: from.list(string), args: this.typeList(from) };
      case 'function':
        return { kind, parameters: this.typeList(from), result: type() };
      case 'projection':
        return { kind, of: type(), name: string() };
      case 'binding':
        return { kind, type: type(), name: string() };
      case 'predicate':
        return { kind, type: type() };
      case 'typeof':
        return { kind, expr: this.expr(from.number()) };
      case 'self':
        return { kind, scope: from.number() - 1 };
      case 'computed':
        return { kind, operator: string(), scope: from.number() - 1, operands: this.typeList(from) };
      default:
        return { kind, items: this.typeList(from) };
    }
  }
}
