// The zoomable picture: what it shows, and how it answers the pointer.
import { pointer, select } from 'd3-selection';
import 'd3-transition';
import { zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import {
  betweenFiles,
  contains,
  firstFork,
  forkAround,
  gather,
  isFile,
  type Atlas,
  type Dependency,
  type Item,
  type Place,
} from './atlas.js';
import { element } from './dom.js';
import { extentOf, isInSight, Layout, type Circle, type Viewport } from './layout.js';
import { Painter, type Arrow } from './paint.js';

const MAX_ARROWS = 30;
const FILLED_SHARE = 0.92;
const GLIDE_MS = 450;

export class Picture {
  readonly canvas = element('canvas');
  private readonly layout: Layout;
  private readonly zoomer = zoom<HTMLCanvasElement, unknown>();
  private frontier: Circle[] = [];
  /** Between the circles of the frontier. */
  private dependencies: Dependency[] = [];
  private framed: Circle;
  private chosen: { file: Place; dependencies: Dependency[] | undefined } | undefined;
  private hovered: Circle | undefined;
  private frame = 0;

  constructor(
    private readonly atlas: Atlas,
    onPick: (place: Place) => void,
  ) {
    this.layout = new Layout(atlas.root);
    this.framed = this.layout.root;
    this.canvas.role = 'img';
    this.canvas.ariaLabel = 'Folders, files and their dependencies. The panel lists the same.';
    select(this.canvas)
      .call(this.zoomer.scaleExtent([0.2, 2000]).on('zoom', () => this.redraw()))
      .on('dblclick.zoom', null)
      .on('pointermove', (event: PointerEvent) => this.hover(this.circleAt(event)))
      .on('pointerleave', () => this.hover(undefined))
      .on('click', (event: MouseEvent) => onPick(this.circleAt(event)?.data ?? forkAround(this.framed.data)));
    new ResizeObserver(() => this.fit(0)).observe(this.canvas);
  }

  showPlace(place: Place): void {
    this.chosen = isFile(place) ? { file: place, dependencies: undefined } : undefined;
    this.moveTo(isFile(place) ? (place.parent ?? place) : place);
  }

  /** Shows the smallest folder that holds a symbol and all that it is linked with. */
  showItem({ place, incoming, outgoing }: Item): void {
    const dependencies = betweenFiles([...incoming, ...outgoing]);
    const holdsAll = (folder: Place) =>
      dependencies.every(({ from, to }) => contains(folder, from) && contains(folder, to));
    let folder = place.parent ?? place;
    while (folder.parent && !holdsAll(folder)) folder = folder.parent;
    this.chosen = { file: place, dependencies };
    this.moveTo(folder);
  }

  zoomBy(factor: number): void {
    this.zoomer.scaleBy(select(this.canvas).transition(), factor);
  }

  private moveTo(folder: Place): void {
    this.framed = this.layout.circleOf(firstFork(folder));
    this.hovered = undefined;
    this.fit(matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : GLIDE_MS);
  }

  private fit(milliseconds: number): void {
    const { width, height } = this.viewport();
    if (width === 0 || height === 0) return;
    const { x, y, across, down } = extentOf(this.framed);
    const scale = FILLED_SHARE * Math.min(width / across, height / down);
    const transform = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(scale)
      .translate(-x, -y);
    const canvas = select(this.canvas);
    this.zoomer.transform(milliseconds ? canvas.transition().duration(milliseconds) : canvas, transform);
  }

  private viewport(): Viewport {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    return { width, height, transform: zoomTransform(this.canvas) };
  }

  private circleAt(event: MouseEvent): Circle | undefined {
    const [left, top] = zoomTransform(this.canvas).invert(pointer(event, this.canvas));
    const ends = (this.chosen?.dependencies ?? []).flatMap(({ from, to }) => [from, to]);
    const circles = [...ends.map((end) => this.layout.circleOf(end)), ...this.frontier];
    return circles.find(({ x, y, r }) => Math.hypot(x - left, y - top) <= r);
  }

  private hover(circle: Circle | undefined): void {
    if (circle === this.hovered) return;
    this.hovered = circle;
    this.canvas.title = circle?.data.path ?? '';
    this.canvas.classList.toggle('pointing', circle !== undefined);
    this.redraw();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private draw(): void {
    const viewport = this.viewport();
    const pen = this.canvas.getContext('2d');
    if (!pen) return;
    this.canvas.width = viewport.width * devicePixelRatio;
    this.canvas.height = viewport.height * devicePixelRatio;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const chosenFile = this.chosen?.dependencies ? undefined : this.chosen?.file;
    this.setFrontier(this.layout.frontier(viewport, chosenFile).sort((a, b) => b.r - a.r));
    const chosen = this.chosen && this.layout.circleOf(this.chosen.file);
    const marked = this.chosen?.dependencies ? chosen : (this.hovered ?? chosen);
    const arrows = this.arrows(viewport, marked?.data);
    new Painter(pen, this.layout, { ...viewport, named: this.frontier, marked, arrows }).paint();
  }

  private setFrontier(frontier: Circle[]): void {
    if (frontier.length === this.frontier.length && frontier.every((circle, i) => circle === this.frontier[i])) return;
    const owners = new Map(
      frontier.flatMap((circle) => circle.leaves().map(({ data }) => [data, circle.data] as const)),
    );
    this.frontier = frontier;
    // Scrolling opens and closes folders under a pointer that stands still, and only the frontier has arrows.
    if (this.hovered && !frontier.includes(this.hovered)) this.hover(undefined);
    this.dependencies = gather(this.atlas.dependencies, (file) => owners.get(file) ?? file);
  }

  /** Those of the marked place, or else those in sight. */
  private arrows(viewport: Viewport, marked: Place | undefined): Arrow[] {
    const all = this.chosen?.dependencies ?? this.dependencies;
    return (marked ? all.filter(({ from, to }) => from === marked || to === marked) : this.inSight(all, viewport))
      .slice(0, MAX_ARROWS)
      .map(({ from, to, count }) => ({
        from: this.layout.circleOf(from),
        to: this.layout.circleOf(to),
        count,
        direction: !marked ? 'plain' : from === marked ? 'outgoing' : 'incoming',
      }));
  }

  /** Those with both ends in sight, or failing that, close up, those that leave a circle in sight or lead to it. */
  private inSight(dependencies: readonly Dependency[], viewport: Viewport): Dependency[] {
    const isSeen = (place: Place, reach?: number) => isInSight(this.layout.circleOf(place), viewport, reach);
    const whole = dependencies.filter(({ from, to }) => isSeen(from, 0) && isSeen(to, 0));
    return whole.length > 0 ? whole : dependencies.filter(({ from, to }) => isSeen(from) || isSeen(to));
  }
}
