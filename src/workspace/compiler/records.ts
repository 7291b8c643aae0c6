// What is kept of a compiler's evidence about one file.

export const SEVERITIES = ['error', 'warning', 'info', 'hidden'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Where a name is declared, in one content of a file. */
export interface Definition {
  path: string;
  hash: string;
  at: number;
}

export interface UsesRecord {
  definitions: Definition[];
  /** Pairs: the offset of a name, and the index of its definition or -1 for one outside the index. */
  uses: number[];
}

export interface Finding {
  line: number;
  column: number;
  severity: Severity;
  code: string;
  message: string;
  /** The program that found it. */
  source: string;
}

/** The run that a finding came from. Its folders are paths of the workspace. */
export interface Origin {
  /** The log's path on disk. */
  log: string;
  /** What the log calls this kind of run, where one tool has several. */
  category: string;
  /** The folder of the finding's project. */
  project: string;
  /** The innermost folder that has all the run's files. */
  folder: string;
}

export interface StoredFinding extends Finding {
  /** Version 0.1.0 stored none. */
  origin?: Origin | undefined;
}

/** What an intake makes of its input. */
export interface Intake<T> {
  /** The programs that wrote the input. */
  tools: string[];
  /** By path. */
  accepted: Map<string, T>;
  refused: { file_path: string; reason: string }[];
}
