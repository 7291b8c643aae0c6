import { functionEntry } from '../entries.js';
import { lines, span } from '../text.js';
import { defineTool } from '../tool.js';
import { handlerEntries } from './handler-entries.js';
import { search, searchInput, searchText } from './search.js';

export const searchFunctions = defineTool({
  name: 'search_functions',
  title: 'Search functions',
  description:
    'Find functions, methods and HTTP routes by name or URL (GET /users/7), best match first. Gives each definition with its file, lines, signature, doc and symbol id. If you know no name, use search_code.',
  useFor: 'where a function or method is defined',
  toolset: 'core',
  input: searchInput,
  run: (args, context) =>
    search(args, context, 'function', (symbol, tight, { resolver }) => ({
      ...functionEntry(resolver, symbol, tight),
      handlers: handlerEntries(resolver, symbol),
    })),
  text: (answer) =>
    searchText(answer, (entry) =>
      lines(
        `${entry.symbol} (${span(entry)})`,
        `  ${entry.signature}`,
        entry.doc && `  ${entry.doc}`,
        entry.handlers?.map((handler) => `  -> ${handler.symbol} (${span(handler)})`),
      ),
    ),
});
