// The classes of well-known libraries, as far as it matters where a workspace reopens them.
import { cached } from '../../base/cache.js';
import { captures } from '../../base/text.js';
import type { View } from '../../workspace/view.js';

const LIBRARY_NAME = new RegExp(
  `^(?:(?:Active|Action)[A-Z]\\w+|${`Rails RSpec Minitest Rack Rake Gem Bundler Sidekiq Devise I18n Net URI JSON YAML CSV ERB Logger Object BasicObject Kernel Module
  Class Comparable Enumerable Enumerator String Symbol Integer Float Numeric BigDecimal Rational Array Hash Set Range Regexp Proc
  Struct Data NilClass TrueClass FalseClass Time Date DateTime IO File Dir FileUtils Pathname StringIO Tempfile Thread Process Exception
  StandardError`.replace(/\s+/g, '|')})(?:::|$)`,
);

/** Whether a full name is that of a well-known library's class, which the workspace can only reopen. */
export const isLibraryName = (fullName: string): boolean => LIBRARY_NAME.test(fullName);

const TEST_CASES =
  `ActionDispatch::IntegrationTest ActionController::TestCase ActionView::TestCase ActionMailer::TestCase
  ActiveJob::TestCase ActionDispatch::SystemTestCase`.split(/\s+/);

/** The ancestor that follows each. */
export const LIBRARY_BASES: ReadonlyMap<string, string> = new Map([
  ...TEST_CASES.map((name) => [name, 'ActiveSupport::TestCase'] as const),
  ['ActiveSupport::TestCase', 'Minitest::Test'],
  ['Minitest::Spec', 'Minitest::Test'],
  ['Minitest::Test', 'Minitest::Assertions'],
  ...['Array', 'Hash', 'Set'].map((name) => [name, 'Enumerable'] as const),
  ['Integer', 'Numeric'],
]);

export const asGemName = (text: string) => text.toLowerCase().replace(/[-_]/g, '');

const gemsOf = cached((view: View) => {
  const gemfiles = [...view.manifests].flatMap(([path, text]) => (path.endsWith('Gemfile') ? text : []));
  return new Set(gemfiles.flatMap((text) => captures(text, /^[ \t]*gem ["']([\w-]+)["'](?!.*path)/gm)).map(asGemName));
});

/** Whether a full name starts at the module of a well-known library, or of a gem that a `Gemfile` lists. */
export const mayBeOfGem = (view: View, fullName: string): boolean =>
  isLibraryName(fullName) || gemsOf(view).has(asGemName(fullName.split('::', 1)[0] ?? ''));
