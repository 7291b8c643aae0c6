// Copies a parse tree straight out of tree-sitter's WebAssembly memory. Its public API crosses into WebAssembly
// for every property of every node, which costs as much as parsing. The offsets below are those of tree-sitter
// 0.25 on wasm32; the version is pinned, and a test compares this reader with the public API for every grammar.
import type { SyntaxProblem } from '../facts/model.js';
import { TokenHashes } from './token-hashes.js';
import { SyntaxNode, type Span, type SyntaxTree } from './tree.js';

/** Byte offsets in `TSLanguage`. */
const LanguageAt = {
  SymbolCount: 4,
  AliasCount: 8,
  MaxAliases: 36,
  FieldSlices: 64,
  FieldEntries: 68,
  Metadata: 72,
  Aliases: 84,
};
/** Byte offsets in `SubtreeHeapData`. Its children lie just before it, eight bytes each. */
const HeapAt = { Padding: 4, Size: 16, ChildCount: 36, Symbol: 40, Flags: 44, Production: 66 };
const HeapFlag = { Visible: 1, Extra: 4, Missing: 512 };
const InlineFlag = { IsInline: 1, Visible: 2, Extra: 8, Missing: 32 };
const ERROR_SYMBOL = 0xffff;

/**
 * Deeper code is left unread and reported as a problem, so that no later step overflows the parse worker's stack.
 * A link of `a.b().c()` or of an `else if` ladder is two levels, and one of `a + b + c` is one.
 */
const MAX_NESTING = 25_000;
const MAX_PROBLEMS = 100;
const PUNCTUATION = new Set(['(', ')', '{', '}', '[', ']', ',', ';', '.']);
/** Formatters add and remove these, so they are hashed only where they change the meaning. */
const SEPARATORS = new Set([',', ';']);
/** Here they do, unless they come last: `f(a, -b)`, `[, y]`, `vec![0; 4]`. */
const LIST =
  /^(?:argument_list|arguments|array(?:_expression|_pattern|_initializer)?|collection_expression|expression_list|for_clause|for_statement|initializer_expression|list|literal_value|sequence_expression|set|subscript|token_tree|tuple(?:_expression)?)$/;
/** With one item, these are told from that item by a comma alone. */
const TUPLE = /^(?:tuple|tuple_expression|tuple_type|expression_list|pattern_list)$/;
const CLOSERS = ')]}';
const STRING_TEXT =
  /string_(?:literal_)?(?:fragment|content)$|^(?:(?:verbatim_string|char|character|rune)_literal|escape_sequence|jsx_text|regex_pattern)$/;
const NO_CHILDREN: readonly SyntaxNode[] = [];

interface SymbolInfo {
  type: string;
  named: boolean;
  isPunctuation: boolean;
  isComment: boolean;
  isStringText: boolean;
  isKeyword: boolean;
  /** A backslash that joins two lines may stand between any two children. */
  isLineJoin: boolean;
  isSeparator: boolean;
  isList: boolean;
  isTuple: boolean;
  isIndented: boolean;
}

export interface GrammarTables {
  address: number;
  typeOf(symbol: number): string;
  fieldNames: readonly (string | null)[];
  indentedBlock: string | undefined;
  discardingStatement: string | undefined;
  nameTypes: readonly string[];
  hasOwnHashes: boolean;
}

const isBody = (field: string) => field === 'consequence' || field === 'body';

/** V8 compares interned strings by address, and property names are interned. */
const intern = (text: string): string => Object.keys({ [text]: 0 })[0] ?? text;

export class TreeReader {
  private bytes = new Uint8Array();
  private halves = new Uint16Array();
  private words = new Uint32Array();
  private readonly symbols: SymbolInfo[];
  private readonly errorSymbol: SymbolInfo;
  private readonly fieldNames: string[];
  private readonly discardingStatement: string | undefined;
  private readonly hashesTokens: boolean;
  private readonly maxAliases: number;
  private readonly aliases: number;
  private readonly fieldSlices: number;
  private readonly fieldEntries: number;
  private text = '';
  private shift = 0;
  private nodes: SyntaxNode[] = [];
  private comments: Span[] = [];
  private strings: Span[] = [];
  private keywords: number[] = [];
  private problems: SyntaxProblem[] = [];
  private tokens = new TokenHashes();
  /** The visible node whose children are being read. */
  private parent: SymbolInfo;
  /** Where a separator stands that counts unless its list ends there, or else -1. */
  private separatorAt = -1;

