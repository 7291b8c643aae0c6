// Functions whose head is a macro: the tests of GoogleTest, Catch2 and their like, and `COMMAND(quit) { ... }`.
import { Flag } from '../../../facts/model.js';
import type { SyntaxNode } from '../../../syntax/tree.js';
import type { CBuilder } from './builder.js';
import { visitStatement } from './statements.js';
import type { Token } from './tokens/lexer.js';
import { TokenList } from './tokens/token-list.js';

const TEST_MACRO = /(?:^|_)(?:U?TEST|SCENARIO)(?:_|$)|^Test$/;

/** The place of the argument that names the class from which a test inherits. */
function fixturePlaceOf(macro: string): number | undefined {
  if (/^BOOST_FIXTURE_/.test(macro)) return 1;
  return /TEST_[FP]$|^TYPED_TEST|_(?:METHOD|FIXTURE)$|^BENCHMARK_(?:DEFINE_)?F$/.test(macro) ? 0 : undefined;
}

export function visitMacroFunction(builder: CBuilder, node: SyntaxNode, head: Token[]): void {
  const list = new TokenList(head, builder.isCpp);
  const macro = list.text(0);
  const args = list.items(list.inside(1)).map(({ from, to }) => head.slice(from, to));
  const texts = args.map((tokens) => tokens.map(({ text }) => text).join(''));
  const isTest = TEST_MACRO.test(macro);
  const fixturePlace = fixturePlaceOf(macro);
  const title = texts.find((text) => text.startsWith('"'))?.slice(1, -1);
  const body = node.child('body');
  const declaration = builder.declare({
    ...builder.headerOf(node),
    kind: isTest ? 'test' : 'function',
    name: isTest
      ? title || texts.slice(0, fixturePlace === 1 ? 1 : 2).join('.') || macro
      : `${macro}(${texts.slice(0, 2).join(',')})`,
    flags: isTest ? Flag.Test : 0,
    bodyStart: body?.start,
  });
  // The macro hands the function on to whatever runs it.
  declaration.decorators = [builder.mark(macro)];
  // The words that only make up a test's title are no uses of anything.
  const titleWords = args.slice(0, 2).filter((tokens, i) => isTest && i !== fixturePlace && tokens.length === 1);
  builder.dropHidden(titleWords.flat());
  for (const token of titleWords.flat()) builder.docstrings.push(token);
  builder.visitHiddenBefore(body?.start ?? node.end);
  builder.inClosure(declaration, () => {
    const fixture = fixturePlace === undefined ? undefined : texts[fixturePlace];
    if (fixture) declaration.owner = builder.namedType(fixture.replace(/<.*/, '').split('::'));
    if (body) visitStatement(builder, body);
  });
}
