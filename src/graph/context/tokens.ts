// Estimates what a text costs a model, without a tokenizer's tables.
/** The pieces that the usual tokenizers cut text into before they look anything up. */
const PIECES =
  /[^\r\n\w]?(?:[A-Z]*[a-z]+|[A-Z]+)|_[a-zA-Z][a-z]*|\d{1,3}| ?[^\s\da-zA-Z]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s/g;

const LETTERS_IN_TOKEN = 9;
const CAPITALS_IN_TOKEN = 4;
const SIGNS_IN_TOKEN = 3;

/** About how many tokens a model reads this text as. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  for (const piece of text.match(PIECES) ?? []) tokens += piece.length < 3 ? 1 : tokensIn(piece.trim());
  return Math.ceil(tokens);
}

function tokensIn(piece: string): number {
  const last = piece.charCodeAt(piece.length - 1);
  if (last >= 97 && last <= 122) return Math.max(1, piece.length / LETTERS_IN_TOKEN);
  if (last >= 65 && last <= 90) return Math.max(1, piece.length / CAPITALS_IN_TOKEN);
  return Math.max(1, Buffer.byteLength(piece) / SIGNS_IN_TOKEN);
}
