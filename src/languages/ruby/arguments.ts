// Whether the arguments of a call suit a method. Keywords become one hash where the method declares none.
import { Flag, ParameterFlag, type CallExpr, type Expr, type Parameter } from '../../facts/model.js';
import {
  isSpread,
  type ArgumentMatch,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Member,
  type OverloadChoice,
} from '../../resolve/rules.js';
import { holderAround } from './ancestors.js';
import { BLOCK } from './extract/marks.js';

const { Optional, Rest, KeywordOnly, KeywordRest } = ParameterFlag;

const isKeyword = (arg: Expr): arg is Expr & { kind: 'keyword' } => arg.kind === 'keyword' && arg.name !== BLOCK;

const keywordParametersOf = ({ declaration }: CodeSymbol): Parameter[] =>
  declaration.parameters.filter(({ flags, name }) => flags & (KeywordOnly | KeywordRest) && !name.startsWith(BLOCK));

function suits(method: CodeSymbol, { args }: CallExpr): boolean {
  if (args.some(isSpread) || method.kind === 'property') return true;
  const positional = method.declaration.parameters.filter(({ flags }) => !(flags & (KeywordOnly | KeywordRest)));
  const named = keywordParametersOf(method);
  const keywords = args.filter(isKeyword).map(({ name }) => name);
  const count =
    args.filter(({ kind }) => kind !== 'keyword').length + Number(keywords.length > 0 && named.length === 0);
  const isTaken = (keyword: string) => named.some(({ name, flags }) => name === keyword || flags & KeywordRest);
  const isGiven = ({ name, flags }: Parameter) =>
    flags & (Optional | KeywordRest) || keywords.includes(name) || keywords.includes('');
  return (
    count >= positional.filter(({ flags }) => !(flags & (Optional | Rest))).length &&
    (count <= positional.length || positional.some(({ flags }) => flags & Rest)) &&
    (named.length === 0 || keywords.every((keyword) => keyword === '' || isTaken(keyword))) &&
    named.every(isGiven)
  );
}

/** Several candidates are definitions of one method, any of which may have been loaded last. */
export function chooseDefinitions(
  _engine: Engine,
  _file: CodeFile,
  call: CallExpr,
  candidates: readonly Member[],
): OverloadChoice {
  const matches = candidates.map((member): ArgumentMatch => {
    const named = keywordParametersOf(member.symbol);
    const parameters = call.args.map((arg) =>
      isKeyword(arg) ? named.find(({ name }) => name === arg.name) : undefined,
    );
    return { member, parameters, receiverParameter: undefined, isPossible: suits(member.symbol, call), defaulted: 0 };
  });
  return { matches, isTie: false, applies: matches.some(({ isPossible }) => isPossible) };
}

export const isPrivate = (symbol: CodeSymbol): boolean => !symbol.is(Flag.Public | Flag.Protected);

/** Whether a call may reach a private method: it is on `self`, or its name is sent. */
export const mayCallPrivate = ({ callee, args }: CallExpr): boolean =>
  callee.kind !== 'member' || callee.object.kind === 'self' || callee.object.kind === 'super' || args.some(isSpread);

export function mayTakeArguments(method: CodeSymbol, call: CallExpr): boolean {
  const isAssignment = call.callee.kind === 'member' && call.callee.name !== method.name;
  return (!isPrivate(method) || mayCallPrivate(call)) && isAssignment === method.is(Flag.Setter) && suits(method, call);
}

/** An example runs on an object of its own, which has the methods of modules but of no class under test. */
export function mayBeCalledOnSelf(
  _engine: Engine,
  { parent, file: home }: CodeSymbol,
  file: CodeFile,
  { callee }: CallExpr,
): boolean {
  const scope =
    callee.kind === 'member' && callee.object.kind === 'self' ? file.symbolAt(callee.object.scope) : undefined;
  const isInTest =
    scope && holderAround(scope)?.kind === 'test' && (scope.kind !== 'closure' || scope.parent === holderAround(scope));
  return !isInTest || parent?.kind !== 'class' || home.language.isTestPath(home.path);
}
