// Valid Swift that the grammar lacks, and what it is given to read instead. They apply to a masked text, before the
// only parse, since this grammar takes ten times as long over a file with errors.
import { spaces, underscores } from '../../../syntax/respelling.js';

const TYPE_ARGUMENTS = /<(?:->|[\w\s,.:?&[\]()@]|<[\w\s,.:?&[\]()<]{1,200}>{1,3}){1,300}?>/.source;

/** What says nothing about which declaration a name means. It is read as white space. */
export const LEFT_OUT = new RegExp(
  [
    // Every branch is read, and a chain of calls goes on through them.
    /#(?:if|elseif|else|endif|sourceLocation|error|warning)\b.*/,
    /(?<![.`\w])(?:try\b[?!]?|await\b)(?![:`])/,
    /(?<=\bthrows)\([\w.<> ]+\)/,
    /(?<=\bdo )throws\b(?:\([\w.<> ]+\))?/,
    /\bnonisolated\((?:unsafe|nonsending)\)/,
    // SwiftData's macros stand among members, where the grammar takes no call.
    /#(?:Index|Unique)<.*/,
    /(?<![.\w])(?:borrowing|consuming|sending|isolated|__owned|__shared|__consuming|_const|distributed)(?= +(?!in\b|as\b|is\b|else\b)[\w([@])/,
    /(?<=[=(,:] ?|\b(?:return|in|for|switch) )(?:consume|copy|unsafe)(?= (?!in\b|as\b|is\b|else\b)\w+\b(?!:))/,
    /(?<=[:,&] |\b(?:any|some) |\()~(?=Copyable\b|Escapable\b|BitwiseCopyable\b|Sendable\b)/,
    /@(?:unchecked|retroactive|preconcurrency|_?isolated\(any\)|convention\(\w+\)|_implicitSelfCapture|_inheritActorContext)/,
    /@(?:Sendable|MainActor)(?= \()/,
    /\(\)(?<=@[\w.]{1,99}\(\))(?! *(?:->|throws\b|async\b))/,
    // The grammar takes `Box<Order>.make()` and `Task<Void, Never> { }` for comparisons.
    `(?=<)(?<=\\b[A-Z]\\w{0,99})${TYPE_ARGUMENTS}(?=\\s{0,99}\\.[a-z_])`,
    `(?=<)(?<=(?:[=(] ?|\\breturn |\\n[ \\t]{0,99}|\\bawait )[A-Z][\\w.]{0,99})${TYPE_ARGUMENTS}(?= ?\\{)`,
    /,(?=\s{0,200}\))/,
  ]
    .map((pattern) => (typeof pattern === 'string' ? pattern : pattern.source))
    .join('|'),
  'g',
);

type Respelling = readonly [pattern: RegExp, replace: (text: string) => string];

const RESPELLINGS: readonly Respelling[] = [
  // Macros are calls: `#expect(a == b)`, `#Preview { }`.
  [/#(?!(?:available|unavailable|selector|keyPath|externalMacro)\b)(?=[A-Za-z_])/g, underscores],
  [/\bpackage(?=(?:\(set\))? +(?!in\b|as\b|is\b|else\b)[a-z@])/g, () => ' public'],
  [/\bassociatedtype \w+ ?:[\w.<> ]+(?:,[\w.<> ]+?)+?(?= where\b| =| *\r?\n)/g, (text) => text.replaceAll(',', '&')],
  // The grammar ends a statement before a line that starts with one of these operators.
  [/\r?\n\s{0,200}(?=[&|^<>] )/g, spaces],
  [/\bcase\b(?:[^\n{};,]|,\s{0,99}(?!\s)){1,2000}/g, withConditionAsPattern],
  // The empty tuple as a value.
  [/\(\)(?<=(?:[(,=:{] ?|\b(?:return|in) +|\n[ \t]{0,99})\(\))(?!\s{0,99}(?:->|throws\b|async\b|in\b))/g, underscores],
];

export const respell = (text: string): string =>
  RESPELLINGS.reduce((respelled, [pattern, replace]) => respelled.replace(pattern, replace), text);

/** The grammar takes a condition only after the first pattern, so that of `case .a, .b where isLate:` becomes a third. */
function withConditionAsPattern(label: string): string {
  if (!label.includes('where')) return label;
  let [depth, hasSeveral] = [0, false];
  for (const { 0: token, index } of label.matchAll(/[()[\],:]|\bwhere\b/g)) {
    depth += '(['.includes(token) ? 1 : ')]'.includes(token) ? -1 : 0;
    if (depth > 0) continue;
    if (token === 'where' && hasSeveral) return `${label.slice(0, index)},    ${label.slice(index + token.length)}`;
    if (token === ':' || token === 'where') break;
    hasSeveral ||= token === ',';
  }
  return label;
}
