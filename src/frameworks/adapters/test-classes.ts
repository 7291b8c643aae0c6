import { Flag } from '../../facts/model.js';
import { conventionsOf } from '../../languages/conventions.js';
import { selfAndSubtypes, type CodeFile, type CodeSymbol } from '../../resolve/index.js';
import type { TestAdapter } from '../adapter.js';
import { textsOf } from '../reading/arguments.js';
import {
  allMembersOf,
  annotationsOf,
  hasAny,
  libraryTypeArguments,
  ownTypeOf,
  selfAndSupertypes,
} from '../reading/library.js';
import { placeOf, type Scan } from '../scan.js';

interface ClassRules {
  /** The annotations of methods that run around each test, or around all of them. */
  hooks: readonly string[];
  /** Members that do so by their name alone. */
  hookNames: readonly string[];
  /** The annotations that name the member which supplies a test's arguments. */
  sources: readonly string[];
  /** The interfaces whose type argument is constructed for the tests. */
  fixtures: readonly string[];
  /** The annotation of an inner class for whose tests the outer class's hooks run too. */
  nested?: string;
}

const testClasses = (name: string, language: string, rules: ClassRules): TestAdapter => ({
  name,
  language,
  read: (scan, file) => readClasses(scan, file, rules),
  // The subclasses of a hook's class name it, and so do the users of a fixture.
  served: (scan, { parent }) =>
    parent
      ? selfAndSubtypes(scan.resolver, classOf(parent)).flatMap(({ name }) =>
          scan.filesUsing(name).map(({ path }) => path),
        )
      : [],
});

const classOf = (type: CodeSymbol) => (conventionsOf(type.file).isOmittedFromPaths?.(type) && type.parent) || type;

export const junit = testClasses('JUnit and TestNG', 'java', {
  hooks: ['Before', 'After'].flatMap((when) =>
    ['', 'Each', 'All', 'Class', 'Method', 'Test', 'Suite'].map((scope) => when + scope),
  ),
  hookNames: [],
  sources: ['MethodSource', 'FieldSource'],
  fixtures: [],
  nested: 'Nested',
});

export const dotnetTests = testClasses('xUnit, NUnit and MSTest', 'csharp', {
  hooks: [
    ...['SetUp', 'TearDown', 'OneTimeSetUp', 'OneTimeTearDown'],
    ...['TestInitialize', 'TestCleanup', 'ClassInitialize', 'ClassCleanup'],
  ],
  hookNames: ['Dispose', 'InitializeAsync', 'DisposeAsync'],
  sources: ['MemberData', 'TestCaseSource', 'DynamicData'],
  fixtures: ['IClassFixture', 'ICollectionFixture'],
});

export const phpUnit = testClasses('PHPUnit', 'php', {
  hooks: ['Before', 'After', 'BeforeClass', 'AfterClass'],
  hookNames: [
    'setUp',
    'tearDown',
    'setUpBeforeClass',
    'tearDownAfterClass',
    'assertPreConditions',
    'assertPostConditions',
  ],
  sources: ['DataProvider'],
  fixtures: [],
});

function readClasses(scan: Scan, file: CodeFile, rules: ClassRules): void {
  const { resolver, tracer } = scan;
  const annotations = (symbol: CodeSymbol) => annotationsOf(resolver, symbol.file, symbol.declaration);
  const isHook = (member: CodeSymbol) =>
    member.kind === 'constructor' ||
    rules.hookNames.includes(member.name) ||
    hasAny(annotations(member), ...rules.hooks);
  const withOuter = (type: CodeSymbol): CodeSymbol[] =>
    rules.nested && type.parent && hasAny(annotations(type), rules.nested) ? [type, ...withOuter(type.parent)] : [type];
  // What is static in Java stands in a companion in Kotlin.
  const withShared = (members: CodeSymbol[]) =>
    members.flatMap((each) => (conventionsOf(each.file).isOmittedFromPaths?.(each) ? resolver.membersOf(each) : each));
  for (const type of file.listed.filter(({ kind }) => kind === 'class')) {
    const tests = file
      .childrenOf(type.index)
      .filter((each) => each.kind === 'method' && each.is(Flag.Test) && !isHook(each));
    if (tests.length === 0) continue;
    const members = withOuter(type).flatMap((each) => withShared(allMembersOf(resolver, each)));
    const fixtures = selfAndSupertypes(resolver, type).flatMap((each) => fixturesOf(scan, each, rules));
    const hooks = [...members, ...fixtures.flatMap((fixture) => allMembersOf(resolver, fixture))].filter(isHook);
    for (const test of tests) {
      const sources = annotations(test)
        .filter(({ name }) => rules.sources.includes(name))
        .flatMap(({ call: { args } }) =>
          args.length ? args.flatMap((expr) => textsOf(tracer, { file, expr })) : [test.name],
        );
      for (const helper of [...hooks, ...members.filter(({ name }) => sources.includes(name))])
        scan.link(test, 'tested_by', helper, placeOf(test));
    }
  }
}

/** xUnit hands a test class its fixtures through the constructor, also those that a collection shares. */
function fixturesOf({ resolver }: Scan, { file, index, declaration }: CodeSymbol, rules: ClassRules): CodeSymbol[] {
  if (rules.fixtures.length === 0) return [];
  const constructors = file.childrenOf(index).filter(({ kind }) => kind === 'constructor');
  const injected = constructors.flatMap((each) => each.declaration.parameters);
  return [
    ...declaration.supers.flatMap((base) => libraryTypeArguments(resolver, file, base, rules.fixtures) ?? []),
    ...injected.map(({ type }) => resolver.typeOfAnnotation(file, type)),
  ].flatMap((value) => ownTypeOf(value) ?? []);
}
