// Reads a route's path, in any framework's spelling, as segments. A regex in it is classified and never run.
import { COMPUTED } from '../reading/arguments.js';

export interface Segment {
  /** The lower-case text before, between and after its parameters. A literal segment has one piece, and `:id` two empty ones. */
  pieces: readonly string[];
  /** What a parameter takes, if that is known. */
  accepts?: ((text: string) => boolean) | undefined;
  isOptional: boolean;
  /** Whether it may stand for several segments, as `*` and `{path...}` do. */
  isRepeated: boolean;
  /** Whether it is a part of the path that is computed at run time, such as a prefix from the environment. */
  isComputed: boolean;
}

type Parameter = Omit<Segment, 'pieces'>;

const PLAIN: Parameter = { isOptional: false, isRepeated: false, isComputed: false };
const REST: Parameter = { ...PLAIN, isOptional: true, isRepeated: true };
const CLOSERS = new Map(['{}', '()', '<>', '[]'].map((pair) => [pair.charAt(0), pair.charAt(1)]));
const NUMBER = /^(?:int|long|(?:\\d|\[0-9\])(?:[+*]|\{[\d,]+\})?)(?::|$)/;
const UUID = /^(?:uuid|guid)(?::|$)/;
const CHOICES = /^\(?(?:\?:)?([\w-]+(?:\|[\w-]+)+)\)?$/;

export function segmentsOf(path: string): Segment[] {
  // Express writes an optional segment as `{/:id}`, and a regex as `(?:/x)?`. Go's `{$}` only ends the path.
  const text = path.replace(/\{\/([^{}/]*)\}|\(\?:\/([^/]*)\)\?/g, '/?$1$2').replace('{$}', '');
  const segments: Segment[] = [];
  for (let at = 0; at < text.length; at++) {
    const [segment, end] = readSegment(text, at);
    if (segment.pieces.length > 1 || segment.pieces[0]) segments.push(segment);
    at = end;
  }
  return segments;
}

function readSegment(text: string, start: number): [segment: Segment, end: number] {
  const pieces: string[] = [];
  const parameters: Parameter[] = [];
  let piece = '';
  let at = start;
  while (at < text.length && text[at] !== '/') {
    const [parameter, end] = readParameter(text, at, piece) ?? [];
    if (parameter && end) {
      pieces.push(piece);
      parameters.push(parameter);
      [piece, at] = ['', end];
    } else {
      const isEscape = text[at] === '\\';
      if (isEscape || !'^$?'.includes(text.charAt(at))) piece += text.charAt(at + Number(isEscape)).toLowerCase();
      at += isEscape ? 2 : 1;
    }
  }
  pieces.push(piece);
  const [first = PLAIN] = parameters;
  const isAlone = parameters.length === 1 && pieces.join('') === '';
  const kind = isAlone ? first : { ...PLAIN, isRepeated: parameters.some(({ isRepeated }) => isRepeated) };
  return [{ ...kind, pieces, isOptional: kind.isOptional || text[start] === '?' }, at];
}

/** The parameter that starts at an offset, and its end. */
function readParameter(text: string, at: number, before: string): [parameter: Parameter, end: number] | undefined {
  const rest = text.slice(at);
  if (rest.startsWith(COMPUTED)) return [{ ...REST, isComputed: true }, at + COMPUTED.length];
  const [wildcard] = /^(?:\.\*|\*+\w*)/.exec(rest) ?? [];
  if (wildcard) return [REST, at + wildcard.length];
  const [bareRegex] = /^(?:\.\+|\\[dw][+*])/.exec(rest) ?? [];
  if (bareRegex) return [constrainedBy(bareRegex), at + bareRegex.length];
  // The colon of `/books:search` is text.
  const [name = ''] = (/\w$/.test(before) && before !== 'v' ? undefined : /^:\w+/.exec(rest)) ?? [];
  const opener = text.charAt(at + name.length);
  const groupEnd = name && !'({'.includes(opener) ? undefined : endOfGroup(text, at + name.length);
  if (!name && groupEnd === undefined) return undefined;
  const end = groupEnd ?? at + name.length;
  const inside = text.slice(at + name.length + 1, end - 1);
  const parameter = groupEnd === undefined ? PLAIN : name ? constrainedBy(inside) : groupOf(opener, inside);
  const [mark = ''] = /^[?*+]/.exec(text.slice(end)) ?? [];
  const isOptional = parameter.isOptional || mark === '?' || mark === '*';
  const isRepeated = parameter.isRepeated || (opener !== '[' && (mark === '*' || mark === '+'));
  return [{ ...parameter, isOptional, isRepeated }, end + mark.length];
}

function endOfGroup(text: string, start: number): number | undefined {
  const opener = text.charAt(start);
  const closer = CLOSERS.get(opener);
  for (let at = start, depth = 0; closer && at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === opener) depth++;
    else if (text[at] === closer && --depth === 0) return at + 1;
  }
  return undefined;
}

/** `{id:int}`, `<int:id>`, `(?P<id>\d+)` or `[id]`, without the brackets. */
function groupOf(opener: string, inside: string): Parameter {
  if (opener === '(') return constrainedBy(inside.replace(/^\?(?:P?<\w+>|:)/, ''));
  if (opener === '<') return constrainedBy(inside.slice(0, Math.max(0, inside.indexOf(':'))));
  if (opener === '[') return { ...PLAIN, isOptional: inside.startsWith('['), isRepeated: inside.includes('...') };
  if (/^\*|^\w+\.\.\.$/.test(inside)) return REST;
  const parameter = constrainedBy(/^\w*:(.*?)\??$/.exec(inside)?.[1] ?? '');
  return /^\w+=|\?$/.test(inside) ? { ...parameter, isOptional: true } : parameter;
}

function constrainedBy(constraint: string): Parameter {
  if (constraint === '.*') return REST;
  if (constraint === 'path' || constraint === '.+') return { ...PLAIN, isRepeated: true };
  if (NUMBER.test(constraint)) return { ...PLAIN, accepts: (text) => /^-?\d+$/.test(text) };
  if (UUID.test(constraint)) return { ...PLAIN, accepts: (text) => /^[\da-f-]{32,36}$/.test(text) };
  const choices = CHOICES.exec(constraint)?.[1]?.toLowerCase().split('|');
  return choices ? { ...PLAIN, accepts: (text) => choices.includes(text) } : PLAIN;
}
