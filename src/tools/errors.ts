import { Refusal } from '../base/refusal.js';

/** Arguments or options that do not have the form asked for. */
export class InvalidArguments extends Refusal {}

/** A tool or command that does not exist, or is not switched on. */
export class UnknownCommand extends Refusal {}

/** A sentence that offers near misses, after a space; nothing if there are none. */
export const didYouMean = (names: readonly string[]): string =>
  names.length ? ` Did you mean: ${names.join(', ')}?` : '';
