// Encodes the strings, expressions and types of packed facts.
import { ByteWriter } from './bytes.js';
import { EXPR_TAGS, TYPE_TAGS, UNKNOWN_OFFSET, codesOf } from './layout.js';
import {
  FILE_SCOPE,
  LITERAL_TYPES,
  OPERATORS,
  type CallExpr,
  type Expr,
  type MemberExpr,
  type TypeRef,
} from './model.js';
import { TripleTable } from './triple-table.js';

const exprTag = codesOf(EXPR_TAGS);
const typeTag = codesOf(TYPE_TAGS);
const literalCode = codesOf(LITERAL_TYPES);
const operatorCode = codesOf(OPERATORS);
const [NAME, MEMBER, LOCAL, PARAMETER, LITERAL] = [
  exprTag('name'),
  exprTag('member'),
  exprTag('local'),
  exprTag('parameter'),
  exprTag('literal'),
];
/** Keys the plain named types among the short expressions. */
const PLAIN_TYPE = EXPR_TAGS.length;

/**
 * Writes strings, expressions and types, each distinct one once, and returns their offsets.
 * The fields of a record wait on a stack while the records that they point at are written.
 */
export class HeapWriter {
  readonly out = new ByteWriter();
  private strings = new Map<string, number>();
  private compounds = new Map<Expr | TypeRef, number>();
  private readonly short = new TripleTable();
  private readonly fields: number[] = [];
  private fieldCount = 0;
  /** Each link of `a.b.c.d` is a site, written right after the link that it continues. */
  private lastMember: MemberExpr | undefined;
  private lastMemberOffset = 0;

  reset(): void {
    this.out.length = 0;
    this.out.number(0);
    this.out.number(0);
    // A cleared map stays in V8's old generation, and would have every file's expressions moved there too.
    this.strings = new Map();
    this.compounds = new Map();
    this.short.clear();
    this.lastMember = undefined;
    this.fieldCount = 0;
  }

  /** Where the fields of the next record start. Pass it to `commit`. */
  get mark(): number {
    return this.fieldCount;
  }

  push(field: number): void {
    this.fields[this.fieldCount++] = field;
  }

  /** Writes the fields pushed since `mark` as one record. */
  commit(mark: number): number {
    const { out, fields, fieldCount } = this;
    const offset = out.length;
    for (let i = mark; i < fieldCount; i++) out.number(fields[i] ?? 0);
    this.fieldCount = mark;
    return offset;
  }

  pushExprs(exprs: readonly Expr[]): void {
    this.push(exprs.length);
    for (const expr of exprs) this.push(this.expr(expr));
  }

  pushTypes(types: readonly TypeRef[]): void {
    this.push(types.length);
    for (const type of types) this.push(this.type(type));
  }

  string(value: string): number {
    if (value === '') return 0;
    let offset = this.strings.get(value);
    if (offset === undefined) {
      this.strings.set(value, (offset = this.out.length));
      this.out.text(value);
    }
    return offset;
  }

  expr(expr: Expr | undefined): number {
    if (expr === undefined) return 0;
    switch (expr.kind) {
      case 'name':
        return expr.bound ? this.expr(expr.bound) : this.pair(NAME, this.string(expr.name), expr.scope + 1);
      case 'member':
        return expr.bound ? this.expr(expr.bound) : this.member(expr);
      case 'local':
        return this.pair(LOCAL, expr.index, 0);
      case 'parameter':
        return this.pair(PARAMETER, expr.declaration, expr.position);
      case 'literal':
        return this.pair(LITERAL, this.string(expr.text), literalCode(expr.type));
      case 'call':
      case 'new':
        return this.compounds.get(expr) ?? this.call(expr);
      case 'unknown':
        return UNKNOWN_OFFSET;
      default:
        return this.rarerExpr(expr, exprTag(expr.kind));
    }
  }

