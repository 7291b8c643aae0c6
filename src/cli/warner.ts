import { printable } from '../base/printable.js';

/** Gives a function that writes each warning to stderr once. */
export function warner(): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) console.error(`warning: ${printable(message)}`);
    said.add(message);
  };
}
