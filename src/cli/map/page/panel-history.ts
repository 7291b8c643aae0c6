import { element, type Content } from './dom.js';

/** Keeps the panel of each history entry, so that Back finds its lists as long and as far scrolled as they were left. */
export class PanelHistory {
  readonly panel = element('div', 'panel');
  private readonly pages = new Map<unknown, { content: HTMLElement; scrollTop: number }>();
  private shown: unknown;

  /** Shows the present entry's panel. `build` runs if it has none yet, or if `isChanged`. */
  show(build: () => Content[], isChanged = false): void {
    const left = this.pages.get(this.shown);
    if (left) left.scrollTop = this.panel.scrollTop;
    // An entry outlives a reload, so a counter would give its key out twice.
    if (history.state === null) history.replaceState(Math.random(), '');
    this.shown = history.state;
    const page = (!isChanged && this.pages.get(this.shown)) || {
      content: element('div', '', ...build()),
      scrollTop: 0,
    };
    this.pages.set(this.shown, page);
    this.panel.replaceChildren(page.content);
    this.panel.scrollTop = page.scrollTop;
  }
}
