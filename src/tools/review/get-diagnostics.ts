import { z } from 'zod';
import { groupBy } from '../../base/collections.js';
import { isInside } from '../../base/paths.js';
import { pause } from '../../base/slices.js';
import { diagnosticsOf, type Diagnostic } from '../../graph/diagnostics.js';
import { importCyclesOf, type ImportCycles } from '../../graph/import-cycles.js';
import { resolverFor } from '../../resolve/index.js';
import { SEVERITIES } from '../../workspace/compiler/records.js';
import { nameArgument, pathArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { tally } from '../statistics.js';
import { lines, moreText, plural, section } from '../text.js';
import { defineTool, type Code } from '../tool.js';

const DEFAULT_LIMIT = 50;

export const getDiagnostics = defineTool({
  name: 'get_diagnostics',
  title: 'Get diagnostics',
  description:
    'List syntax errors, imports that lead nowhere or name a missing export, and unused imports, in one file, a folder or the workspace. It runs no compiler, so its own findings are warnings; it adds those of an imported SARIF log.',
  useFor: 'whether an edit broke syntax or imports',
  toolset: 'review',
  input: z.strictObject({
    file_path: pathArgument.optional().describe('Only in this file or folder'),
    severity: z.enum(SEVERITIES).optional(),
    code: nameArgument
      .optional()
      .describe('Such as syntax-error, missing-export or CS8019. import-cycle is listed only when asked for'),
    ...pageArguments(DEFAULT_LIMIT),
  }),
  run: (args, context) =>
    context.ask(async (code) => {
      const area = areaFor(code, args.file_path);
      const cycles =
        args.code?.toLowerCase() === 'import-cycle' ? await importCyclesOf(code.view, context.signal) : undefined;
      const all = await diagnosticsIn(code, area, cycles, context.signal);
      const wanted = all.filter(
        (each) =>
          each.severity === (args.severity ?? each.severity) &&
          each.code.toLowerCase() === (args.code ?? each.code).toLowerCase(),
      );
      return paged(context, { ...args, defaultLimit: DEFAULT_LIMIT }, (page) => ({
        diagnostics: page.list(wanted, (each) => each),
        // Before the filters, so that an empty list is not taken for a clean file.
        by_severity: tally(all.map(({ severity }) => severity)),
      }));
    }),
  text(answer) {
    const hidden = Object.values(answer.by_severity).reduce((sum, count) => sum + count, 0) - answer.total;
    return lines(
      `${plural(answer.total, 'diagnostic')}${hidden ? `; the filters leave out ${hidden} more` : ''}`,
      [...groupBy(answer.diagnostics, ({ file_path }) => file_path)].map(([path, group]) =>
        section(
          path,
          group.map((each) => `${each.line_number}:${each.column} ${each.severity} ${each.code}: ${each.message}`),
        ),
      ),
      moreText(answer),
    );
  },
});

async function diagnosticsIn(
  { view, workspace }: Code,
  area: string,
  cycles: ImportCycles | undefined,
  signal: AbortSignal,
): Promise<Diagnostic[]> {
  if (!view.has(area)) view.requireParsed();
  const existsElsewhere = (path: string) => !['missing', 'folder', 'source'].includes(workspace.locate(path).kind);
  const found: Diagnostic[][] = [];
  for (const path of [...view.files.keys()].filter((each) => isInside(each, area)).sort()) {
    const resolver = resolverFor(view);
    const file = resolver.file(path);
    if (file) found.push(diagnosticsOf(resolver, file, { existsElsewhere, disk: workspace, cycles }));
    await pause(signal);
  }
  return found.flat();
}
