// The members that Django makes at run time, and that its source does not show.
import { ParameterFlag, type Parameter } from '../../../facts/model.js';
import {
  UNKNOWN,
  declared,
  fromMembers,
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
} from '../../../resolve/rules.js';
import { isModel, modelOfQuerySet, querySetOf, typeOfField } from './models.js';
import { originOf, usesDjango } from './origins.js';

const DJANGO_MODEL = /^django\.contrib\.\w+\.models\.\w+$/;
const DEFAULT_MANAGERS = new Set(['objects', '_default_manager', '_base_manager']);
const SETTINGS = 'django.conf.settings';
const SETTINGS_PATH = /(?:^|\/)\w*settings\w*(?:\/|\.py$)/;

/** The types of what Django's base classes set on their instances, by the path of the member. */
const INHERITED_TYPES: readonly [RegExp, string][] = [
  [/^(?:django\.(?:.+\.)?views|rest_framework)\..*(?:View|ViewSet|Mixin)\.request$/, 'HttpRequest'],
  [/^django\.(?:.+\.)?views\..*View\.kwargs$/, 'dict'],
  [/^django\.(?:.+\.)?forms\..*Form\.(?:cleaned_data|initial|fields|errors|data)$/, 'dict'],
  [/^django\.forms\..*\.attrs$/, 'dict'],
  [/^(?:django|rest_framework)\.test\.\w*TestCase\.client$/, 'DjangoClient'],
];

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

/** In a module that uses Django, the `request` that a view or a helper takes is Django's. */
export function typeOfRequest(
  { standard }: Engine,
  { file }: CodeSymbol,
  { name, flags }: Parameter,
): Value | undefined {
  const isRequest = name === 'request' && !(flags & ParameterFlag.Receiver) && !file.language.isTestPath(file.path);
  return isRequest && usesDjango(file) ? standard.instanceOf(file.language, 'HttpRequest') : undefined;
}
