// Parses and walks the statements of a file, or of a component's scripts.
import { FileFlag, Flag } from '../../../facts/model.js';
import { parseRespelled } from '../../../syntax/respelling.js';
import type { Parse, Span, SyntaxTree } from '../../../syntax/tree.js';
import type { TypeScriptBuilder } from './builder.js';
import { visitDocDeclarations } from './jsdoc.js';
import { respellingsFor } from './respellings.js';
import { visitStatement } from './statements.js';

export function parseModule(source: string, parse: Parse, grammar: string): SyntaxTree {
  const tree = parseRespelled(source, parse, respellingsFor(grammar));
  // The grammar misses a `!` in styled.div<{ open: boolean }>`...`, which is read all the same.
  const problems = tree.problems.filter(({ missing, start }) => missing !== '!' || !source.startsWith('>`', start - 1));
  return { ...tree, problems };
}

export function visitModule(builder: TypeScriptBuilder): void {
  const { isJavaScript, source } = builder;
  if (isJavaScript) builder.flags |= FileFlag.Unchecked;
  let position = 0;
  for (const node of builder.tree.root.namedChildren) {
    if (isJavaScript) visitDocDeclarations(builder, position, node.start);
    position = node.start;
    visitStatement(builder, node);
  }
  if (isJavaScript) visitDocDeclarations(builder, position, source.length);
  for (const { name, base } of builder.prototypeBases)
    builder.declarations
      .find((declaration) => declaration.name === name && declaration.kind === 'function')
      ?.supers.push(base);
  markPublic(builder);
  mentionLinks(builder);
  builder.doc = fileDoc(builder);
}

/** A script's declarations are global, and a module's are public wherever it exports them. */
function markPublic(builder: TypeScriptBuilder): void {
  const isScript = !(builder.flags & FileFlag.Module);
  const names = new Set(builder.exports.flatMap(({ value }) => (value.kind === 'name' ? [value.name] : [])));
  for (const declaration of builder.declarations) {
    const { parent, flags, name, owner } = declaration;
    if (parent < 0 && name && !owner && !(flags & (Flag.Local | Flag.Test)) && (isScript || names.has(name)))
      declaration.flags |= Flag.Public;
  }
}

function mentionLinks(builder: TypeScriptBuilder): void {
  if (builder.imports.length === 0) return;
  for (const [, name = ''] of builder.source.matchAll(/@(?:link\w*|see|jsx|jsxFrag) +([\w$]+)/g))
    builder.markNameUsed(name);
}

/** A doc comment at the very top that describes no declaration and is no licence. */
function fileDoc(builder: TypeScriptBuilder): Span | undefined {
  const firstCode = builder.tree.root.children.find(({ type }) => type !== 'hash_bang_line');
  return builder.commentsIn(0, firstCode?.start ?? builder.source.length).find((comment) => {
    const text = builder.text(comment);
    if (!text.startsWith('/**') || /copyright|licen[cs]e/i.test(text)) return false;
    return !builder.declarations.some(({ docStart, docEnd }) => docEnd > 0 && docStart === comment.start);
  });
}
