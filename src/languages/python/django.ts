// The members that Django makes at run time, and that its source does not show: managers, related objects, the fields
// that query keywords name, and settings. Its names are known by their import paths, so it need not be installed.
import { cached } from '../../base/cache.js';
import { Flag, ParameterFlag, type CallExpr, type Expr, type Parameter } from '../../facts/model.js';
import {
  UNKNOWN,
  alternativesOf,
  declared,
  fromMembers,
  instance,
  mapAlternatives,
  membersIn,
  standardNameOf,
  withType,
  type Access,
  type CodeFile,
  type CodeSymbol,
  type Engine,
  type Lookup,
  type Member,
  type Value,
} from '../../resolve/rules.js';

const MODEL = /^django\.(?:.+\.)?(?:models|base_user)\.(?:.+\.)?(?:\w*Model|Abstract\w+|User|PermissionsMixin)$/;
const QUERY_SET = /^django\.(?:.+\.)?(?:models|base_user)\.(?:.+\.)?\w*(?:Manager|QuerySet)(?:\.from_queryset\(\))?$/;
const FIELD = /^django\.(?:.+\.)?models\.(?:.+\.)?\w+(?:Field|Key)$/;
const DJANGO_MODEL = /^django\.contrib\.\w+\.models\.\w+$/;
const DEFAULT_MANAGERS = new Set(['objects', '_default_manager', '_base_manager']);
const SETTINGS = 'django.conf.settings';
const SETTINGS_PATH = /(?:^|\/)\w*settings\w*(?:\/|\.py$)/;
/** The key under which a manager or query set remembers its model. */
const ITS_MODEL = '__model';

/** What an instance holds for a field, by the name of the field's class. */
const FIELD_VALUES: readonly [RegExp, 'one' | 'many' | 'text'][] = [
  [/(?:ForeignKey|ParentalKey|OneToOneField)$/, 'one'],
  [/ManyToManyField$/, 'many'],
  [/^(?:Char|Text|Slug|Email|URL)Field$/, 'text'],
];

/** The types of what Django's base classes set on their instances, by the path of the member. */
const INHERITED_TYPES: readonly [RegExp, string][] = [
  [/^(?:django\.(?:.+\.)?views|rest_framework)\..*(?:View|ViewSet|Mixin)\.request$/, 'HttpRequest'],
  [/^django\.(?:.+\.)?views\..*View\.kwargs$/, 'dict'],
  [/^django\.(?:.+\.)?forms\..*Form\.(?:cleaned_data|initial|fields|errors|data)$/, 'dict'],
  [/^django\.forms\..*\.attrs$/, 'dict'],
  [/^(?:django|rest_framework)\.test\.\w*TestCase\.client$/, 'DjangoClient'],
];

/** The functions that take a model or a query set, and then the keywords of a query. */
const SHORTCUTS = /^django\.shortcuts\.a?get_(object|list)_or_404$/;
const WRITING_METHODS = /^a?(?:create|update)$/;
const READING_METHODS = /^a?(?:filter|exclude|get|get_or_create|update_or_create)$/;

export const isDjango = (module: string): boolean => /^django(?:\.|$)/.test(module);

const originOf = (value: Value): string =>
  value.kind === 'external' || value.kind === 'unknown' ? (value.origin ?? '') : '';

/** A base that is Django's `Manager` or `QuerySet` has the members of the stub's. */
export const withQuerySet = ({ standard }: Engine, { language }: CodeFile, base: Value): Value[] =>
  QUERY_SET.test(originOf(base)) ? [standard.instanceOf(language, 'QuerySet', [UNKNOWN]), base] : [base];

/** What `value.name` means, given what was `found` without Django. */
export function djangoMember(
  engine: Engine,
  value: Value,
  lookup: Lookup,
  access: Access,
  found: Value | undefined,
): Value | undefined {
  const { file, receiver, self } = access;
  if (!file) return found;
  if (originOf(value) === SETTINGS) return declared(settingsNamed(engine, file, lookup.name)) ?? found;
  const members = found?.kind === 'declared' ? found.members : [];
  const [first] = members;
  if (!first) {
    const isManager = receiver.kind === 'class' && DEFAULT_MANAGERS.has(lookup.name) && value.kind === 'instance';
    if (isManager && isModel(engine, value.symbol)) return querySetOf(engine, file, self);
    if (DEFAULT_MANAGERS.has(lookup.name) && DJANGO_MODEL.test(originOf(value)))
      return querySetOf(engine, file, UNKNOWN);
    const attribute = value.kind === 'unknown' && usesDjango(file) ? attributeNamed(engine, file, lookup) : undefined;
    if (attribute) return attribute;
    const inherited = found && INHERITED_TYPES.find(([path]) => path.test(originOf(found)));
    if (inherited) return engine.standard.instanceOf(file.language, inherited[1]);
    // Middleware adds to requests, and a manager may have been made from any query set.
    return /^(?:HttpRequest|QuerySet)$/.test(standardNameOf(value) ?? '') ? UNKNOWN : found;
  }
  const model = isOfQuerySet(first) ? modelOfQuerySet(self) : undefined;
  const [parameter] = first.symbol.parent?.declaration.generics ?? [];
  if (model && parameter)
    return {
      kind: 'declared',
      members: members.map((each) => ({ ...each, bindings: new Map([...each.bindings, [parameter, model]]) })),
    };
  const type = typeOfField(engine, first.symbol, access);
  return type ? { kind: 'declared', members: withType(members, type) } : found;
}

