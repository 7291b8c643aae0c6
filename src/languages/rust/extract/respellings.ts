// Valid Rust that the grammar lacks, and what it is given to read instead.
import { asName, blank, underscores, type Respelling } from '../../../syntax/respelling.js';

export const RESPELLINGS: Respelling[] = [
  // `unsafe extern "C" { safe fn f(); unsafe static A: u8; }`
  [/\bsafe(?=\s+(?:fn|static)\b)|\bunsafe(?=\s+(?:static\b|extern\s*(?:"[\w-]*"\s*)?\{))/g, blank],
  // `#[unsafe(no_mangle)]`
  [/(?<=#!?\[)unsafe(?=\()/g, asName],
  // Macros that are named like a keyword or a type: `try!(..)`, `str![..]`.
  [/(?<!r#)\b(?:try|str|char|bool|[iuf]\d+)(?=!\s*[([{])/g, asName],
  // `&raw`, where that is a variable.
  [/(?<=&)raw\b(?!\s+(?:const|mut)\b)/g, asName],
  // An associated type with both bounds and a default.
  [/(?<=\btype\s+\w+(?:<[^<>;]{0,80}>)?\s*):(?:[^;=<>{}]|<[^;{}]{0,200}>){1,200}(?==)/g, blank],
  // The grammar allows no attribute on a field pattern or a closure's parameter.
  [
    /(?<=[{,(|]\s{0,200})#\[(?:cfg|allow|expect)\b[^\]]*\](?=\s*(?:(?:ref|mut)\s+)*\w+\s*(?:[,})|]|:\s*(?:(?:ref|mut)\s+)*[a-z_]\w*\s*[,}]))/g,
    blank,
  ],
  // Tokens of a macro's own syntax: `~`, `$$`, `${count(..)}`.
  [/(?<![\w'"])~(?:const\b|(?!"))|\$(?=[${,)\]]|\s+[^\s\w(])/g, blank],
  // `Point { x, .. } = point;`
  [/\.\.(?=\s*\}\s*=[^=>])/g, blank],
  // `let Point::<u8> { x } = point;`
  [/::<[^<>{};]*>(?=\s*\{[^{};]*\}\s*=)/g, blank],
  // `struct Unit<T> where T: Copy;`
  [/\bwhere(?<=\bstruct\s+\w+(?:<[^{};()]*>)?\s+where)\b[^{};]*(?=;)/g, blank],
  // In a `where` clause: `T:,` and `(): Trait`.
  [/\b[A-Z]\w*:\s*,/g, blank],
  [/\(\)(?=:\s)/g, underscores],
  // `Offset::<-1>`
  [/(?<=[<,]\s?)-(?=\d+\s*[,>])/g, blank],
  // `impl const Trait`, `const trait`, `T: [const] Trait`, `auto trait`, `default impl`, `impl async Fn()`
  [
    /\b(?:const|auto)(?=\s+(?:unsafe\s+)?trait\b)|\bconst(?=\s+[\w:]+(?:<[^{};]*>)?\s+for\b)|\[const\]|\bdefault(?=\s+(?:unsafe\s+)?impl\b)|\basync(?=\s+Fn(?:Mut|Once)?\()/g,
    blank,
  ],
  // `for<'a> |x: &'a u8| ...`
  [/\bfor<[^<>]*>(?=\s*(?:move\s*)?\|)/g, blank],
  // The manifest at the top of a script.
  [/(?<=^(?:#!.*\n)?\s{0,9})(---+).*\n[^]*?\n\1/g, blank],
];
