// Valid Go that the grammar lacks, and what it is given to read instead.
import { underscores, type Respelling } from '../../../syntax/respelling.js';

/** Since Go 1.26, `new` also takes a value. */
export const RESPELLINGS: Respelling[] = [[/\bnew(?=\((?:[-\d"'`]|[\w.]+[({ ]))/g, underscores]];
