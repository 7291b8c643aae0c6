export default {
  'fields are read and written through pointers, arrays, typedefs and designators': `
    //- a.c
    typedef struct point { int /*sought*/x; } point, *point_ref;
    typedef struct { union { point at; int raw; }; struct { int /*is other*/x; } inner; } shape;
    shape all[] = { { .at = { ./*is write*/x = 1 } }, [3] = { .at./*is write*/x = 2 } };
    int run(point_ref p, shape **many) {
      p->/*is write*/x += many[0]->at./*is read*/x + (*many)->inner./*is other*/x;
      return ((point *)0 + 1)->/*is read*/x + (&all[1].at)->/*is read*/x + (point){ ./*is write*/x = 3 }./*is read*/x;
    }`,

  'a function in a table is used, and a call through the table is one of its field': `
    //- a.c
    typedef struct file file;
    typedef file *opener(void);
    struct file { int /*def size*/size; };
    struct ops { int (*/*def field*/read)(file *); opener *open; };
    static int /*def*//*live*/read_disk(file *f) { return 0; }
    const struct ops disk = { .read = /*ref*/read_disk };
    int run(struct ops *ops) { return ops->/*call field*/read(0) + (*ops->/*call field*/read)(0) + ops->open()->/*ref size*/size; }`,

  'smart pointers and containers give what they hold': `
    //- a.cpp
    #include <memory>
    struct Cart { void /*def*/reset() {} };
    using Carts = std::vector<std::unique_ptr<Cart>>;
    void run(Carts& carts, std::map<int, Cart>* byId, std::optional<Cart> spare, std::function<Cart(int)> make) {
      carts[0]->/*call*/reset();
      carts.back().reset();
      for (const auto& cart : carts) cart.get()->/*call*/reset();
      for (auto& [id, cart] : *byId) cart./*call*/reset();
      byId->find(1)->second./*call*/reset();
      for (Carts::iterator it = carts.begin(); it != carts.end(); ++it) (*it)->/*call*/reset();
      std::move(*spare)./*call*/reset();
      make(1)./*call*/reset();
      std::make_shared<Cart>()->/*call*/reset();
    }`,

  "a class's own operators give what they declare": `
    //- a.cpp
    struct Cart { void /*def*/add() {} };
    template <class T> struct Handle { T* operator->(); };
    template <class T> struct Cursor { T& operator*(); };
    struct Row { Cart& operator[](int i); Cursor<Cart> begin(); };
    struct Pile { Cart* begin(); };
    struct Maker { Cart /*def f*/operator()(int id) { return {}; } };
    void run(Handle<Cart> handle, Row row, Pile pile, Maker make) {
      handle->/*call*/add();
      (*row.begin())./*call*/add();
      row[1]./*call*/add();
      for (auto& cart : row) cart./*call*/add();
      for (auto& cart : pile) cart./*call*/add();
      /*call f*/make(1)./*call*/add();
    }`,

  'auto, decltype, casts and templates pass types on': `
    //- a.cpp
    struct Cart { void /*def*/add() {} };
    template <class T> struct Box { using Item = T; T get(); };
    template <class T> T* pick(T* first) { return first; }
    auto fresh() { return new Cart; }
    auto last() -> Cart&;
    void run(void* any, Box<Cart> box, typename Box<Cart>::Item item) {
      auto cart = box.get();
      decltype(cart) copy = cart;
      copy./*call*/add();
      pick(&item)->/*call*/add();
      fresh()->/*call*/add();
      last()./*call*/add();
      static_cast<Cart*>(any)->/*call*/add();
      if (auto* found = (Cart*)any; found) found->/*call*/add();
    }`,

  'the arguments of a template choose its specialisation': `
    //- a.cpp
    struct Cart {};
    template <class T> struct Hash { static int /*def any*/of(T value) { return 0; } };
    template <> struct Hash<Cart> { static int of(Cart cart); };
    int Hash<Cart>::/*def cart*/of(Cart cart) { return 1; }
    int run(Cart cart) { return Hash<Cart>::/*call cart*/of(cart) + Hash<int>::/*call any*/of(1); }
    template <class T> int hash(T value) { return Hash<T>::/*call any*//*maybe cart*/of(value); }`,

  'a function that gives void gives nothing': `
    //- a.c
    void stop(void);
    void run(void) { /*type nothing*/stop(); }`,

  'a type that is used without its name is not dead': `
    //- a.cpp
    enum /*live*/mode { QUIET };
    enum class /*dead*/Level { Low };
    struct /*live*/row { int size; } rows[4];
    typedef struct /*live*/cell { int size; } cell_t;
    struct /*dead*/spare { int size; };
    int run(cell_t* one) { return QUIET + rows[0].size; }`,
};
