export default {
  'overloads are chosen by the types of the arguments': `
    //- a.cpp
    void /*def int*//*id put(int)*/put(int n) {}
    void /*def char*/put(char c) {}
    void /*def bool*/put(bool b) {}
    void /*def float*/put(float n) {}
    void /*def double*/put(double n) {}
    void /*def text*/put(const char* text) {}
    void /*def size*/put(size_t n) {}
    void run(short small, unsigned long big) {
      /*call int*/put(1); /*call int*/put(small); /*call char*/put('a'); /*call bool*/put(small > 1);
      /*call float*/put(1.5f); /*call double*/put(1.5); /*call double*/put(small * 1.5);
      /*call text*/put("a"); /*call text*/put(nullptr); /*call size*/put(big);
    }`,

  'pointers convert to their bases, and last to void': `
    //- a.cpp
    struct Animal {}; struct Dog : Animal {}; struct Stone {};
    void /*def animal*/feed(Animal* animal) {}
    void /*def value*/feed(Animal animal) {}
    void /*def any*/feed(void* any) {}
    void run(Dog dog, Stone stone) { /*call animal*/feed(&dog); /*call value*/feed(dog); /*call any*/feed(&stone); }`,

  'a constructor converts unless it is explicit': `
    //- a.cpp
    #include <string>
    struct Slice { Slice(const std::string& text); };
    struct Path { explicit Path(const std::string& text); };
    void /*def slice*/put(Slice slice) {}
    void /*def path*/put(Path path) {}
    void run(std::string text) { /*call slice*/put(text); }`,

  'const and the sort of a reference choose too': `
    //- a.cpp
    struct Row {
      int /*def plain*/at() { return 1; }
      int /*def const*/at() const { return 2; }
      int first() const { return /*call const*/at(); }
      void /*def copy*/add(const Row& row) {}
      void /*def move*/add(Row&& row) {}
    };
    void run(Row& row, const Row* fixed) {
      row./*call plain*/at(); fixed->/*call const*/at();
      row./*call copy*/add(row); row./*call move*/add(Row());
    }`,

  'an argument of unknown type leaves the overloads possible': `
    //- a.cpp
    void /*def a*/put(int n) {}
    void /*def b*/put(const char* text) {}
    template <class T> void run(T value) { /*maybe a*//*maybe b*/put(value.get()); }`,

  'a list of further arguments takes what a va_list does not': `
    //- a.cpp
    void /*def a*/warn(const char* format, ...) {}
    void /*def b*/warn(const char* format, va_list list) {}
    void run(va_list list) { /*call a*/warn("%s", "a"); /*call b*/warn("%s", list); }`,

  'every way to make an object runs its constructor': `
    //- a.cpp
    struct /*def type*/Cart { /*def empty*/Cart() {} /*def sized*/Cart(int size) {} void /*def*/add() {} };
    struct Trolley : Cart { Trolley() : /*call type*//*call sized*/Cart(1) {} };
    void run(int size) {
      /*ref empty*/Cart plain;
      /*call type*//*call sized*/Cart sized(size);
      new /*call type*//*call empty*/Cart;
      /*call type*//*call sized*/Cart{2};
      std::make_unique</*call type*//*call sized*/Cart>(3);
      for (/*call type*//*call sized*/Cart cart(size); size; size--) cart./*call*/add();
    }`,

  'a virtual call may run any override, also a private one outside its class': `
    //- shape.h
    struct Shape { virtual int /*def base*/area(int* scale) const = 0; int /*def plain*/id() { return 1; } };
    class Square : public Shape { int area(int* scale) const; int area(char* unit) const; public: int id(); };
    //- shape.cpp
    #include "shape.h"
    int Square::/*def*//*live*/area(int* scale) const { return 1; }
    int Square::/*def other*//*dead*/area(char* unit) const { return 1; }
    int Square::/*def hiding*/id() { return 2; }
    int run(Shape* shape, int scale) { return shape->/*call base*//*dispatch*/area(&scale) + shape->/*call plain*/id(); }`,

  'what the language calls is not dead': `
    //- a.cpp
    namespace {
    struct Row { int* /*live*/begin(); bool /*live*/operator<(Row other) const { return true; } private: int /*dead*/spare() const { return 1; } };
    void /*live*/swap(Row& a, Row& b) {}
    }
    int /*live public*/main() { Row row; }`,

  "a private method may be what a library's base calls": `
    //- a.h
    class Panel : public Widget { void /*live*/paint() {} };
    class Note { void /*dead*/paint() {} };`,

  'any pointer suits a pointer to void, and suits it worse than its own type': `
    //- a.cpp
    struct Cart {}; struct Till {};
    void /*def any*/show(void* item) {}
    void /*def cart*/show(Cart* item) {}
    void run(Cart* cart, Till* till) { /*call cart*/show(cart); /*call any*/show(till); }`,

  'a call may mean any template whose constraint is not worked out': `
    //- a.cpp
    template <class T, enable_if_t<is_integral_v<T>, int> = 0> int /*def number*/hash(T key) { return 1; }
    template <class T, enable_if_t<!is_integral_v<T>, int> = 0> int /*def other*/hash(const T& key) { return 2; }
    int run(int key) { return /*call number*//*maybe other*/hash(key); }`,
};
