// What speaks for a file needing an edit, and what each kind of clue starts from.
import { append } from '../../../base/collections.js';
import { memoised } from '../../../base/memo.js';
import { fileTypeOf, folderOf } from '../../../base/paths.js';
import type { Resolver } from '../../../resolve/index.js';
import type { View } from '../../../workspace/view.js';
import type { Change } from '../changes.js';
import { isTouched, linesOf, type Edit } from '../edits.js';
import { termsIn } from './terms.js';
import type { Signal } from './weights.js';

export const REASON_KINDS = [
  'broken',
  'missing',
  'unedited_use',
  'leftover',
  'sibling',
  'counterpart',
  'history',
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

export const CERTAINTIES = ['certain', 'likely', 'hint'] as const;
export type Certainty = (typeof CERTAINTIES)[number];

export interface Explanation {
  line?: number | undefined;
  detail: string;
}

export interface Reason {
  kind: ReasonKind;
  certainty?: Certainty | undefined;
  /** Set for one that tells a reader little, however much it counts. */
  saysLittle?: boolean;
  explain(): Explanation;
}

export interface Clue {
  signal: Signal;
  /** The strengths of one signal add up. A clue that points at n files gives each about 1/n. */
  strength: number;
  /** Unset for a clue that only shifts a file's place, and is no reason to list it. */
  reason?: Reason | undefined;
}

/** A word or a name that more files have says nothing. */
export const MAX_HOLDERS = 60;

/** These keep old names, and lack new ones, on purpose. */
const RECORD_OF_THE_PAST = /migrat|changelog|(?:^|\/)(?:changes|history|news|upgrading|versions|releases?)\b/i;

export const isRecordOfThePast = (path: string): boolean => RECORD_OF_THE_PAST.test(path);

export class Inquiry {
  readonly view: View;
  readonly cluesByPath = new Map<string, Clue[]>();
  readonly editsByPath: ReadonlyMap<string, Edit>;
  readonly textOf = memoised((path) =>
    this.view.has(path) ? this.view.sourceOf(path) : (this.view.texts?.get(path)?.read() ?? ''),
  );
  readonly linesOf = memoised((path) => linesOf(this.textOf(path)));
  readonly termsOf = memoised(({ before, after }: Edit) => ({ before: termsIn(before), after: termsIn(after) }));
  private readonly patternOf = memoised((term) => new RegExp([...term].join('[_-]*').replaceAll('.', '\\.'), 'gi'));

  constructor(
    readonly resolver: Resolver,
    readonly changes: readonly Change[],
    readonly edits: readonly Edit[],
    /** Also those that could not be compared. */
    readonly changedPaths: ReadonlySet<string>,
  ) {
    this.view = resolver.view;
    this.editsByPath = new Map(edits.map((edit) => [edit.path, edit]));
  }

  add(path: string, clue: Clue): void {
    append(this.cluesByPath, path, clue);
  }

  isTest(path: string): boolean {
    return this.view.files.get(path)?.language.isTestPath(path) ?? false;
  }

  /** The same for text files that stand side by side, as translations do. Whoever edits one sees the others. */
  twinsOf(path: string): string {
    return this.view.has(path) ? path : `${folderOf(path)}/*${fileTypeOf(path)}`;
  }

  /** A secrets file is left out too: that it has some word or string would tell what it holds. */
  unchanged(paths: readonly string[] = []): string[] {
    return paths.filter((path) => !this.changedPaths.has(path) && this.view.texts?.get(path)?.kind !== 'secret');
  }

  /** The lines that have a term and that the change has left alone, each with the word as it is spelt there. */
  *placesOf(path: string, term: string, termsOfLine = termsIn): Generator<{ line: number; word: string }> {
    const edit = this.editsByPath.get(path);
    const text = this.textOf(path);
    const pattern = this.patternOf(term);
    for (let [from, line] = [0, 1]; ; line++) {
      pattern.lastIndex = from;
      const found = pattern.exec(text);
      if (!found) return;
      let end = text.indexOf('\n', from);
      for (; end >= 0 && end < found.index; end = text.indexOf('\n', from), line++) from = end + 1;
      const word = termsOfLine(text.slice(from, end < 0 ? undefined : end)).get(term);
      if (word && !isTouched(edit, line)) yield { line, word };
      if (end < 0) return;
      from = end + 1;
    }
  }

  lineOf(path: string, term: string): number | undefined {
    const [first] = this.placesOf(path, term);
    return first?.line;
  }
}
