// What a crate offers to other crates, and how Rust spells the common types.
import { ImportFlag } from '../../facts/model.js';
import type { LibraryRules } from '../library.js';

const HIDDEN = /^\s*#\[(?:doc\(hidden\)|unstable\(|cfg\(test\))/m;
const ATTRIBUTES_BEFORE = /(?:^[ \t]*(?:#\[[^\]]*\]|\/\/.*)\s*)*$(?![^])/m;

export const library: LibraryRules = {
  loadFinder: () => import('../../packages/cargo/installed.js'),
  typeNames: {
    spellings: {
      string: 'str',
      int: 'isize usize i8 i16 i32 i64 i128 u16 u32 u64 u128',
      float: 'f32 f64',
      byte: 'u8',
      list: 'vec slice',
      iterable: 'intoiterator',
      map: 'hashmap btreemap',
      set: 'hashset btreeset',
      promise: 'future',
    },
    wrappers: ['box', 'rc', 'arc', 'cow', 'asref', 'into'],
    conversions: ['asref', 'into'],
  },
  indirectType: /^[&*]/,
  hasImplBlocks: true,
  neverMergesNames: true,

  exportedMacros: { marker: 'macro_export', listedName: (name) => `${name.replace(/!$/, '')}!` },

  // `pub(crate) use` passes a name on within the crate only.
  passesOn({ flags, local, statementAt }, file, textOf) {
    // `pub use Write as _;` passes on no name.
    if (!(flags & ImportFlag.Reexport) || local === '_') return false;
    const text = textOf(file);
    const before = text.slice(Math.max(0, statementAt - 400), statementAt);
    return (
      /^pub\s+\w/.test(text.slice(statementAt, statementAt + 20)) &&
      !HIDDEN.test(ATTRIBUTES_BEFORE.exec(before)?.[0] ?? '')
    );
  },

  hides: ({ file, declaration }, textOf) =>
    declaration.decorators.length > 0 || declaration.outerStart < declaration.start
      ? HIDDEN.test(textOf(file).slice(declaration.outerStart, declaration.start))
      : false,
};
