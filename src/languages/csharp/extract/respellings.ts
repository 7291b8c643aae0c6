// Valid C# that the grammar lacks, and what it is given to read instead.
import { blank, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [[/\ballows\s+ref\b(?=\s+struct\b)/g, blank]];
