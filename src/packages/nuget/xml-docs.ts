// The XML documentation that ships beside a .NET assembly. It names parameter types, but no result types.
import { SaxesParser } from 'saxes';
import { append, groupBy } from '../../base/collections.js';
import { once } from '../../base/memo.js';
import { pause } from '../../base/slices.js';
import { captures, shorten } from '../../base/text.js';
import { textAt } from '../installed/disk.js';
import type { DocumentedDeclaration, DocumentedModule } from '../installed/model.js';

const CHUNK_CHARS = 1 << 17;
const DOC_CHARS = 400;
const KINDS: Readonly<Record<string, string>> = { T: 'type', M: 'method', P: 'property', F: 'field', E: 'event' };

interface Member {
  /** Such as `M:System.String.Split(System.Char)`. */
  id: string;
  summary: string;
  parameters: string[];
  generics: string[];
}

/** A member with its id taken apart. Names and types are still in the runtime's spelling. */
export interface XmlMember extends Member {
  kind: string;
  /** With its namespace and its type. */
  path: string;
  container: string;
  /** Such as `Split` or `#ctor`. */
  writtenName: string;
  parameterList: string | undefined;
  /** The type parameters of its container. */
  outerGenerics: string[];
}

/** Writes a member as a language would declare it. Undefined for one that is not to be listed. */
export type DeclarationOf = (member: XmlMember) => DocumentedDeclaration | undefined;

export async function documentedNamespaces(
  paths: readonly string[],
  declarationOf: DeclarationOf,
): Promise<DocumentedModule[]> {
  const parts: { namespace: string; read: () => Promise<Map<string, DocumentedDeclaration[]>> }[] = [];
  for (const path of paths) {
    await pause();
    const types = new Set(captures(textAt(path), /<member name="T:([^"]+)"/g));
    const read = once(async () => declarationsOf(await membersIn(textAt(path)), types, declarationOf));
    for (const namespace of new Set([...types].map((type) => namespaceOf(type, types))))
      parts.push({ namespace, read });
  }
  return [...groupBy(parts, ({ namespace }) => namespace)].map(([name, files]) => ({
    name,
    declarations: async () =>
      (await Promise.all(files.map(({ read }) => read()))).flatMap((found) => found.get(name) ?? []),
  }));
}

const parentOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('.')));

function namespaceOf(type: string, types: ReadonlySet<string>): string {
  const parent = parentOf(type);
  return types.has(parent) ? namespaceOf(parent, types) : parent;
}

async function membersIn(xml: string): Promise<Member[]> {
  const parser = new SaxesParser();
  const members: Member[] = [];
  let summarised: Member | undefined;
  // Documentation is often not well formed, and the rest of it is still worth having.
  parser.on('error', () => undefined);
  parser.on('opentag', ({ name: tag, attributes: { name = '', cref, langword }, isSelfClosing }) => {
    const member = members.at(-1);
    if (tag === 'member') members.push({ id: name, summary: '', parameters: [], generics: [] });
    else if (tag === 'summary') summarised = member;
    else if (tag === 'param') member?.parameters.push(name);
    else if (tag === 'typeparam') member?.generics.push(name);
    else if (summarised && isSelfClosing)
      summarised.summary +=
        cref
          ?.replace(/\(.*|`+\d+/g, '')
          .split(/[.:]/)
          .at(-1) ??
        langword ??
        name;
  });
  parser.on('text', (text) => summarised && (summarised.summary += text));
  parser.on('closetag', ({ name }) => (name === 'summary' || name === 'member') && (summarised = undefined));
  for (let at = 0; at < xml.length; at += CHUNK_CHARS) {
    parser.write(xml.slice(at, at + CHUNK_CHARS));
    await pause();
  }
  return members;
}

/** By namespace. */
function declarationsOf(members: readonly Member[], types: ReadonlySet<string>, declarationOf: DeclarationOf) {
  const genericsByType = new Map(members.map(({ id, generics }) => [id, generics]));
  const declarations = new Map<string, DocumentedDeclaration[]>();
  for (const member of members) {
    const [, letter = '', path = '', parameterList] = /^(\w):([^(~]+)(?:\((.*)\))?/.exec(member.id) ?? [];
    const owner = parentOf(path);
    const kind = KINDS[letter];
    if (!kind || (letter !== 'T' && !types.has(owner))) continue;
    const namespace = namespaceOf(letter === 'T' ? path : owner, types);
    const declaration = declarationOf({
      ...member,
      // A copy, since a slice would keep the whole file's text alive.
      summary: Buffer.from(shorten(member.summary.replace(/\s+/g, ' ').trim(), DOC_CHARS)).toString(),
      kind,
      path,
      container: owner.slice(namespace.length).replace(/^\.|`\d+/g, ''),
      writtenName: path.slice(owner.length).replace(/^\./, ''),
      parameterList,
      outerGenerics: genericsByType.get(`T:${owner}`) ?? [],
    });
    if (declaration) append(declarations, namespace, declaration);
  }
  return declarations;
}
