import { anyOf, type Convention } from './convention.js';

export const JAVA: readonly Convention[] = [
  // What a servlet container, Flyway or Spring Data finds on the class path.
  {
    is: 'type',
    base: anyOf(
      'SpringBootServletInitializer WebApplicationInitializer Abstract\\w+Initializer (?:Base)?JavaMigration',
    ),
  },
  { words: ['springframework'], is: 'type', name: /Repository\w*Impl$/ },
  // Serialisers, mappers and templates use them by the property's name.
  { words: ['springframework', 'jackson', 'persistence', 'jakarta'], is: 'accessor' },
  { words: ['jackson', 'ws'], is: 'member', name: anyOf('valueOf fromString') },
];
