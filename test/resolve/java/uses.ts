export default {
  'main and the agent methods are entry points': `
    class App { static void /*live*/main(String[] args) {} static void /*live*/premain(String args) {} static void /*dead*/spare() {} }`,

  'serialisation calls some methods by their names': `
    public class App { private Object /*live*/readResolve() { return this; } private void /*dead*/spare() {} }`,

  'an annotation keeps a method, unless it is one that hands it to nobody': `
    public class App { @lib.Scheduled void /*live*/tick() {} @Deprecated void /*dead*/spare() {} }`,

  'only a public or protected method can override one of a library': `
    public class App extends lib.Task { protected void /*live public*/start() {} void /*dead public*/spare() {} }
    class Main { public static void main(String[] args) { new App(); } }`,

  'a public class in the file of a program is no public face': `
    //- Main.java
    public class /*dead public*/Main {}`,

  'a link in Javadoc needs its import': `
    import java.util./*fine*/List;
    import java.util./*unused*/Map;
    /** See {@link List}. */
    class App {}`,

  'an import from a package that is not here may come from a library': `
    //- a/App.java
    package a;
    import a.generated./*fine*/Parser;
    class App { Parser parser; }`,

  'another file does not use an import': `
    import java.util./*unused*/List;
    //- Other.java
    import java.util.*;
    class Other { List<String> all; }`,

  'removing an overload breaks the calls that no other takes': `
    class App { void run(Store store) { store./*broken*/put(1, 2); store.put(1); } }
    //- Store.java (before)
    class Store { void put(int a) {} void put(int a, int b) {} }
    //- Store.java
    class Store { void put(int a) {} }`,

  'only a file that imports the name of a type can import its file': `
    /*apart a/Store.java*/import java.util.List;
    //- a/Store.java
    package a;
    public class Store {}`,

  'a bare MethodSource keeps the factory that is named like its test': `
    //- src/test/java/GrainTest.java
    import org.junit.jupiter.params.ParameterizedTest;
    import org.junit.jupiter.params.provider.MethodSource;
    class GrainTest {
        @ParameterizedTest @MethodSource void grinds(String grain) {}
        private static String[] /*live tests*/grinds() { return null; }
        private static void /*dead tests*/helper() {}
    }`,
};
