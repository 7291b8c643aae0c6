import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { writeFiles, type Files } from '../support/fixture.js';
import { openProject } from './support.js';

/** With a JDK that has no source, so that a search does not read the machine's. */
const openJavaProject = (files: Files, installed: Record<string, string | Uint8Array> = {}) =>
  openProject(
    files,
    { ...installed, 'jdk/release': 'JAVA_VERSION="21"' },
    { JAVA_HOME: 'jdk', GRADLE_USER_HOME: 'gradle' },
  );

const dependency = (artifact: string, rest = '') =>
  `<dependency><groupId>org.bay</groupId><artifactId>${artifact}</artifactId>${rest}</dependency>`;
const pom = (dependencies: string, rest = '') =>
  `<project>${rest}<dependencies>${dependencies}</dependencies></project>`;
const managing = (dependencies: string) =>
  `<dependencyManagement><dependencies>${dependencies}</dependencies></dependencyManagement>`;
const inMaven = (artifact: string, version: string, ending: string) =>
  `m2/org/bay/${artifact}/${version}/${artifact}-${version}${ending}`;

function sourceJar(name: string, type: string): Uint8Array {
  const source = `package org.bay.${name}; public class ${type} {\n/** Goes out. */\npublic int ebb() {} int hidden() {} }`;
  return zipSync({ [`org/bay/${name}/${type}.java`]: strToU8(source), 'META-INF/MANIFEST.MF': strToU8('') });
}

it('reads the source jars of Maven dependencies, at the versions that a parent manages', async () => {
  const parent = '<parent><groupId>org.bay</groupId><artifactId>parent</artifactId><version>1</version></parent>';
  const { machine, names, reference, search, found } = await openJavaProject(
    { 'pom.xml': pom(dependency('starter') + dependency('absent', '<version>1</version>'), parent) },
    {
      [inMaven('parent', '1', '.pom')]: pom(
        '',
        `<properties><bom>7</bom></properties>${managing(dependency('bom', '<version>${bom}</version><scope>import</scope>'))}`,
      ),
      [inMaven('bom', '7', '.pom')]: pom(
        '',
        managing(dependency('starter', '<version>3</version>') + dependency('tides', '<version>2.1</version>')),
      ),
      [inMaven('starter', '3', '.pom')]: pom(dependency('tides', '<version>9</version>')),
      [inMaven('tides', '2.1', '.pom')]: pom(dependency('moon', '<version>1</version>')),
      [inMaven('tides', '2.1', '-sources.jar')]: sourceJar('tides', 'Tide'),
      [inMaven('tides', '9', '-sources.jar')]: sourceJar('tides', 'Newer'),
      [inMaven('moon', '1', '-sources.jar')]: sourceJar('moon', 'Moon'),
    },
  );
  expect(await names('org.bay.tides.Tide')).toEqual(['Tide', 'ebb']);
  // The starter stands for `tides`, whose own dependency is read only when it is named.
  expect((await search('ebb')).results).toMatchObject([{ module: 'org.bay.tides', version: '2.1', doc: 'Goes out.' }]);
  expect(await names('org.bay.moon')).toEqual(['Moon']);
  await expect(reference('org.bay.absent')).rejects.toThrow(/org.bay:absent is not installed.*dependency:sources/);
  writeFiles(machine, { [inMaven('absent', '1', '-sources.jar')]: sourceJar('absent', 'Late') });
  expect(await found('Late', { module: 'org.bay' })).toEqual(['Late']);
});

it('reads the source jars of Gradle dependencies, however a script names them', async () => {
  const jars = ['plain', 'variable', 'named', 'listed', 'bundled', 'unused'].flatMap((name) =>
    ['1', '2'].map((version) => [
      `gradle/caches/modules-2/files-2.1/org.bay/${name}/${version}/0a1b/${name}-${version}-sources.jar`,
      sourceJar(name, `Tide${version}`),
    ]),
  );
  const { search } = await openJavaProject(
    `
    //- settings.gradle.kts
    include("app")
    //- gradle.properties
    bayVersion=1
    //- gradle/libs.versions.toml
    versions = { bay = "1" }
    bundles = { sea = ["bay-bundled"] }
    [libraries]
    bay-listed = { module = "org.bay:listed", version.ref = "bay" }
    bay-bundled = "org.bay:bundled:1"
    bay-unused = "org.bay:unused:1"
    //- app/build.gradle.kts
    dependencies {
      implementation("org.bay:plain:1")
      api("org.bay:variable:$bayVersion")
      implementation(group = "org.bay", name = "named", version = "1")
      testImplementation(libs.bay.listed)
      implementation(libs.bundles.sea)
      // implementation("org.bay:unused:1")
    }`,
    Object.fromEntries(jars),
  );
  const { results } = await search('ebb');
  expect(results.map(({ module, version }) => `${module} ${version}`).sort()).toEqual(
    ['bundled', 'listed', 'named', 'plain', 'variable'].map((name) => `org.bay.${name} 1`),
  );
});

it('reads the repository that a project chooses for Maven, and survives a damaged jar', async () => {
  const { root, names, reference } = await openJavaProject({
    'pom.xml': pom(dependency('tides', '<version>1</version>')),
    '.mvn/maven.config': '-B -Dmaven.repo.local=m2',
    [inMaven('tides', '1', '-sources.jar')]: 'cut short',
  });
  await expect(reference('org.bay.tides')).rejects.toThrow('org.bay:tides could not be read');
  writeFiles(root, { [inMaven('tides', '1', '-sources.jar')]: sourceJar('tides', 'Tide') });
  expect(await names('org.bay.tides')).toEqual(['Tide']);
});
