// Reads SARIF 2.1, and SARIF 1.0, which the C# compiler writes unless told otherwise.
import { win32 } from 'node:path';
import { z } from 'zod';
import { decode } from '../../base/decode.js';
import { attempt } from '../../base/errors.js';
import { folderOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import type { ColumnUnit } from './positions.js';
import type { Severity } from './records.js';
import { asFolder, pathOfUri } from './source-paths.js';

const MAX_MESSAGE = 1000;
const MAX_LABEL = 200;
const MAX_BASES = 8;

const text = z.string().optional();
const count = z.int().min(0).optional();
const artifactLocation = z.object({ uri: text, uriBaseId: text, index: z.int().optional() });
const region = z.object({
  ...{ startLine: count, startColumn: count, endLine: count, endColumn: count, charOffset: z.int().optional() },
  snippet: z.object({ text }).optional(),
});
const location = z.object({
  physicalLocation: z.object({ artifactLocation: artifactLocation.optional(), region: region.optional() }).optional(),
  resultFile: artifactLocation.extend({ region: region.optional() }).optional(),
});
const messages = z.record(z.string(), z.object({ text })).optional();
const rule = z.object({
  id: text,
  defaultConfiguration: z.object({ level: text }).optional(),
  shortDescription: z.object({ text }).optional(),
  messageStrings: messages,
});
const component = z.object({ name: text, guid: text, rules: z.array(rule).optional(), globalMessageStrings: messages });
const componentReference = z.object({ name: text, guid: text, index: z.int().optional() });
const result = z.object({
  ...{
    ruleId: text,
    ruleIndex: z.int().optional(),
    rule: rule.extend({ index: z.int().optional(), toolComponent: componentReference.optional() }).optional(),
    level: text,
    kind: text,
    baselineState: text,
  },
  message: z.union([z.string(), z.object({ text, id: text, arguments: z.array(z.string()).optional() })]).optional(),
  locations: z.array(location).nullish(),
  suppressions: z.array(z.object({ status: text })).nullish(),
  suppressionStates: z.array(z.string()).optional(),
});
const run = z.object({
  tool: z.object({ name: text, driver: component.optional(), extensions: z.array(component).optional() }),
  invocations: z
    .array(z.object({ executionSuccessful: z.boolean().optional(), workingDirectory: artifactLocation.optional() }))
    .optional(),
  automationDetails: z.object({ id: text }).optional(),
  results: z.array(result).nullish(),
  artifacts: z
    .array(
      z.object({
        location: artifactLocation.optional(),
        hashes: z.record(z.string(), z.string()).optional(),
        roles: z.array(z.string()).optional(),
      }),
    )
    .optional(),
  originalUriBaseIds: z.record(z.string(), z.union([z.string(), artifactLocation])).optional(),
  columnKind: text,
});
const log = z.object({ version: z.string().regex(/^[12]\./), runs: z.array(run) });

type Run = z.infer<typeof run>;
type Result = z.infer<typeof result>;
type Component = z.infer<typeof component>;
type Rule = z.infer<typeof rule>;

export interface SarifResult {
  /** Empty for a result about no file. */
  path: string;
  region: z.infer<typeof region>;
  /** Of the file's bytes, if the log has it. */
  sha256: string | undefined;
  severity: Severity;
  code: string;
  message: string;
}

export interface SarifRun {
  tool: string;
  /** Tells the runs of one tool apart, such as CodeQL's for each language. Mostly empty. */
  category: string;
  /** If so, the lack of a result says nothing. */
  hasFailed: boolean;
  unit: ColumnUnit;
  /** The files that it says it has read, which few logs do in full. */
  analysed: string[];
  results: SarifResult[];
}

/** `name` is what the user calls the file. */
export function readSarif(bytes: Uint8Array, name: string): SarifRun[] {
  const json = attempt((): unknown => JSON.parse(decode(bytes)));
  if (json === undefined) throw new Refusal(`${name} is truncated, or is not a SARIF log: it is not valid JSON.`);
  const parsed = log.safeParse(json);
  if (!parsed.success) {
    const where = parsed.error.issues[0]?.path.join('.').slice(0, MAX_LABEL) || 'its top level';
    throw new Refusal(`${name} is not a SARIF 1.0 or 2.1 log: ${where} is missing or has the wrong form.`);
  }
  return parsed.data.runs.map(runOf);
}

function runOf(from: Run): SarifRun {
  const { tool, invocations = [], artifacts = [], automationDetails, columnKind } = from;
  const results = resultsOf(from);
  return {
    tool: (tool.driver?.name ?? tool.name ?? 'unknown').slice(0, MAX_LABEL),
    // What follows the last slash names this one run.
    category: folderOf(automationDetails?.id ?? '').slice(0, MAX_LABEL),
    hasFailed:
      !from.results ||
      invocations.some(({ executionSuccessful }) => executionSuccessful === false) ||
      // The C# compiler records no invocation. It stops at such an error, as when a reference is missing.
      (invocations.length === 0 && results.some(({ path, severity }) => !path && severity === 'error')),
    unit: columnKind === 'unicodeCodePoints' ? 'utf-32' : 'utf-16',
    analysed: artifacts.flatMap(({ location, roles }) =>
      !roles || roles.includes('analysisTarget') ? pathOf(from, location) : [],
    ),
    results,
  };
}

const SEVERITY_BY_LEVEL = new Map<string, Severity>([
  ['error', 'error'],
  ['note', 'info'],
  ['none', 'hidden'],
]);

function isActive({ suppressions, suppressionStates, kind, level, baselineState }: Result): boolean {
  const isSuppressed =
    suppressionStates?.length || suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
  const isFine = [kind, level].some((word) => word === 'pass' || word === 'notApplicable');
  return !isSuppressed && !isFine && baselineState !== 'absent';
}

/** A result's rule is the driver's, or that of one of the plug-ins and query packs in `extensions`. */
function ruleFinder({ tool: { driver = {}, extensions = [] } }: Run): (of: Result) => [Component, Rule | undefined] {
  const components = [driver, ...extensions];
  const byId = new Map(components.map((each) => [each, new Map(each.rules?.map((rule) => [rule.id, rule]))]));
  return ({ rule, ruleId = rule?.id, ruleIndex = rule?.index ?? -1 }) => {
    const { index = -1, guid, name } = rule?.toolComponent ?? {};
    const owner =
      extensions[index] ??
      components.find((each) => (guid ? each.guid === guid : name && each.name === name)) ??
      components.find((each) => ruleId && byId.get(each)?.has(ruleId)) ??
      driver;
    return [owner, owner.rules?.[ruleIndex] ?? byId.get(owner)?.get(ruleId)];
  };
}

function resultsOf(from: Run): SarifResult[] {
  const ruleOf = ruleFinder(from);
  const hashes = new Map(from.artifacts?.map((each) => [pathOf(from, each.location), each.hashes?.['sha-256']]));
  return (from.results ?? []).filter(isActive).map((each) => {
    const [owner, described] = ruleOf(each);
    const { physicalLocation, resultFile } = each.locations?.[0] ?? {};
    const path = pathOf(from, physicalLocation?.artifactLocation ?? resultFile);
    const level = each.level ?? (each.kind && each.kind !== 'fail' ? 'none' : described?.defaultConfiguration?.level);
    return {
      path,
      region: (physicalLocation ?? resultFile)?.region ?? {},
      sha256: hashes.get(path)?.toLowerCase(),
      severity: SEVERITY_BY_LEVEL.get(level ?? '') ?? 'warning',
      code: (each.ruleId ?? each.rule?.id ?? described?.id ?? '').slice(0, MAX_LABEL),
      message: messageOf(each, owner, described).slice(0, MAX_MESSAGE),
    };
  });
}

function messageOf({ message = {} }: Result, owner: Component, described: Rule | undefined): string {
  if (typeof message === 'string') return message;
  const stored = described?.messageStrings?.[message.id ?? ''] ?? owner.globalMessageStrings?.[message.id ?? ''];
  const template = message.text ?? stored?.text ?? described?.shortDescription?.text ?? '';
  const fill = (whole: string, position: string) =>
    message.arguments?.[Number(position)]?.slice(0, MAX_MESSAGE) ?? whole;
  return template.slice(0, MAX_MESSAGE).replace(/\{(\d+)\}/g, fill);
}

type ArtifactLocation = z.infer<typeof artifactLocation>;

function pathOf(from: Run, written: ArtifactLocation | undefined): string {
  const location = written?.uri === undefined ? from.artifacts?.[written?.index ?? -1]?.location : written;
  const path = pathUnderBases(from, location);
  const isInWorkingFolder = path && !location?.uriBaseId && !win32.isAbsolute(path);
  const folder = isInWorkingFolder ? pathUnderBases(from, from.invocations?.[0]?.workingDirectory) : '';
  return asFolder(folder) + path;
}

function pathUnderBases({ originalUriBaseIds }: Run, location: ArtifactLocation | undefined): string {
  let { uri = '', uriBaseId } = location ?? {};
  for (let depth = 0; uri && uriBaseId && !uri.startsWith('file:') && depth < MAX_BASES; depth++) {
    const base = originalUriBaseIds?.[uriBaseId];
    const next = typeof base === 'string' ? { uri: base } : base;
    uri = asFolder(next?.uri ?? '') + uri;
    uriBaseId = next?.uriBaseId;
  }
  return pathOfUri(uri);
}
