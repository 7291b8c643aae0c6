import { z } from 'zod';
import { diagnosticsOf, type DiagnosedDisk, type Diagnostic } from '../../graph/diagnostics/of-file.js';
import { findDiagnostics } from '../../graph/diagnostics/of-workspace.js';
import { keptResultsOf } from '../../resolve/index.js';
import { SEVERITIES } from '../../workspace/compiler/records.js';
import type { Workspace } from '../../workspace/workspace-api.js';
import { nameArgument, pathArgument } from '../arguments.js';
import { pageArguments, paged } from '../paging.js';
import { areaFor } from '../paths.js';
import { tally } from '../statistics.js';
import { lines, moreText, plural, sectionsByFile } from '../text.js';
import { defineTool, type Code, type ToolContext } from '../tool.js';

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
      const all = await diagnosticsIn(code, area, args.code?.toLowerCase() === 'import-cycle', context);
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
      sectionsByFile(
        answer.diagnostics,
        (each) => `${each.line_number}:${each.column} ${each.severity} ${each.code}: ${each.message}`,
      ),
      moreText(answer),
    );
  },
});

async function diagnosticsIn(
  code: Code,
  area: string,
  withCycles: boolean,
  context: ToolContext,
): Promise<Diagnostic[]> {
  const { view, resolver, workspace } = code;
  const disk = diskOf(workspace);
  // One file needs only those that it imports, so it need not wait for the scan.
  const file = withCycles ? undefined : resolver.file(area);
  if (file) return diagnosticsOf(resolver, file, disk);
  if (view.hasStandIns) return [];
  const found: Diagnostic[][] = [];
  await context.inTime((work) =>
    findDiagnostics(view, keptResultsOf(workspace), { area, withCycles, disk }, found, work),
  );
  return found.flat();
}

const diskOf = (workspace: Workspace): DiagnosedDisk => ({
  namesIn: (folder) => workspace.namesIn(folder),
  hasOtherFile: (path) => !['missing', 'folder', 'source'].includes(workspace.locate(path).kind),
});
