import { z } from 'zod';
import { lineArgument, pathArgument, snapshotArgument } from '../arguments.js';
import { USUAL_CHARS } from '../paging.js';
import { fileFor } from '../paths.js';
import { lineRange, withSource } from '../source.js';
import { lines, moreSourceText, numbered } from '../text.js';
import { defineTool } from '../tool.js';

export const getSource = defineTool({
  name: 'get_source',
  title: 'Get source text',
  description: 'Get the exact text of a source file, or of some of its lines.',
  toolset: 'review',
  input: z.strictObject({
    file_path: pathArgument,
    start_line: lineArgument,
    end_line: lineArgument,
    snapshot: snapshotArgument,
  }),
  run: (args, context) =>
    context.ask((code) => {
      const file = fileFor(code, args.file_path);
      const range = lineRange(file, args);
      const build = (source: string) => ({
        file_path: file.path,
        start_line: range.first,
        end_line: range.first + (source.replace(/\n$/, '').match(/\n/g)?.length ?? 0),
        source,
      });
      return withSource(context, { ...range, view: code.view, file }, build, args.end_line ? Infinity : USUAL_CHARS);
    }, args.snapshot),
  text: (answer) =>
    lines(
      answer.file_path,
      answer.source && numbered(answer.source, answer.start_line),
      answer.line_truncated && 'The line is over the output limit and was cut.',
      moreSourceText(answer),
    ),
});
