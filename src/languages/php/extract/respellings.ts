// Valid PHP that the grammar lacks, and what it is given to read instead.
import { blank, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  // What follows `__halt_compiler();` is data.
  [/(?<=\b__halt_compiler\(\);)[^]+/g, blank],
  // `<?xml version="1.0"?>` among the text of a page.
  [/<\?(?=xml\b)/g, blank],
  // `(void) $order->ship()`
  [/\(void\)/g, blank],
];
