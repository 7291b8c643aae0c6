// What a model's managers and fields hold.
import { Flag, type CallExpr } from '../../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  instance,
  mapAlternatives,
  membersIn,
  standardNameOf,
  type Access,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../../resolve/rules.js';
import { originOf, usesDjango } from './origins.js';

const MODEL = /^django\.(?:.+\.)?(?:models|base_user)\.(?:.+\.)?(?:\w*Model|Abstract\w+|User|PermissionsMixin)$/;
const QUERY_SET = /^django\.(?:.+\.)?(?:models|base_user)\.(?:.+\.)?\w*(?:Manager|QuerySet)(?:\.from_queryset\(\))?$/;
const FIELD = /^django\.(?:.+\.)?models\.(?:.+\.)?\w+(?:Field|Key)$/;
/** The key under which a manager or query set remembers its model. */
const ITS_MODEL = '__model';

/** What an instance holds for a field, by the name of the field's class. */
const FIELD_VALUES: readonly [RegExp, 'one' | 'many' | 'text'][] = [
  [/(?:ForeignKey|ParentalKey|OneToOneField)$/, 'one'],
  [/ManyToManyField$/, 'many'],
  [/^(?:Char|Text|Slug|Email|URL)Field$/, 'text'],
];

/** A base that is Django's `Manager` or `QuerySet` has the members of the stub's. */
export const withQuerySet = ({ standard }: Engine, { language }: CodeFile, base: Value): Value[] =>
  QUERY_SET.test(originOf(base)) ? [standard.instanceOf(language, 'QuerySet', [UNKNOWN]), base] : [base];

/** By its bases, or where those are another library's, by its fields. */
export function isModel({ hierarchy, expressions }: Engine, type: CodeSymbol): boolean {
  const isField = ({ file, declaration: { value } }: CodeSymbol) =>
    value?.kind === 'call' && FIELD.test(originOf(expressions.lookUp(file, value.callee, 'callee')));
  const hasFields = (each: Value) =>
    each.kind === 'instance' && each.symbol.file.childrenOf(each.symbol.index).some(isField);
  const types = hierarchy.selfAndSupertypes(instance(type));
  return types.some((each) => MODEL.test(originOf(each))) || (types.length > 1 && types.some(hasFields));
}

export const querySetOf = ({ standard }: Engine, { language }: CodeFile, model: Value): Value =>
  standard.instanceOf(language, 'QuerySet', [model]);

export function modelOfQuerySet(value: Value): Value | undefined {
  if (value.kind === 'intersection') return value.items.map(modelOfQuerySet).find((model) => model);
  if (value.kind !== 'instance') return undefined;
  return value.associated?.get(ITS_MODEL) ?? (standardNameOf(value) === 'QuerySet' ? value.args[0] : undefined);
}

/** The type of `objects = BookManager()` or `author = models.ForeignKey(Author)`, if the field is one of those. */
export function typeOfField(engine: Engine, field: CodeSymbol, { receiver, self }: Access): (() => Value) | undefined {
  const { file, kind, parent, declaration } = field;
  const call = kind === 'field' && !field.is(Flag.Implicit) && !declaration.type ? declaration.value : undefined;
  if (call?.kind !== 'call' || !parent?.declaration.supers.length || !usesDjango(file)) return undefined;
  const holds = FIELD_VALUES.find(([name]) => name.test('name' in call.callee ? call.callee.name : ''))?.[1];
  if (holds && (receiver.kind === 'class' || !isModel(engine, parent))) return undefined;
  if (holds === 'text') return () => engine.standard.literal(file.language, 'string');
  if (holds === 'one') return () => relatedModelOf(engine, field);
  if (holds === 'many') return () => managerOf(engine, file, relatedModelOf(engine, field));
  const parts = managersMadeBy(engine, file, call);
  const bound = parts.map((part) =>
    part.kind === 'instance' ? { ...part, associated: new Map([[ITS_MODEL, self]]) } : part,
  );
  const [only] = bound;
  return only && (() => (bound.length > 1 ? { kind: 'intersection', items: bound } : only));
}

function managerOf(engine: Engine, file: CodeFile, model: Value): Value {
  const found = engine.members.find({ kind: 'class', of: model }, { name: 'objects', usage: 'value' }, file);
  return found && model.kind === 'instance'
    ? engine.expressions.typeOfDeclarations(found)
    : querySetOf(engine, file, UNKNOWN);
}

/** The manager that a call makes, and the query set whose methods it passes on. */
function managersMadeBy(engine: Engine, file: CodeFile, call: CallExpr): Value[] {
  const { expressions, hierarchy, members, calls, types } = engine;
  const isQuerySet = (value: Value) =>
    value.kind === 'instance' && hierarchy.selfAndSupertypes(value).some((each) => standardNameOf(each) === 'QuerySet');
  // `BookManager.from_queryset(BookQuerySet)()`, perhaps through a variable
  const [variable] = call.callee.kind === 'name' ? membersIn(expressions.lookUp(file, call.callee, 'value')) : [];
  const [home, maker] =
    variable?.symbol.kind === 'variable'
      ? [variable.symbol.file, variable.symbol.declaration.value]
      : [file, call.callee];
  if (maker?.kind === 'call' && maker.callee.kind === 'member' && maker.callee.name === 'from_queryset')
    return [maker.callee.object, ...maker.args]
      .map((each) => types.instantiate(expressions.typeOf(home, each)))
      .filter(isQuerySet);
  const made = expressions.typeOf(file, call);
  if (QUERY_SET.test(originOf(made).replace(/\(\)$/, ''))) return [querySetOf(engine, file, UNKNOWN)];
  if (!isQuerySet(made)) return [];
  const method = members.findDeclared(made, { name: 'get_queryset', usage: 'callee' });
  const isOwn = method && membersIn(method).some(({ symbol }) => !symbol.file.isStandard);
  return [made, ...alternativesOf((isOwn && calls.signatureOf(method)?.result) || UNKNOWN).filter(isQuerySet)];
}

/** `ForeignKey(Author)`, `ForeignKey("self")` and `ForeignKey(to="library.Author")` */
function relatedModelOf(engine: Engine, { file, parent, declaration: { value } }: CodeSymbol): Value {
  const args = value?.kind === 'call' ? value.args : [];
  const named =
    args.find((arg) => arg.kind === 'keyword' && arg.name === 'to') ?? args.find(({ kind }) => kind !== 'keyword');
  const target = named?.kind === 'keyword' ? named.value : named;
  if (target?.kind !== 'literal')
    return mapAlternatives(engine.expressions.typeOf(file, target), (each) =>
      each.kind === 'class' ? each.of : UNKNOWN,
    );
  if (target.text === 'self' && parent) return instance(parent);
  const [name = '', label] = target.text.split('.').reverse();
  const models = engine
    .declarationsNamed(name, { language: file.language })
    .filter((each) => each.kind === 'class' && !each.parent && isModel(engine, each));
  const inApp = models.filter((each) => (label ? each.file.path.split('/').includes(label) : each.file === file));
  const [model, ...others] = inApp.length > 0 ? inApp : models;
  return model && others.length === 0 ? instance(model) : UNKNOWN;
}
