// The page's entry: it unpacks the data, builds the frame, and follows the address after the `#`.
import type { MapData } from '../data.js';
import { Atlas } from './atlas.js';
import { anchor, button, element, figure, type Content } from './dom.js';
import { PanelHistory } from './panel-history.js';
import { lorePanel, placePanel, routesIn, routesPanel, searchPanel, symbolPanel } from './panels.js';
import { Picture } from './picture.js';

async function readData(): Promise<MapData> {
  const bytes = Uint8Array.from(atob(document.getElementById('data')?.textContent ?? ''), (char) => char.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
}

const atlas = new Atlas(await readData());
const picture = new Picture(atlas, ({ path }) => go(anchor({ at: path }, '').hash));
const panels = new PanelHistory();
const { panel } = panels;
const input = Object.assign(element('input'), {
  type: 'search',
  placeholder: 'Search symbols, routes and files',
  ariaLabel: 'Search',
  spellcheck: false,
});
const tabs = {
  code: anchor({ at: '' }, '', 'Code'),
  routes: anchor({ list: 'routes' }, '', 'Routes ', element('span', 'count', figure(routesIn(atlas).length))),
  lore: anchor({ list: 'lore' }, '', 'Lore ', element('span', 'count', figure(atlas.data.lore.length))),
};

const address = () => new URLSearchParams(location.hash.slice(1));

const target = () => atlas.targetOf(address().get('at') ?? '');

/** A search covers what the rest of the address names, until its box is emptied. */
function panelAtAddress(): [tab: keyof typeof tabs | undefined, build: () => Content[]] {
  const [query, list, shown] = [address().get('search'), address().get('list'), target()];
  if (query) return [undefined, () => searchPanel(atlas, query)];
  if (list === 'routes') return [list, () => routesPanel(atlas)];
  if (list === 'lore') return [list, () => lorePanel(atlas)];
  return ['code', () => ('id' in shown ? symbolPanel(atlas, shown) : placePanel(atlas, shown))];
}

function showPanel(isChanged: boolean): void {
  const [tab, build] = panelAtAddress();
  for (const [name, link] of Object.entries(tabs)) link.ariaCurrent = name === tab ? 'page' : null;
  panels.show(build, isChanged);
}

function follow(isChanged = true): void {
  input.value = address().get('search') ?? '';
  showPanel(isChanged);
  if (address().has('list')) return;
  const shown = target();
  if ('id' in shown) picture.showItem(shown);
  else picture.showPlace(shown);
}

/** One search is one history entry, however many keys it takes. */
function searchFor(query: string): void {
  const next = address();
  const wasSearching = next.has('search');
  if (query.trim()) next.set('search', query);
  else next.delete('search');
  if (!wasSearching && next.has('search')) history.pushState(null, '', `#${next}`);
  else history.replaceState(history.state, '', `#${next}`);
  showPanel(true);
}

/** The browser reports no change for the present address, which a second click on a circle leads to. */
function go(hash: string): void {
  if (hash === location.hash) follow();
  else location.hash = hash;
}

function stage(): HTMLElement {
  const zoomButton = (sign: string, ariaLabel: string, factor: number) =>
    Object.assign(
      button('', sign, () => picture.zoomBy(factor)),
      { ariaLabel },
    );
  const legend = [
    element('span', 'plain', 'strongest dependencies'),
    element('span', 'outgoing', 'it uses'),
    element('span', 'incoming', 'it is used by'),
    'Size follows lines of code.',
  ];
  return element(
    'main',
    '',
    picture.canvas,
    element('h1', '', anchor({ at: '' }, '', atlas.data.title), element('small', '', 'LoreGrep map')),
    element('div', 'zoom', zoomButton('+', 'Zoom in', 1.6), zoomButton('−', 'Zoom out', 1 / 1.6)),
    element('div', 'legend', ...legend),
  );
}

input.addEventListener('input', () => searchFor(input.value));
input.addEventListener('keydown', ({ key }) => {
  if (key === 'Enter' && input.value.trim()) panel.querySelector('a')?.click();
});
addEventListener('keydown', (event) => {
  if (event.key !== '/' || event.target === input) return;
  event.preventDefault();
  input.focus();
});
addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a')?.hash === location.hash) follow();
});
addEventListener('hashchange', () => follow(false));

document.title = `${atlas.data.title} · LoreGrep map`;
document.body.append(stage(), element('aside', '', input, element('nav', 'tabs', ...Object.values(tabs)), panel));
follow();
