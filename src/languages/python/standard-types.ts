// What Python's `standard.stub` cannot say about its own types.
import type { StandardTypes } from '../../resolve/rules.js';

export const standardTypes: StandardTypes = {
  root: 'object',
  asyncResult: { wrapper: 'Awaitable', isImplied: true },
  literals: { string: 'str', bytes: 'bytes', integer: 'int', float: 'float', boolean: 'bool' },
  list: 'list',
  map: 'dict',
  void: 'None',
  aliases: {
    List: 'list',
    Dict: 'dict',
    Set: 'set',
    FrozenSet: 'frozenset',
    Tuple: 'tuple',
    Type: 'type',
    Deque: 'deque',
    DefaultDict: 'defaultdict',
    AbstractSet: 'set',
    MutableSet: 'set',
    ContextManager: 'AbstractContextManager',
    AsyncContextManager: 'AbstractContextManager',
  },
  roles: { type: 'class', Generic: 'marker', Protocol: 'marker', ABC: 'marker', NamedTuple: 'record' },
  conversions: { bool: ['int', 'float'], int: ['float'] },
  sealedTypes: ['str', 'bytes', 'int', 'float', 'bool'],
  operators: {
    element: [
      ['__iter__', '__element'],
      ['__iter__', '__next__'],
    ],
    asyncElement: [
      ['__aiter__', '__asyncElement'],
      ['__aiter__', '__anext__', '__await'],
    ],
    enter: [['__enter__']],
    asyncEnter: [['__aenter__', '__await']],
    index: [['__getitem__']],
  },
};
