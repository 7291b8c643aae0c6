// The names under which the facts hold what C and C++ have and other languages lack. No source can spell them.

/** The stub's type for `T*` and `T[]`. References are left out of types. */
export const POINTER = '__pointer';

/** The first segment of `::a::b`. */
export const GLOBAL_NAMESPACE = '::';

/** The name of the implicit declaration that `using namespace a;` makes. Its type is the path. */
export const USING_DIRECTIVE = 'using namespace';

/** As a binding among a type's arguments, and as a decorator of a method. */
export const CONST = 'const';

/** Decorators of functions. */
export const VIRTUAL = 'virtual';
export const EXPLICIT = 'explicit';

/** A decorator of a class in whose body a macro may declare members. */
export const HAS_MACROS = 'has macros';

/** A decorator of a class whose private members other code may use. */
export const HAS_FRIENDS = 'has friends';

/** A decorator of a type that is defined where something is declared with it: `struct row { ... } rows[4];`. */
export const HAS_DECLARATORS = 'has declarators';

/** In the names of the sites for the pieces of `on_##event##_done`: `on_##`, `##` for a parameter, and `##_done`. */
export const PASTE = '##';

/** The type of `nullptr` and `NULL`. */
export const NULL_POINTER = 'nullptr_t';
