export default {
  'a new method of an interface': `
    //- Saver.java
    interface Saver { void save();«| void load(); default void flush() {}» }
    //- Disk.java
    class /*broken*/Disk implements Saver { public void save() {} }
    //- Base.java
    abstract class Base implements Saver { public void save() {} }
    //- Wide.java
    import lib.Store;
    class Wide extends Store implements Saver { public void save() {} }`,

  'an override of what is gone': `
    //- A.java
    class A { «void run() {}|» }
    //- B.java
    class B extends A {
    @Override void /*broken*/run() {}
    @Override public String toString() { return ""; }
    }`,

  'a new component of a record': `
    //- P.java
    record P(int x«|, int y») {}
    //- B.java
    class B { Object p = new /*broken*/P(1); }`,

  'a parameter more for a base constructor': `
    //- A.java
    class A { A(int a«|, int b») {} }
    //- B.java
    class B extends A { B() { /*broken*/super(1); } }`,

  'a method that leaves its package': `
    //- a/A.java
    package a;
    public class A { «public |»static void run() {} }
    //- a/C.java
    package a;
    class C { void f() { A.run(); } }
    //- b/B.java
    package b;
    class B { void f() { a.A./*broken*/run(); } }`,

  'an accessor that Lombok now writes': `
    //- A.java
    «|import lombok.Getter;
    @Getter» class A { int size; «int getSize() { return size; }|» }
    //- B.java
    class B { int f(A a) { return a.getSize(); } }`,

  'an accessor of a field that is gone': `
    //- A.java
    import lombok.Data;
    @Data class A { int kept; «int size;|» }
    //- B.java
    class B { int f(A a) {
    a.getKept();
    return a./*broken*/getSize();
    } }`,

  'a method that a repository inherits anyway': `
    //- R.java
    import lib.Repository;
    interface R extends Repository { «void save();|» }
    //- B.java
    class B { void f(R r) { r.save(); } }`,

  'new code that uses what does not exist': `
    //- A.java
    class A {}
    //- B.java
    class B { void f(A a) {
    «|a./*broken*/run();
    /*broken*/help();
    a.toString();
    »} }`,

  'a constructor that is gone': `
    class App { Object a = new /*broken*/A(1); }
    //- A.java
    class A { «A(int size) {}|» }`,

  'a constructor that Lombok writes beside another': `
    class App { Object a = «null|new A(1)»; }
    //- A.java
    import lombok.AllArgsConstructor;
    @AllArgsConstructor class A { int size; A() {} }`,
};
