// Tells the strings that are sentences for people from those that may use a symbol, as SQL does.

const MESSAGE_START =
  /(?:Error|Exception|errors\.New|Errorf|Fatalf?|panic!?|\b(?:[wW]arn(?:ing)?|[iI]nfo|[dD]ebug|error|log|Log|[pP]rint(?:ln)?)[f!]?)\(\s*f?["'`][^"`]*$/;
const MAX_MESSAGE_CHARS = 200;

/** Whether a word of a string is part of a sentence that is logged or thrown: `throw new Error('url is required')`. */
export function isInMessage(text: string, at: number, length: number): boolean {
  const line =
    text
      .slice(Math.max(0, at - MAX_MESSAGE_CHARS), at)
      .split('\n')
      .at(-1) ?? '';
  const isInSentence = (line.endsWith(' ') || text.charAt(at + length) === ' ') && !/\{ ?$/.test(line);
  return isInSentence && MESSAGE_START.test(line);
}
