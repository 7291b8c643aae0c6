// What Go's `standard.stub` cannot say about its own types.
import type { StandardTypes } from '../../resolve/rules.js';

export const standardTypes: StandardTypes = {
  literals: { string: 'string' },
  list: 'slice',
  aliases: { map: 'table', chan: 'channel' },
};
