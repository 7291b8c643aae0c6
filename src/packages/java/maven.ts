// Reads `pom.xml` files, with what each inherits from its parents and from the bills of materials that it imports.
import { memoised } from '../../base/memo.js';
import { elementsAt, xmlTextAt, type XmlElement } from '../xml.js';

export interface Coordinates {
  group: string;
  artifact: string;
  /** Undefined where it is left to a plugin or to a file that is not at hand. */
  version: string | undefined;
}

export const keyOf = ({ group, artifact }: Coordinates): string => `${group}:${artifact}`;

/** Where poms come from. `relativePath` is set for a parent, and leads from its child's folder. */
export type FindPom = (wanted: Coordinates, from: Pom, relativePath?: string) => Pom | undefined;

const MAX_PROPERTY_DEPTH = 5;
const MAX_VALUE_LENGTH = 500;

export class Pom {
  /** Whether it is being searched for a version, which ends a cycle of imports. */
  private isSearched = false;
  private ancestors: Pom[] | undefined;
  private managed: { versions: Map<string, string | undefined>; imports: Coordinates[] } | undefined;
  private readonly property = memoised((name) => this.findProperty(name));

  constructor(
    readonly path: string,
    private readonly xml: XmlElement | undefined,
    private readonly find: FindPom,
  ) {}

  /** As written, so that it can be told without looking for the parent. */
  get writtenKey(): string {
    return `${this.inherited('groupId')}:${xmlTextAt(this.xml, 'artifactId')}`;
  }

  get key(): string {
    return this.expand(this.writtenKey);
  }

  /** The folders of its `<module>` entries, from its own. */
  get modules(): string[] {
    return modulesIn(this.xml);
  }

  /** Those of every profile count. `version` is as written: see `versionOf`. */
  dependencies(): (Coordinates & { isPassedOn: boolean })[] {
    return this.listed('dependencies').map((element) => ({
      ...this.coordinatesOf(element),
      isPassedOn: (xmlTextAt(element, 'scope') ?? 'compile') === 'compile' && xmlTextAt(element, 'optional') !== 'true',
    }));
  }

  /** The version that `<dependencyManagement>` gives. */
  versionOf(key: string): string | undefined {
    if (this.isSearched) return undefined;
    const { versions, imports } = (this.managed ??= this.readManaged());
    if (versions.has(key)) return versions.get(key);
    this.isSearched = true;
    const version = imports.reduce<string | undefined>(
      (found, bom) => found ?? this.find(bom, this)?.versionOf(key),
      undefined,
    );
    this.isSearched = false;
    versions.set(key, version);
    return version;
  }

  private readManaged() {
    const entries = this.listed('dependencyManagement', 'dependencies');
    const isImport = (entry: XmlElement) => xmlTextAt(entry, 'scope') === 'import';
    const pinned = entries.filter((entry) => !isImport(entry)).map((entry) => this.coordinatesOf(entry));
    return {
      versions: new Map(pinned.reverse().map((each) => [keyOf(each), each.version])),
      imports: entries.filter(isImport).map((entry) => this.coordinatesOf(entry)),
    };
  }

  private listed(...path: string[]): XmlElement[] {
    return this.selfAndParents()
      .flatMap(({ xml }) => sectionsOf(xml))
      .flatMap((section) => elementsAt(section, ...path, 'dependency'));
  }

  private selfAndParents(): Pom[] {
    if (this.ancestors) return this.ancestors;
    const poms = new Set<Pom>([this]);
    for (const pom of poms) {
      const [parent] = elementsAt(pom.xml, 'parent');
      const relativePath = xmlTextAt(parent, 'relativePath') ?? '..';
      const found = parent && pom.find(writtenCoordinates(parent), pom, relativePath);
      if (found) poms.add(found);
    }
    return (this.ancestors = [...poms]);
  }

  private coordinatesOf(element: XmlElement): Coordinates {
    const { group, artifact, version = '' } = writtenCoordinates(element);
    const expanded = this.expand(version);
    // A range is resolved against the registry.
    const isFixed = /^[\w.+-]+$/.test(expanded);
    return { group: this.expand(group), artifact: this.expand(artifact), version: isFixed ? expanded : undefined };
  }

  private expand(text: string, depth = 0): string {
    if (!text.includes('${') || depth > MAX_PROPERTY_DEPTH) return text;
    const expanded = text.replace(/\$\{([^}]+)\}/g, (written, name: string) => this.property(name) ?? written);
    return this.expand(expanded.slice(0, MAX_VALUE_LENGTH), depth + 1);
  }

  private findProperty(name: string): string | undefined {
    const [, isOfParent, field] = /^(?:project|pom)\.(parent\.)?(groupId|artifactId|version)$/.exec(name) ?? [];
    if (field) return isOfParent ? xmlTextAt(this.xml, 'parent', field) : this.inherited(field);
    return this.selfAndParents().flatMap(({ xml }) => xmlTextAt(xml, 'properties', name) ?? [])[0];
  }

  private inherited(field: string): string | undefined {
    return xmlTextAt(this.xml, field) ?? xmlTextAt(this.xml, 'parent', field);
  }
}

/** A project and each of its profiles. */
const sectionsOf = (project: XmlElement | undefined): XmlElement[] => [
  ...elementsAt(project),
  ...elementsAt(project, 'profiles', 'profile'),
];

export const modulesIn = (project: XmlElement | undefined): string[] =>
  sectionsOf(project).flatMap((section) => elementsAt(section, 'modules', 'module').map(({ text }) => text));

const writtenCoordinates = (element: XmlElement): Coordinates => ({
  group: xmlTextAt(element, 'groupId') ?? '',
  artifact: xmlTextAt(element, 'artifactId') ?? '',
  version: xmlTextAt(element, 'version'),
});
