// Cuts Markdown into sections, each from one heading to the next.

export interface Section {
  /** Where it starts. */
  at: number;
  /** Empty for the text before the first heading. */
  heading: string;
  text: string;
}

const HEADING_OR_FENCE = /^ {0,3}(?:(`{3,}|~{3,})|#{1,6}[ \t]+(.*))/gm;

export const isMarkdown = (path: string): boolean => /\.(?:md|mdx|markdown)$/i.test(path);

export function sectionsOf(markdown: string): Section[] {
  const starts = [{ at: 0, heading: '' }];
  let openFence: string | undefined;
  for (const { index, 1: fence, 2: heading = '' } of markdown.matchAll(HEADING_OR_FENCE)) {
    // In a block of code, `# install` is a comment.
    if (fence) openFence = openFence === undefined ? fence : fence.startsWith(openFence) ? undefined : openFence;
    else if (openFence === undefined) starts.push({ at: index, heading: heading.trim() });
  }
  return starts
    .map((start, i) => ({ ...start, text: markdown.slice(start.at, starts[i + 1]?.at) }))
    .filter(({ text }) => text.trim() !== '');
}
