const COOP = `
    //- Coop.java
    class Coop { void /*def*/sweep() {} }
    class Barn { void sweep() {} }`;

export default {
  'the accessors that Lombok writes have types': `${COOP}
    //- Hen.java
    import lombok.*;
    import lombok.experimental.Accessors;
    @Data @With class Hen { Coop coop; boolean isLaying; @Getter static Coop spare; @Accessors(fluent = true) Coop home; }
    @Value(staticConstructor = "of") class Egg<T> { T place; }
    @Getter @Accessors(prefix = "m") enum Breed { BANTAM; Coop mCoop; }
    class Farmer { void work(Hen hen, Egg<Coop> egg) {
      hen.getCoop()./*call*/sweep();
      hen.withLaying(hen./*type boolean*/isLaying()).home()./*call*/sweep();
      val spare = Hen.getSpare();
      spare./*call*/sweep();
      egg.getPlace()./*call*/sweep();
      Egg./*type Egg<unknown>*/of(spare);
      Breed.BANTAM.getCoop()./*call*/sweep();
    } }`,

  'a builder gives its type, also through a base class or a factory': `${COOP}
    //- Hen.java
    import lombok.*;
    import lombok.experimental.SuperBuilder;
    @Getter @SuperBuilder class Bird { int age; }
    @Getter @SuperBuilder(toBuilder = true) class Hen extends Bird { Coop coop; @Singular java.util.List<String> stories; }
    @Builder(setterPrefix = "with") record Nest(Coop coop) {}
    class Coops { @Builder(builderMethodName = "plan") static Coop make(int size) { return null; } }
    class Farmer { void work(Hen hen) {
      Hen.builder().age(1).coop(null).story("a").clearStories().build().getCoop()./*call*/sweep();
      hen.toBuilder().build().getCoop()./*call*/sweep();
      Nest.builder().withCoop(null).build().coop()./*call*/sweep();
      Coops.plan().size(2).build()./*call*/sweep();
    } }`,

  'a builder adds one element under the singular of the last word': `${COOP}
    //- Farm.java
    import java.util.List;
    import lombok.*;
    @Getter @Builder class Farm {
      Coop coop;
      @Singular List<String> warehouses, homeMovies, orderStatuses, grandChildren, imageURLs;
    }
    class Farmer { void work() {
      Farm.builder().warehouse("a").build().getCoop()./*call*/sweep();
      Farm.builder().homeMovie("a").build().getCoop()./*call*/sweep();
      Farm.builder().orderStatus("a").grandChild("b").imageURL("c").build().getCoop()./*call*/sweep();
    } }`,

  'a written accessor keeps out the generated one, and overrides it': `
    //- Hen.java
    import lombok.*;
    @Data class Hen { int age; int size; int /*def age*/getAge() { return 1; } }
    class Bantam extends Hen { public int /*def size*/getSize() { return 1; } }
    class Farmer { int work(Hen hen) { return hen./*call age*/getAge() + hen./*dispatch size*/getSize(); } }`,

  'a generated constructor is not the written one': `
    //- Hen.java
    @lombok.AllArgsConstructor class Hen { int age; /*def*/Hen(String name) {} }
    class Farmer { void work() { new Hen(1); new /*call*/Hen("Dot"); } }`,

  'a logger and a delegate': `${COOP}
    //- Hen.java
    import lombok.experimental.Delegate;
    import lombok.extern.slf4j.Slf4j;
    @Slf4j class Hen { @Delegate Coop coop; void work() { /*type external Logger*/log.sweep(); this./*call*/sweep(); } }`,

  'the uses of an accessor belong to the field': `
    //- Hen.java
    import lombok.*;
    interface Named { String getName(); }
    @Data @Builder class Hen implements Named { private String /*sought*/name; }
    //- Farmer.java
    @lombok.Data class Farmer { String /*is other*/name;
      void work(Hen hen, Named named, java.util.List<Hen> hens) {
        hen./*is write*/setName(hen./*is read*/getName());
        Hen.builder()./*is write*/name(getName());
        hens.stream().map(Hen::/*is read*/getName);
        named./*is read?*/getName();
        Lost.find(hen)./*is read?*/getName();
    } }`,

  'renaming a field renames its accessors': `
    //- Hen.java
    import lombok.*;
    @Data @Builder class Hen { private boolean /*rename isSitting*/laying; }
    //- Farmer.java
    class Farmer { void work(Hen hen) {
      hen./*edit*/setLaying(hen./*edit*/isLaying());
      Hen.builder()./*edit*/laying(true);
    } }`,

  'a rename is not certain where an accessor implements a method': `
    //- Hen.java
    interface Named { String getName(); }
    @lombok.Getter class Hen implements Named { String /*unsure alias*/name; }`,

  'a constructor that is not worked out': `
    //- Lost.java
    @lombok.experimental.StandardException class Lost extends Exception { Lost(int a, int b, int c) {} }
    //- Farmer.java
    class Farmer { void work() { «|new Lost("Dot");» «|new Farmer()./*broken*/rest();» } }`,

  'a setter that is no longer written, and a constructor that takes more': `
    //- Hen.java
    import lombok.*;
    @Getter @RequiredArgsConstructor class Hen { «@Setter|» private «int|long» age; final int id; «|final int size;» }
    //- Farmer.java
    class Farmer { void work(Hen hen) {
      hen.getAge();
      hen./*broken*/setAge(1);
      new /*broken*/Hen(1);
    } }`,
};
