import { joinPath } from '../../base/paths.js';

/** An import path and the folder that holds its code. */
export interface Mount {
  path: string;
  folder: string;
}

/** What a `go.mod` or `go.work` says. */
export interface GoMod {
  module: string | undefined;
  required: string[];
  /** Its replacements by a local folder. */
  replaced: Mount[];
  /** The folders of its `use` lines. */
  used: string[];
}

/** One line of a `go.mod` or `go.work`. A line inside a block has the block's verb. */
export interface Directive {
  verb: string;
  /** Without quotes, and with `/` in paths. There is at least one. */
  words: string[];
  comment: string;
}

const COMMENT = /(?:^|\s)\/\/(.*)/;

export function directivesIn(text: string): Directive[] {
  const directives: Directive[] = [];
  let block: string | undefined;
  for (const line of text.split('\n')) {
    const tokens = line.replace(COMMENT, '').match(/"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [];
    const unquoted = tokens.map((token) => token.replace(/^["`]|["`]$/g, '').replaceAll('\\', '/'));
    const [verb = '', ...words] = block ? [block, ...unquoted] : unquoted;
    if (words[0] === '(') block = words.includes(')') ? undefined : verb;
    else if (words[0] === ')') block = undefined;
    else if (words.length > 0) directives.push({ verb, words, comment: COMMENT.exec(line)?.[1] ?? '' });
  }
  return directives;
}

export function readGoMod(text: string, folder: string): GoMod {
  const result: GoMod = { module: undefined, required: [], replaced: [], used: [] };
  for (const { verb, words } of directivesIn(text)) {
    const [path = '', ...rest] = words;
    const target = rest[rest.indexOf('=>') + 1];
    if (verb === 'module') result.module = path;
    else if (verb === 'require') result.required.push(path);
    else if (verb === 'use') result.used.push(joinPath(folder, path));
    else if (verb === 'replace' && target?.startsWith('.'))
      result.replaced.push({ path, folder: joinPath(folder, target) });
  }
  return result;
}
