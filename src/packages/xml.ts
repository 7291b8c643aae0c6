import { SaxesParser } from 'saxes';

export interface XmlElement {
  name: string;
  attributes: Readonly<Record<string, string>>;
  text: string;
  children: XmlElement[];
}

/** The top element of as much as can be read, and the first thing that is wrong. */
function parse(text: string): { top: XmlElement | undefined; problem: string | undefined } {
  const parser = new SaxesParser();
  const document: XmlElement = { name: '', attributes: {}, text: '', children: [] };
  const open = [document];
  let problem: string | undefined;
  const addText = (more: string) => {
    const element = open.at(-1);
    if (element) element.text = (element.text + more).trim();
  };
  parser.on('error', () => (problem ??= `invalid XML at line ${parser.line}`));
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, text: '', children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text).close();
  return { top: document.children[0], problem };
}

export const readXml = (text: string | undefined): XmlElement | undefined => (text ? parse(text).top : undefined);

export const xmlProblem = (text: string): string | undefined => parse(text).problem;

/** Every element at a path of names below one. */
export const elementsAt = (element: XmlElement | undefined, ...path: string[]): XmlElement[] =>
  path.reduce(
    (parents, name) => parents.flatMap(({ children }) => children.filter((child) => child.name === name)),
    element ? [element] : [],
  );

export const xmlTextAt = (element: XmlElement | undefined, ...path: string[]): string | undefined =>
  elementsAt(element, ...path)[0]?.text;
