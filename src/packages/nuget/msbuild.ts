// Evaluates a .NET project file as far as its text allows: properties, items, imports and plain conditions.
import { posix } from 'node:path';
import { fileNameOf, folderOf, foldersUpFrom, joinPath } from '../../base/paths.js';
import { elementsAt, type XmlElement } from '../xml.js';

export const isProjectFile = (fileName: string): boolean => /\.csproj$/i.test(fileName);
export const isMsbuildFile = (fileName: string): boolean => /\.(?:csproj|props|targets|projitems)$/i.test(fileName);

/** Properties that double each other's text could otherwise fill the memory. */
const MAX_VALUE_LENGTH = 20_000;

export interface Item {
  /** One entry of its `Include` or `Remove`. */
  value: string;
  isRemoval: boolean;
  /** Its other attributes, and its child elements. */
  metadata: Readonly<Record<string, string>>;
}

/** Paths have `/`. In a value, one that starts with `/` is as the reader takes it, and any other is from the project's folder. */
export class MsbuildProject {
  readonly folder: string;
  /** Such as `Microsoft.NET.Sdk.Web`, without versions. */
  readonly sdks: string[] = [];
  /** By their names in lower case. */
  private readonly properties = new Map<string, string>();
  private readonly itemGroups: { group: XmlElement; file: string }[] = [];
  private readonly imported = new Set<string>();

  constructor(
    readonly path: string,
    private readonly read: (path: string) => XmlElement | undefined,
  ) {
    this.folder = folderOf(path);
    this.properties.set('msbuildprojectdirectory', `/${this.folder}`);
    this.properties.set('msbuildprojectname', posix.parse(path).name);
    const above = (name: string) => this.fileAbove(name, this.folder);
    for (const file of [above('Directory.Build.props'), above('Directory.Packages.props'), path]) this.import(file);
    this.import(above('Directory.Build.targets'));
  }

  property(name: string): string {
    return this.properties.get(name.toLowerCase()) ?? '';
  }

  isOn(property: string): boolean {
    return /^(?:true|enable)$/i.test(this.property(property));
  }

  /** In the order of evaluation. Items see the last value of every property. */
  items(type: string): Item[] {
    return this.itemGroups.flatMap(({ group, file }) =>
      elementsAt(group, type)
        .filter((item) => this.holds(group, file) && this.holds(item, file))
        .flatMap(({ attributes: { Include, Remove, ...others }, children }) => {
          const written = [...Object.entries(others), ...children.map(({ name, text }) => [name, text] as const)];
          const metadata = Object.fromEntries(written.map(([name, text]) => [name, this.expand(text, file)]));
          return listOf(this.expand(Include ?? Remove ?? '', file)).map((value) => ({
            value,
            isRemoval: Include === undefined,
            metadata,
          }));
        }),
    );
  }

  /** The items that no later one removes, from `first` on. */
  remaining(type: string, first: readonly Item[] = []): Item[] {
    return [...first, ...this.items(type)].reduce<Item[]>(
      (kept, item) => (item.isRemoval ? kept.filter(({ value }) => value !== item.value) : [...kept, item]),
      [],
    );
  }

  /** The path or glob that a value names. */
  pathOf(value: string, folder = this.folder): string {
    const path = value.replaceAll('\\', '/');
    return path.startsWith('/') ? joinPath(path.replace(/^\/+/, '')) : joinPath(folder, path);
  }

  private import(file: string | undefined): void {
    if (file === undefined || this.imported.has(file)) return;
    this.imported.add(file);
    const top = this.read(file);
    const sdks = [top?.attributes.Sdk, ...elementsAt(top, 'Sdk').map(({ attributes }) => attributes.Name)];
    this.sdks.push(...sdks.flatMap((sdk) => listOf(sdk ?? '')).map((sdk) => sdk.replace(/\/.*/, '')));
    if (top) this.evaluate(top, file);
  }

  private evaluate({ children }: XmlElement, file: string): void {
    for (const element of children) {
      if (element.name === 'ItemGroup') this.itemGroups.push({ group: element, file });
      else if (!this.holds(element, file)) continue;
      else if (element.name === 'Import')
        this.import(this.pathOf(this.expand(element.attributes.Project ?? '', file), folderOf(file)));
      else if (element.name === 'PropertyGroup') this.define(element, file);
      else if (['ImportGroup', 'Choose', 'When', 'Otherwise'].includes(element.name)) this.evaluate(element, file);
    }
  }

  private define(group: XmlElement, file: string): void {
    for (const property of group.children)
      if (this.holds(property, file))
        this.properties.set(property.name.toLowerCase(), this.expand(property.text, file));
  }

  /** A condition counts as met unless it is a comparison that is known to fail, so every target framework's items count. */
  private holds({ attributes: { Condition = '' } }: XmlElement, file: string): boolean {
    const [, left, operator, right] = /^\s*'([^']*)'\s*([=!]=)\s*'([^']*)'\s*$/.exec(Condition) ?? [];
    if (left === undefined || right === undefined) return true;
    const [a = '', b = ''] = [left, right].map((side) => this.expand(side, file).toLowerCase());
    return `${a}${b}`.includes('$(') || (a === b) === (operator === '==');
  }

  /** A property that no file sets stays as it is written. */
  private expand(text: string, file: string): string {
    const valueOf = (written: string, name: string) =>
      name === 'MSBuildThisFileDirectory'
        ? `/${folderOf(file)}/`
        : (this.properties.get(name.toLowerCase()) ?? written);
    const search = (written: string, verb: string, list: string) => {
      const [first = '', second = ''] = list.split(',').map((each) => each.trim().replace(/^['`"]|['`"]$/g, ''));
      const [name, start] = verb === 'PathOf' ? [first, second] : [second, first];
      const found = this.fileAbove(name, this.pathOf(start, folderOf(file)));
      return found === undefined ? written : `/${verb === 'PathOf' ? found : folderOf(found)}`;
    };
    return text
      .replace(/\$\((\w+)\)/g, valueOf)
      .slice(0, MAX_VALUE_LENGTH)
      .replace(/\$\(\[MSBuild\]::Get(PathOf|DirectoryNameOf)FileAbove\(([^()]*)\)\)/g, search);
  }

  private fileAbove(name: string, folder: string): string | undefined {
    return foldersUpFrom(folder)
      .map((above) => joinPath(above, fileNameOf(name)))
      .find((path) => this.read(path));
  }
}

const listOf = (text: string): string[] => text.split(';').flatMap((each) => each.trim() || []);
