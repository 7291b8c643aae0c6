// What a type inherits from and conforms to, also through extensions, and how much of that is known.
import { flatMap } from '../../base/collections.js';
import {
  MAX_BOUND_DEPTH,
  hasSameHead,
  instance,
  standardNameOf,
  type CodeSymbol,
  type Engine,
  type Value,
} from '../../resolve/rules.js';
import type { Language } from '../../workspace/language.js';
import { extensionsOf } from './extensions.js';

/** They ask for no member and give none. */
const MARKERS = new Set(['Any', 'Sendable', 'Copyable']);

/** The stub has every member that these protocols ask for. */
const FULLY_DECLARED = new Set(
  `Equatable Hashable Comparable Identifiable CaseIterable RawRepresentable Encodable Decodable Codable CodingKey Error
  LocalizedError CustomStringConvertible CustomDebugStringConvertible ObservableObject View ViewModifier App Scene
  PreviewProvider EnvironmentKey PreferenceKey ExpressibleByStringLiteral ExpressibleByIntegerLiteral
  ExpressibleByFloatLiteral ExpressibleByBooleanLiteral ExpressibleByArrayLiteral ExpressibleByDictionaryLiteral
  ExpressibleByNilLiteral IteratorProtocol`.split(/\s+/),
);

export const isProtocol = (type: Value): boolean => type.kind === 'instance' && type.symbol.kind === 'interface';

export const isLibraryType = (type: Value): boolean => type.kind !== 'instance' || type.symbol.file.isStandard;

/** Whether a supertype may have members, or ask for some, that nothing declares. */
export const mayHaveUnknownMembers = (type: Value): boolean =>
  isLibraryType(type) && !FULLY_DECLARED.has(standardNameOf(type) ?? '');

export function basesOf(engine: Engine, part: CodeSymbol): Value[] {
  const { hierarchy, standard } = engine;
  const { kind, file } = part;
  const blocks = kind === 'impl' ? [part] : [part, ...extensionsOf(engine).of(file.language, part)];
  const written = flatMap(blocks, (block) => hierarchy.writtenBasesOf(block));
  return flatMap(written, (base) => (base.kind === 'intersection' ? base.items : [base]))
    .filter((base) => !MARKERS.has(standardNameOf(base) ?? ''))
    .map((base) => {
      // The `String` of `enum Size: String` is the type of its raw values.
      const isRaw = kind === 'enum' && base.kind === 'instance' && base.symbol.kind === 'struct';
      return isRaw ? standard.instanceOf(file.language, 'RawRepresentable', [base]) : base;
    });
}

/** The types in which a value's members are looked for, nearest first. */
export function typesOf(engine: Engine, language: Language, value: Value, depth = 0): readonly Value[] {
  const { hierarchy, types } = engine;
  if (depth > MAX_BOUND_DEPTH) return [];
  const further = (values: readonly Value[]) => flatMap(values, (each) => typesOf(engine, language, each, depth + 1));
  const withConformances = (type: Value): readonly Value[] => {
    if (type.kind !== 'external' || type.typeName === '') return [type];
    const blocks = extensionsOf(engine).of(language, type.typeName);
    return [type, ...further(flatMap(blocks, (block) => hierarchy.basesOf(block)))];
  };
  if (value.kind === 'variable' || value.kind === 'intersection') return distinct(further(types.boundsOf(value)));
  const own = value.kind === 'instance' ? hierarchy.selfAndSupertypes(value) : [value];
  return own.some(({ kind }) => kind === 'external') ? distinct(flatMap(own, withConformances)) : own;
}

export const typesOfSymbol = (engine: Engine, type: CodeSymbol): readonly Value[] =>
  typesOf(engine, type.file.language, type.kind === 'impl' ? engine.types.ownType(type) : instance(type));

const distinct = (values: readonly Value[]) =>
  values.filter((value, place) => values.findIndex((other) => hasSameHead(other, value)) === place);
