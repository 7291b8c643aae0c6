import { it } from 'vitest';
import { check } from '../resolve/check.js';

const SOURCES = `
    //- libs/live-tides/Moon.java
    package bay; public class Moon { public static void /*def*/ebb() {} }
    //- apps/legacy/Moon.java
    package bay; public class Moon { public static void ebb() {} }
    //- apps/web/Desk.java
    package bay.web; import bay.Moon; class Desk { void run() { Moon./*call*/ebb(); } }`;

const BUILDS = {
  'a Maven dependency that a parent gives': `
    //- pom.xml
    <project><groupId>bay</groupId><artifactId>top</artifactId><properties><lib>live</lib></properties></project>
    //- libs/live-tides/pom.xml
    <project><parent><groupId>bay</groupId><artifactId>top</artifactId></parent><artifactId>live</artifactId></project>
    //- apps/pom.xml
    <project><parent><groupId>bay</groupId><artifactId>top</artifactId></parent><artifactId>apps</artifactId>
      <dependencies><dependency><groupId>\${project.groupId}</groupId><artifactId>\${lib}</artifactId></dependency></dependencies>
    </project>
    //- apps/legacy/pom.xml
    <project><parent><groupId>bay</groupId><artifactId>legacy</artifactId></parent><artifactId>legacy</artifactId
    //- apps/web/pom.xml
    <project><parent><groupId>bay</groupId><artifactId>apps</artifactId></parent><artifactId>web</artifactId></project>`,
  'a Gradle project dependency': `
    //- settings.gradle
    include ':live', 'apps:legacy',
      'apps:web'
    project(':live').projectDir = file('libs/live-tides')
    //- apps/web/build.gradle
    dependencies {
      // implementation project(':apps:legacy')
      implementation project(path: ':live')
    }`,
  'the accessor of a Gradle project, through another project': `
    //- settings.gradle.kts
    include(":libs:live-tides", ":apps:legacy", ":apps:web", ":sea")
    //- sea/build.gradle.kts
    dependencies { api(projects.libs.liveTides) }
    //- apps/web/build.gradle.kts
    dependencies { implementation(project(":sea")) }`,
};

it.each(Object.entries(BUILDS))('chooses among namesakes by %s', (_name, build) => check(build + SOURCES));
