import { Command, CommanderError } from 'commander';
import { printable } from '../base/printable.js';
import { Refusal } from '../base/refusal.js';
import { InvalidArguments, UnknownCommand } from '../tools/errors.js';
import { VERSION } from '../workspace/versions.js';
import { addCall } from './call.js';
import { addCheck } from './check.js';
import { addConfig } from './config.js';
import { addDoctor } from './doctor.js';
import { tuneEngine } from './engine.js';
import { addIndex } from './index-command.js';
import { addLore } from './lore.js';
import { addMap } from './map/command.js';
import { addServe } from './serve.js';
import { addSetup } from './setup/command.js';
import { addSnapshot } from './snapshot.js';

// Each adds one command, and loads what it needs only when it runs.
const COMMANDS = [addServe, addSetup, addCheck, addCall, addIndex, addSnapshot, addLore, addMap, addConfig, addDoctor];

const ExitCode = { Success: 0, Failure: 1, UnknownCommand: 2, InvalidArguments: 3 } as const;

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return ExitCode.Success;
    return error.code === 'commander.unknownCommand' ? ExitCode.UnknownCommand : ExitCode.InvalidArguments;
  }
  if (error instanceof UnknownCommand) return ExitCode.UnknownCommand;
  return error instanceof InvalidArguments ? ExitCode.InvalidArguments : ExitCode.Failure;
}

const program = new Command('loregrep')
  .description('Answers exact questions about a repository, for coding agents (over MCP) and people.')
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride();
for (const add of COMMANDS) add(program);

tuneEngine();

// A reader that leaves early, as `head` does, is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

program.parseAsync().catch((error: unknown) => {
  process.exitCode = exitCodeFor(error);
  if (error instanceof Refusal) console.error(`error: ${printable(error.message)}`);
  else if (!(error instanceof CommanderError)) console.error(error);
});
