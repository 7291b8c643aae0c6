// The names that tags, attributes and field constructors give a member outside the code: in JSON, in SQL or in a form.
import { captures } from '../base/text.js';
import { calledNameOf, type Expr } from '../facts/model.js';
import type { CodeFile, CodeSymbol } from '../resolve/index.js';

/** `json:"kilos,omitempty"`, and the column in `gorm:"column:kilos"`. */
const NAME_IN_TAG =
  /\b(?:(?:json|yaml|xml|toml|db|bson|form|query|uri|param|header|env|mapstructure|msgpack|csv):"|column:)([\w-]+)/g;
/** Those whose first argument, or `name` or `value`, is the outer name. */
const NAMING_CALL =
  /^(?:(?:Join|Primary|mapped_)?[cC]olumn|Json(?:Property(?:Name)?|Alias)|SerializedName|Xml(?:Element|Attribute)|BsonElement|(?:Data|Enum|Yaml)Member|Expose)(?:Attribute)?$/;
const NAMING_CALL_KEYWORD = /^(?:name|value|PropertyName)$/i;
const NAMING_KEYWORD = /^(?:db_column|(?:serialization_|validation_)?alias|data_key|rename)$/;

export function outerNamesOf({ file, declaration: { decorators, value } }: CodeSymbol): string[] {
  const inTags = decorators.flatMap((each) => (each.kind === 'literal' ? captures(each.text, NAME_IN_TAG) : []));
  return [...inTags, ...[...decorators, ...(value ? [value] : [])].flatMap((expr) => namesInCall(file, expr))].filter(
    (name) => /^\w[\w-]*$/.test(name),
  );
}

function namesInCall(file: CodeFile, expr: Expr): string[] {
  if (expr.kind !== 'call' && expr.kind !== 'new') return [];
  const isNaming = NAMING_CALL.test(calledNameOf(expr));
  return expr.args
    .flatMap((arg) => asKeywords(file, arg))
    .flatMap((arg, position) => {
      if (arg.kind !== 'keyword') return isNaming && position === 0 ? textOf(arg) : [];
      return NAMING_KEYWORD.test(arg.name) || (isNaming && NAMING_CALL_KEYWORD.test(arg.name)) ? textOf(arg.value) : [];
    });
}

/** `Column({ name: 'kilos' })` reads like `Column(name='kilos')`. */
function asKeywords(file: CodeFile, arg: Expr): Expr[] {
  if (arg.kind !== 'declaration') return [arg];
  return file
    .childrenOf(arg.index)
    .flatMap(({ name, declaration: { value } }): Expr[] => (value ? [{ kind: 'keyword', name, value }] : []));
}

const textOf = (expr: Expr): string[] => (expr.kind === 'literal' && expr.type === 'string' ? [expr.text] : []);