  constructor(
    private readonly memory: WebAssembly.Memory,
    { address, typeOf, fieldNames, indentedBlock, discardingStatement, nameTypes, hasOwnHashes }: GrammarTables,
  ) {
    this.hashesTokens = !hasOwnHashes;
    this.discardingStatement = discardingStatement;
    this.viewMemory();
    const describe = (type: string, named: boolean): SymbolInfo => ({
      type: intern(type),
      named,
      isPunctuation: !named && PUNCTUATION.has(type),
      isComment: named && type.endsWith('comment'),
      isStringText: named && STRING_TEXT.test(type),
      isKeyword:
        /^#?[a-z]/i.test(type) && !type.includes('identifier') && type !== 'ERROR' && !nameTypes.includes(type),
      isLineJoin: type === 'line_continuation',
      isSeparator: !named && SEPARATORS.has(type),
      isList: named && LIST.test(type),
      isTuple: named && TUPLE.test(type),
      isIndented: type === indentedBlock,
    });
    const metadata = this.word(address + LanguageAt.Metadata);
    const count = this.word(address + LanguageAt.SymbolCount) + this.word(address + LanguageAt.AliasCount);
    this.symbols = Array.from({ length: count }, (_, symbol) =>
      describe(typeOf(symbol), this.byte(metadata + 3 * symbol + 1) !== 0),
    );
    this.parent = this.errorSymbol = describe('ERROR', true);
    this.fieldNames = fieldNames.map((name) => intern(name ?? ''));
    this.maxAliases = this.half(address + LanguageAt.MaxAliases);
    this.aliases = this.word(address + LanguageAt.Aliases);
    this.fieldSlices = this.word(address + LanguageAt.FieldSlices);
    this.fieldEntries = this.word(address + LanguageAt.FieldEntries);
  }

  /** `address` is that of a `TSTree`, whose first member is its root. */
  read(address: number, text: string, shift: number): SyntaxTree {
    this.viewMemory();
    this.text = text;
    this.shift = shift;
    this.separatorAt = -1;
    const nodes: SyntaxNode[] = (this.nodes = []);
    const tree = {
      comments: (this.comments = []),
      strings: (this.strings = []),
      keywords: (this.keywords = []),
      problems: (this.problems = []),
      tokens: this.hashesTokens ? (this.tokens = new TokenHashes()) : this.tokens,
    };
    this.visit(address, 0, 0, '', 0);
    this.text = '';
    const root = nodes.pop() ?? new SyntaxNode('ERROR', true, '', shift, shift, NO_CHILDREN);
    return { root, ...tree };
  }

  /** Adds the visible nodes of the subtree in `slot` to `nodes`, and returns where it ends. */
  private visit(slot: number, position: number, alias: number, field: string, depth: number): number {
    const first = this.word(slot);
    let start, end, symbol, visible, missing;
    let childCount = 0;
    if (first & InlineFlag.IsInline) {
      start = position + (this.byte(slot + 6) >> 1);
      end = start + (this.byte(slot + 7) >> 1);
      symbol = (first >> 8) & 0xff;
      visible = first & InlineFlag.Visible;
      missing = first & InlineFlag.Missing;
    } else {
      const flags = this.half(first + HeapAt.Flags);
      start = position + (this.word(first + HeapAt.Padding) >> 1);
      end = start + (this.word(first + HeapAt.Size) >> 1);
      symbol = this.half(first + HeapAt.Symbol);
      visible = flags & HeapFlag.Visible;
      missing = flags & HeapFlag.Missing;
      childCount = this.word(first + HeapAt.ChildCount);
    }
    const { shift, nodes } = this;
    const info = this.symbols[alias || symbol] ?? this.errorSymbol;
    const shown = visible !== 0 || alias !== 0;
    if (info.isLineJoin) return end;
    if (info.isComment) {
      this.comments.push({ start: start + shift, end: end + shift });
      return end;
    }
    if (missing || symbol === ERROR_SYMBOL || (depth >= MAX_NESTING && childCount > 0)) {
      this.report(start + shift, end + shift, missing ? info.type : '');
      if (missing || depth >= MAX_NESTING) return end;
    }
    if (info.isStringText) this.strings.push({ start: start + shift, end: end + shift });
    else if (info.isKeyword && shown && childCount === 0) this.keywords.push(start + shift);
    let children = NO_CHILDREN;
    if (childCount > 0) {
      const firstChild = nodes.length;
      const { parent } = this;
      if (shown) this.parent = info;
      this.visitChildren(first, childCount, position, shown ? '' : field, depth + (shown ? 1 : 0));
      this.parent = parent;
      if (!shown) return end;
      if (nodes.length > firstChild) children = nodes.splice(firstChild);
      if (info.isList) this.separatorAt = -1;
      if (info.isIndented) this.tokens.addBlockEnd(end + shift - 1);
      else if (this.hashesTokens && this.needsMark(info, field, children, start, end))
        this.tokens.addMark(end + shift - 1);
    } else if (this.hashesTokens && end > start && (shown || this.text.charCodeAt(start) > 0x20))
      this.hashToken(info, field, start, end);
    if (shown && (field !== '' || !info.isPunctuation)) {
      nodes.push(new SyntaxNode(info.type, info.named, field, start + shift, end + shift, children));
    }
    return end;
  }

