import { isTypeKind } from '../../facts/model.js';
import type { CodeSymbol } from '../../resolve/index.js';
import type { Adapter } from '../adapter.js';
import { readContracts } from '../patterns/contracts.js';
import { annotationsOf, calleeName, callsLibrary, hasAny, ownTypesIn } from '../reading/library.js';
import { ownerOf, placeOf, type CallSite, type Scan } from '../scan.js';

const SERIALIZERS = ['JsonSerializer', 'JsonConvert'];
const SERIALIZER_METHODS = ['Serialize', 'Deserialize'].flatMap((name) => [name, `${name}Async`, `${name}Object`]);
const HTTP_METHODS = ['ReadFromJsonAsync', 'GetFromJsonAsync', 'PostAsJsonAsync', 'PutAsJsonAsync', 'WriteAsJsonAsync'];
const ON_TYPES = ['DataContract', 'Serializable', 'JsonObject', 'XmlRoot', 'JsonSerializable', 'JsonDerivedType'];
const ON_MEMBERS = [
  'JsonPropertyName',
  'JsonProperty',
  'JsonInclude',
  'JsonConstructor',
  'DataMember',
  'XmlElement',
  'XmlAttribute',
];
const IGNORED = ['JsonIgnore', 'IgnoreDataMember', 'XmlIgnore', 'NonSerialized'];
/** Annotations are known without this ending. */
const stems = (names: readonly string[]) => names.map((name) => name.replace(/Attribute$/, ''));

export const serialization: Adapter = {
  name: '.NET serialization',
  language: 'csharp',
  words: [...SERIALIZERS, ...HTTP_METHODS, ...ON_TYPES, ...ON_MEMBERS],
  read(scan) {
    const calls = [
      ...scan.callsNamed(...SERIALIZER_METHODS).filter((site) => isOnSerializer(scan, site)),
      ...scan.callsNamed(...HTTP_METHODS).filter((site) => callsLibrary(scan.resolver, site)),
    ];
    const annotated = scan.filesUsing(...ON_TYPES, ...ON_MEMBERS).flatMap(({ listed }) => listed);
    const types = [
      ...calls.flatMap((site) => readCall(scan, site)),
      ...annotated.flatMap((each) => readAnnotated(scan, each)),
    ];
    readContracts(scan, types, { relation: 'serializes', including: stems(ON_MEMBERS), excluding: IGNORED });
  },
};

const isOnSerializer = ({ resolver }: Scan, site: CallSite) =>
  SERIALIZERS.includes(calleeName(resolver, site)?.split('.').at(-2) ?? '');

function readCall(scan: Scan, site: CallSite): CodeSymbol[] {
  const { resolver } = scan;
  const { file, call } = site;
  const values = call.typeArgs.length
    ? call.typeArgs.map((type) => resolver.typeOfAnnotation(file, type))
    : call.args.map((expr) => resolver.typeOfExpression(file, expr));
  const types = values.flatMap((value) => ownTypesIn(value));
  for (const type of types) scan.link(ownerOf(site), 'serializes', type, site);
  return types;
}

function readAnnotated(scan: Scan, symbol: CodeSymbol): CodeSymbol[] {
  const { resolver } = scan;
  const { file, declaration, parent } = symbol;
  const annotations = annotationsOf(resolver, file, declaration);
  if (!isTypeKind(symbol.kind)) return parent && hasAny(annotations, ...stems(ON_MEMBERS)) ? [parent] : [];
  const marks = annotations.filter(({ name }) => ON_TYPES.includes(name));
  const named = marks.flatMap(({ call }) =>
    call.args.flatMap((expr) => ownTypesIn(resolver.typeOfExpression(file, expr))),
  );
  for (const type of named) scan.link(symbol, 'serializes', type, placeOf(symbol));
  return marks.length ? [symbol, ...named] : [];
}
