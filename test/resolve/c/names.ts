export default {
  'a name is looked up in each namespace outwards': `
    //- a.cpp
    void /*def global*/open() {}
    namespace shop {
    void /*def shop*/open() {}
    namespace till::drawer { void run() { /*call shop*/open(); ::/*call global*/open(); } }
    }
    void run(int shop) { /*call global*/open(); shop::/*call shop*/open(); }`,

  'using brings in a name or a namespace, also from a header': `
    //- a.h
    namespace shop { inline void /*def a*/open() {} inline namespace v2 { inline void /*def b*/close() {} } }
    namespace yard { inline void /*def c*/sweep() {} }
    using shop::open;
    namespace store = shop;
    //- a.cpp
    #include "a.h"
    void run() { /*call a*/open(); store::/*call b*/close(); }
    void clean() { using namespace yard; /*call c*/sweep(); }
    void other() { /*maybe c*/sweep(); }`,

  'a namespace without a name keeps its members in its file': `
    //- a.cpp
    namespace { struct Job { void /*def a*/run() {} }; void /*dead*/spare() {} }
    void start() { Job()./*call a*/run(); }
    //- b.cpp
    namespace { struct Job { void /*def b*/run() {} }; }
    void begin() { Job()./*call b*/run(); }`,

  'arguments bring in the functions of their namespaces, and friends': `
    //- a.cpp
    namespace shop {
    struct Cart { friend void /*def b*/weigh(Cart& cart) {} };
    void /*def a*/print(const Cart& cart) {}
    }
    void /*def c*/print(int number) {}
    void run(shop::Cart cart) { /*call a*/print(cart); /*call b*/weigh(cart); /*call c*/print(1); }`,

  'a method outside its class sees the members, the classes around it and its namespace': `
    //- a.h
    namespace shop {
    inline void /*def a*/audit() {}
    struct Till { static void /*def b*/ring() {} struct Drawer; Drawer* drawer; void pay(); };
    }
    //- a.cpp
    #include "a.h"
    struct shop::Till::Drawer { void /*def c*/slide() { /*call b*/ring(); } };
    void shop::Till::pay() { /*call a*/audit(); this->drawer->/*call c*/slide(); }`,

  'a class that is only announced is the one that some file defines': `
    //- cart.h
    namespace shop { class Cart { public: void /*def*/add() {} }; }
    namespace yard { class Cart { public: void add() {} }; }
    //- till.h
    namespace shop { class Cart; struct Till { Cart* cart; }; }
    //- main.cpp
    #include "till.h"
    void run(shop::Till till) { till.cart->/*call*/add(); }`,

  'a member hides those of its bases, unless using brings them in': `
    //- a.cpp
    struct Base { void /*def a*/put(int n) {} };
    struct Hiding : Base { void /*def b*/put(double n) {} };
    struct Sharing : Base { using Base::put; void /*def c*/put(double n) {} };
    void run(Hiding hiding, Sharing sharing) { hiding./*call b*/put(1); sharing./*call a*/put(1); sharing./*call c*/put(1.5); }`,

  'enumerators are in the scope around their enum, unless it is a class': `
    //- a.cpp
    struct Lamp { enum { /*sought*/ON }; int state() { return /*is read*/ON; } };
    enum class Switch { /*is other*/ON };
    int run() { return Lamp::/*is read*/ON + int(Switch::/*is other*/ON); }`,

  'a struct and a function may share a name': `
    //- a.c
    struct /*def type*/stat { int size; };
    int /*def*/stat(struct /*ref type*/stat *out) { return /*call*/stat(out) + !/*ref*/stat; }`,

  'what follows a qualifier that is not known may be any function of that name': `
    //- a.cpp
    namespace shop { void /*def*/open() {} }
    template <class T> void run(T value) { T::/*maybe*/open(); value.open(); }`,

  'a base that depends on a parameter may have any member': `
    //- a.cpp
    struct Door { void /*def*/open() {} };
    template <class Base> struct Gate : Base { void pass() { this->/*maybe*/open(); /*maybe*/open(); } };`,

  'a base is not looked up among the members of its class': `
    //- a.cpp
    struct /*def*/Node {};
    struct /*subtype*/Tree : Node { struct Node {}; };`,

  'a lambda that a variable holds is a function': `
    //- a.cpp
    struct Cart { void /*def*/add() {} };
    void run(Cart* first) {
      auto /*def f*/pick = [cart = first](int n) { return cart; };
      /*call f*/pick(1)->/*call*/add();
    }`,

  'names need not be ASCII': `
    //- größe.h
    struct Maß { int /*def*/größe() const { return 1; } };
    //- a.cpp
    #include /*from größe.h*/"größe.h"
    int 計る(Maß maß) { return maß./*call*/größe(); }`,

  'a keyword is no new name': `
    //- a.cpp
    int /*refused virtual*/size();
    //- b.c
    static int /*rename class*/sort(void) { return 1; }`,

  'a name that the language or a library may call is not renamed for certain': `
    //- a.cpp
    #include <vendor.h>
    struct Row { int* /*unsure first*/begin(); };
    struct Panel : vendor::Widget { void /*unsure draw*/paint() {} };`,

  'a variable does not hide the name after struct': `
    //- a.c
    struct task { int /*sought*/link; };
    int run(struct task *task) { struct task *next = task; return next->/*is read*/link; }`,

  'a static function is no candidate for a name that another file does not know': `
    //- a.c
    static int /*def*/check(void) { return 1; }
    //- b.c
    #define RUN check()`,

  'a private method is a candidate in the other files of its class': `
    //- cart.h
    class Cart { void /*def*/sort() {} void add(); };
    //- cart.cpp
    #include "cart.h"
    void Cart::add() { next(this)->/*maybe*/sort(); }`,

  'a keyword that the grammar would take for a name is refused too': `
    //- a.cpp
    int /*refused typeid*/form() { return 1; }`,
};
