// Writes the members in .NET's XML documentation as C# declares them: `Split(System.Char)` is `Split(char separator)`.
import { lastSegmentOf } from '../../base/text.js';
import type { DocumentedDeclaration, FindLibraries } from '../../packages/installed/model.js';
import { findNugetLibraries } from '../../packages/nuget/installed.js';
import type { XmlMember } from '../../packages/nuget/xml-docs.js';

const KEYWORDS = new Map(
  Object.entries({
    ...{ String: 'string', Boolean: 'bool', Object: 'object', Char: 'char', Byte: 'byte', Decimal: 'decimal' },
    ...{ Int16: 'short', Int32: 'int', Int64: 'long', Single: 'float', Double: 'double' },
  }),
);
/** The n-th type parameter: after one backtick the type's, and after two the method's. */
const TYPE_PARAMETER = /(`+)(\d+)/g;

export const findLibraries: FindLibraries = (project) => findNugetLibraries(project, declarationOf);

function declarationOf(member: XmlMember): DocumentedDeclaration | undefined {
  const { id, kind, path, container, writtenName, parameterList, parameters, generics, outerGenerics } = member;
  // A `#` inside a name marks an explicit implementation, which is not public.
  if (/\w#/.test(path)) return undefined;
  const isConstructor = writtenName === '#ctor';
  const name = isConstructor ? lastSegmentOf(container) : writtenName.replace(/`.*/, '');
  const types = splitTypes(parameterList ?? '').map((type) =>
    type.replace(/[\w.]+\.(\w+)/g, (_, last: string) => KEYWORDS.get(last) ?? last),
  );
  const shown = types.map((type, i) => {
    const named = type.replace(
      TYPE_PARAMETER,
      (_, marks: string, at: string) => (marks === '`' ? outerGenerics : generics)[Number(at)] ?? `T${at}`,
    );
    return `${named.replace(/(.*)@$/, 'ref $1')} ${parameters[i] ?? ''}`.trim();
  });
  const head = `${name}${generics.length ? `<${generics.join(', ')}>` : ''}`;
  return {
    id: id.replace(/\(.*/, ''),
    name,
    container,
    kind: isConstructor ? 'constructor' : kind,
    signature:
      kind === 'method'
        ? `${head}(${shown.join(', ')})`
        : `${kind} ${head}${parameterList ? `[${shown.join(', ')}]` : ''}`,
    doc: member.summary,
    parameterTypes: kind === 'method' ? inShapeNotation(types) : undefined,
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

const inShapeNotation = (types: readonly string[]): string =>
  types
    .join()
    .replaceAll('@', '')
    .replace(
      TYPE_PARAMETER,
      (_, marks: string, at: string) => (marks === '`' ? 'ABCDEFGH' : 'STUVWXYZ')[Number(at)] ?? 'any',
    );
