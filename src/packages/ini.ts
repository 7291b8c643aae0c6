/** The sections of a file such as `setup.cfg`, each a table of its values. An indented line continues a value. */
export function readIni(text: string): Record<string, Record<string, string>> {
  const sections = new Map<string, Map<string, string>>();
  let section = new Map<string, string>();
  let key: string | undefined;
  for (const line of text.split(/\r?\n/).filter((each) => !/^\s*(?:[#;]|$)/.test(each))) {
    const [, title] = /^\[(.+)\]/.exec(line) ?? [];
    const [, name, value = ''] = /^([^\s=:][^=:]*)[=:](.*)/.exec(line) ?? [];
    if (title !== undefined) sections.set(title, (section = new Map()));
    else if (name !== undefined) section.set((key = name.trim()), value.trim());
    else if (key !== undefined) section.set(key, `${section.get(key) ?? ''}\n${line.trim()}`);
  }
  return Object.fromEntries(Array.from(sections, ([title, values]) => [title, Object.fromEntries(values)]));
}
