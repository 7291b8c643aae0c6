// The values that test libraries make from a name: the subject of a group, the records of factories, and fixtures.
import { pascalCaseOf, singularOf } from '../../base/inflection.js';
import { FILE_SCOPE, calledNameOf, type CallExpr, type MemberExpr } from '../../facts/model.js';
import { UNKNOWN, type CodeFile, type Engine, type Value } from '../../resolve/rules.js';
import { holderAround } from './ancestors.js';
import { lookUpConstant } from './constant-lookup.js';
import { isModel } from './rails.js';

const FACTORY_METHOD = /^(?:create|build|build_stubbed|Fabricate)(_list|_pair)?$/;
const FACTORY = /^(?:FactoryBot|FactoryGirl|Fabricate)$/;

/** For a call that means none of the workspace's methods. Undefined if it is none of these. */
export function testValueOf(
  engine: Engine,
  file: CodeFile,
  { args }: CallExpr,
  { object, name }: MemberExpr,
): Value | undefined {
  if (object.kind === 'self' && name === 'subject') return implicitSubject(engine, file, object.scope);
  const [first] = args;
  const isOfTest = object.kind === 'self' ? file.language.isTestPath(file.path) : FACTORY.test(calledNameOf(object));
  if (!isOfTest || first?.kind !== 'literal' || first.type !== 'string') return undefined;
  // `create(:order)`, and the fixture `orders(:paid)`
  const [factory, isList] = FACTORY_METHOD.exec(name) ?? [];
  const isFixture = args.length === 1 && singularOf(name) !== name;
  const record = factory
    ? recordNamed(engine, file, first.text)
    : isFixture
      ? recordNamed(engine, file, singularOf(name))
      : undefined;
  return record && isList ? engine.standard.listOf(file.language, record) : record;
}

function recordNamed(engine: Engine, file: CodeFile, name: string): Value | undefined {
  const found = /^\w+$/.test(name) ? lookUpConstant(engine, file, FILE_SCOPE, pascalCaseOf(name)) : undefined;
  const type = engine.expressions.typeOfDeclarations(found ?? UNKNOWN);
  return type.kind === 'class' && isModel(engine, file, type) ? type.of : undefined;
}

/** In `describe Order`, that is an `Order.new`. */
function implicitSubject({ expressions }: Engine, file: CodeFile, scope: number): Value {
  const start = file.symbolAt(scope);
  const group = start && holderAround(start);
  const described = group?.kind === 'test' ? expressions.typeOf(file, group.declaration.value) : UNKNOWN;
  const isClass =
    described.kind === 'class' && described.of.kind === 'instance' && described.of.symbol.kind === 'class';
  return isClass ? described.of : UNKNOWN;
}
