// Finds the words of a file that its facts do not explain. It subtracts, so a gap in an extractor shows here and hides no use.
import { WordFilterBuilder, forEachWord, secondHashOf } from '../base/word-filter.js';
import type { WordFacts } from '../facts/model.js';
import type { Span } from './tree.js';

const Place = { Code: 0, Explained: 1, Comment: 2, String: 3 } as const;

const DIGIT_NINE = 0x39;
const NAMES = /(?<![\p{L}\p{M}\p{N}_])[\p{L}_][\p{L}\p{M}\p{N}_]*/gu;

const filter = new WordFilterBuilder();

/** What is known about each place of one file's text. A later call overrules an earlier one. */
export class TextMap {
  private readonly places: Uint8Array;

  constructor(private readonly source: string) {
    this.places = new Uint8Array(source.length + 1);
  }

  setStrings(spans: readonly Span[]): void {
    this.fill(Place.String, spans);
  }

  setComments(spans: readonly Span[]): void {
    this.fill(Place.Comment, spans);
  }

  setUnread(spans: readonly Span[]): void {
    for (const { start, end } of spans)
      for (let at = start; at < end; at++) if (this.places[at] === Place.Explained) this.places[at] = Place.Code;
  }

  explainAll(spans: readonly Span[]): void {
    this.fill(Place.Explained, spans);
  }

  /** For the word that starts at `at`. A string or comment stays one. */
  explain(at: number): void {
    if (this.places[at] === Place.Code) this.places[at] = Place.Explained;
  }

  finish(): WordFacts {
    const { source, places } = this;
    const facts: Omit<WordFacts, 'filter'> = { comments: [], strings: [], unexplained: [] };
    let previous: number = Place.Code;
    // Beyond ASCII, a word of the filter may be only part of a name.
    const isAscii = !/[\u0080-\uffff]/.test(source);
    forEachWord(source, (hash, start) => {
      const place = places[start];
      filter.add(hash);
      if (place === Place.Code || place === Place.String) filter.add(secondHashOf(hash));
      if (isAscii) note(start);
    });
    if (!isAscii) for (const { index } of source.matchAll(NAMES)) note(index);
    return { ...facts, filter: filter.finish() };

    /** A run of words in comments, or in strings, is kept as its first and last offset. */
    function note(start: number): void {
      const place = places[start] ?? Place.Code;
      const runs = place === Place.Comment ? facts.comments : place === Place.String ? facts.strings : undefined;
      if (runs && place === previous) runs[runs.length - 1] = start;
      else if (runs) runs.push(start, start);
      else if (place === Place.Code && source.charCodeAt(start) > DIGIT_NINE) facts.unexplained.push(start);
      previous = place;
    }
  }

  private fill(place: number, spans: readonly Span[]): void {
    for (const { start, end } of spans) this.places.fill(place, start, end);
  }
}
