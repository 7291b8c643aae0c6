/** A file for a worker to parse, highest rank first. Without `content`, a new rank for one that it has. */
export interface ParseRequest {
  id: number;
  rank: number;
  content?: { language: string; dialect: string; fileName: string; bytes: Uint8Array };
}

export type Parsed = { packed: Uint8Array } | { failure: string };

export type Result = Parsed & { id: number };

export interface ParserData {
  /** Shared memory that holds the id of the file being parsed, or 0. It outlives a crash. */
  current: Int32Array;
}
