// The XML documentation that ships beside a .NET assembly. It names parameter types, but no result types.
import { SaxesParser } from 'saxes';
import { groupBy } from '../../base/collections.js';
import { attempt } from '../../base/errors.js';
import { pause } from '../../base/slices.js';
import { shorten } from '../../base/text.js';
import { captures, once, textAt } from '../disk.js';
import type { DocumentedModule, Entry } from '../model.js';
import { parseShape } from '../shapes/parse.js';
import { ANY, namedTerm, term, type Shape, type Term } from '../shapes/terms.js';

const CHUNK_CHARS = 1 << 17;
const DOC_CHARS = 400;
const KINDS: Readonly<Record<string, string>> = { T: 'type', M: 'method', P: 'property', F: 'field', E: 'event' };
const KEYWORDS = new Map(
  Object.entries({
    ...{ String: 'string', Boolean: 'bool', Object: 'object', Char: 'char', Byte: 'byte', Decimal: 'decimal' },
    ...{ Int16: 'short', Int32: 'int', Int64: 'long', Single: 'float', Double: 'double' },
  }),
);

interface Member {
  /** Such as `M:System.String.Split(System.Char)`. */
  id: string;
  summary: string;
  parameters: string[];
  generics: string[];
}

export async function documentedNamespaces(paths: readonly string[]): Promise<DocumentedModule[]> {
  const parts: { namespace: string; read: () => Promise<Map<string, Entry[]>> }[] = [];
  for (const path of paths) {
    await pause();
    const types = new Set(captures(textAt(path), /<member name="T:([^"]+)"/g));
    const read = once(async () => entriesOf(await membersIn(textAt(path)), types));
    for (const namespace of new Set([...types].map((type) => namespaceOf(type, types))))
      parts.push({ namespace, read });
  }
  return [...groupBy(parts, ({ namespace }) => namespace)].map(([name, files]) => ({
    name,
    entries: async () => (await Promise.all(files.map(({ read }) => read()))).flatMap((found) => found.get(name) ?? []),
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

function entriesOf(members: readonly Member[], types: ReadonlySet<string>): Map<string, Entry[]> {
  const genericsByType = new Map(members.map(({ id, generics }) => [id, generics]));
  const entries = members.flatMap((member) => {
    const [, letter = '', path = '', list] = /^(\w):([^(~]+)(?:\((.*)\))?/.exec(member.id) ?? [];
    const owner = parentOf(path);
    const kind = KINDS[letter];
    // A `#` inside a name marks an explicit implementation, which is not public.
    if (!kind || /\w#/.test(path) || (letter !== 'T' && !types.has(owner))) return [];
    const namespace = namespaceOf(letter === 'T' ? path : owner, types);
    const container = owner.slice(namespace.length).replace(/^\.|`\d+/g, '');
    const generics = { own: member.generics, outer: genericsByType.get(`T:${owner}`) ?? [] };
    return [
      {
        namespace,
        entry: entryOf(
          member,
          { kind, container, written: path.slice(owner.length).replace(/^\./, ''), list },
          generics,
        ),
      },
    ];
  });
  return new Map(
    [...groupBy(entries, ({ namespace }) => namespace)].map(([name, all]) => [name, all.map(({ entry }) => entry)]),
  );
}

function entryOf(
  { id, summary, parameters }: Member,
  { kind, container, written, list }: { kind: string; container: string; written: string; list: string | undefined },
  generics: { own: string[]; outer: string[] },
): Entry {
  const isConstructor = written === '#ctor';
  const name = isConstructor ? (container.split('.').at(-1) ?? '') : written.replace(/`.*/, '');
  const types = splitTypes(list ?? '').map((type) =>
    type.replace(/[\w.]+\.(\w+)/g, (_, last: string) => KEYWORDS.get(last) ?? last),
  );
  const shown = types.map((type, i) => {
    const named = type.replace(
      /(`+)(\d+)/g,
      (_, marks: string, at: string) => (marks === '`' ? generics.outer : generics.own)[Number(at)] ?? `T${at}`,
    );
    return `${named.replace(/(.*)@$/, 'ref $1')} ${parameters[i] ?? ''}`.trim();
  });
  const head = `${name}${generics.own.length ? `<${generics.own.join(', ')}>` : ''}`;
  return {
    id: id.replace(/\(.*/, ''),
    name,
    container,
    kind: isConstructor ? 'constructor' : kind,
    signature:
      kind === 'method' ? `${head}(${shown.join(', ')})` : `${kind} ${head}${list ? `[${shown.join(', ')}]` : ''}`,
    // A copy, since a slice would keep the whole file's text alive.
    doc: Buffer.from(shorten(summary.replace(/\s+/g, ' ').trim(), DOC_CHARS)).toString(),
    deprecated: false,
    shape: kind === 'method' ? shapeOf(types, namedTerm(container), isConstructor) : undefined,
  };
}

function splitTypes(list: string): string[] {
  let depth = 0;
  const marked = list.replace(/[{}[\],]/g, (mark) => {
    depth += Number('{['.includes(mark)) - Number('}]'.includes(mark));
    return mark === ',' ? (depth === 0 ? '\n' : ', ') : mark.replace('{', '<').replace('}', '>');
  });
  return marked.split('\n').filter(Boolean);
}

/** The documentation does not say whether a method is static, so its receiver is optional. */
function shapeOf(types: readonly string[], owner: Term, isConstructor: boolean): Shape | undefined {
  const written = types
    .join()
    .replaceAll('@', '')
    .replace(
      /(`+)(\d+)/g,
      (_, marks: string, at: string) => (marks === '`' ? 'ABCDEFGH' : 'STUVWXYZ')[Number(at)] ?? 'any',
    );
  const asDeclared = ({ name, args }: Term): Term => term(name.replace(/^\?/, "'"), args.map(asDeclared));
  const parameters = attempt(() => parseShape(`${written} -> any`))?.parameters.map(asDeclared);
  if (!parameters) return undefined;
  const all = isConstructor ? parameters : [...parameters, owner];
  return {
    parameters: all,
    required: parameters.length,
    rest: undefined,
    result: isConstructor ? owner : ANY,
    indirections: 0,
  };
}
