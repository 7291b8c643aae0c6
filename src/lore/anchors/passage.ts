import { cached } from '../../base/cache.js';
import { isTypeKind } from '../../facts/model.js';
import { RouteSymbol } from '../../frameworks/route-symbol.js';
import { declarationsOf, fileOf, idOf, isSymbol, type CodeNode } from '../../graph/nodes.js';
import { sourceKindOf } from '../../languages/index.js';
import type { CodeSymbol, Resolver } from '../../resolve/index.js';
import type { View } from '../../workspace/view.js';
import { lastName, splitId } from './symbol-ids.js';
import { isString, isWord, tokensOf } from './tokens.js';

export interface ResolvedView {
  view: View;
  resolver: Resolver;
}

/** The code of a symbol or a file, for comparing with other code. */
export class Passage {
  readonly path: string;
  /** Empty for a file. */
  readonly name: string;
  private knownTokens: readonly string[] | undefined;

  constructor(
    readonly id: string,
    readonly text: string,
  ) {
    const { path, name } = splitId(id);
    this.path = path;
    this.name = lastName(name);
  }

  get tokens(): readonly string[] {
    return (this.knownTokens ??= tokensOf(this.text, sourceKindOf(this.path)?.dialect));
  }

  /** Whether they differ only in form, and in each using its own name. */
  isSameAs(other: Passage): boolean {
    if (this.text === other.text) return true;
    const theirs = other.tokens;
    const [name, otherName] = [this.name, other.name].map((each) => each.replace(/^#/, ''));
    return (
      this.tokens.length === theirs.length &&
      this.tokens.every((token, i) => token === theirs[i] || (token === name && theirs[i] === otherName))
    );
  }

  /** Its names, numbers and strings. */
  get words(): Set<string> {
    return new Set(this.tokens.filter((token) => isWord(token) || isString(token)));
  }

  /** The share of words that the two have in common, leaving out those of a signature. */
  likenessTo(other: Passage, signature: string): number {
    const { mine, theirs, shared } = this.overlapWith(other, signature);
    return (2 * shared) / (mine + theirs || 1);
  }

  /** How many words each has beside its name and those of a signature, and how many of them both have. */
  overlapWith(other: Passage, signature: string): { mine: number; theirs: number; shared: number } {
    const common = new Passage(this.id, signature).words;
    const [mine = [], theirs = []] = [this, other].map(({ words, name }) =>
      [...words].filter((word) => !common.has(word) && word !== name),
    );
    const known = new Set(mine);
    return { mine: mine.length, theirs: theirs.length, shared: theirs.filter((word) => known.has(word)).length };
  }
}

const passagesIn = cached(() => new Map<CodeNode, Passage>());

export function passageOf(code: ResolvedView, target: CodeNode): Passage {
  const passages = passagesIn(fileOf(target));
  let passage = passages.get(target);
  if (!passage) {
    const text = textOf(code, target).replaceAll('\r\n', '\n').replaceAll('\0', ' ');
    passages.set(target, (passage = new Passage(idOf(target), text)));
  }
  return passage;
}

function textOf(code: ResolvedView, target: CodeNode): string {
  if (target instanceof RouteSymbol) return routeTextOf(code, target);
  if (!isSymbol(target)) return code.view.sourceOf(target.path);
  // A prototype in another file has the default arguments.
  const described = code.resolver.describingPartOf(target);
  const parts = described.file === target.file ? [target] : [described, target];
  return parts.map((part) => symbolTextOf(code.view, part)).join('\n');
}

/** Where it is declared, and the names of the functions that it runs. */
function routeTextOf({ view, resolver }: ResolvedView, { route }: RouteSymbol): string {
  const names = route.functions
    .filter(({ isAttached }) => !isAttached)
    .map(({ path, index }) => resolver.file(path)?.symbolAt(index)?.name ?? '');
  return [view.sourceOf(route.path).slice(route.start, route.end), ...names].join('\n');
}

/** With its overload signatures, and for a type, the members that its file declares outside it. */
function symbolTextOf(view: View, symbol: CodeSymbol): string {
  const { file, qualifiedName } = symbol;
  const isMember = (other: CodeSymbol) =>
    other.name !== '' &&
    (other.parent?.kind === 'impl' || other.parent === symbol.parent) &&
    other.containers.join('.') === qualifiedName;
  const parts = [...declarationsOf(symbol), ...(isTypeKind(symbol.kind) ? file.symbols.filter(isMember) : [])];
  const source = view.sourceOf(file.path);
  return parts
    .map(({ declaration: { outerStart, end } }) => {
      const lineStart = file.facts.lineStarts[file.facts.lineAt(outerStart) - 1] ?? 0;
      return (/^[ \t]*/.exec(source.slice(lineStart, outerStart))?.[0] ?? '') + source.slice(outerStart, end);
    })
    .join('\n');
}
