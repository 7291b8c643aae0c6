// A host runs a hook's command through a shell, so each word is quoted for that shell.

export const quoteForPosix = (word: string): string =>
  /^[\w@:,./+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** PowerShell takes curly quotes for straight ones. */
const quoteForPowerShell = (word: string): string =>
  /^[a-z-]+$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, '$&$&')}'`;

export const posixCommand = (words: readonly string[]): string => words.map(quoteForPosix).join(' ');

export const powerShellCommand = (words: readonly string[]): string => `& ${words.map(quoteForPowerShell).join(' ')}`;

/** Whether it is nothing but words, as the functions above write them. */
export const isOneCommand = (command: string): boolean =>
  /^(?:& )?[\w@:,./+ -]*$/.test(command.replace(/'[^']*'|\\'/g, ''));
