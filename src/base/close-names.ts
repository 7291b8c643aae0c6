const MAX_NAMES = 8;
const MAX_COMPARED_CHARS = 200;

const fold = (name: string) => name.toLowerCase().replaceAll('_', '');

/** Up to eight of the known names that someone who typed `wanted` may have meant, best first. */
export function closeNames(wanted: string, known: Iterable<string>): string[] {
  const target = fold(wanted.slice(0, MAX_COMPARED_CHARS));
  const allowed = Math.min(3, Math.ceil(target.length / 4));
  const close: { name: string; distance: number }[] = [];
  for (const name of new Set(known)) {
    const folded = fold(name);
    const extra = Math.abs(folded.length - target.length);
    const distance = extra <= allowed ? editDistance(target, folded, allowed) : Infinity;
    if (distance <= allowed) close.push({ name, distance });
    else if (target.length > 2 && folded.includes(target)) close.push({ name, distance: allowed + extra });
  }
  close.sort((a, b) => a.distance - b.distance || (a.name < b.name ? -1 : 1));
  return close.slice(0, MAX_NAMES).map(({ name }) => name);
}

/** Counts a swap of two neighbours as one edit, and gives up once past `limit`. */
function editDistance(a: string, b: string, limit: number): number {
  let older: number[] = [];
  let previous = [0];
  for (let j = 1; j <= b.length; j++) previous.push(j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    let least = i;
    for (let j = 1; j <= b.length; j++) {
      const replaced = (previous[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? (older[j - 2] ?? limit) + 1 : replaced;
      const best = Math.min(replaced, swapped, (previous[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1);
      row.push(best);
      least = Math.min(least, best);
    }
    if (least > limit) return Infinity;
    [older, previous] = [previous, row];
  }
  return previous[b.length] ?? Infinity;
}
