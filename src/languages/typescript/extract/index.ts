// Turns one TypeScript or JavaScript file into its facts.
import type { Extractor } from '../../../syntax/dialect.js';
import { TypeScriptBuilder } from './builder.js';
import { parseModule, visitModule } from './module.js';

export const extract: Extractor = (source, parse, { grammar }) => {
  const builder = new TypeScriptBuilder(source, parseModule(source, parse, grammar), grammar === 'js');
  visitModule(builder);
  return builder.finish();
};
