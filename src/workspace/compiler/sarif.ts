import { createHash } from 'node:crypto';
import { append } from '../../base/collections.js';
import type { View } from '../view.js';
import { Coverage } from './coverage.js';
import { Positions, inBestUnit, type ColumnUnit } from './positions.js';
import type { Intake, StoredFinding } from './records.js';
import type { SarifResult, SarifRun } from './sarif-reader.js';
import { NOT_SOURCE, matchPaths, type InputSite } from './source-paths.js';

export interface RunIntake extends Intake<StoredFinding[]> {
  hasFailed: boolean;
  /** Whether it names files, and none is the workspace's as that is now. */
  isUnrelated: boolean;
  /** Whether an earlier finding in a file gives way to this run. */
  retires(path: string, finding: StoredFinding): boolean;
}

type Region = SarifResult['region'];

/** The findings for each file whose text fits the run. The view must be parsed. */
export function takeSarif(
  view: View,
  run: SarifRun,
  site: InputSite,
  bytesOf: (path: string) => Uint8Array,
): RunIntake {
  const located = matchPaths(view, [...run.analysed, ...run.results.map(({ path }) => path)], site);
  const coverage = new Coverage(view, run, site, new Set(located.values()));
  const byFile = new Map<string, SarifResult[]>();
  const notSource = new Map<string, string>();
  for (const result of run.results) {
    const path = located.get(result.path);
    if (path === undefined || !view.has(path)) notSource.set(path ?? (result.path || '(no file)'), NOT_SOURCE);
    else append(byFile, path, result);
  }
  const files = [...byFile].map(([path, results]) => ({ path, results, text: view.sourceOf(path) }));
  const { unit } = inBestUnit(
    run.unit,
    (unit) => ({
      unit,
      misplaced: files.reduce((sum, { text, results }) => sum + countMisplaced(text, results, unit), 0),
    }),
    ({ misplaced }) => misplaced,
  );
  const accepted = new Map<string, StoredFinding[]>();
  const edited = new Map<string, string>();
  for (const { path, results, text } of files) {
    const sha256 = results.find((each) => each.sha256)?.sha256;
    const isSame = !sha256 || sha256 === createHash('sha256').update(bytesOf(path)).digest('hex');
    const placed = isSame ? placeResults(view, path, text, results, unit) : 'its checksum differs from the file';
    if (typeof placed === 'string') edited.set(path, placed);
    else {
      const from = { source: run.tool, origin: coverage.originFor(path) };
      accepted.set(
        path,
        placed.map((finding) => ({ ...finding, ...from })),
      );
    }
  }
  // A project's only findings may be in generated code that is ignored.
  const fits = [...located.values()].some((path) => !edited.has(path));
  const isUnrelated = !fits && run.results.some(({ path }) => path);
  return {
    tools: [run.tool],
    accepted,
    refused: [...edited, ...notSource].map(([file_path, reason]) => ({ file_path, reason })),
    hasFailed: run.hasFailed,
    isUnrelated,
    retires: (path, finding) => !isUnrelated && !edited.has(path) && coverage.covers(path, finding),
  };
}

function countMisplaced(text: string, results: readonly SarifResult[], unit: ColumnUnit): number {
  const positions = new Positions(text, unit);
  const isMisplaced = (line = 0, column = 0) =>
    line > 0 && column > 0 && positions.boundaryAt(line - 1, column - 1) === undefined;
  return results.filter(
    ({ region: { startLine, startColumn, endLine = startLine, endColumn } }) =>
      isMisplaced(startLine, startColumn) || isMisplaced(endLine, endColumn),
  ).length;
}

/** The results with their positions, or why they are not about this text. */
function placeResults(view: View, path: string, text: string, results: readonly SarifResult[], unit: ColumnUnit) {
  const positions = new Positions(text, unit);
  const placed = [];
  for (const { region, severity, code, message } of results) {
    const at = offsetOf(text, positions, region);
    const position = at === undefined ? undefined : view.factsOf(path)?.positionAt(at);
    if (!position) return `line ${region.startLine ?? 1} is not as the log has it`;
    placed.push({ ...position, severity, code, message });
  }
  return placed;
}

function offsetOf(text: string, positions: Positions, region: Region): number | undefined {
  const { startLine, startColumn, endLine = startLine, charOffset = -1, snippet } = region;
  if (!startLine) return charOffset <= text.length ? Math.max(0, charOffset) : undefined;
  const lineStart = positions.offsetAt(startLine - 1, 0);
  const quoted = snippet?.text?.trim().split(/\r?\n/)[0];
  if (lineStart === undefined) return undefined;
  const end = positions.offsetAt(Math.max(startLine, endLine ?? 0), 0);
  if (quoted && !text.slice(lineStart, end).includes(quoted)) return undefined;
  // A column that the line does not have, as when a tab counts for eight, costs the finding only its column.
  return positions.offsetAt(startLine - 1, (startColumn || 1) - 1) ?? lineStart;
}
