// Decodes one declaration of packed facts.
import type { ByteReader } from './bytes.js';
import type { HeapReader } from './heap-reader.js';
import { Detail } from './layout.js';
import { DECLARATION_KINDS, type Declaration, type DeclarationDetail, type DeclarationKind } from './model.js';

/** A declaration whose name and details stay packed until they are read. */
export class PackedDeclaration implements Readonly<Declaration> {
  readonly kind: DeclarationKind;
  readonly flags: number;
  readonly parent: number;
  readonly primary: number;
  readonly start: number;
  readonly outerStart: number;
  readonly nameAt: number;
  readonly end: number;
  private readonly nameOffset: number;
  private decodedName: string | undefined;
  private readonly detailOffset: number;
  private decoded: DeclarationDetail | undefined;

  constructor(
    private readonly heap: HeapReader,
    from: ByteReader,
    readonly index: number,
    previousStart: number,
  ) {
    this.kind = from.oneOf(DECLARATION_KINDS);
    this.nameOffset = from.number();
    this.detailOffset = from.number();
    this.flags = from.number();
    this.parent = from.number() - 1;
    this.primary = index + from.signed();
    this.start = previousStart + from.signed();
    this.outerStart = this.start - from.signed();
    this.nameAt = this.start + from.signed();
    this.end = this.start + from.signed();
  }

  get name(): string {
    return (this.decodedName ??= this.heap.string(this.nameOffset));
  }

  private get detail(): DeclarationDetail {
    return (this.decoded ??= readDetail(this.heap, this.heap.at(this.detailOffset)));
  }

  get signature() {
    return this.detail.signature;
  }
  get summary() {
    return this.detail.summary;
  }
  get docStart() {
    return this.detail.docStart;
  }
  get docEnd() {
    return this.detail.docEnd;
  }
  get generics() {
    return this.detail.generics;
  }
  get parameters() {
    return this.detail.parameters;
  }
  get type() {
    return this.detail.type;
  }
  get typeText() {
    return this.detail.typeText;
  }
  get value() {
    return this.detail.value;
  }
  get supers() {
    return this.detail.supers;
  }
  get owner() {
    return this.detail.owner;
  }
  get context() {
    return this.detail.context;
  }
  get decorators() {
    return this.detail.decorators;
  }
  get signatureHash() {
    return this.detail.signatureHash;
  }
  get bodyHash() {
    return this.detail.bodyHash;
  }
}

function readDetail(heap: HeapReader, from: ByteReader): DeclarationDetail {
  const mask = from.number();
  const field = (part: number) => (mask & part ? from.number() : 0);
  const signature = heap.string(field(Detail.Signature));
  const signatureHash = field(Detail.Hashes);
  const bodyHash = field(Detail.Hashes);
  const value = heap.optionalExpr(field(Detail.Value));
  const readParameter = () => ({
    name: heap.string(from.number()),
    flags: from.number(),
    type: heap.optionalType(from.number()),
    typeText: heap.string(from.number()),
    value: heap.optionalExpr(from.number()),
    decorators: heap.exprList(from),
  });
  const parameters = mask & Detail.Parameters ? from.list(readParameter) : [];
  const type = heap.optionalType(field(Detail.Type));
  const typeText = heap.string(field(Detail.Type));
  const summary = heap.string(field(Detail.Doc));
  const docStart = field(Detail.Doc);
  const docEnd = docStart + field(Detail.Doc);
  const context = heap.optionalExpr(field(Detail.Context));
  const owner = heap.optionalType(field(Detail.Owner));
  const supers = mask & Detail.Supers ? heap.typeList(from) : [];
  const readGeneric = () => ({
    name: heap.string(from.number()),
    bounds: heap.typeList(from),
    fallback: heap.optionalType(from.number()),
  });
  const generics = mask & Detail.Generics ? from.list(readGeneric) : [];
  const decorators = mask & Detail.Decorators ? heap.exprList(from) : [];
  return {
    signature,
    summary,
    docStart,
    docEnd,
    generics,
    parameters,
    type,
    typeText,
    value,
    supers,
    owner,
    context,
    decorators,
    signatureHash,
    bodyHash,
  };
}
