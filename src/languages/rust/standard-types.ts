// What Rust's `standard.stub` cannot say about its own types.
import type { StandardTypes } from '../../resolve/rules.js';

export const standardTypes: StandardTypes = {
  root: 'Everything',
  literals: { string: 'str', char: 'char', boolean: 'bool' },
  list: 'slice',
  aliases: {
    BTreeMap: 'HashMap',
    BTreeSet: 'HashSet',
    BinaryHeap: 'VecDeque',
    LinkedList: 'VecDeque',
    RangeInclusive: 'Range',
    OnceLock: 'OnceCell',
    LazyCell: 'LazyLock',
    RefMut: 'Ref',
    MutexGuard: 'Ref',
    RwLockReadGuard: 'Ref',
    RwLockWriteGuard: 'Ref',
    IntoIter: 'Iter',
    Drain: 'Iter',
    DoubleEndedIterator: 'Iterator',
    ExactSizeIterator: 'Iterator',
  },
  lookalikes: new Map([
    ...['HashMap', 'IndexMap', 'FxHashMap', 'FnvHashMap', 'AHashMap'].map((name) => [name, 'HashMap'] as const),
    ...['HashSet', 'IndexSet', 'FxHashSet', 'FnvHashSet', 'AHashSet'].map((name) => [name, 'HashSet'] as const),
    ...['Result', 'Mutex', 'RwLock', 'OnceCell', 'Entry', 'OccupiedEntry', 'VacantEntry', 'Iter'].map(
      (name) => [name, name] as const,
    ),
    ['IterMut', 'Iter'],
    ['ArrayVec', 'Vec'],
    ['Lazy', 'LazyLock'],
  ]),
  operators: {
    element: [['Item'], ['into_iter', 'Item']],
    await: [['Output']],
    dereference: [['Target']],
    slice: [['Target']],
    index: [['index']],
  },
};
