import { FileFlag, Flag } from '../../../facts/model.js';
import type { Extractor } from '../../../syntax/dialect.js';
import { blank, parseRespelled, underscores, type Respelling } from '../../../syntax/respelling.js';
import type { Span } from '../../../syntax/tree.js';
import { docDeclarations } from './jsdoc.js';
import { statement } from './statements.js';
import { Walk } from './walk.js';

const RESPELLINGS: Respelling[] = [
  // A generic call signature after a member that ends without a semicolon.
  [/(?<=\n[ \t]*)[ \t](?=<[A-Z][^\n]*>\(|<\n)/g, () => ';'],
  [/(?<=\bexport )type(?= \*)/g, blank],
  [/\b(?=in |out )(?<=(?:[<,]|\*\/|\n)\s{0,40})(?:in out|in|out)(?= [A-Z]\w*\s*(?:[,>=]|extends\b))/g, blank],
  [/\b(?:static|declare)(?= (?:readonly )?\[\w+:)/g, blank],
  [/(?<=\s\s)global(?= \{)/g, blank],
  // As a name, `import('x')` may be followed by type arguments.
  [/(?<!typeof )\bimport\((["'])[^"'\n]*\1\)(?=\.(?!then\b|catch\b|finally\b))/g, underscores],
];

export const extract: Extractor = (source, parse, dialect) => {
  const isJavaScript = dialect === 'js';
  const walk = new Walk(source, parseRespelled(source, parse, isJavaScript ? [] : RESPELLINGS), isJavaScript);
  let position = 0;
  for (const node of walk.tree.root.namedChildren) {
    if (isJavaScript) docDeclarations(walk, position, node.start);
    position = node.start;
    statement(walk, node);
  }
  if (isJavaScript) docDeclarations(walk, position, source.length);
  for (const { name, base } of walk.inherited)
    walk.declarations
      .find((declaration) => declaration.name === name && declaration.kind === 'function')
      ?.supers.push(base);
  markPublic(walk);
  mentionLinks(walk);
  walk.doc = fileDoc(walk);
  return walk.finish();
};

/** A script's declarations are global, and a module's are public wherever it exports them. */
function markPublic(walk: Walk): void {
  const isScript = !(walk.flags & FileFlag.Module);
  const names = new Set(walk.exports.flatMap(({ value }) => (value.kind === 'name' ? [value.name] : [])));
  for (const declaration of walk.declarations) {
    const { parent, flags, name, owner } = declaration;
    if (parent < 0 && name && !owner && !(flags & (Flag.Local | Flag.Test)) && (isScript || names.has(name)))
      declaration.flags |= Flag.Public;
  }
}

function mentionLinks(walk: Walk): void {
  if (walk.imports.length === 0) return;
  for (const [, name = ''] of walk.source.matchAll(/@(?:link\w*|see|jsx|jsxFrag) +([\w$]+)/g)) walk.mention(name);
}

/** A doc comment at the very top that describes no declaration and is no licence. */
function fileDoc(walk: Walk): Span | undefined {
  const firstCode = walk.tree.root.children.find(({ type }) => type !== 'hash_bang_line');
  return walk.commentsIn(0, firstCode?.start ?? walk.source.length).find((comment) => {
    const text = walk.text(comment);
    if (!text.startsWith('/**') || /copyright|licen[cs]e/i.test(text)) return false;
    return !walk.declarations.some(({ docStart, docEnd }) => docEnd > 0 && docStart === comment.start);
  });
}
