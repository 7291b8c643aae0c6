// The fixtures in the folders beside this file, by language and topic.

/** The file that a fixture's code goes to unless it names one. */
export const FIRST_PATHS = {
  c: 'app.cpp',
  csharp: 'App.cs',
  go: 'app.go',
  java: 'App.java',
  kotlin: 'App.kt',
  php: 'app.php',
  python: 'app.py',
  ruby: 'app.rb',
  rust: 'src/lib.rs',
  swift: 'App.swift',
  typescript: 'app.ts',
};

export const TOPICS = Object.entries(import.meta.glob('./*/*.ts', { eager: true, import: 'default' })).map(
  ([path, rules]) => {
    const [, language, topic] = path.replace(/\.ts$/, '').split('/');
    return { language, topic, rules };
  },
);
