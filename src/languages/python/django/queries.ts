// The model that a query is about, and the fields that its keywords name.
import type { CallExpr, Expr } from '../../../facts/model.js';
import { UNKNOWN, membersIn, type CodeFile, type Engine, type Value } from '../../../resolve/rules.js';
import { modelOfQuerySet } from './models.js';
import { originOf } from './origins.js';

/** The functions that take a model or a query set, and then the keywords of a query. */
const SHORTCUTS = /^django\.shortcuts\.a?get_(object|list)_or_404$/;
const WRITING_METHODS = /^a?(?:create|update)$/;
const READING_METHODS = /^a?(?:filter|exclude|get|get_or_create|update_or_create)$/;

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
