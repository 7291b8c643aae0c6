// Reads a URL, of which parts may be computed at run time.
import { COMPUTED } from '../reading/arguments.js';

export interface Url {
  /** Each as the lower-case text before, between and after its computed parts. */
  segments: readonly (readonly string[])[];
  /** Whether a base that is not known comes before the segments. */
  hasBase: boolean;
  endsInSlash: boolean;
  /** Whether it names a host on the internet, and not this machine, a container or an example. */
  isRemote: boolean;
}

const ORIGIN = /^(?:[a-z]+:|\{\?\}:)?\/\/([^/]*)/i;
const LOCAL_HOST = /^(?:[^.]*|[\d.]+|(?:.*\.)?(?:localhost|local|test|internal|svc|example(?:\.\w+)?))$/i;
/** What clients and generators leave to be filled in: `{id}`, `%d`, `:id`. */
const PLACEHOLDER = /\{[^{}]*\}|%[sdv](?![\da-f])|(?<=\/):\w+/gi;
/** No path holds this character. */
const HOLE = '\n';

export function parseUrl(text: string): Url {
  const [origin = '', host = ''] = ORIGIN.exec(text) ?? [];
  const [written = ''] = text.slice(origin.length).replace(PLACEHOLDER, HOLE).split(/[?#]/);
  const path = written.replace(/\n+/g, HOLE).toLowerCase();
  const hasBase = origin === '' && !path.startsWith('/');
  const parts = (hasBase ? path.replace(/^\n/, '') : path).split('/');
  return {
    segments: parts.filter((part) => part !== '' && part !== '.').map((part) => part.split(HOLE)),
    hasBase,
    endsInSlash: path.endsWith('/'),
    isRemote: !LOCAL_HOST.test(host.replaceAll(COMPUTED, '').replace(/^.*@|:\d*$/g, '')),
  };
}

/** Whether a text can only be a path or a URL, such as `/orders` or `${base}/orders`. */
export const isRootedPath = (text: string): boolean => /^(?:\{[^{}]*\}|%[sv])*(?:\w+:\/)?\//.test(text);

/** Whether a text may be one, such as `orders/7`. */
export const mayBePath = (text: string): boolean => /^[^\s?]*[\w/][^\s?]*(?:\?|$)/.test(text.replaceAll(COMPUTED, ''));

/** A path that is handed to a helper, which may put a base before it. */
export const afterUnknownBase = (path: string): string => (path.startsWith('/') ? COMPUTED + path : path);