  private hashToken(info: SymbolInfo, field: string, start: number, end: number): void {
    const { text, shift, tokens, parent, separatorAt } = this;
    if (separatorAt >= 0 && !CLOSERS.includes(text.charAt(start)))
      tokens.addToken(text, separatorAt, separatorAt + 1, shift, false);
    this.separatorAt = info.isSeparator && parent.isList ? start : -1;
    // A lone `;` may be the whole body of an `if`.
    if (!info.isSeparator || isBody(field))
      tokens.addToken(text, start, end, shift, info.isStringText || parent.isStringText);
  }

  /** `(a,)`, `if (ok);`, and the `;` that discards what a block would give. */
  private needsMark(info: SymbolInfo, field: string, children: readonly SyntaxNode[], start: number, end: number) {
    if (info.isTuple) return children.length === 1;
    if (info.type === 'empty_statement') return isBody(field);
    if (info.type !== this.discardingStatement || this.text.charAt(end - 1) !== ';') return false;
    return !/^(?:return|break|continue)\b/.test(this.text.slice(start, start + 9)) && this.text.charAt(end - 2) !== '}';
  }

  private visitChildren(data: number, count: number, from: number, inheritedField: string, depth: number): void {
    const production = this.half(data + HeapAt.Production);
    const aliases = this.aliases + 2 * production * this.maxAliases;
    const hasFields = production !== 0 && this.fieldSlices !== 0;
    const firstEntry = hasFields ? this.fieldEntries + 4 * this.half(this.fieldSlices + 4 * production) : 0;
    const entriesEnd = hasFields ? firstEntry + 4 * this.half(this.fieldSlices + 4 * production + 2) : 0;
    let position = from;
    let place = 0;
    for (let slot = data - 8 * count; slot < data; slot += 8) {
      const child = this.word(slot);
      if (child & InlineFlag.IsInline ? child & InlineFlag.Extra : this.half(child + HeapAt.Flags) & HeapFlag.Extra) {
        position = this.visit(slot, position, 0, '', depth);
        continue;
      }
      let field = inheritedField;
      for (let entry = firstEntry; entry < entriesEnd; entry += 4) {
        if (this.byte(entry + 2) !== place || this.byte(entry + 3) !== 0) continue;
        field = this.fieldNames[this.half(entry)] ?? '';
        break;
      }
      const alias = production !== 0 && place < this.maxAliases ? this.half(aliases + 2 * place) : 0;
      position = this.visit(slot, position, alias, field, depth);
      place++;
    }
  }

  private report(start: number, end: number, missing: string): void {
    const last = this.problems.at(-1);
    if (this.problems.length < MAX_PROBLEMS && (!last || start >= last.end))
      this.problems.push({ start, end, missing });
  }

  private viewMemory(): void {
    const { buffer } = this.memory;
    if (this.bytes.buffer === buffer) return;
    this.bytes = new Uint8Array(buffer);
    this.halves = new Uint16Array(buffer);
    this.words = new Uint32Array(buffer);
  }

  private byte(address: number): number {
    return this.bytes[address] ?? 0;
  }

  private half(address: number): number {
    return this.halves[address >>> 1] ?? 0;
  }

  private word(address: number): number {
    return this.words[address >>> 2] ?? 0;
  }
}
