// What the server says about itself and its tools.
import { inputSchemaOf } from '../tools/input-schema.js';
import { lines } from '../tools/text.js';
import type { Tool } from '../tools/tool.js';

export const instructionsFor = (tools: readonly Tool[]): string =>
  lines(
    'LoreGrep answers exact questions about the code in this repository (Rust, Python, TypeScript, JavaScript, Vue, Svelte, Astro, Go, Java, Kotlin, C#, C, C++, PHP, Ruby, Swift). ' +
      'Use it before grep or reading whole files: it follows imports and types, and every answer reflects the latest save.',
    tools.map(({ name, useFor }) => useFor && `- ${name}: ${useFor}`),
    'Answers give symbol ids such as src/a.ts#Type.method; pass them on to other tools. Paths are relative to the root. ' +
      'Pass next_offset as offset for more. Evidence name_candidate means that only the name matches.',
  );

export const listingOf = (tool: Tool) => ({
  name: tool.name,
  title: tool.title,
  description: tool.description,
  inputSchema: inputSchemaOf(tool),
  annotations: { readOnlyHint: !tool.effect, destructiveHint: tool.effect === 'destroys', openWorldHint: false },
});
