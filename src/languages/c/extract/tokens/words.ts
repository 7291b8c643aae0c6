// Sorts the words of C and C++, as far as that can be done without the headers.

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

export const PRIMITIVES = setOf('void char short int long float double signed unsigned bool _Bool auto');
export const TAGS = setOf('struct union enum class');
export const TYPE_OPERATORS = setOf('decltype typeof __typeof __typeof__ typeof_unqual');

/** What may stand beside the type of a declaration. */
export const SPECIFIERS = setOf(`static extern inline const volatile register typedef restrict thread_local constexpr
  consteval constinit virtual explicit friend mutable typename`);

/** Words that say nothing about names or types, and that the grammars do not take everywhere. */
export const NOISE = setOf(`__extension__ __restrict __restrict__ __inline __inline__ __forceinline __cdecl __stdcall
  __fastcall __thread __unaligned __const __volatile__ _Thread_local _Noreturn _Nonnull _Nullable _Null_unspecified
  _Complex`);

/** The same with their parentheses. */
export const ATTRIBUTES = setOf('__attribute__ __attribute __declspec alignas _Alignas _Pragma __pragma');
export const ASSEMBLY = setOf('asm __asm __asm__');

export const C_KEYWORDS = setOf(`auto break case char const continue default do double else enum extern float for goto
  if inline int long register restrict return short signed sizeof static struct switch typedef union unsigned void
  volatile while _Alignof _Atomic _Bool _Generic _Static_assert static_assert thread_local typeof __typeof __typeof__
  typeof_unqual`);

export const CPP_KEYWORDS: ReadonlySet<string> = new Set([
  ...C_KEYWORDS,
  ...setOf(`alignof and and_eq bitand bitor bool catch class co_await co_return co_yield compl concept const_cast
    consteval constexpr constinit decltype delete dynamic_cast explicit false friend mutable namespace new noexcept not
    not_eq nullptr operator or or_eq private protected public reinterpret_cast requires static_cast template this throw
    true try typeid typename using virtual xor xor_eq`),
]);

/** `EXPORT`, `__init`, `_In_` and `Py_UNUSED`. It is only a sign, since types such as `FILE` are spelt so too. */
export const looksLikeMacro = (word: string): boolean =>
  /^(?:_?[A-Z][A-Z\d_]+$|__|_[A-Z]|[A-Z][a-z]+_[A-Z][A-Z\d_]{2,}$)/.test(word);

/** A macro that goes by its name for a linkage, a calling convention or an attribute, and so is no type. */
export const looksLikeAnnotation = (word: string): boolean =>
  /(?:API|CALL(?:BACK)?|DECL)$|(?:^|_)(?:API|EXPORT|IMPORT|EXTERN|PUBLIC|DECLARE|DLL|INLINE|STATIC|CONSTEXPR|UNUSED|DEPRECATED|NODISCARD|NORETURN|PACKED|ATTR)/.test(
    word,
  );
