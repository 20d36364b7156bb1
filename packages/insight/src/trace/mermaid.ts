import type { Trace, Trail } from './trace.ts';

const MAX_TRAILS = 60;
const LOST = 'trail lost';

const escaped = (label: string) => label.replace(/[^\p{L}\p{N} ./:_-]/gu, (mark) => `#${mark.codePointAt(0)};`);

function labelsOf({ kind, detail, hops }: Trail): string[] {
  return [...hops.map(({ file, line }) => `${file}:${line}`), kind === 'lost' ? LOST : `${kind}: ${detail}`];
}

/** A flowchart whose arrows point the way that values go. A doubtful step is dotted. */
export function traceMermaid({ trails, lost }: Trace, backward = false): string {
  const ids = new Map<string, number>();
  function node(label: string): string {
    if (!ids.has(label)) ids.set(label, ids.size);
    return `n${ids.get(label)}["${escaped(label)}"]`;
  }
  const edges = [...trails, ...lost].slice(0, MAX_TRAILS).flatMap((trail) => {
    const labels = backward ? labelsOf(trail).reverse() : labelsOf(trail);
    return labels.slice(1).map((label, index) => {
      const arrow = trail.confidence === 'low' || label === LOST ? '-.->' : '-->';
      return `  ${node(labels[index] ?? '')} ${arrow} ${node(label)}`;
    });
  });
  return ['flowchart LR', ...new Set(edges)].join('\n');
}
