// Edits JSON with comments as text. A member is added last, and removing it gives back the very text that was there.
// jsonc-parser's own `modify` reformats the neighbouring lines, and drops the comments beside what it removes.
import { findNodeAtLocation, parseTree, visit, type Node } from 'jsonc-parser';
import { lineEndOf } from './marked-lines.js';

export type JsonPath = readonly (string | number)[];

const OPTIONS = { allowTrailingComma: true };
const endOf = ({ offset, length }: Node) => offset + length;
const splice = (text: string, start: number, end: number, inserted = '') =>
  text.slice(0, start) + inserted + text.slice(end);

/** Sets a value, with the containers on the way. An index past the end of an array appends. */
export function setInJson(text: string, path: JsonPath, value: unknown): string {
  const eol = lineEndOf(text);
  const root = parseTree(text, [], OPTIONS);
  // The file is empty, or has only comments.
  if (!root) return setInJson(`${text}${/[^\n]$/.test(text) ? eol : ''}{}${eol}`, path, value);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const format = (item: unknown, indent: string) => JSON.stringify(item, null, step).replaceAll('\n', eol + indent);
  let wrapped = value;
  for (let depth = path.length; depth >= 0; depth--) {
    const node = findNodeAtLocation(root, path.slice(0, depth));
    const key = path[depth];
    if (node && key === undefined) {
      const isOneLine = !text.slice(node.offset, endOf(node)).includes('\n');
      const written = isOneLine ? JSON.stringify(value) : format(value, indentAt(text, node.offset));
      const comments = commentsIn(text.slice(node.offset, endOf(node)));
      const kept = comments.map((comment) => comment + eol + indentAt(text, node.offset)).join('');
      return splice(text, node.offset, endOf(node), kept + written);
    }
    if (node) return append(node, typeof key === 'string' ? `${JSON.stringify(key)}: ` : '', wrapped);
    if (key !== undefined) wrapped = typeof key === 'string' ? { [key]: wrapped } : [wrapped];
  }
  return text;

  function append(container: Node, label: string, item: unknown): string {
    const close = endOf(container) - 1;
    const end = text.slice(0, close).trimEnd().length;
    const last = container.children?.at(-1);
    const outer = indentAt(text, container.offset);
    const isOneLine = !text.slice(container.offset, close).includes('\n');
    const indent = last && startsLine(text, last.offset) ? indentAt(text, last.offset) : outer + step;
    const member = isOneLine && last ? ` ${label}${JSON.stringify(item)}` : eol + indent + label + format(item, indent);
    if (!last) return splice(text, end, end, isOneLine ? member + eol + outer : member);
    if (commaIn(text, endOf(last), close) !== undefined) return splice(text, end, end, `${member},`);
    return splice(splice(text, end, end, member), endOf(last), endOf(last), ',');
  }
}

/** Removes a value, and then each container that it leaves empty. */
export function removeFromJson(text: string, path: JsonPath): string {
  const root = parseTree(text, [], OPTIONS);
  const value = root && findNodeAtLocation(root, [...path]);
  const member = value?.parent?.type === 'property' ? value.parent : value;
  const container = member?.parent;
  if (!member || !container?.children) return text;
  const index = container.children.indexOf(member);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  const commaAfter = commaIn(text, endOf(member), next?.offset ?? endOf(container));
  const commaBefore = previous && commaIn(text, endOf(previous), member.offset);
  const rest = commaAfter === undefined ? text : splice(text, commaAfter, commaAfter + 1);
  // The line end after a `//` comment must stay if anything follows the member on its line.
  const gap = text.slice(previous ? endOf(previous) : container.offset, member.offset);
  const keepsLine = /\/\/.*\s*$/.test(gap) && !/^[ \t]*\r?\n/.test(rest.slice(endOf(member)));
  const start = keepsLine ? member.offset : text.slice(0, member.offset).trimEnd().length;
  const cut = splice(rest, start, endOf(member));
  if (commaAfter === undefined && commaBefore !== undefined) return splice(cut, commaBefore, commaBefore + 1);
  const inside = cut.slice(container.offset + 1, endOf(container) - 1 - (text.length - cut.length));
  if (inside.trim()) return cut;
  return path.length > 1
    ? removeFromJson(cut, path.slice(0, -1))
    : splice(cut, container.offset + 1, container.offset + 1 + inside.length);
}

const lineBefore = (text: string, offset: number) => text.slice(text.lastIndexOf('\n', offset) + 1, offset);
const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(lineBefore(text, offset))?.[0] ?? '';
const startsLine = (text: string, offset: number) => lineBefore(text, offset).trim() === '';

function commentsIn(json: string): string[] {
  const comments: string[] = [];
  visit(json, { onComment: (offset, length) => void comments.push(json.slice(offset, offset + length)) }, OPTIONS);
  return comments;
}

/** Where the comma is in a stretch between members, which may have comments with commas of their own. */
function commaIn(text: string, start: number, end: number): number | undefined {
  let found: number | undefined;
  visit(`[0${text.slice(start, end)}`, { onSeparator: (_, offset) => void (found ??= start + offset - 2) });
  return found;
}
