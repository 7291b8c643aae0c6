import { closeNames } from '../base/close-names.js';
import { Refusal } from '../base/refusal.js';
import { shorten } from '../base/text.js';
import { closeSymbolNames } from '../graph/names/name-search.js';
import { isRouteName, isUrl, routesNamed } from '../graph/names/route-search.js';
import { parseSymbolName, symbolAtLine, symbolsIn, symbolsNamed } from '../graph/names/symbol-lookup.js';
import { sourceKindOf } from '../languages/index.js';
import { CodeSymbol, type CodeFile } from '../resolve/index.js';
import { lineArgument, nameArgument, pathArgument } from './arguments.js';
import { didYouMean } from './errors.js';
import { fileFor } from './paths.js';
import type { Code } from './tool.js';

const LISTED_IDS = 20;

/** The arguments of a tool that takes a symbol. */
export const symbolArguments = {
  symbol: nameArgument.optional().describe('Id (src/a.ts#Type.method), qualified name or name'),
  file_path: pathArgument.optional(),
  line: lineArgument.describe('Any line of the definition in file_path'),
};

export interface SymbolRequest {
  symbol?: string | undefined;
  file_path?: string | undefined;
  line?: number | undefined;
}

/** The one symbol or file that the arguments name. */
export async function targetFor(code: Code, request: SymbolRequest): Promise<CodeSymbol | CodeFile> {
  const named = await declarationFor(code, request);
  // A prototype with a definition for each platform gives the first. Its calls belong to each.
  return named instanceof CodeSymbol ? (code.resolver.mainPartsOf([named])[0] ?? named) : named;
}

async function declarationFor(code: Code, request: SymbolRequest): Promise<CodeSymbol | CodeFile> {
  const { symbol, file_path, line } = request;
  const [pathInId, name] = splitId(code, symbol);
  const path = pathInId ?? (file_path || undefined);
  if (name && (isRouteName(name) || isUrl(name)) && line === undefined) {
    const route = onlyOne(name, routesNamed(code.resolver, name, path === undefined ? undefined : fileFor(code, path)));
    if (route) return route;
    // An id may still be that of a test whose title looks like a route.
    if (path === undefined)
      throw new Refusal(
        `No route "${shorten(name, 200)}" is known. search_functions lists them all for the pattern "/".`,
      );
  }
  if (path === undefined) {
    if (line !== undefined) throw new Refusal('line needs file_path: the file that holds the definition.');
    if (!name) throw new Refusal('Name a symbol: pass symbol, or file_path with line.');
    return onlyOne(name, symbolsNamed(code, name)) ?? refuseUnknown(code, name);
  }
  const file = fileFor(code, path);
  if (line === undefined) return name ? (onlyOne(name, symbolsIn(file, name)) ?? refuseAbsent(file, name)) : file;
  return (
    symbolAtLine(file, line, name) ??
    (name ? (usedAtLine(code, file, line, name) ?? refuseAbsent(file, name, line)) : file)
  );
}

/** An agent often has the place of a use, and not of the definition. */
function usedAtLine({ resolver }: Code, file: CodeFile, line: number, name: string): CodeSymbol | undefined {
  const sites = file.facts.sitesNamed(name).filter(({ at }) => file.facts.lineAt(at) === line);
  const targets = sites.flatMap(
    (site) => resolver.resolve(file, site).targets.find((each) => each.name === name) ?? [],
  );
  return onlyOne(name, [...new Set(targets)]);
}

/** As `targetFor`, for a tool that can do nothing with a whole file. */
export async function symbolFor(code: Code, request: SymbolRequest): Promise<CodeSymbol> {
  const target = await targetFor(code, request);
  if (target instanceof CodeSymbol) return target;
  throw new Refusal(`${target.path} is a file. Name a symbol in it; analyze_file lists them.`);
}

/** Splits `path#name`. Either part may be missing, and either may itself contain a `#`. */
function splitId({ workspace, view }: Code, text = ''): [path: string | undefined, name: string | undefined] {
  for (let at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
    if (sourceKindOf(text.slice(0, at))) return [text.slice(0, at), text.slice(at + 1) || undefined];
  }
  // `request.go` may be a method as well as a file.
  const isFile =
    sourceKindOf(text) &&
    !isRouteName(text) &&
    !text.includes('://') &&
    (/[\\/]/.test(text) || view.has(text) || workspace.locate(text).kind !== 'missing');
  return isFile ? [text, undefined] : [undefined, text || undefined];
}

function onlyOne(name: string, found: readonly CodeSymbol[]): CodeSymbol | undefined {
  if (found.length <= 1) return found[0];
  const ids = found.slice(0, LISTED_IDS).map(({ id }) => id);
  const rest =
    found.length > ids.length ? `\nand ${found.length - ids.length} more; qualify the name or pass file_path.` : '';
  throw new Refusal(`"${shorten(name, 200)}" is ambiguous. Pass one of these ids:\n${ids.join('\n')}${rest}`);
}

async function refuseUnknown(code: Code, text: string): Promise<never> {
  const { name } = parseSymbolName(text);
  const namesakes = symbolsNamed(code, name).slice(0, 8);
  const close = namesakes.length ? namesakes.map(({ id }) => id) : await closeSymbolNames(code.view, name);
  const next = didYouMean(close) || ' Look for it with search_functions or search_structs.';
  throw new Refusal(`No symbol "${shorten(text, 200)}" is defined in the workspace.${next}`);
}

function refuseAbsent(file: CodeFile, text: string, line?: number): never {
  const { listed } = file;
  const names = closeNames(
    parseSymbolName(text).name,
    listed.map(({ name }) => name),
  );
  const close = names.flatMap((name) => listed.filter((symbol) => symbol.name === name)).slice(0, 8);
  const next =
    didYouMean(close.map(({ id, startLine }) => `${id} (line ${startLine})`)) || ' analyze_file lists what it defines.';
  throw new Refusal(`${file.path} does not define "${shorten(text, 200)}"${line ? ` at line ${line}` : ''}.${next}`);
}
