import type { Readable } from 'node:stream';

export const MAX_LINE_CHARS = 16_000_000;

/** Calls back with each line that is not blank, or with undefined for one that is too long to keep. */
export function readLines(input: Readable, onLine: (line: string | undefined) => void): void {
  let partial: string | undefined = '';
  function endLine(): void {
    const line = partial?.trim();
    partial = '';
    if (line !== '') onLine(line);
  }
  input.setEncoding('utf8');
  input.on('data', (chunk: string) => {
    chunk.split('\n').forEach((piece, index) => {
      if (index > 0) endLine();
      if (partial !== undefined) partial = partial.length > MAX_LINE_CHARS ? undefined : partial + piece;
    });
  });
  input.on('end', endLine);
}
