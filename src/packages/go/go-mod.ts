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

export function readGoMod(text: string, folder: string): GoMod {
  const result: GoMod = { module: undefined, required: [], replaced: [], used: [] };
  let group: string | undefined;
  for (const line of text.split('\n')) {
    const tokens = line.replace(/(?:^|\s)\/\/.*/, '').match(/"[^"]*"|`[^`]*`|[()]|[^\s()]+/g) ?? [];
    const words = tokens.map((token) => token.replace(/^["`]|["`]$/g, '').replaceAll('\\', '/'));
    const [verb, path, ...rest] = group ? [group, ...words] : words;
    const target = rest[rest.indexOf('=>') + 1];
    if (path === '(') group = rest.includes(')') ? undefined : verb;
    else if (path === ')') group = undefined;
    else if (path === undefined) continue;
    else if (verb === 'module') result.module = path;
    else if (verb === 'require') result.required.push(path);
    else if (verb === 'use') result.used.push(joinPath(folder, path));
    else if (verb === 'replace' && target?.startsWith('.'))
      result.replaced.push({ path, folder: joinPath(folder, target) });
  }
  return result;
}
