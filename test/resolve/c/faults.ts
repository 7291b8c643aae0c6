export default {
  'a function that is gone': `
    //- tank.h
    «int fill(int litres);|»
    //- tank.c
    «int fill(int litres) { return litres; }|»
    //- main.c
    #include "tank.h"
    int main(void) { return /*broken*/fill(1) + printf(""); }`,

  'a definition that is gone, though its prototype stays': `
    //- tank.h
    int fill(int litres);
    int in_assembly(void);
    //- tank.c
    «int fill(int litres) { return litres; }|»
    //- main.c
    #include "tank.h"
    int main(void) { return /*broken*/fill(1)«| + in_assembly()»; }`,

  'a parameter more': `
    //- tank.h
    int fill(int litres«|, int speed»);
    //- tank.c
    #include "tank.h"
    int fill(int litres«|, int speed») { return litres; }
    //- main.c
    #include "tank.h"
    #define BOTH 1, 2
    int main(void) { return /*broken*/fill(1); }`,

  'new calls that a macro or an open prototype may explain': `
    //- main.c
    #define BOTH 1, 2
    int fill(int litres, int speed) { return litres; }
    int drain();
    int main(void) { return «0|fill(BOTH) + drain(1) + /*broken*/fill(1)»; }`,

  'a prototype that changes without its definition': `
    //- tank.h
    int fill(int litres«|, int speed»);
    //- tank.c
    #include "tank.h"
    int /*broken*/fill(int litres) { return litres; }`,

  'a method that changes only in its class': `
    //- cart.h
    struct Cart { void add(int id«|, int count»); };
    //- cart.cpp
    #include "cart.h"
    void Cart::/*broken*/add(int id) {}`,

  'a default argument that is taken away': `
    //- cart.h
    struct Cart { void add(int id, int count« = 1|»); void put(int id«|, int count = 1»); };
    //- cart.cpp
    #include "cart.h"
    void Cart::add(int id, int count) {}
    void Cart::put(int id«|, int count») {}
    //- main.cpp
    #include "cart.h"
    void run(Cart cart) { cart./*broken*/add(1); cart.put(1); }`,

  'a body that leaves its class, and a function that moves, break nothing': `
    //- cart.h
    struct Cart { int size()« { return 1; }|;» };
    int weigh();
    //- cart.cpp
    #include "cart.h"
    «int weigh() { return 2; }|int Cart::size() { return 1; }»
    //- weigh.cpp
    «|int weigh() { return 2; }»
    //- main.cpp
    #include "cart.h"
    int run(Cart cart) { return cart.size() + weigh(); }`,

  'a field that is gone': `
    //- tank.h
    struct tank { int litres;« int level;|» };
    //- main.c
    #include "tank.h"
    int run(struct tank *tank) { return tank->/*broken*/level; }`,

  'a method that becomes private': `
    //- cart.h
    struct Cart { void run();«| private:» void add(); };
    struct Till { friend int pay(Till till);«| private:» int ring() { return 1; } };
    //- cart.cpp
    #include "cart.h"
    void Cart::add() {}
    void Cart::run() { add(); }
    //- main.cpp
    #include "cart.h"
    int pay(Till till) { Cart()./*broken*/add(); return till.ring(); }`,

  'an override of what is gone': `
    //- shape.h
    struct Shape { virtual int area(«|int scale») { return 0; } };
    //- square.cpp
    #include "shape.h"
    struct Square : Shape { int /*broken*/area() override { return 1; } };`,

  'a new pure method, in a class that is constructed': `
    //- shape.h
    struct Shape { virtual ~Shape();«| virtual int area() = 0;» };
    //- square.cpp
    #include "shape.h"
    struct /*broken*/Square : Shape {};
    struct Polygon : Shape {};
    Shape* make() { return new Square; }`,
};
