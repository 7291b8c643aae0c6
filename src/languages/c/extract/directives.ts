// Includes, the definitions of macros, and the macros that conditions test.
import { Flag, ImportFlag, ParameterFlag, type Declaration } from '../../../facts/model.js';
import type { CBuilder } from './builder.js';
import { isInclude, type Directive, type Token } from './tokens/lexer.js';
import { visitUnparsed } from './unparsed.js';

/** Any other, such as `#pragma weak open`, may name a symbol. */
const PLAIN_PRAGMA = /^(?:once|GCC|clang|warning|message|pack|region|endregion|mark|comment)$/;

/** Macros know no scopes, so all directives are visited at the top of the file. */
export function visitDirectives(builder: CBuilder): void {
  const { directives, guard } = builder.preprocessed;
  for (const directive of guard) builder.markNonSymbol(directive);
  for (const directive of directives) {
    const { keyword, tokens } = directive;
    if (isInclude(directive) && tokens[0]?.kind === 'string') visitInclude(builder, directive, tokens[0]);
    else if (keyword === 'define') visitDefinition(builder, directive);
    else if (keyword === 'error' || keyword === 'warning') builder.docstrings.push(directive);
    else if (keyword === 'undef') builder.asRepeats(() => visitUnparsed(builder, tokens));
    else if (keyword !== 'pragma') visitUnparsed(builder, tokens);
    else if (PLAIN_PRAGMA.test(tokens[0]?.text ?? '')) builder.markNonSymbol(directive);
  }
}

/** The module of `#include <a.h>` keeps its brackets, since they say where it is looked for. */
function visitInclude(builder: CBuilder, { start }: Directive, path: Token): void {
  builder.markNonSymbol(path);

  const module = path.text.startsWith('<') ? path.text : path.text.slice(1, -1);
  builder.addUnboundImport(module, builder.isConditional(start) ? ImportFlag.Conditional : 0, path.start, start);
}

/** One without parameters is a `variable`, since it cannot be called. */
function visitDefinition(builder: CBuilder, directive: Directive): void {
  const [name, opener] = directive.tokens;
  if (name?.kind !== 'name') return;
  const hasParameters = opener?.text === '(' && opener.start === name.end;
  const bodyAt = hasParameters
    ? directive.tokens.findIndex(({ text }) => text === ')') + 1 || directive.tokens.length
    : 1;
  const body = directive.tokens.slice(bodyAt);
  const macro = builder.declare({
    kind: hasParameters ? 'macro' : 'variable',
    span: directive,
    nameSpan: name,
    flags: builder.isHeader ? Flag.Public : 0,
    bodyStart: directive.tokens[bodyAt - 1]?.end,
    doc: builder.docBefore(directive.start),
  });
  builder.inDeclaration(macro, () => {
    if (hasParameters) visitParameters(builder, directive.tokens.slice(2, bodyAt - 1));
    const value = visitUnparsed(builder, body);
    if (value.kind !== 'unknown') macro.value = value;
    declareOpenedNamespaces(builder, macro, body);
  });
}

function visitParameters(builder: CBuilder, tokens: readonly Token[]): void {
  tokens.forEach((token, i) => {
    const isRest = token.text === '...' || tokens[i + 1]?.text === '...';
    const flags = isRest ? ParameterFlag.Rest : 0;
    if (token.kind !== 'punctuation') builder.addParameter(builder.identifier(token), { flags });
    else if (isRest && tokens[i - 1]?.kind !== 'name') builder.addParameter('', { flags });
  });
}

/** After `#define BEGIN_SHOP namespace shop {`, what seems to be in no namespace may be in that one. */
function declareOpenedNamespaces(builder: CBuilder, macro: Declaration, body: readonly Token[]): void {
  if (body.at(-1)?.text !== '{') return;
  body.forEach(({ text, start, end }, i) => {
    if (body[i - 1]?.text === 'namespace' && body[i + 1]?.text === '{')
      builder.declare({
        kind: 'namespace',
        span: { start, end },
        name: text,
        flags: Flag.Implicit,
        parent: macro.index,
      });
  });
}
