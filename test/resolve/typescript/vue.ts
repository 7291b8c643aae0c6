export default {
  'calls from interpolations, bindings and handlers, but not from text, comments or v-pre': `
    //- Oven.vue
    <template>
      <p :title="/*call*/heat(1)" title2="heat(2)" @click="/*call*/heat(3); /*call*/heat(4)" @keyup.enter="/*ref*/heat">
        {{ /*call*/heat(5) }} heat(6) <!-- {{ heat(7) }} -->
        <b v-pre>{{ heat(8) }}</b>
        <i v-if="1 &lt; /*call*/heat(9)" :[/*call*/heat(10)]="1" />
      </p>
    </template>
    <script setup>
    function /*def*/heat(degrees) {}
    </script>
    <style>p { color: v-bind('/*call*/heat(11)') }</style>`,

  'calls a component by its tag in either spelling, under any imported name': `
    //- EggTimer.vue
    /*def*/<template><time /></template>
    //- Stove.vue
    <script setup>
    import EggTimer from './EggTimer.vue';
    import Clock from './EggTimer';
    </script>
    <template></*call*/EggTimer /></*call*/egg-timer></egg-timer></*call*/clock /><time /></template>
    //- routes.ts
    import Timer from './EggTimer.vue';
    export const routes = [{ component: /*ref*/Timer }];`,

  'keeps the name of the file apart from a function of that name': `
    //- login.vue
    /*def file*/<script setup>
    function /*def*/login() {}
    /*call*/login();
    </script>
    <template><a @click="/*call*/login()" /></template>`,

  'lets a component name itself': `
    //- TreeItem.vue
    /*def*/<template></*call*/tree-item /></template>`,

  'types the variables of v-for, which hide names only inside their element': `
    //- App.vue
    <script setup lang="ts">
    class Pan { /*def*/heat() {} parts: Pan[] = [] }
    const pans: Pan[] = [];
    const pan = { /*def other*/heat() {} };
    </script>
    <template>
      <li v-for="(pan, i) in pans" :key="pan./*call*/heat()">
        <b v-for="pan of pan.parts">{{ pan./*call*/heat() }}</b>
      </li>
      {{ pan./*call other*/heat() }}
    </template>`,

  'lets slot props hide names': `
    //- App.vue
    <script setup>
    function /*def*/close() {}
    </script>
    <template><Sheet v-slot="{ close }" @hide="/*call*/close()"><a @click="/*maybe*/close()" /></Sheet></template>`,

  'unwraps refs in the template alone': `
    //- App.vue
    <script setup lang="ts">
    import { computed, ref, type Ref } from 'vue';
    class Pan { /*def*/heat() {} value = 1 }
    const [pan, plain] = [ref(new Pan()), new Pan()];
    const pans = computed(() => [new Pan()]);
    declare const given: Ref<Pan>;
    pan.value./*call*/heat();
    </script>
    <template>
      {{ given./*call*/heat() }}
      <b v-for="each in pans">{{ each./*call*/heat() }}</b>
    </template>`,

  'sees props by their bare names, and has tags write them': `
    //- Lid.vue
    <script setup lang="ts">
    const props = defineProps<{ /*sought*/holeSize: number }>();
    props./*is read*/holeSize;
    </script>
    <template>{{ /*is read*/holeSize }}</template>
    //- Pot.vue
    <script setup>
    import Lid from './Lid.vue';
    </script>
    <template><Lid :/*is write*/holeSize="1" /><Lid /*is write*/hole-size="1" /><p /*is other*/holeSize="1" /></template>`,

  'finds methods, data and mixins of the options from the template and through this': `
    //- timed.js
    export default { methods: { /*def tick*/tick() {} } };
    //- Oven.vue
    <template><a @click="/*call*/heat(/*call tick*/tick())">{{ pan./*call wash*/wash() }} {{ Math.round(1) }}</a></template>
    <script>
    import timed from './timed';
    class Pan { /*def wash*/wash() {} }
    function /*def loose*/heat() {}
    export default {
      mixins: [timed],
      data: () => ({ pan: new Pan() }),
      mounted() { this./*call*/heat(); [1].map(() => this./*call tick*/tick()); /*call loose*/heat(); },
      watch: { pan: { handler() { this.pan./*call wash*/wash(); } } },
      methods: { /*def*/heat() {} },
    };
    </script>`,

  'takes a name that the options lack for a member of some mixin': `
    //- plugin.js
    Vue.mixin({ methods: { /*def*/notify() {} } });
    //- Oven.vue
    <template><a @click="/*maybe*/notify()" /></template>
    <script>export default defineComponent({ name: 'Oven' });</script>`,

  'reaches what a component exposes': `
    //- Lid.vue
    <script setup lang="ts">
    defineExpose({ /*def*/open() {} });
    </script>
    //- Pot.vue
    <script setup lang="ts">
    import Lid from './Lid.vue';
    const lid = ref<InstanceType<typeof Lid>>();
    lid.value?./*call*/open();
    </script>`,

  'finds the components that Nuxt imports, with their folders in their names': `
    //- package.json
    { "dependencies": { "nuxt": "4" } }
    //- components/base/Button.vue
    /*def*/<template><button /></template>
    //- components/shop/ShopCart.vue
    /*def cart*/<template><p /></template>
    //- pages/index.vue
    <template></*call*/BaseButton /></*call*/lazy-base-button /></*call cart*/ShopCart /><button /></template>
    //- menu.ts
    import { BaseButton } from '#components';
    export const items = [/*ref*/BaseButton];`,

  'takes a tag without an import for a component that may be registered': `
    //- Badge.vue
    /*def*/<template><b /></template>
    //- App.vue
    <template></*maybe*/Badge /></template>`,

  'counts imports that only the markup uses, also in a language that is not read': `
    //- App.vue
    <script setup lang="ts" generic="T extends Pan">
    import { /*fine*/vFocus, /*fine*/TinCan, /*fine*/Pan, /*unused*/Lid } from 'kitchen';
    import /*unresolved*/Gone from './Gone.vue';
    </script>
    <template><tin-can v-focus>Lid</tin-can><Gone /></template>
    //- Pug.vue
    <script setup>
    import { /*fine*/TinCan } from 'kitchen';
    </script>
    <template lang="pug">tin-can</template>`,

  'keeps what the markup uses alive': `
    //- App.vue
    <script setup>
    function /*live*/stir() {}
    function /*dead*/beat() {}
    </script>
    <template><a @click="stir" /></template>
    //- Pug.vue
    <script setup>
    function /*live*/whisk() {}
    </script>
    <template lang="pug">a(@click.once=whisk)</template>`,

  'renames a prop in each spelling, and writes its shorthand out': `
    //- Lid.vue
    <script setup lang="ts">
    defineProps<{ /*rename gapWidth*/holeSize: number }>();
    </script>
    //- Pot.vue
    <script setup>
    import Lid from './Lid.vue';
    const holeSize = 1;
    </script>
    <template><Lid :/*edit*/hole-size="1" /><Lid :/*edit*/holeSize /></template>`,

  'renames a function that a tag names in kebab case': `
    //- App.vue
    <script setup>
    function /*rename SandGlass*/EggTimer() {}
    </script>
    <template></*edit*/egg-timer><//*edit*/egg-timer></template>`,

  'calls a tag broken that lacks a new prop, but not one with another attribute': `
    //- Lid.vue
    <script setup lang="ts">
    defineProps<{ «shade?: string|size: number» }>();
    </script>
    //- Pot.vue
    <script setup lang="ts">
    import Lid from './Lid.vue';
    </script>
    <template><Lid/*broken*/ shade="red" /><Lid shade="red" :size="1" /><Lid v-bind="$attrs" /></template>`,

  'checks arguments only where the script is TypeScript': `
    //- heat.ts
    export function heat(«|degrees: number») {}
    //- Typed.vue
    <script setup lang="ts">import { heat } from './heat';</script>
    <template>{{ /*broken*/heat() }}</template>
    //- Plain.vue
    <script setup>import { heat } from './heat';</script>
    <template>{{ heat() }}</template>`,

  'reads JSX with class in a script': `
    //- App.vue
    <script>
    export default { render() { return [<i class={/*call*/shade()} />]; } };
    function /*def*/shade() {}
    </script>`,

  'keeps pages and layouts alive': `
    //- layouts/default.vue
    /*live public*/<template><p /></template>
    //- pages/about.vue
    /*live public*/<template><p /></template>
    //- components/Spare.vue
    /*dead public*/<template><p /></template>`,

  'reads names that are not ASCII': `
    //- Größe.vue
    /*def*/<template>🍜</template>
    //- App.vue
    <script setup>
    import Größe from './Größe.vue';
    function /*def f*/wählen() {}
    </script>
    <template>🍜</*call*/Größe :maß="/*call f*/wählen()" /></template>`,
};
