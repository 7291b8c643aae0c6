export default {
  'calls from the front matter, the markup and the markup inside expressions': `
    //- index.astro
    ---
    class Seed { /*def*/sow() {} }
    const seeds = [<Seed>new Seed()];
    seeds[0]./*call*/sow();
    ---
    <ul title="{seeds[0].sow()}" id=\`a\${seeds[0]./*call*/sow()}\`>
      {seeds.map((seed) => (
        <!-- seed.sow() -->
        <li>Don't {seed./*call*/sow()}<br></li>
        <li>{seed.sow.length < 2 && <b>{seed./*call*/sow()}</b>}</li>
      ))}
      {/* seeds[0].sow() */}
      <code is:raw>{seeds[0].sow(</code>
    </ul>`,

  'calls a component by its tag, and writes its props': `
    //- Packet.astro
    /*def*/---
    interface Props { /*sought*/weight: number }
    const { /*is read*/weight: grams } = Astro.props;
    ---
    <li>{grams}</li>
    //- index.astro
    ---
    import Packet from './Packet.astro';
    ---
    </*call*/Packet /*is write*/weight={1} client:load slot="a" />{true && <></*call*/Packet /*is write*/weight={2} /></>}`,

  'keeps the names of a browser script to itself': `
    //- garden.ts
    export function /*def*/water() {}
    //- index.astro
    ---
    function /*def front*/start() {}
    ---
    <script>
      import { water } from './garden';
      function /*def browser*/start() { /*call*/water(); }
      /*call browser*/start();
    </script>
    <script type="application/json">{ "water()": 1, </script>
    {/*call front*/start()}`,

  'writes a shorthand out when it renames': `
    //- index.astro
    ---
    const /*rename heading*/title = 'Seeds';
    ---
    <a {/*edit*/title}>{/*edit*/title}</a>`,
};
