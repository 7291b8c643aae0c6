import { z } from 'zod';
import { isFunctionKind, isTypeKind, type SyntaxProblem } from '../../facts/model.js';
import type { CodeFile } from '../../resolve/index.js';
import { lineArgument, pathArgument } from '../arguments.js';
import { fieldsText, functionOutline, structOutline } from '../entries.js';
import { pageArguments, paged } from '../paging.js';
import { fileFor } from '../paths.js';
import { lineRange, withSource, type SourceRest } from '../source.js';
import { lines, moreSourceText, moreText, numbered, section, span } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';
import { exportEntries, exportsText, importEntries, importText } from './module-entries.js';

const DEFAULT_LIMIT = 200;

const input = z.strictObject({
  file_path: pathArgument,
  include_content: z.boolean().default(false).describe('Also give the source'),
  start_line: lineArgument.describe('Only from this line'),
  end_line: lineArgument,
  ...pageArguments(DEFAULT_LIMIT),
});

type Answer = ReturnType<typeof outline> & SourceRest & { content?: string; content_start_line?: number };

export const analyzeFile = defineTool({
  name: 'analyze_file',
  title: 'Outline a file',
  description:
    'Outline one source file: its functions, types, imports, exports and syntax errors, with lines and signatures. Cheaper than reading it.',
  useFor: 'what a file holds',
  toolset: 'core',
  cacheable: true,
  input,
  run: (args, context) =>
    context.ask((code): Answer => {
      const file = fileFor(code, args.file_path);
      if (!args.include_content || args.offset) return outline(code, file, args, context);
      // The lists leave at least two thirds of the budget to the source.
      const share = context.services.settings.maxOutput / 3;
      const lists = outline(code, file, args, {
        fits: (answer, chars = share) => context.fits(answer, Math.min(chars, share)),
      });
      const range = lineRange(file, args);
      return withSource(context, { ...range, view: code.view, file }, (content) => ({
        ...lists,
        content_start_line: range.first,
        content,
      }));
    }),
  text: (answer) =>
    lines(
      `${answer.file_path} (${answer.language})`,
      section(
        'syntax errors',
        answer.syntax_errors.map((each) => `${each.line_number}:${each.column} ${each.message}`),
      ),
      section(
        'functions',
        answer.functions.map((each) => `${span(each)} ${each.container ? `${each.container}: ` : ''}${each.signature}`),
      ),
      section(
        'types',
        answer.structs.map((each) => `${span(each)} ${each.kind} ${each.name}${fieldsText(each)}`),
      ),
      section('imports', answer.imports.map(importText)),
      exportsText(answer.exports),
      moreText(answer),
      answer.content && numbered(answer.content, answer.content_start_line ?? 1),
      moreSourceText(answer),
    ),
});

function outline(
  { view, resolver }: Code,
  file: CodeFile,
  args: z.output<typeof input>,
  budget: Pick<ToolContext, 'fits'>,
) {
  const { first, last } = lineRange(file, args);
  const inRange = ({ line_number }: { line_number: number }) => first <= line_number && line_number <= last;
  const symbols = file.listed.filter(({ startLine, endLine }) => startLine <= last && endLine >= first);
  const functions = symbols.filter(({ kind }) => isFunctionKind(kind));
  const structs = symbols.filter(({ kind }) => isTypeKind(kind));
  const imports = importEntries(resolver, file).filter(inRange);
  const exports = exportEntries(file).filter(inRange);
  const errors = file.syntaxErrors.map((problem) => syntaxError(file, problem)).filter(inRange);
  return paged(budget, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
    file_path: file.path,
    language: view.files.get(file.path)?.dialect.label,
    functions: page.list(functions, (symbol) => functionOutline(resolver, symbol)),
    structs: page.list(structs, (symbol) => structOutline(symbol, page.tight)),
    imports: page.list(imports, (entry) => entry),
    exports: page.list(exports, (entry) => entry),
    syntax_errors: page.side(errors, (entry) => entry),
    structs_total: structs.length,
    imports_total: imports.length,
    exports_total: exports.length,
    syntax_errors_total: errors.length,
  }));
}

function syntaxError({ facts }: CodeFile, { start, missing }: SyntaxProblem) {
  const { line, column } = facts.positionAt(start);
  return { line_number: line, column, message: missing ? `missing ${missing}` : 'could not be parsed' };
}
