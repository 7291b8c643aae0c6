// Declares the members that Lombok writes into a type: accessors, constructors, a builder and a logger.
import { Flag, type Declaration } from '../../../../facts/model.js';
import type { SyntaxNode } from '../../../../syntax/tree.js';
import { uncapitalised } from '../../../spelling.js';
import { accessorName } from './accessor-names.js';
import type { JavaBuilder } from '../builder.js';
import { accessFlagsOf, lombokAnnotationsOf, type Annotations, type Settings } from './annotations.js';
import { declareBuilder, inheritBuilder } from './builders.js';
import { GeneratedMembers, type Property } from './generated.js';

interface Field extends Property {
  field: Declaration;
  annotations: Annotations;
  isFinal: boolean;
}

const LOGGERS = new Map([
  ['Slf4j', 'org.slf4j.Logger'],
  ['XSlf4j', 'org.slf4j.ext.XLogger'],
  ['Log', 'java.util.logging.Logger'],
  ['Log4j', 'org.apache.log4j.Logger'],
  ['Log4j2', 'org.apache.logging.log4j.Logger'],
  ['CommonsLog', 'org.apache.commons.logging.Log'],
  ['JBossLog', 'org.jboss.logging.Logger'],
  ['Flogger', 'com.google.common.flogger.FluentLogger'],
]);

const NO_SETTINGS: Settings = new Map();

/** Call it once the written members are declared. */
export function declareLombokMembers(builder: JavaBuilder, declaration: Declaration, node: SyntaxNode): void {
  const type = new GeneratedMembers(builder, declaration);
  const annotations = lombokAnnotationsOf(builder, node);
  const written = new Map(type.members().map((member) => [`${member.kind} ${member.nameAt}`, member]));
  const declaredBy = (kind: string, named: SyntaxNode) => written.get(`${kind} ${named.child('name')?.start}`);
  const memberNodes = [
    node.child('parameters'),
    node.child('body'),
    node.child('body')?.find('enum_body_declarations'),
  ];
  const members = memberNodes.flatMap((list) => list?.namedChildren ?? []);
  const makesFinal = annotations.has('Value') || annotations.get('FieldDefaults')?.get('makeFinal') === 'true';
  const fields = members.flatMap((member) =>
    [member, ...member.childrenIn('declarator')].flatMap((named): Field | never[] => {
      const field = declaredBy('field', named);
      if (!field) return [];
      const own = lombokAnnotationsOf(builder, member);
      const isFinal = member.find('modifiers')?.has('final') || (makesFinal && !own.has('NonFinal'));
      const name = withoutPrefix(field.name, (own.get('Accessors') ?? annotations.get('Accessors'))?.get('prefix'));
      return { name, type: field.type, typeText: field.typeText, field, annotations: own, isFinal };
    }),
  );
  for (const field of fields) declareAccessors(type, field, annotations);
  const settable = fields.filter(
    ({ field, isFinal, annotations: own }) =>
      !(field.flags & Flag.Static) && !(isFinal && field.value && !own.has('Builder.Default')),
  );
  if (declaration.kind !== 'record') declareConstructors(type, annotations, settable);
  const building = annotations.get('Builder') ?? annotations.get('SuperBuilder');
  const ownBuilder = building && declareBuilder(type, building, settable);
  if (ownBuilder && annotations.has('SuperBuilder') && node.child('superclass'))
    inheritBuilder(declaration, ownBuilder);
  for (const member of members) {
    const method = declaredBy('method', member);
    const maker = declaredBy('constructor', member) ?? (member.type === 'method_declaration' && method);
    const settings = maker && lombokAnnotationsOf(builder, member).get('Builder');
    // A record's compact constructor takes its components.
    const isCompact = member.type === 'compact_constructor_declaration';
    if (settings) declareBuilder(type, settings, isCompact ? settable : maker.parameters, method);
  }
  for (const [name, logger] of LOGGERS)
    if (annotations.has(name))
      type.add({
        kind: 'variable',
        name: 'log',
        flags: Flag.Private | Flag.Static,
        result: type.named(logger.split('.')),
      });
}

/** With `@Accessors(prefix = "m")`, the field `mName` goes by `name`. */
function withoutPrefix(name: string, prefixes = ''): string {
  const prefix = prefixes
    .match(/\w+/g)
    ?.find((each) => name.startsWith(each) && (each.endsWith('_') || /^\P{Ll}/u.test(name.slice(each.length))));
  return prefix ? uncapitalised(name.slice(prefix.length)) : name;
}

function declareAccessors(type: GeneratedMembers, property: Field, ofType: Annotations): void {
  const { field, name, typeText, annotations, isFinal } = property;
  const staticFlag = field.flags & Flag.Static;
  const isFluent = (annotations.get('Accessors') ?? ofType.get('Accessors'))?.get('fluent') === 'true';
  const add = (annotation: string, impliedBy: readonly string[], prefix: string, takesValue: boolean) => {
    const inherited = ofType.get(annotation) ?? (impliedBy.some((each) => ofType.has(each)) ? NO_SETTINGS : undefined);
    const settings = annotations.get(annotation) ?? (staticFlag ? undefined : inherited);
    const flags = settings && accessFlagsOf(settings.get('value'));
    if (flags === undefined) return;
    // `lombok.config` may make setters chain, and where they do not, nothing uses their result.
    const shape = takesValue ? { parameters: [property], result: type.self } : { result: property };
    type.add({ name: accessorName(prefix, name, typeText), flags: flags | staticFlag, field, ...shape });
  };
  add('Getter', ['Data', 'Value'], isFluent ? '' : typeText === 'boolean' ? 'is' : 'get', false);
  if (!isFinal) add('Setter', ['Data'], isFluent ? '' : 'set', true);
  add('With', ['Wither'], 'with', true);
  if (annotations.has('Delegate')) field.flags |= Flag.Embedded;
}

function declareConstructors(type: GeneratedMembers, annotations: Annotations, all: readonly Field[]): void {
  const required = all.filter(
    ({ field, isFinal, annotations: own }) => !field.value && (isFinal || own.has('NonNull')),
  );
  const add = (parameters: readonly Field[], level: string | undefined, factory: string | undefined) => {
    const { name } = type.owner;
    const flags = accessFlagsOf(level) ?? 0;
    type.add({ kind: 'constructor', name, flags, parameters });
    if (factory) type.add({ name: factory, flags: flags | Flag.Static, parameters, result: type.named([name]) });
  };
  const byAnnotation = { NoArgsConstructor: [], RequiredArgsConstructor: required, AllArgsConstructor: all };
  for (const [name, parameters] of Object.entries(byAnnotation)) {
    const settings = annotations.get(name);
    if (settings) add(parameters, settings.get('access'), settings.get('staticName'));
  }
  // The others write one only where there is none.
  if (type.members().some(({ kind }) => kind === 'constructor')) return;
  const implying = annotations.get('Value') ?? annotations.get('Data');
  const takesAll = annotations.has('Builder') || annotations.has('Value');
  if (implying || takesAll) add(takesAll ? all : required, undefined, implying?.get('staticConstructor'));
}
