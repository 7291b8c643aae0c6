import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { LANGUAGE_LABELS, labelFor } from '../languages/index.js';
import { InvalidArguments } from './errors.js';

const MAX_ARGUMENTS_CHARS = 1_000_000;
const MAX_PATTERN_CHARS = 1000;
const MAX_NAME_CHARS = 4096;
/** Gemini CLI adds this to every tool's schema, to order its own calls, and then passes it on. */
const HOST_ARGUMENT = 'wait_for_previous';

export const nameArgument = z.string().trim().min(1).max(MAX_NAME_CHARS);
export const pathArgument = z.string().max(MAX_NAME_CHARS);
export const patternArgument = z.string().max(MAX_PATTERN_CHARS);
export const lineArgument = z.int().min(1).optional();
export const snapshotArgument = nameArgument.optional().describe('Snapshot id or "pinned"');
export const languageArgument = z.string().max(100).optional().describe('Such as ts, python or c#');

/** The label for a `language` argument. */
export function languageLabel(spelling: string | undefined): string | undefined {
  if (!spelling) return undefined;
  const label = labelFor(spelling);
  if (!label) throw new Refusal(`Unknown language "${spelling}". Use one of: ${LANGUAGE_LABELS.join(', ')}.`);
  return label;
}

export function parseArguments<Input extends z.ZodObject>(tool: string, input: Input, given: unknown): z.output<Input> {
  const args = given ?? {};
  if (typeof args !== 'object' || Array.isArray(args))
    throw new InvalidArguments(`The arguments of ${tool} must be an object.`);
  if (JSON.stringify(args).length > MAX_ARGUMENTS_CHARS)
    throw new InvalidArguments(`The arguments of ${tool} are over the limit of ${MAX_ARGUMENTS_CHARS} characters.`);
  // Models often send null for an argument that they mean to leave out.
  const present = Object.fromEntries(
    Object.entries(args).filter(([name, value]) => value !== null && name !== HOST_ARGUMENT),
  );
  const parsed = input.safeParse(present, { reportInput: true });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 5).map(explain).join('; ');
  throw new InvalidArguments(
    `Invalid arguments for ${tool}: ${faults}. It takes: ${Object.keys(input.shape).join(', ')}.`,
  );
}

function explain(issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') return `unknown argument ${shorten(issue.keys.join(', '), 100)}`;
  const name = issue.path.join('.');
  if (issue.input === undefined) return `${name} is required`;
  const unit = typeof issue.input === 'string' ? ' characters' : Array.isArray(issue.input) ? ' items' : '';
  switch (issue.code) {
    case 'invalid_type':
      return `${name} must be of type ${issue.expected === 'int' ? 'integer' : issue.expected}, not ${shorten(JSON.stringify(issue.input), 40)}`;
    case 'too_small':
      return unit && issue.minimum === 1
        ? `${name} must not be empty`
        : `${name} must be at least ${issue.minimum}${unit}`;
    case 'too_big':
      return `${name} must be at most ${issue.maximum}${unit}`;
    case 'invalid_value':
      return `${name} must be one of ${issue.values.map(String).join(', ')}`;
    default:
      return `${name}: ${issue.message}`;
  }
}
