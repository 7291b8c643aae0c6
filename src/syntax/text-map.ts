// Finds the words of a file that its facts do not explain. It subtracts, so a gap in an extractor shows here and hides no use.
import { WordFilterBuilder, forEachWord, secondHashOf } from '../base/word-filter.js';
import type { Declaration, Export, Import, Site, WordFacts } from '../facts/model.js';
import type { Span } from './tree.js';

const Place = { Code: 0, Explained: 1, Indexed: 2, Comment: 3, String: 4 } as const;

const DIGIT_NINE = 0x39;

const isAsciiWord = (text: string) => /^\w+$/.test(text);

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

  /** The same for the names that the file's name table has. */
  explainNames(
    sites: readonly Site[],
    declarations: readonly Declaration[],
    imports: readonly Import[],
    exports: readonly Export[],
  ): void {
    for (const { name, at } of sites) this.explainName(name, at);
    for (const { kind, name, nameAt } of declarations) {
      if (kind === 'namespace') this.explainAll([{ start: nameAt, end: nameAt + name.length }]);
      else this.explainName(name, nameAt);
    }
    for (const { name, nameAt, local, localAt } of imports) {
      this.explainName(name, nameAt);
      this.explainName(local, localAt);
    }
    for (const { name, nameAt, value, valueAt } of exports) {
      this.explainName(name, nameAt);
      if (value.kind === 'name') this.explainName(value.name, valueAt);
    }
  }

  /** It does nothing unless the name is written there. An implicit call's is not. */
  private explainName(name: string, at: number): void {
    const { places, source } = this;
    if (name === '' || (places[at] ?? 0) > Place.Explained || !source.startsWith(name, at)) return;
    const isOneWord = isAsciiWord(name) && !isAsciiWord(source.charAt(at + name.length));
    places[at] = isOneWord ? Place.Indexed : Place.Explained;
  }

  finish(): WordFacts {
    const { source, places } = this;
    const [comments, strings, unexplained]: [number[], number[], number[]] = [[], [], []];
    let previous: number = Place.Code;
    forEachWord(source, (hash, start) => {
      const place = places[start] ?? Place.Code;
      if (place !== Place.Indexed) filter.add(hash);
      if (place === Place.Code || place === Place.String) filter.add(secondHashOf(hash));
      if (place === Place.Comment || place === Place.String) {
        // A run of words is kept as the offsets of its first and its last.
        const runs = place === Place.Comment ? comments : strings;
        if (place === previous) runs[runs.length - 1] = start;
        else runs.push(start, start);
      } else if (place === Place.Code && source.charCodeAt(start) > DIGIT_NINE) unexplained.push(start);
      previous = place;
    });
    return { comments, strings, unexplained, filter: filter.finish() };
  }

  private fill(place: number, spans: readonly Span[]): void {
    for (const { start, end } of spans) this.places.fill(place, start, end);
  }
}
