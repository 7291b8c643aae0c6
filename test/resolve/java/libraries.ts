export default {
  'the repositories of Spring Data give their entities': `
    import org.springframework.data.domain.*;
    import org.springframework.data.jpa.repository.JpaRepository;
    import org.springframework.data.repository.CrudRepository;
    class Hen { void /*def*/feed() {} }
    class Goat { void feed() {} }
    interface Hens extends JpaRepository<Hen, Long> {}
    interface Goats extends CrudRepository<Goat, Long> {}
    class Farmer { void work(Hens hens, Goats goats, Pageable page) {
      hens.findById(1L).get()./*call*/feed();
      hens.save(new Hen())./*call*/feed();
      for (var hen : hens.findAll(page)) hen./*call*/feed();
      hens.findAll(PageRequest.of(0, 9)).forEach(hen -> hen./*call*/feed());
      hens.findAll(page).getContent().get(0)./*call*/feed();
      hens.findAll().stream().forEach(hen -> hen./*call*/feed());
      goats.findById(1L).orElseThrow().feed();
    } }`,

  'a method that a repository declares again is its own': `
    import java.util.*;
    import org.springframework.data.domain.*;
    import org.springframework.data.jpa.repository.JpaRepository;
    class Hen {}
    interface Hens extends JpaRepository<Hen, Long> {
      Optional<Hen> /*def id*/findById(Long id);
      <S extends Hen> S /*def save*/save(S hen);
      Page<Hen> /*def page*/findAll(Pageable page);
    }
    class Farmer { void work(Hens hens, Pageable page) {
      hens./*call id*/findById(1L);
      hens./*call id*/findById(Lost.id(this));
      hens./*call save*/save(new Hen());
      hens./*call page*/findAll(page);
      hens./*call page*/findAll(PageRequest.of(0, 9));
      hens./*type List<Hen>*/findAll();
    } }`,

  'mocks, responses and reactive values': `
    import static org.mockito.Mockito.*;
    import org.mockito.Mockito;
    class Hen { void /*def*/feed() {} }
    class Test { void run(Hen hen, ResponseEntity<Hen> response, Mono<Hen> later, ObjectMapper json) {
      verify(hen, times(1))./*call*/feed();
      doNothing().when(hen)./*call*/feed();
      Mockito.mock(Hen.class)./*call*/feed();
      response.getBody()./*call*/feed();
      later.map(each -> each).block()./*call*/feed();
      json.readValue("", Hen.class)./*call*/feed();
    } }`,
};
