// The links of a whole workspace are kept as pairs of numbers, each of which stands for an id.

/** Stands for all code that is alive in any case. */
export const ROOT = 0;

/** A number never changes its meaning, so results of different views go together. */
export class NodeNumbers {
  private readonly numbers = new Map([['', ROOT]]);
  private readonly ids = [''];

  of(id: string): number {
    let number = this.numbers.get(id);
    if (number === undefined) this.numbers.set(id, (number = this.ids.push(id) - 1));
    return number;
  }

  /** The node for the uses of a name that have no target, in one folder or anywhere. */
  ofGuess(name: string, folder = '/'): number {
    return this.of(`\0${name} ${folder}`);
  }

  idOf(number: number): string {
    return this.ids[number] ?? '';
  }
}

/** Each link is two numbers in a row: what leads, and what it leads to. */
export type Links = Int32Array;

export function forEachLink(links: Links, visit: (from: number, to: number) => void): void {
  for (let i = 0; i < links.length; i += 2) visit(links[i] ?? ROOT, links[i + 1] ?? ROOT);
}

const NO_LINKS: Links = new Int32Array();

/** Gathers links without repeats. */
export class LinkSet {
  private readonly targets = new Map<number, Set<number>>();

  constructor(known = NO_LINKS) {
    forEachLink(known, (from, to) => this.add(from, to));
  }

  get isEmpty(): boolean {
    return this.targets.size === 0;
  }

  add(from: number, to: number): void {
    this.targets.set(from, (this.targets.get(from) ?? new Set<number>()).add(to));
  }

  pack(): Links {
    const numbers: number[] = [];
    for (const [from, targets] of this.targets) for (const to of targets) numbers.push(from, to);
    return numbers.length > 0 ? new Int32Array(numbers) : NO_LINKS;
  }
}
