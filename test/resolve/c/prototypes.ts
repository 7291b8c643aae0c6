export default {
  'calls through a prototype belong to the definition, and both are its references': `
    //- tank.h
    int /*is definition*/fill(int litres);
    //- tank.c
    #include "tank.h"
    int /*def*//*sought*//*named fill*/fill(int litres) { return litres; }
    //- main.c
    #include "tank.h"
    int main(void) { int /*is other*/fill = 1; return 0; }
    int run(void) { return /*call*//*is call*/fill(5); }`,

  'a static function is apart from its namesakes': `
    //- pump.c
    static int prime(void);
    int start(void) { return /*call own*/prime(); }
    int /*def own*//*id prime*/prime(void) { return 1; }
    //- valve.c
    int /*def shared*/prime(void) { return 2; }
    //- main.c
    int prime(void);
    int main(void) { return /*call shared*/prime(); }`,

  'C needs no prototype': `
    //- a.c
    int /*def*/tick(void) { return 1; }
    //- b.c
    int tock(void) { extern int tick(); return /*call*/tick(); }`,

  'a call belongs to the definition for each platform': `
    //- clock.h
    long now(void);
    //- unix/clock.c
    long /*def a*/now(void) { return 1; }
    long later(void) { return /*call a*/now() + 1; }
    //- win/clock.c
    #include "../clock.h"
    long /*def b*/now(void) { return 2; }
    //- tools/own.c
    long /*def c*/now(void) { return 3; }
    int main(void) { return /*call c*/now(); }
    //- main.c
    #include "clock.h"
    int main(void) { return /*call a*//*call b*/now(); }`,

  'a definition that sees a header of its own is another function': `
    //- a/init.h
    void init(void);
    //- a/init.c
    #include "init.h"
    void /*def a*/init(void) {}
    //- b/init.h
    void init(void);
    //- b/init.c
    #include "init.h"
    void /*def b*/init(void) {}
    //- main.c
    #include "a/init.h"
    int main(void) { /*call a*/init(); }`,

  'a file that has one of several definitions calls its own': `
    //- lexer.h
    struct Lexer { void skip(); void read(); };
    //- lexer.cc
    #include "lexer.h"
    void Lexer::/*def a*/skip() {}
    void Lexer::read() { /*call a*/skip(); }
    //- lexer.in.cc
    #include "lexer.h"
    void Lexer::/*def b*/skip() {}`,

  'a condition may put a stand-in in the place of a function': `
    //- log.h
    #ifdef VERBOSE
    void trace(int level);
    #else
    static inline void /*def b*/trace(int level) {}
    #endif
    //- log.c
    #include "log.h"
    void /*def a*/trace(int level) {}
    //- main.c
    #include "log.h"
    int main(void) { /*call a*//*call b*/trace(1); }`,

  'a variable and its extern declaration are one': `
    //- count.h
    extern int /*is definition*/total;
    //- count.c
    #include "count.h"
    int /*sought*/total = 0;
    //- main.c
    #include "count.h"
    int main(void) { /*is write*/total++; return /*is read*/total; }`,

  'a method outside its class has the default arguments of its prototype': `
    //- cart.h
    namespace shop {
    using Count = unsigned;
    class /*def type*/Cart { public: void add(int id, Count count = 1); void add(const char* name); static int made; };
    }
    //- cart.cpp
    #include "cart.h"
    void shop::Cart::/*def a*//*member type*//*id Cart.add(int,unsigned)*/add(int id, unsigned count) {}
    using namespace shop;
    void Cart::/*def b*//*member type*/add(const char *name) { this->/*call a*/add(2); }
    int Cart::/*member type*//*id Cart.made*/made = 0;
    //- main.cpp
    #include "cart.h"
    int main() { shop::Cart cart; cart./*call a*/add(1); cart./*call b*/add("tea"); }`,

  'C++ calls a function that C defines': `
    //- api.h
    #ifdef __cplusplus
    extern "C" {
    #endif
    void reset(struct meter *);
    #ifdef __cplusplus
    }
    #endif
    //- api.c
    typedef struct meter { int value; } meter_t;
    void /*def*/reset(meter_t *meter) {}
    //- main.cpp
    #include "api.h"
    int main() { /*call*/reset(nullptr); }`,

  'a rename takes the prototype, the definition and the uses in macros': `
    //- tank.h
    int /*edit*/fill(int litres);
    #define TOP_UP() /*edit*/fill(1)
    //- tank.c
    #include "tank.h"
    int /*rename pour*/fill(int litres) { return litres; }
    int (*const steps[])(int) = { /*edit*/fill };`,

  'a class is renamed with its constructors, its destructor and what announces it': `
    //- cart.h
    class /*rename Basket*/Cart { public: /*edit*/Cart(int size); ~/*edit*/Cart(); void add(); };
    //- cart.cpp
    #include "cart.h"
    /*edit*/Cart::/*edit*/Cart(int size) {}
    /*edit*/Cart::~/*edit*/Cart() {}
    void /*edit*/Cart::add() { /*edit*/Cart copy(1); }
    //- till.h
    class /*edit*/Cart;
    void pay(/*edit*/Cart* cart);`,

  'a private method is dead by its prototype, and a public one is not': `
    //- cart.h
    class Cart { public: void add(); private: void sort(); void check(); };
    //- cart.cpp
    #include "cart.h"
    void Cart::/*live*/add() { check(); }
    void Cart::/*dead*/sort() {}
    void Cart::/*live*/check() {}`,

  'a function that only its prototype names is dead': `
    //- cart.h
    int clear(void);
    //- cart.c
    #include "cart.h"
    int /*dead public*/clear(void) { return 0; }`,

  'a destructor lives with its nested class, wherever it is defined': `
    //- log.cpp
    #include "log.h"
    Reader::Reporter::/*live*/~Reporter() {}
    //- log.h
    class Reader { public: class Reporter { public: ~Reporter(); }; };`,

  'a variable that is declared in a header is renamed where it is called': `
    //- hooks.h
    extern void (*/*edit*/on_exit)(void);
    //- hooks.c
    #include "hooks.h"
    void (*/*rename on_quit*/on_exit)(void);
    //- main.c
    #include "hooks.h"
    int main(void) { /*edit*/on_exit(); }`,
};
