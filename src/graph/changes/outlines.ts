// What is compared of a symbol. It is plain data, since the two sides of a diff are different views.
import {
  FILE_SCOPE,
  Flag,
  ParameterFlag,
  isFunctionKind,
  isTypeKind,
  type DeclarationKind,
  type Expr,
} from '../../facts/model.js';
import type { CodeFile, CodeSymbol, Resolver } from '../../resolve/index.js';
import type { Language } from '../../workspace/language.js';
import { declarationsOf, isInsideFunction, nameOf } from '../nodes.js';
import { nodeAt } from '../owners.js';

export interface Outline {
  id: string;
  name: string;
  kind: DeclarationKind | 'file';
  path: string;
  language: Language;
  /** Its declaration's place in its file. */
  index: number;
  line: number;
  /** The names around it, with dots. */
  container: string;
  signature: string;
  visibility: number;
  /** Its parameters and result, which tell a new signature from a new modifier. */
  shape: string;
  signatureKey: string;
  bodyKey: string;
  /** What it is recognised by under another name: its signature, body and members. Empty if that says too little. */
  likeness: string;
  /** For a prototype, its definition. */
  definition?: Outline | undefined;
}

const VISIBILITY = Flag.Public | Flag.Exported | Flag.Private | Flag.Protected;
/** Bodies of up to this length, such as `{}` and `pass`, are too common to tell a rename by. */
const TRIVIAL_CHARS = 12;

export function outlinesOf(resolver: Resolver, file: CodeFile): Outline[] {
  return file.listed.filter(isCompared).map((symbol) => {
    const [main = symbol] = isTypeKind(symbol.kind) ? [] : resolver.mainPartsOf([symbol]);
    return main === symbol ? outlineOf(symbol) : { ...outlineOf(symbol), definition: outlineOf(main) };
  });
}

function outlineOf(symbol: CodeSymbol): Outline {
  const { id, name, kind, index, declaration, file } = symbol;
  const all = declarationsOf(symbol).map((each) => each.declaration);
  const signatureKey = all.map(({ signatureHash }) => signatureHash).join();
  const bodyKey = all.map(({ bodyHash }) => bodyHash).join();
  const members = isTypeKind(kind) ? membersKey(symbol) : '';
  const isTelling =
    members !== '' || declaration.end - declaration.start - declaration.signature.length > TRIVIAL_CHARS;
  const parameters = declaration.parameters.map((each) => [
    each.name,
    each.typeText,
    each.flags & ~ParameterFlag.Mutable,
  ]);
  return {
    ...{ id, name, kind, index, signatureKey, bodyKey, path: file.path, line: symbol.startLine },
    language: file.language,
    container: symbol.containers.join('.'),
    signature: declaration.signature || name,
    // A prototype in its own file says how visible a definition is.
    visibility: (all.find(({ flags }) => flags & Flag.Partial && !isTypeKind(kind)) ?? declaration).flags & VISIBILITY,
    shape: JSON.stringify([parameters, declaration.typeText || lengthsOf(declaration.value)]).replace(/\s/g, ''),
    likeness:
      isTelling || (!isFunctionKind(kind) && !isTypeKind(kind) && kind !== 'field' && kind !== 'variant')
        ? `${signatureKey} ${bodyKey} ${members}`
        : '',
  };
}

/** A route is its method and its path, so one whose path changes is removed and another is added. */
export function outlineOfRoute({ id, name, file, index, startLine }: CodeSymbol): Outline {
  return {
    ...{ id, name, kind: 'route', path: file.path, index, line: startLine, container: '', signature: name },
    ...{ visibility: 0, shape: '', signatureKey: '', bodyKey: '', likeness: '', language: file.language },
  };
}

/** What lies inside a function or a value is part of its body. */
export function isCompared(symbol: CodeSymbol): boolean {
  if (symbol.kind === 'test') return true;
  if (symbol.kind === 'namespace' || symbol.is(Flag.Implicit) || isInsideFunction(symbol)) return false;
  for (let scope = symbol.parent; scope; scope = scope.parent) if (scope.kind === 'test') return false;
  return symbol.kind !== 'field' || symbol.parent?.kind !== 'object' || symbol.parent.parent?.kind === 'type';
}

/** Without a declared result, `return a, b` says how many there are. */
const lengthsOf = (value: Expr | undefined): number[] =>
  value?.kind === 'either'
    ? [...new Set(value.items.flatMap(lengthsOf))].sort()
    : value?.kind === 'tuple'
      ? [value.items.length]
      : [];

const membersKey = ({ file, index }: CodeSymbol): string =>
  file
    .childrenOf(index)
    .map(
      (member) =>
        (member.kind === 'constructor' ? '' : member.name) + (member.kind === 'object' ? membersKey(member) : ''),
    )
    .join();

/** A file stands for its top-level code, of which the facts hold the calls and their plain arguments. */
export function topLevelOf(file: CodeFile): Outline {
  const calls = file.facts.sitesIn().filter(({ kind, at }) => kind === 'call' && nodeAt(file, at) === file);
  return {
    ...{ id: file.path, name: nameOf(file), kind: 'file', path: file.path, index: FILE_SCOPE, line: 1, container: '' },
    ...{ signature: '', visibility: 0, shape: '', signatureKey: '', likeness: '', language: file.language },
    // A call that only declares something, as `test(...)` does, shows in that declaration.
    bodyKey: JSON.stringify(
      calls.filter(({ expr }) => !declares(expr)).map(({ name, expr }) => [name, argumentsKey(expr)]),
    ),
  };
}

const argumentsOf = (expr: Expr) => ('args' in expr ? expr.args : []);
const declares = (expr: Expr) => argumentsOf(expr).some(({ kind }) => kind === 'declaration');

const argumentsKey = (expr: Expr): string[] =>
  argumentsOf(expr).map((arg) => (arg.kind === 'literal' ? arg.text : 'name' in arg ? arg.name : arg.kind));
