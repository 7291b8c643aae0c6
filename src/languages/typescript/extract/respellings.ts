// Valid TypeScript or JavaScript that the grammar lacks, and what it is given to read instead.
import { asName, blank, underscores, type Respelling } from '../../../syntax/respelling.js';

const RESERVED_WORD =
  /\b(?:await|break|case|catch|class|const|continue|debugger|delete|do|else|enum|export|extends|false|finally|for|function|if|import|in|instanceof|let|new|null|return|static|super|switch|this|throw|true|try|typeof|var|void|while|with|yield)\b/g;

const COMMON: Respelling[] = [
  // On a new line without a semicolon before it: `in_stock = 1`, and the members `in: boolean` and `in() {}`.
  [/\bin(?<=(?:\n|\*\/)[ \t]*in)(?:stanceof)?(?=[\d_$\u0080-\uffff(<]|[ \t]*(?:\??:|\?\(|=[^=]))/g, asName],
  // Modifiers as names: `abstract: boolean`, `using(resource)`.
  [/\b(?:abstract|accessor|using)(?=[ \t]*(?:[?!]?[:(<]|[=.,;)}]|$))/gm, asName],
  // `export { nullType as null }`
  [
    /\b(?:import|export)\s*(?:[\w$]+\s*,\s*)?\{[^{};]*\}/g,
    (text) => text.slice(0, 'export'.length) + text.slice('export'.length).replace(RESERVED_WORD, asName),
  ],
  // `export * from './a.json' with { type: 'json' }`
  [/\b(?:with|assert)(?<=\b(?:from|import)\s{0,9}["'][^"'\n]*["']\s{0,9}\w+)\s*\{[^{}]*\}/g, blank],
  // `import defer * as a`, `import source a from`, `import.defer('a')`
  [/(?<=\bimport )(?:defer(?= *\*)|source(?= +[\w$]+ +from\b))|(?<=\bimport)\.(?:defer|source)(?=\()/g, blank],
];

/** `<a href="?a=1&b=2">Q&A</a>`. Wherever `&` may stand in code, so may `|`. */
const BARE_AMPERSAND: Respelling = [
  /&(?![A-Za-z]{1,30};|#\d{1,5};)/g,
  () => '|',
  new Set(['jsx_text', 'string_fragment']),
];

const TYPESCRIPT: Respelling[] = [
  ...COMMON,
  // A generic call signature after a member that ends without a semicolon.
  [/(?<=\n[ \t]*)[ \t](?=<\w[^\n]*>\(|<\n)/g, () => ';'],
  // `export type * from`
  [/(?<=\bexport )type(?= \*)/g, blank],
  // `interface Box<in out T>`
  [/\b(?=in |out )(?<=(?:[<,]|\*\/|\n|\bconst)\s{0,40})(?:in out|in|out)(?= \w+\s*(?:[,>=]|extends\b))/g, blank],
  // `static [key: string]: T`
  [/\b(?:static|declare)(?= (?:readonly )?\[\w+:)/g, blank],
  // The grammar knows few orders of modifiers: `static accessor a`, `abstract override readonly b`, `static declare c`.
  [/\baccessor(?= +(?!(?:as|in|of|instanceof|satisfies)\b)[\w$#['"])/g, () => 'readonly'],
  [
    /(?<=\babstract )override(?= +(?:readonly +)?[\w$#]+[?!]?[:;])|(?<=\b(?:static|readonly) )declare(?= +[\w$#['"])/g,
    blank,
  ],
  // `global {}` inside `declare module`.
  [/(?<=[\s;{]\s)global(?= \{)/g, blank],
  // As a name, `import('x')` may be followed by type arguments.
  [/(?<!typeof )\bimport\((["'])[^"'\n]*\1\)(?=\.(?!then\b|catch\b|finally\b))/g, underscores],
  // `importOriginal<typeof import('x')>()`
  [/(?<=<typeof )import\((["'])[^"'\n]*\1\)(?=>\()/g, underscores],
  // `using file: File = open()`, `for (await using file of files)`
  [/\b(?:await +)?using(?= +[\w$]+(?: *[:=]| +of\b))/g, ({ length }) => 'const'.padEnd(length)],
  // The labels of `[symbol: string, number?: number]`.
  [/\b(?:any|boolean|never|number|object|string|symbol|unknown)(?=\??:)(?<=(?:[[,]\s{0,40}|\.\.\.)\w+)/g, asName],
  // `export default function (): T;` is read with a name, which `visitExport` drops.
  [/(?<=\bexport )default function(?= *[(<])/g, () => 'function _______'],
];

const JAVASCRIPT: Respelling[] = [
  ...COMMON,
  // `accessor count = 0`
  [/\baccessor(?= +(?!(?:in|of|instanceof)\b)[\w$#['"])/g, blank],
  // `<i class="icon" />`
  [/(?<=\s)(?:class|for|default)(?==["'{])/g, asName],
  BARE_AMPERSAND,
];

const TSX = [...TYPESCRIPT, BARE_AMPERSAND];

export function respellingsFor(grammar: string): readonly Respelling[] {
  return grammar === 'js' ? JAVASCRIPT : grammar === 'tsx' ? TSX : TYPESCRIPT;
}
