import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Snapshot } from '../snapshot.ts';
import { empty, html, svg } from './dom.ts';
import { entryList } from './entries.ts';

type Point = Snapshot['graph']['concepts'][number] & { radius: number; x: number; y: number };
const MARGIN = 70;

/** The layout is settled before it is shown, so nothing moves under the pointer. */
function layOut({ concepts, edges }: Snapshot['graph']): {
  points: Point[];
  links: { source: Point; target: Point; weight: number }[];
} {
  const most = Math.max(...concepts.map(({ documents }) => documents));
  const points = concepts.map(
    (concept) => ({ ...concept, radius: 6 + 12 * Math.sqrt(concept.documents / most) }) as Point,
  );
  const named = new Map(points.map((point) => [point.name, point]));
  const links = edges.map(({ from, to, weight }) => ({
    source: named.get(from) as Point,
    target: named.get(to) as Point,
    weight,
  }));
  forceSimulation(points)
    .force('links', forceLink(links).distance(90))
    .force('apart', forceManyBody().strength(-260))
    .force('room', forceCollide(44))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.12))
    .stop()
    .tick(300);
  return { points, links };
}

export function graphView({ graph, entries }: Snapshot): HTMLElement {
  if (graph.concepts.length === 0)
    return empty(
      'No concepts are linked yet. Name them in records, in double brackets.',
      'keelson memory add "[[Refunds]] go through the [[ledger]]"',
    );
  const { points, links } = layOut(graph);
  const lines = links.map(({ source, target, weight }) =>
    svg('line', {
      x1: source.x,
      y1: source.y,
      x2: target.x,
      y2: target.y,
      'stroke-width': Math.min(4, 1 + Math.log(weight) / 2),
    }),
  );
  const nodes = points.map(({ name, radius, x, y }) =>
    svg(
      'g',
      { tabindex: -1, role: 'button', 'aria-label': name, transform: `translate(${x} ${y})` },
      svg('circle', { r: radius }),
      svg('text', { y: radius + 15 }, name.length > 22 ? `${name.slice(0, 21)}…` : name),
    ),
  );
  const span = (values: number[], least: number): [number, number] => {
    const size = Math.max(least, Math.max(...values) - Math.min(...values) + 2 * MARGIN);
    return [(Math.min(...values) + Math.max(...values) - size) / 2, size];
  };
  const [[left, width], [top, height]] = [
    span(
      points.map(({ x }) => x),
      640,
    ),
    span(
      points.map(({ y }) => y),
      320,
    ),
  ];
  const picture = svg(
    'svg',
    { viewBox: `${left} ${top} ${width} ${height}`, role: 'group', 'aria-label': 'Concept graph' },
    ...lines,
    ...nodes,
  );
  const details = html('div', { 'aria-live': 'polite' });

  function choose(index: number): void {
    const chosen = points[index] as Point;
    const near = new Set(
      links
        .filter(({ source, target }) => source === chosen || target === chosen)
        .flatMap(({ source, target }) => [source, target]),
    );
    for (const [place, node] of nodes.entries()) {
      node.setAttribute('class', place === index ? 'chosen' : near.has(points[place] as Point) ? '' : 'far');
      node.setAttribute('tabindex', place === index ? '0' : '-1');
    }
    for (const [place, { source, target }] of links.entries())
      lines[place]?.setAttribute('class', source === chosen || target === chosen ? 'chosen' : 'far');
    details.replaceChildren(
      html('h2', {}, chosen.name),
      entryList(entries.filter((entry) => entry.place === 'records' && entry.links?.includes(chosen.key))),
    );
  }

  for (const [index, node] of nodes.entries()) {
    node.onclick = () => choose(index);
    node.onkeydown = (event) => {
      const step = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Enter: 0, ' ': 0 }[event.key];
      if (step === undefined) return;
      event.preventDefault();
      const next = (index + step + nodes.length) % nodes.length;
      choose(next);
      nodes[next]?.focus();
    };
  }
  nodes[0]?.setAttribute('tabindex', '0');
  const frame = html('div', { class: 'graph' }, picture);
  const zoom = html('input', { type: 'range', min: '100', max: '300', value: '100' });
  const centre = () =>
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  zoom.oninput = () => {
    picture.style.setProperty('--zoom', `${Number(zoom.value) / 100}`);
    centre();
  };
  requestAnimationFrame(centre);
  const hint = html(
    'span',
    { class: 'quiet' },
    `The ${points.length} most used concepts. Choose one to see its records; arrow keys move on.`,
  );
  return html('div', {}, html('div', { class: 'filters' }, hint, html('label', {}, 'Zoom', zoom)), frame, details);
}