  type(type: TypeRef | undefined): number {
    if (type === undefined) return 0;
    if (type.kind === 'unknown') return UNKNOWN_OFFSET;
    if (type.kind !== 'named' || type.args.length > 0 || type.path.length > 1)
      return this.compounds.get(type) ?? this.compoundType(type);
    const name = this.string(type.path[0] ?? '');
    const offset = this.short.claim(PLAIN_TYPE, name, type.scope, this.out.length);
    return offset === this.out.length ? this.compoundType(type) : offset;
  }

  private member(member: MemberExpr): number {
    if (member !== this.lastMember) {
      this.lastMemberOffset = this.pair(MEMBER, this.expr(member.object), this.string(member.name));
      this.lastMember = member;
    }
    return this.lastMemberOffset;
  }

  private call(call: CallExpr): number {
    const { mark } = this;
    this.push(exprTag(call.kind));
    this.push(this.expr(call.callee));
    this.push(this.type(call.expectedType));
    this.pushExprs(call.args);
    this.pushTypes(call.typeArgs);
    this.push(call.resultCount ?? 0);
    this.push((call.standsIn ?? FILE_SCOPE) + 1);
    return this.commitNode(call, mark);
  }

  private rarerExpr(expr: Expr, tag: number): number {
    switch (expr.kind) {
      case 'declaration':
        return this.pair(tag, expr.index, 0);
      case 'self':
      case 'super':
        return this.pair(tag, expr.scope + 1, 0);
      case 'typed':
      case 'type':
        return this.pair(tag, this.type(expr.type), 0);
      case 'operator':
        return this.pair(tag, this.expr(expr.operand), operatorCode(expr.operator));
      case 'index':
        return this.pair(tag, this.expr(expr.object), this.expr(expr.index));
      case 'keyword':
        return this.pair(tag, this.expr(expr.value), this.string(expr.name));
      case 'expected':
        return this.pair(tag, this.expr(expr.call), expr.position);
      case 'module':
        return this.pair(tag, this.string(expr.specifier), 0);
      default:
        return this.compounds.get(expr) ?? this.compoundExpr(expr, tag);
    }
  }

  private compoundExpr(expr: Expr, tag: number): number {
    const { mark } = this;
    this.push(tag);
    if ('items' in expr) this.pushExprs(expr.items);
    else if (expr.kind === 'narrowed' || expr.kind === 'destructure') {
      this.push(this.expr(expr.operand));
      this.push(this.expr(expr.kind === 'narrowed' ? expr.to : expr.pattern));
      this.push(expr.kind === 'narrowed' ? Number(expr.negated) : this.string(expr.name));
    }
    return this.commitNode(expr, mark);
  }

  private compoundType(type: Exclude<TypeRef, { kind: 'unknown' }>): number {
    const { mark } = this;
    this.push(typeTag(type.kind));
    switch (type.kind) {
      case 'named':
        this.push(type.scope + 1);
        this.push(type.path.length);
        for (const part of type.path) this.push(this.string(part));
        this.pushTypes(type.args);
        break;
      case 'function':
        this.pushTypes(type.parameters);
        this.push(this.type(type.result));
        break;
      case 'projection':
      case 'binding':
        this.push(this.type(type.kind === 'binding' ? type.type : type.of));
        this.push(this.string(type.name));
        break;
      case 'predicate':
        this.push(this.type(type.type));
        break;
      case 'typeof':
        this.push(this.expr(type.expr));
        break;
      case 'self':
        this.push(type.scope + 1);
        break;
      case 'computed':
        this.push(this.string(type.operator));
        this.push(type.scope + 1);
        this.pushTypes(type.operands);
        break;
      default:
        this.pushTypes(type.items);
    }
    return this.commitNode(type, mark);
  }

  private commitNode(node: Expr | TypeRef, mark: number): number {
    const offset = this.commit(mark);
    this.compounds.set(node, offset);
    return offset;
  }

  /** Most expressions are a tag and two numbers, and recur often. */
  private pair(tag: number, first: number, second: number): number {
    const { out } = this;
    const offset = this.short.claim(tag, first, second, out.length);
    if (offset === out.length) {
      out.number(tag);
      out.number(first);
      out.number(second);
    }
    return offset;
  }
}
