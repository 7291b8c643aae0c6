// Where each folder and file lies, and which of them are to be seen at one zoom.
import { hierarchy, pack, type HierarchyCircularNode } from 'd3-hierarchy';
import type { ZoomTransform } from 'd3-zoom';
import { contains, isFile, type Place } from './atlas.js';

export type Circle = HierarchyCircularNode<Place>;

export interface Viewport {
  width: number;
  height: number;
  transform: ZoomTransform;
}

const SIZE = 1000;
/** So that an empty file can still be seen. */
const LEAST_LINES = 12;
/** A folder shows its contents in its own place once its radius is this much of the viewport's shorter side. */
const OPENING_SHARE = 0.36;
/** Hues that stay apart from each other. */
const HUES = [212, 152, 36, 276, 350, 184, 92, 16, 244, 318, 56];

export class Layout {
  readonly root: Circle;
  private readonly circles = new Map<Place, Circle>();
  private readonly hues = new Map<Circle, number>();

  constructor(top: Place) {
    const tree = hierarchy(top)
      .sum((place) => (isFile(place) ? LEAST_LINES + (place.files[0]?.lines ?? 0) : 0))
      .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
    const padding = ({ children = [], value = 0 }: Circle) =>
      children.length < 2 ? 0 : (SIZE * 0.045 * Math.sqrt(value / (tree.value || 1))) / Math.sqrt(children.length + 2);
    this.root = pack<Place>().size([SIZE, SIZE]).padding(padding)(tree);
    // With no files there is nothing to give the root a size.
    if (!this.root.children) Object.assign(this.root, { x: SIZE / 2, y: SIZE / 2, r: SIZE / 2 });
    let taken = 0;
    this.root.each((circle) => {
      this.circles.set(circle.data, circle);
      const { parent } = circle;
      // What lies directly in a large folder gets a hue of its own, and passes it on to its contents.
      const isLarge = ({ r }: Circle) => r > SIZE * OPENING_SHARE;
      const hasOwnHue = !parent || isLarge(parent);
      const hue = hasOwnHue ? HUES[isLarge(circle) ? 0 : taken++ % HUES.length] : this.hues.get(parent);
      this.hues.set(circle, hue ?? 0);
    });
  }

  circleOf(place: Place): Circle {
    return this.circles.get(place) ?? this.root;
  }

  hueOf(circle: Circle): number {
    return this.hues.get(circle) ?? 0;
  }

  /**
   * The files and closed folders that together hold every file once. They get the names and the arrows, so the folders
   * around the `chosen` file stay open.
   */
  frontier(viewport: Viewport, chosen: Place | undefined, circle = this.root): Circle[] {
    const isLarge = circle.r * viewport.transform.k > OPENING_SHARE * Math.min(viewport.width, viewport.height);
    const isOpen =
      circle === this.root || (chosen && contains(circle.data, chosen)) || (isLarge && isInSight(circle, viewport));
    return circle.children && isOpen
      ? circle.children.flatMap((child) => this.frontier(viewport, chosen, child))
      : [circle];
  }
}

/** The middle and the size of the box around a folder's contents, which often leave much of its circle empty. */
export function extentOf(folder: Circle): { x: number; y: number; across: number; down: number } {
  const parts = folder.children ?? [folder];
  const least = (edge: (part: Circle) => number) => parts.reduce((low, part) => Math.min(low, edge(part)), Infinity);
  const [left, top] = [least(({ x, r }) => x - r), least(({ y, r }) => y - r)];
  const [right, bottom] = [-least(({ x, r }) => -x - r), -least(({ y, r }) => -y - r)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, across: right - left, down: bottom - top };
}

export function isInSight({ x, y, r }: Circle, { width, height, transform }: Viewport, reach = r): boolean {
  const [left, top] = transform.apply([x, y]);
  const margin = reach * transform.k;
  return left > -margin && left < width + margin && top > -margin && top < height + margin;
}
