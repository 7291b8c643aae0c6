import { LANGUAGE_TABLE } from '../../src/languages/index.js';
import { fixedView as viewWith } from '../../src/workspace/fixed-view.js';

/** A fully parsed view of texts by path, in every language. */
export const fixedView = (texts: Readonly<Record<string, string>>, rootName?: string) =>
  viewWith(LANGUAGE_TABLE, texts, rootName);
