// As much of WebAssembly's binary format as it takes to add functions to a grammar. Only the build uses it.

export const Op = {
  Block: 0x02,
  Loop: 0x03,
  If: 0x04,
  End: 0x0b,
  Branch: 0x0c,
  BranchIf: 0x0d,
  BranchTable: 0x0e,
  Return: 0x0f,
  Call: 0x10,
  CallIndirect: 0x11,
  LocalGet: 0x20,
  LocalSet: 0x21,
  LocalTee: 0x22,
  GlobalSet: 0x24,
  FirstLoad: 0x28,
  LastStore: 0x3e,
  Constant: 0x41,
} as const;

export const SectionId = { Types: 1, Functions: 3, Code: 10 } as const;

export interface Instruction {
  op: number;
  /** Its first immediate: a label, a local's index and so on. */
  operand: number;
  bytes: Uint8Array;
}

export interface Section {
  id: number;
  content: Uint8Array;
}

const HEADER_LENGTH = 8;

export class Reader {
  at = 0;

  constructor(readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length;
  }

  get rest(): Uint8Array {
    return this.bytes.subarray(this.at);
  }

  /** An unsigned LEB128 number. A signed one is as long. */
  number(): number {
    let value = 0;
    for (let scale = 1, byte = 0x80; byte & 0x80; scale *= 0x80) {
      byte = this.bytes[this.at++] ?? 0;
      value += (byte & 0x7f) * scale;
    }
    return value;
  }

  /** Bytes that follow their length. */
  sized(): Uint8Array {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** It knows the instructions on 32-bit integers, which are all that a lexer has. */
  instruction(): Instruction {
    const start = this.at;
    const op = this.bytes[this.at++] ?? 0;
    const hasTwo = op === Op.CallIndirect || (op >= Op.FirstLoad && op <= Op.LastStore);
    const hasOne = opensBlock(op) || (op >= Op.Branch && op <= Op.Call && op !== Op.Return);
    const hasOperand = hasTwo || hasOne || (op >= Op.LocalGet && op <= Op.GlobalSet) || op === Op.Constant;
    const operand = hasOperand ? this.number() : 0;
    for (let more = op === Op.BranchTable ? operand + 1 : Number(hasTwo); more > 0; more--) this.number();
    return { op, operand, bytes: this.bytes.subarray(start, this.at) };
  }
}

export const opensBlock = (op: number): boolean => op >= Op.Block && op <= Op.If;

export const encode = (value: number): number[] =>
  value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...encode(value >>> 7)];

export const join = (parts: readonly (Uint8Array | readonly number[])[]): Uint8Array<ArrayBuffer> =>
  Buffer.concat(parts.map((part) => (part instanceof Uint8Array ? part : Uint8Array.from(part))));

export const sized = (bytes: Uint8Array): Uint8Array => join([encode(bytes.length), bytes]);

/** Gives a module with the content that `change` gives for each section. */
export function mapSections(module: Uint8Array, change: (section: Section) => Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = sectionsOf(module).flatMap((section) => [[section.id], sized(change(section))]);
  return join([module.subarray(0, HEADER_LENGTH), ...parts]);
}

export function sectionsOf(module: Uint8Array): Section[] {
  const sections: Section[] = [];
  for (const reader = new Reader(module.subarray(HEADER_LENGTH)); !reader.isDone;)
    sections.push({ id: reader.number(), content: reader.sized() });
  return sections;
}

/** Adds entries to a section that starts with their count. */
export function withEntries(content: Uint8Array, added: readonly (readonly number[])[]): Uint8Array {
  const reader = new Reader(content);
  return join([encode(reader.number() + added.length), reader.rest, ...added]);
}
