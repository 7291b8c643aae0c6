// The branches of `#if`, for languages whose directives may cut code anywhere.
import { firstSpanFrom, type Span } from './tree.js';

/** The branches of one `#if`, each from the end of its directive to the start of the next. */
export type Branches = Span[];

/** Takes a file's directives in source order. */
export class Conditionals {
  /** An outer one comes before those inside it. */
  readonly groups: Branches[] = [];
  private readonly open: Branches[] = [];
  /** The branches that lie in no other, in source order. */
  private readonly outermost: Span[] = [];

  /** A branch that nothing closes reaches to `fileEnd`. */
  constructor(private readonly fileEnd: number) {}

  /** `keyword` is the `if` of `#if`. Directives of other kinds are passed over. */
  add(keyword: string, directive: Span): void {
    const branch = { start: directive.end, end: this.fileEnd };
    const last = this.open.at(-1)?.at(-1);
    if (/^if(?:n?def)?$/.test(keyword)) {
      const group = [branch];
      this.groups.push(group);
      this.open.push(group);
    } else if (last && /^(?:elif(?:n?def)?|else|endif)$/.test(keyword)) {
      last.end = directive.start;
      if (keyword === 'endif') this.open.pop();
      else this.open.at(-1)?.push(branch);
    }
    if (this.open[0]?.at(-1) === branch) this.outermost.push(branch);
  }

  /** Whether an offset lies in some branch. */
  covers(offset: number): boolean {
    const { outermost } = this;
    return outermost.length > 0 && offset < (outermost[firstSpanFrom(outermost, offset + 1) - 1]?.end ?? 0);
  }
}
