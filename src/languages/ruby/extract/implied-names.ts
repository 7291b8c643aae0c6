// The names that a file's facts may have although its text does not spell them.
import { pluralOf } from '../../../base/inflection.js';

export function mayImplyName(name: string, source: string): boolean {
  if (name === 'call') return source.includes('.(');
  if (name === 'subject') return source.includes('is_expected');
  // `delegate :total, to: :order, prefix: true` declares `order_total`.
  if (!/^\p{Lu}/u.test(name)) return name.includes('_') && source.includes('prefix:');
  // `has_many :line_items` uses `LineItem`.
  const words = name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toLowerCase();
  return [words, pluralOf(words)].some((each) => source.includes(`:${each}`));
}
