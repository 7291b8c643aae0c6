export default {
  'calls from holes, attributes, tags and the heads of blocks': `
    //- Keys.svelte
    <script module>
      export function /*def*/pitch() {}
    </script>
    <p class="a {/*call*/pitch()} b" title={/*call*/pitch('}')} {.../*call*/pitch()} on:click={/*ref*/pitch} use:/*ref*/pitch>
      Don't pitch() {\`\${/*call*/pitch({})}}\`} {@html /*call*/pitch(/}/)} <!-- {pitch()} -->
    </p>
    {#if /*call*/pitch()}a{:else if /*call*/pitch()}b{:else}c{/if}
    {#key /*call*/pitch()}{@const low = /*call*/pitch()}{/key}
    <style>p { color: pitch() }</style>`,

  'types the variables of each, await and const': `
    //- Keys.svelte
    <script lang="ts">
      class Key { /*def*/press() {} next: Key[] = [] }
      let keys = $state([new Key()]);
      let first = $derived.by(() => keys[0]);
      declare const loading: Promise<{ key: Key }>;
    </script>
    {#each keys as Key[] as key, i (key./*call*/press())}
      {#each key.next as key}{@const same = key}{same./*call*/press()}{/each}
    {:else}{first./*call*/press()}{/each}
    {#each { length: 2 }, i}{i}{/each}
    {#await loading}…{:then { key }}{key./*call*/press()}{:catch key}{key./*maybe*/press()}{/await}
    {#await loading then loaded}{loaded.key./*call*/press()}{/await}`,

  'takes a snippet for a function, and for a prop inside the tags of a component': `
    //- Table.svelte
    <script lang="ts">
      interface Row { /*def*/label(): string }
      let { row }: { row: (row: Row) => void } = $props();
    </script>
    //- App.svelte
    <script>
      import Table from './Table.svelte';
    </script>
    {@render /*call cell*/cell(1)}
    {#snippet /*def cell*/cell(size)}<td>{size}</td>{/snippet}
    <Table>{#snippet row(each)}{each./*call*/label()}{/snippet}</Table>`,

  'reads a store through its dollar sign': `
    //- stores.ts
    import { writable } from 'svelte/store';
    export class Cart { /*def*/total() {} }
    export const /*def store*/cart = writable(new Cart());
    export const own = { subscribe(run: (cart: Cart) => void) {} };
    //- App.svelte
    <script>
      import { /*fine*/cart, /*fine*/own } from './stores';
      $: sum = $/*ref store*/cart./*call*/total();
      $/*ref store*/cart = null;
      const other = ($cart) => $cart./*maybe*/total();
    </script>
    {$own./*call*/total()}`,

  'declares the variable of a reactive statement': `
    //- App.svelte
    <script>
      $: /*def*//*ref*/sum = 1;
    </script>
    {/*ref*/sum}`,

  'calls a component by its tag, also as a member': `
    //- Input.svelte
    /*def*/<input />
    //- form.ts
    export { default as Input } from './Input.svelte';
    //- App.svelte
    <script>
      import * as Form from './form';
      import { Input } from './form';
    </script>
    </*call*/Input></Input><Form./*call*/Input /><input />`,

  'has tags write the variables that a component exports': `
    //- Dial.svelte
    <script>
      export let /*sought*/level;
    </script>
    //- App.svelte
    <script>
      import Dial from './Dial.svelte';
    </script>
    <Dial /*is write*/level={1} /><Dial bind:/*is write*/level={Dial.a} /><p /*is other*/level="1" />`,

  'renames a prop, and writes its shorthands out': `
    //- Dial.svelte
    <script lang="ts">
      interface Props { /*rename height*/level: number }
      let props: Props = $props();
    </script>
    //- App.svelte
    <script>
      import Dial from './Dial.svelte';
      let level = 1;
    </script>
    <Dial {/*edit*/level} /><Dial bind:/*edit*/level />`,

  'renames a variable, and writes its shorthands out': `
    //- App.svelte
    <script>
      let /*rename height*/value = writable(1);
    </script>
    <input {/*edit*/value} bind:/*edit*/value class:/*edit*/value title={$/*edit*/value} on:value={1} value="1" />`,

  'calls a tag broken that has a prop which is gone': `
    //- Dial.svelte
    <script lang="ts">
      let {}: { level: number«; shade?: string|» } = $props();
    </script>
    //- App.svelte
    <script lang="ts">
      import Dial from './Dial.svelte';
    </script>
    <Dial level={1} /*broken*/shade="red" --gap="1px" on:turn slot="a" />`,

  'reports no import that the framework or the bundler provides': `
    //- parse.ts
    export const size = 1;
    //- types.js
    export {};
    //- types.d.ts
    export interface Row {}
    //- +page.svelte
    <script lang="ts">
      import type { /*fine*/PageData } from './$types';
      import type { /*fine*/Row } from './types';
      import /*fine*/Parser from './parse?worker';
      let { data }: { data: PageData; row: Row } = $props();
      new Parser();
    </script>`,

  'tells a component from the module of runes that has its name': `
    //- Dial.svelte
    <p />
    //- state.svelte.ts
    export const level = $state(1);
    //- app.ts
    /*from Dial.svelte*/import Dial from './Dial.svelte';
    /*from state.svelte.ts*/import { level } from './state.svelte';`,
};
