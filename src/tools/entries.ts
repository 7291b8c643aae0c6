// Symbols and files in the shapes that answers give them.
import { shorten } from '../base/text.js';
import { Flag, ParameterFlag } from '../facts/model.js';
import { fileOf, idOf, lineOf, nameOf, type CodeNode } from '../graph/nodes.js';
import type { CodeSymbol, Resolver } from '../resolve/index.js';

const SIGNATURE_CHARS = 400;
const TYPE_CHARS = 200;
const DOC_CHARS = 200;
const MAX_MEMBERS = 40;

export const signatureOf = ({ declaration }: CodeSymbol): string =>
  shorten(declaration.signature || declaration.name, SIGNATURE_CHARS);

export const docOf = (resolver: Resolver, symbol: CodeSymbol): string | null =>
  shorten(documentedPartOf(resolver, symbol).declaration.summary, DOC_CHARS) || null;

/** A prototype's comment is for the callers, so it comes before that of its definition. */
export function documentedPartOf(resolver: Resolver, symbol: CodeSymbol): CodeSymbol {
  const described = resolver.describingPartOf(symbol);
  return described.declaration.summary ? described : symbol;
}

const typeOf = ({ typeText }: { typeText: string }) => shorten(typeText, TYPE_CHARS) || null;

/** Which symbol it is, and where. */
export const placeOf = (symbol: CodeSymbol) => ({
  name: symbol.name,
  symbol: symbol.id,
  file_path: symbol.file.path,
  start_line: symbol.startLine,
  end_line: symbol.endLine,
});

/** The same for a symbol or a file, with one line. */
export const nodeEntry = (node: CodeNode, line = lineOf(node)) => ({
  symbol: idOf(node),
  name: nameOf(node),
  file_path: fileOf(node).path,
  line_number: line,
});

export const definitionEntry = ({ id, name, kind, file, startLine }: CodeSymbol) => ({
  symbol: id,
  name,
  kind,
  file_path: file.path,
  start_line: startLine,
});

export const functionOutline = (resolver: Resolver, symbol: CodeSymbol) => ({
  ...placeOf(symbol),
  container: symbol.containers.join('.') || null,
  signature: signatureOf(symbol),
  is_public: resolver.describingPartOf(symbol).is(Flag.Public),
  is_async: symbol.is(Flag.Async),
});

export function functionEntry(resolver: Resolver, symbol: CodeSymbol, tight: boolean) {
  const parameters = symbol.declaration.parameters.filter(
    // `self` says nothing, but a receiver with a written type does.
    ({ flags, name, typeText }) => !(flags & ParameterFlag.Receiver) || (typeText !== '' && name !== 'self'),
  );
  const shown = parameters.slice(0, tight ? 0 : MAX_MEMBERS);
  return {
    ...functionOutline(resolver, symbol),
    parameters: shown.map((parameter) => ({
      name: shorten(parameter.name, TYPE_CHARS),
      param_type: typeOf(parameter),
      is_mutable: (parameter.flags & ParameterFlag.Mutable) !== 0,
    })),
    parameters_total: shown.length < parameters.length ? parameters.length : undefined,
    return_type: typeOf(symbol.declaration),
    doc: docOf(resolver, symbol),
  };
}

export function structOutline(symbol: CodeSymbol, tight: boolean) {
  const fields = fieldsOf(symbol);
  const shown = fields.slice(0, tight ? 0 : MAX_MEMBERS);
  return {
    ...placeOf(symbol),
    kind: symbol.kind,
    is_public: symbol.is(Flag.Public),
    fields: shown.map((field) => ({
      name: field.name,
      field_type: typeOf(field.declaration),
      is_public: field.is(Flag.Public),
    })),
    fields_total: shown.length < fields.length ? fields.length : undefined,
  };
}

export const structEntry = (symbol: CodeSymbol, tight: boolean, { resolver }: { resolver: Resolver }) => ({
  ...structOutline(symbol, tight),
  is_tuple_struct: symbol.is(Flag.Tuple),
  generics: symbol.declaration.generics.map(({ name }) => name),
  signature: signatureOf(symbol),
  doc: docOf(resolver, symbol),
});

/** Its fields or variants, with those of the object type that it names (`type A = { x: number }`). */
function fieldsOf({ file, index, kind }: CodeSymbol): CodeSymbol[] {
  return file
    .childrenOf(index)
    .flatMap((child) => (kind === 'type' && child.kind === 'object' ? file.childrenOf(child.index) : child))
    .filter((child) => (child.kind === 'field' || child.kind === 'variant') && child.name && child.primary === child);
}

export function fieldsText({ fields, fields_total }: ReturnType<typeof structOutline>): string {
  const shown = fields.map(({ name, field_type }) => (field_type ? `${name}: ${field_type}` : name));
  if (fields_total) shown.push(`+${fields_total - fields.length} more`);
  return shown.length ? ` { ${shown.join(', ')} }` : '';
}
