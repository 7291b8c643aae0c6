import { expect, it } from 'vitest';
import { LoreGrep } from '../../src/index.js';
import { openLibrary } from '../support/library.js';

const FILES = `
  //- App.vue
  <script>function stir() {}</script>
  //- order.php
  <?php function ship() {}
  //- main.cpp
  int main() {}
  //- app.py
  def run(): pass`;

const languagesWith = async (builder) => (await openLibrary(FILES, builder)).scanned.languages.toSorted();

it('withLanguages takes any usual spelling, adds to the others, and means all without a name', async () => {
  expect(await languagesWith(LoreGrep.builder().withLanguages('PHP', 'c++'))).toEqual(['cpp', 'php']);
  expect(await languagesWith(LoreGrep.builder().withPythonAnalyzer().withLanguages('vue'))).toEqual(['python', 'vue']);
  expect(await languagesWith(LoreGrep.builder().withPythonAnalyzer().withLanguages())).toHaveLength(4);
  expect(() => LoreGrep.builder().withLanguages('cobol')).toThrow(/Unknown language "cobol".*php/);
});

it('says which languages the library reference does not cover', async () => {
  const { call } = await openLibrary({ 'order.php': '<?php function ship() {}', 'App.kt': 'fun main() {}' });
  const { results, not_searched } = await call('search_reference', { query: 'ship', language: 'php' });
  expect(results).toMatchObject([{ name: 'ship', module: 'order.php' }]);
  expect(not_searched).toEqual([{ name: 'php', reason: 'The libraries of this language are not read.' }]);
  await expect(call('get_module_reference', { module: 'Monolog' })).rejects.toThrow(
    'The libraries of kotlin, php are not read.',
  );
});

it('finds a component by the name of its file, which the cache tells from a copy', async () => {
  const markup = '<template><p /></template>';
  const { call, write } = await openLibrary({ 'Lid.vue': markup, 'Pot.vue': markup });
  await write({ 'Pan.vue': markup });
  const { results } = await call('search_functions', { pattern: '^(Lid|Pot|Pan)$' });
  expect(results.map(({ symbol }) => symbol).sort()).toEqual(['Lid.vue#Lid', 'Pan.vue#Pan', 'Pot.vue#Pot']);
});
