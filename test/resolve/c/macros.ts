export default {
  'a macro is a symbol, and the calls in its body are calls': `
    //- a.h
    int grow(int size);
    #define /*def m*/DOUBLE(size) /*call*/grow((size) * 2)
    //- a.c
    #include "a.h"
    int /*def*/grow(int size) { return size ? /*call m*/DOUBLE(size - 1) : 0; }`,

  'the parameters and variables of a macro are no symbols': `
    //- a.c
    static int /*sought*/size;
    #define AREA(/*is other*/size) (/*is other*/size * 2)
    #define SWAP(a) { int /*is other*/size = a; a = /*is other*/size; }
    #define LAST (/*is read*/size - 1)`,

  'a macro that has the name of a function stands beside it': `
    //- a.c
    int /*def*/get(int id) { return id; }
    #define /*def m*/get(id) /*call*/get((id) + 1)
    int run(void) { return /*call*//*call m*/get(1); }`,

  'a macro without parameters may stand beside a function too': `
    //- a.c
    #ifdef PREFIXED
    #define get my_get
    #endif
    int /*def*/get(int id) { return id; }
    int run(void) { return /*call*/get(1); }`,

  'a macro calls the function that it is given': `
    //- a.c
    #define RETRY(times, step) while (times-- && !step())
    #define TWICE(step) RETRY(two, step)
    #define KEEP(step) (last = step)
    static int /*def*/save(void) { return 1; }
    void run(int n) { RETRY(n, /*call*/save); KEEP(/*ref*/save); TWICE(/*call*/save); last = /*ref*/save; }`,

  'a macro that casts gives its type': `
    //- a.c
    typedef struct { int /*sought*/size; } table;
    #define AS_TABLE(object) ((table *)(object))
    int run(void *object) { return AS_TABLE(object)->/*is read*/size; }`,

  'a name in a macro, or given to one, may be a member': `
    //- a.cpp
    struct Door { void /*def*/open() {} };
    #define OPEN() /*maybe*/open()
    void run(Door* door) { connect(door, SLOT(/*maybe*/open())); open(); }`,

  'a field may be named in the arguments of a macro': `
    //- a.c
    struct task { int /*sought*/link; };
    void run(struct task *task) { EACH(task, /*is read?*/link) { offsetof(struct task, /*is read*/link); } }`,

  'calls are found where a macro stands for the head of a loop, or takes a type or statements': `
    //- a.c
    static int /*def*/step(int n) { return n; }
    void run(int n) {
      list_for_each(item, /*call*/step(1)) { /*call*/step(2); }
      EACH(item) /*call*/step(3);
      BEGIN_THREADS
      /*call*/step(4);
      n = CAST(struct item *, /*call*/step(5));
      GUARDED(int m = /*call*/step(6); return m;);
      do ONCE(/*call*/step(7)) while (n);
      print("%" WIDTH(/*call*/step(8)) "d" RED RESET, 64 KB);
    }`,

  'the calls of all branches are found, also where each opens the same block': `
    //- a.c
    struct port { int (*/*def f*/read)(void); };
    static int /*def*/level(void) { return 1; }
    #ifdef WIDE
    int run(struct port *port, long limit) {
    #else
    int run(struct port *port, int limit) {
    #endif
    #if OLD
      /*call*/level();
      if (port->/*call f*/read() < /*call*/level()) {
    #elif NEW
      if (/*call*/level()) {
    #else
      while (/*call*/level()) {
    #endif
        return 1;
      }
      return /*call*/level();
    }`,

  'export and annotation macros hide nothing': `
    //- a.h
    BEGIN_DECLS
    class API Cart final {
      Q_OBJECT
     public slots:
      API Cart(int size) NOEXCEPT;
      NODISCARD static int CALL /*def*/total() REQUIRES(/*ref lock*/lock) { return 1; }
      DISALLOW_COPY(Cart);
      int size GUARDED_BY(/*ref lock*/lock);
      Mutex /*def lock*/lock;
    };
    EXPORT(Cart *) first_cart(IN int id UNUSED);
    UNUSED(static int /*def b*/spare(void)) { return first_cart(1)->/*call*/total(); }
    END_DECLS
    //- a.cpp
    #include "a.h"
    int run() { return /*call b*/spare(); }`,

  'what a macro opens as a namespace may hold what seems to be in none': `
    //- a.h
    #define BEGIN_SHOP namespace shop {
    #define END_SHOP }
    BEGIN_SHOP
    namespace detail { inline void /*def*/open() {} }
    END_SHOP
    //- a.cpp
    #include "a.h"
    void run() { shop::detail::/*call*/open(); }`,

  'a function whose name a macro may put together is not dead': `
    //- a.c
    #define COMMAND(name) { #name, run_##name, name##_help }
    static void /*live*/run_quit(void) {}
    static void /*live*/quit_help(void) {}
    static void /*dead*/spare(void) {}
    struct command all[] = { COMMAND(quit) };`,

  'attributes hand functions to the toolchain': `
    //- a.c
    __attribute__((constructor)) static void /*live*/start(void) {}
    __attribute__((cold)) static void /*dead*/spare(void) {}
    //- b.h
    static inline void /*live public*/release(char **text) {}
    //- b.c
    #include "b.h"
    int main(void) { __attribute__((cleanup(release))) char *text = 0; }`,

  'a mock overrides, and an expectation names its method': `
    //- a.cpp
    struct Store { virtual int /*rename keep*/save(int id) const = 0; };
    struct MockStore : Store { MOCK_METHOD(int, /*edit*/save, (int id), (const, override)); };
    TEST(Store, save) { MockStore store; EXPECT_CALL(store, /*edit*/save(_)); }`,

  'what an attribute, a pragma or a pasted name may mean is not dead': `
    //- a.cpp
    #define HANDLER(event) on_##event()
    #define STEP(name) name##_step()
    #pragma startup prepare
    static void /*live*/on_start(void) {}
    static void /*live*/load_step(void) {}
    static void /*dead*/spare(void) {}
    //- b.h
    void /*live public*/prepare(void) {}`,

  'a method that a macro declares is found by its definition': `
    //- a.h
    struct Reader { DECLARE_PARSER(long); };
    //- a.cpp
    #include "a.h"
    bool Reader::/*def*/parse_long(int radix) { return true; }
    bool Reader::parse_short(int radix) { return /*call*/parse_long(radix); }`,

  'a macro may be given a type that the grammar takes for a keyword': `
    //- a.cpp
    void /*def*/check() {}
    void run() { PARSE(uint64_t, 5); /*call*/check(); }`,

  'the last line of a macro may end in a backslash': `
    //- a.c
    void stop(void);
    #define STOP() /*call*/stop() \\

    void /*def*/stop(void) {}`,

  'a rename of what a macro pastes, or may have pasted, is not certain': `
    //- a.c
    #define LABEL(code) on_##code
    #define CASE(code) case code: LABEL(code)
    #define RUN(name) name##_step()
    enum { /*unsure HALT*/STOP };
    void /*unsure go*/on_start(void) {}
    void /*unsure read*/load_step(void) {}
    void /*rename rest*/idle(void) {}
    void run(int code) { switch (code) { CASE(STOP); } }`,
};
