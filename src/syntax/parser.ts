// Runs tree-sitter, and hands back a tree of plain objects.
import { Language, Parser } from 'web-tree-sitter';
import type { Grammar } from './dialect.js';
import { TreeReader } from './tree-reader.js';
import type { Parse } from './tree.js';

const PAGE_BYTES = 1 << 16;
const INITIAL_BYTES = 32 << 20;
const MAX_BYTES = 1024 << 20;
/** The parser copies the whole chunk again whenever it steps back before the current one. */
const CHUNK_LENGTH = 2048;

let runtime: Promise<WebAssembly.Memory> | undefined;

async function startRuntime(): Promise<WebAssembly.Memory> {
  const wasmMemory = new WebAssembly.Memory({ initial: INITIAL_BYTES / PAGE_BYTES, maximum: MAX_BYTES / PAGE_BYTES });
  // Stdout belongs to the protocol, and a failure is reported by the exception that follows the message.
  const silent = () => undefined;
  await Parser.init({ wasmMemory, print: silent, printErr: silent });
  return wasmMemory;
}

/** web-tree-sitter keeps each object's address at index 0. */
const addressOf = (handle: object): number => Number(Reflect.get(handle, 0));

export async function createParse(
  wasm: Uint8Array,
  { indentedBlock, discardingStatement, nameTypes = [], hasOwnHashes = false }: Grammar,
): Promise<Parse> {
  const memory = await (runtime ??= startRuntime());
  const grammar = await Language.load(wasm);
  const parser = new Parser().setLanguage(grammar);
  const reader = new TreeReader(memory, {
    address: addressOf(grammar),
    typeOf: (symbol) => grammar.nodeTypeForId(symbol) ?? '',
    fieldNames: grammar.fields,
    indentedBlock,
    discardingStatement,
    nameTypes,
    hasOwnHashes,
  });
  return (source, shift = 0, original) => {
    // Grammars take a NUL for the end of the file.
    const text = source.includes('\0') ? source.replaceAll('\0', ' ') : source;
    const tree = parser.parse((index) => chunkAt(text, index));
    if (!tree) throw new Error('The parser gave no tree.');
    try {
      return reader.read(addressOf(tree), original ?? text, shift);
    } finally {
      tree.delete();
    }
  };
}

function chunkAt(text: string, index: number): string {
  const end = index + CHUNK_LENGTH;
  const splitsPair = (text.charCodeAt(end) & 0xfc00) === 0xdc00;
  return text.slice(index, splitsPair ? end + 1 : end);
}
