const CONTROL_CHARACTER = /(?!\r\n)[^\P{Cc}\n\t]/gu;

/** Text that cannot steer a terminal: an escape character shows as `\u001b`. JSON stays JSON, with the same value. */
export const printable = (text: string): string =>
  text.replace(CONTROL_CHARACTER, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
