import type { z } from 'zod';
import type { Resolver } from '../resolve/index.js';
import type { AskOptions, InTime, View, ViewSource } from '../workspace/view.js';
import type { Workspace } from '../workspace/workspace-api.js';
import { parseArguments } from './arguments.js';
import type { Services } from './services.js';
import type { Toolset } from './toolsets.js';

/** The code at one moment, as a question sees it. */
export interface Code {
  view: View;
  resolver: Resolver;
  workspace: Workspace;
}

/** What one call of a tool may use. */
export interface ToolContext extends AskOptions {
  services: Services;
  signal: AbortSignal;
  deadline: number;
  /**
   * Runs a question on a fresh view, or on the snapshot or version given. It may be run several times, so it must have
   * no side effects.
   */
  ask<T>(question: (code: Code) => T | Promise<T>, version?: string | ViewSource): Promise<T>;
  readonly inTime: InTime;
  /** Has the answer say what it could not cover, and why. Saying it again changes nothing. */
  warn(message: string): void;
  /**
   * For an answer about the uses of these names. If a root is only part of its checkout, the answer gets `files_outside_root`.
   * Gives that number, or undefined if git could not tell.
   */
  countFilesOutside(code: Code, names: readonly string[]): Promise<number | undefined>;
  /** Whether time ran out in one of the questions so far. */
  readonly isIncomplete: boolean;
  /** Whether an answer, in the form in which it will be sent, keeps to `chars` and to the output budget. */
  fits(answer: object, chars?: number): boolean;
}

interface ToolDescription {
  name: string;
  title: string;
  /** It must stand alone: some hosts show the model nothing else. */
  description: string;
  toolset: Toolset;
  /** The question that it answers, for the server's instructions. */
  useFor?: string;
  /** One of the few that most tasks need: hosts load it at once, and `setup`'s guidance names it. */
  isEssential?: boolean;
  /** What it does to stored data. By default it only reads. */
  effect?: 'writes' | 'destroys';
  /** Whether the answer depends on nothing but the arguments and the workspace's view, so that it may be kept. */
  cacheable?: boolean;
}

/** All there is to know about a tool. The server, the command line, the library and the docs are made from these. */
export interface ToolSpec<Input extends z.ZodObject, Answer extends object> extends ToolDescription {
  /** A `z.strictObject` of primitives, string enums and arrays of them. */
  input: Input;
  /** Gives the JSON form, without `status`. Throws `Refusal` for anything that the caller can put right. */
  run(args: z.output<Input>, context: ToolContext): Promise<Answer>;
  /** The form for a model or a person to read. */
  text(answer: Answer): string;
}

/** A tool as the table holds it. */
export interface Tool extends ToolDescription {
  input: z.ZodObject;
  run(uncheckedArgs: unknown, context: ToolContext): Promise<object>;
  /** Takes only this tool's own answers. */
  text(answer: object): string;
}

export function defineTool<Input extends z.ZodObject, Answer extends object>(spec: ToolSpec<Input, Answer>): Tool {
  return { ...spec, run: async (args, context) => spec.run(parseArguments(spec.name, spec.input, args), context) };
}