const usesDjango = cached(({ facts }: CodeFile) =>
  facts.imports.some(({ module }) => isDjango(module) || module.startsWith('rest_framework')),
);

/** It gives the attribute a type, and leaves open whose it is. */
function attributeNamed({ standard, members }: Engine, { language }: CodeFile, lookup: Lookup): Value | undefined {
  const found = members.findDeclared(standard.instanceOf(language, 'DjangoAttributes'), lookup);
  return found && fromMembers(membersIn(found).map((member) => ({ ...member, isUndeclared: true })));
}

const isOfQuerySet = ({ symbol }: Member) => symbol.file.isStandard && symbol.parent?.name === 'QuerySet';

function settingsNamed(engine: Engine, { language }: CodeFile, name: string): CodeSymbol[] {
  const isSettings = (file: CodeFile) => SETTINGS_PATH.test(file.path) || file.named('INSTALLED_APPS').length > 0;
  return engine
    .declarationsNamed(name, { language })
    .filter(({ kind, parent, file }) => kind === 'variable' && !parent && isSettings(file));
}

/** By its bases, or where those are another library's, by its fields. */
function isModel({ hierarchy, expressions }: Engine, type: CodeSymbol): boolean {
  const isField = ({ file, declaration: { value } }: CodeSymbol) =>
    value?.kind === 'call' && FIELD.test(originOf(expressions.lookUp(file, value.callee, 'callee')));
  const hasFields = (each: Value) =>
    each.kind === 'instance' && each.symbol.file.childrenOf(each.symbol.index).some(isField);
  const types = hierarchy.selfAndSupertypes(instance(type));
  return types.some((each) => MODEL.test(originOf(each))) || (types.length > 1 && types.some(hasFields));
}

const querySetOf = ({ standard }: Engine, { language }: CodeFile, model: Value): Value =>
  standard.instanceOf(language, 'QuerySet', [model]);

function modelOfQuerySet(value: Value): Value | undefined {
  if (value.kind === 'intersection') return value.items.map(modelOfQuerySet).find((model) => model);
  if (value.kind !== 'instance') return undefined;
  return value.associated?.get(ITS_MODEL) ?? (standardNameOf(value) === 'QuerySet' ? value.args[0] : undefined);
}

/** The type of `objects = BookManager()` or `author = models.ForeignKey(Author)`, if the field is one of those. */
function typeOfField(engine: Engine, field: CodeSymbol, { receiver, self }: Access): (() => Value) | undefined {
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

/** The result of `get_object_or_404(Book, ...)`. */
export function resultOfShortcut(
  engine: Engine,
  file: CodeFile,
  { args }: CallExpr,
  origin: string,
): Value | undefined {
  const model = SHORTCUTS.test(origin) && !origin.includes('.aget') ? queriedModel(engine, file, args[0]) : undefined;
  return model && (origin.includes('_list_') ? engine.standard.listOf(file.language, model) : model);
}

function queriedModel({ expressions }: Engine, file: CodeFile, source: Expr | undefined): Value | undefined {
  const value = expressions.typeOf(file, source);
  return value.kind === 'class' ? value.of : modelOfQuerySet(value);
}

/** The `name` of `Book.objects.filter(author__name__startswith="A")` is `Author.name`. `path` ends with the part that is meant. */
export function fieldOfQueryKeyword(
  engine: Engine,
  file: CodeFile,
  call: CallExpr,
  path: string,
): { found: Value; isRead: boolean } | undefined {
  const { members, expressions, calls } = engine;
  const callee = calls.lookUpCallee(file, call);
  const method = call.callee.kind === 'member' ? call.callee : undefined;
  const isQuery = method && (WRITING_METHODS.test(method.name) || READING_METHODS.test(method.name));
  let holder = isQuery
    ? queriedModel(engine, file, method.object)
    : SHORTCUTS.test(originOf(callee))
      ? queriedModel(engine, file, call.args[0])
      : undefined;
  if (!holder || (isQuery && expressions.typeOf(file, method.object).kind === 'class')) return undefined;
  let found: Value = UNKNOWN;
  for (const name of path.split('__')) {
    found = members.findDeclared(holder, { name, usage: 'value' }) ?? UNKNOWN;
    const type = expressions.typeOfDeclarations(found);
    holder = modelOfQuerySet(type) ?? type;
  }
  const isField = membersIn(found).every(({ symbol }) => symbol.kind === 'field');
  return { found: isField ? found : UNKNOWN, isRead: !WRITING_METHODS.test(method?.name ?? '') };
}

/** In a module that uses Django, the `request` that a view or a helper takes is Django's. */
export function typeOfRequest(
  { standard }: Engine,
  { file }: CodeSymbol,
  { name, flags }: Parameter,
): Value | undefined {
  const isRequest = name === 'request' && !(flags & ParameterFlag.Receiver) && !file.language.isTestPath(file.path);
  return isRequest && usesDjango(file) ? standard.instanceOf(file.language, 'HttpRequest') : undefined;
}
