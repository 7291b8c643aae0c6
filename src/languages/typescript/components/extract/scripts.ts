// What is told from a component's text before any grammar is loaded.

/** The language that the first script names, of those that name one. */
export const scriptLanguageOf = (source: string): string | undefined =>
  /<script\s(?:[^>"']|"[^"]{0,999}"|'[^']{0,999}'){0,999}?(?<![\w-])lang=["']?(\w+)/.exec(source)?.[1];

/** The file's own name, its default export, and what a hyphen or `@click` or `v-model` spells otherwise. */
export function mayImplyName(name: string, source: string, fileName: string): boolean {
  const plain = (text: string) => text.replaceAll('-', '').toLowerCase();
  const stem = plain(name.replace(/^on(?=\p{Lu})|(?<=^model)Value$/u, ''));
  return name === 'default' || plain(`${fileName} ${source}`).includes(stem);
}
