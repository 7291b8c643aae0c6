// The state of the walk that finds the uses of macros which no grammar can read.
import type { Draft } from './draft.js';
import type { Range, TokenList } from './token-list.js';

/** What lies between a pair of brackets. */
export interface Region extends Range {
  holds: 'declarations' | 'statements' | 'parameters' | 'enumerators' | 'expressions';
  /** Set for the body of a class. */
  className: string;
}

export class Walk {
  /** Those that are still to be gone through. A list, and not the call stack, holds them, since they may nest deeply. */
  readonly regions: Region[] = [];

  constructor(
    readonly list: TokenList,
    readonly draft: Draft,
  ) {}

  add({ from, to }: Range, holds: Region['holds'], className = ''): void {
    if (from < to) this.regions.push({ from, to, holds, className });
  }

  /** Adds the inside of a group, and gives the place after it. */
  enter(opener: number, holds: Region['holds'], className = ''): number {
    this.add(this.list.inside(opener), holds, className);
    return this.list.after(opener);
  }

  /** Gives the place after it. */
  hide(from: number, to: number, standIn = ''): number {
    this.draft.hideRange(this.list, { from, to }, standIn);
    return to;
  }
}
