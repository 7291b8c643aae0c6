/** What a column counts: bytes, UTF-16 units or code points. */
export type ColumnUnit = 'utf-8' | 'utf-16' | 'utf-32';

const UNITS: readonly ColumnUnit[] = ['utf-16', 'utf-8', 'utf-32'];
const WORD_PAIR = /^[\p{ID_Continue}$]{2}$/u;

/** Turns another program's lines and columns into offsets in a text. */
export class Positions {
  private readonly lines: string[];
  private readonly starts: number[];

  constructor(
    private readonly text: string,
    private readonly unit: ColumnUnit,
  ) {
    this.lines = text.split('\n');
    let next = 0;
    this.starts = this.lines.map(({ length }) => (next += length + 1) - length - 1);
  }

  /** Both count from 0. Undefined for a place that the text does not have. */
  offsetAt(line: number, column: number): number | undefined {
    const [text, start] = [this.lines[line], this.starts[line]];
    const within = text === undefined || column < 0 ? undefined : this.unitsBefore(text, column);
    return within === undefined || start === undefined ? undefined : start + within;
  }

  /** As `offsetAt`, but undefined inside a word too, where no name starts or ends. */
  boundaryAt(line: number, column: number): number | undefined {
    const at = this.offsetAt(line, column);
    return at && WORD_PAIR.test(this.text.slice(at - 1, at + 1)) ? undefined : at;
  }

  private unitsBefore(text: string, column: number): number | undefined {
    if (this.unit === 'utf-16') return column <= text.length ? column : undefined;
    let [counted, units] = [0, 0];
    while (counted < column && units < text.length) {
      const point = text.codePointAt(units) ?? 0;
      counted += this.unit === 'utf-32' || point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
      units += point < 0x10000 ? 1 : 2;
    }
    return counted === column ? units : undefined;
  }
}

/**
 * Reads columns in the stated unit, unless another leaves fewer of them misplaced.
 * Many programs state none, and oxlint states code points and counts bytes.
 */
export function inBestUnit<T>(
  stated: ColumnUnit = 'utf-16',
  read: (unit: ColumnUnit) => T,
  countMisplaced: (reading: T) => number,
): T {
  let best = read(stated);
  for (const unit of UNITS.filter((each) => each !== stated)) {
    if (countMisplaced(best) === 0) break;
    const reading = read(unit);
    if (countMisplaced(reading) < countMisplaced(best)) best = reading;
  }
  return best;
}
