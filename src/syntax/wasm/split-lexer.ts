// A generated lexer is one `switch` over all its states. If that is huge, V8's optimising compiler spends half a minute
// and much memory on it, and the process cannot exit meanwhile. So the build moves each state into a function of its
// own. V8's flags would do too, but they hold for the whole process, which is not ours in the library.
import {
  Op,
  Reader,
  SectionId,
  encode,
  join,
  mapSections,
  opensBlock,
  sectionsOf,
  sized,
  withEntries,
  type Instruction,
} from './binary.js';

const FUNCTION_TYPE = 0x60;
const INT32 = 0x7f;
const NO_RESULT = 0x40;
/** The lexer's two parameters, and the address of its stack frame. A state gets all three. */
const LOCALS = [0, 1, 2];
const STATE_TYPE = [FUNCTION_TYPE, LOCALS.length, ...LOCALS.map(() => INT32), 1, INT32];

/** The same grammar, with the cases of its largest function as functions. */
export function splitLexer(module: Uint8Array<ArrayBuffer>): Uint8Array {
  const sections = sectionsOf(module);
  const readerOf = (wanted: number) =>
    new Reader(sections.find(({ id }) => id === wanted)?.content ?? new Uint8Array());
  const code = readerOf(SectionId.Code);
  const bodies = Array.from({ length: code.number() }, () => code.sized());
  const lexer = bodies.reduce((largest, body) => (body.length > largest.length ? body : largest));
  const imported = WebAssembly.Module.imports(new WebAssembly.Module(module)).filter(({ kind }) => kind === 'function');
  const states: Uint8Array[] = [];
  const smaller = withoutCases(lexer, (state) => imported.length + bodies.length + states.push(state) - 1);
  const allBodies = [...bodies.map((body) => (body === lexer ? smaller : body)), ...states];
  const typeIndex = encode(readerOf(SectionId.Types).number());
  const split = mapSections(module, ({ id, content }) => {
    if (id === SectionId.Types) return withEntries(content, [STATE_TYPE]);
    if (id === SectionId.Functions)
      return withEntries(
        content,
        states.map(() => typeIndex),
      );
    return id === SectionId.Code ? join([encode(allBodies.length), ...allBodies.map(sized)]) : content;
  });
  if (!WebAssembly.validate(split)) throw new Error('The lexer of this grammar cannot be split.');
  return split;
}

/** Gives the index of a new function with this body. */
type AddFunction = (body: Uint8Array) => number;

/** The jump table stands in a nest of blocks, and a case is the code between the ends of two of them. */
function withoutCases(body: Uint8Array, addFunction: AddFunction): Uint8Array {
  const reader = new Reader(body);
  for (let numbers = 2 * reader.number(); numbers > 0; numbers--) reader.number();
  while (!reader.isDone && reader.instruction().op !== Op.BranchTable);
  const parts = [body.subarray(0, reader.at)];
  for (let depth = 0, state: Instruction[] = []; !reader.isDone;) {
    const instruction = reader.instruction();
    if (instruction.op === Op.End && depth === 0) {
      parts.push(
        canMove(state) ? callOf(state, addFunction) : join(state.map(({ bytes }) => bytes)),
        instruction.bytes,
      );
      state = [];
    } else {
      state.push(instruction);
      depth += opensBlock(instruction.op) ? 1 : instruction.op === Op.End ? -1 : 0;
    }
  }
  return join(parts);
}

const MUST_STAY: readonly number[] = [Op.LocalSet, Op.LocalTee, Op.Return, Op.BranchTable];

const canMove = (state: readonly Instruction[]) =>
  state.at(-1)?.op === Op.Branch &&
  state.some(({ op }) => op === Op.If) &&
  !state.some(({ op }) => MUST_STAY.includes(op));

/** Where a case jumps out of itself, its function returns which of its exits that is, and the caller jumps. */
function callOf(state: readonly Instruction[], addFunction: AddFunction): Uint8Array {
  const exits: number[] = [];
  let depth = 0;
  const moved = state.map(({ op, operand, bytes }) => {
    depth += opensBlock(op) ? 1 : op === Op.End ? -1 : 0;
    if ((op !== Op.Branch && op !== Op.BranchIf) || operand < depth) return bytes;
    if (!exits.includes(operand - depth)) exits.push(operand - depth);
    const leave = [Op.Constant, exits.indexOf(operand - depth), Op.Return];
    return op === Op.Branch ? leave : [Op.If, NO_RESULT, ...leave, Op.End];
  });
  const index = addFunction(join([[0], ...moved, [Op.End]]));
  return join([
    LOCALS.flatMap((local) => [Op.LocalGet, local]),
    [Op.Call, ...encode(index), Op.BranchTable, exits.length - 1, ...exits.flatMap(encode)],
  ]);
}
