import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from 'd3-force';
import type { Snapshot } from '../snapshot.ts';
import { command } from './data.ts';
import { empty, html, number, present, svg } from './dom.ts';
import { conceptView } from './records.ts';

type Point = Snapshot['graph']['concepts'][number] & { radius: number; x: number; y: number };
type Link = { source: Point; target: Point; weight: number };

const MARGIN = 70;
const LEAST_SIZE = { x: 640, y: 320 };
const MAX_LABEL = 22;
/** How far each key moves the choice. */
const STEPS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1, Enter: 0, ' ': 0 };

/** The layout is settled before it is shown, so nothing moves under the pointer. */
function layOut({ concepts, edges }: Snapshot['graph']): { points: Point[]; links: Link[] } {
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

function lineOf({ source, target, weight }: Link): SVGElement {
  const width = Math.min(4, 1 + Math.log(weight) / 2);
  return svg('line', { x1: source.x, y1: source.y, x2: target.x, y2: target.y, 'stroke-width': width });
}

function nodeOf({ name, radius, x, y }: Point): SVGElement {
  return svg(
    'g',
    { tabindex: -1, role: 'button', 'aria-label': name, transform: `translate(${x} ${y})` },
    svg('circle', { r: radius }),
    svg('text', { y: radius + 15 }, name.length > MAX_LABEL ? `${name.slice(0, MAX_LABEL - 1)}…` : name),
  );
}

function viewBoxOf(points: Point[]): string {
  function span(axis: 'x' | 'y'): { start: number; size: number } {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const size = Math.max(LEAST_SIZE[axis], high - low + 2 * MARGIN);
    return { start: (low + high - size) / 2, size };
  }
  const [across, down] = [span('x'), span('y')];
  return `${across.start} ${down.start} ${across.size} ${down.size}`;
}

/** A frame that scrolls, and the slider that zooms the picture in it. */
function zoomable(picture: SVGElement): { frame: HTMLElement; zoom: HTMLElement } {
  const frame = html('div', { class: 'graph' }, picture);
  const zoom = html('input', { type: 'range', min: '100', max: '300', value: '100' });
  const centre = () =>
    frame.scrollTo((frame.scrollWidth - frame.clientWidth) / 2, (frame.scrollHeight - frame.clientHeight) / 2);
  zoom.oninput = () => {
    picture.style.setProperty('--zoom', `${Number(zoom.value) / 100}`);
    centre();
  };
  requestAnimationFrame(centre);
  return { frame, zoom };
}

/** The nodes are one stop for Tab, and the arrow keys move among them. */
function onChoice(nodes: SVGElement[], show: (index: number) => void): void {
  function choose(index: number): void {
    for (const [place, node] of nodes.entries()) node.setAttribute('tabindex', place === index ? '0' : '-1');
    show(index);
  }
  for (const [index, node] of nodes.entries()) {
    node.onclick = () => choose(index);
    node.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (step === undefined) return;
      event.preventDefault();
      const next = (index + step + nodes.length) % nodes.length;
      choose(next);
      nodes[next]?.focus({ preventScroll: true });
    };
  }
  nodes[0]?.setAttribute('tabindex', '0');
}

const touches = ({ source, target }: Link, point: Point) => source === point || target === point;

function classOf(point: Point, chosen: Point, links: Link[]): string {
  if (point === chosen) return 'chosen';
  return links.some((link) => touches(link, point) && touches(link, chosen)) ? '' : 'far';
}

export function graphView({ graph }: Snapshot): HTMLElement {
  if (graph.concepts.length === 0)
    return empty(
      'No concepts are linked yet. Name them in records, in double brackets.',
      command('memory add "[[Refunds]] go through the [[ledger]]"'),
    );
  const { points, links } = layOut(graph);
  const lines = links.map(lineOf);
  const nodes = points.map(nodeOf);
  const details = html('div', { class: 'chosen-records', 'aria-live': 'polite' });
  onChoice(nodes, (index) => {
    const chosen = points[index] as Point;
    for (const [place, point] of points.entries()) nodes[place]?.setAttribute('class', classOf(point, chosen, links));
    for (const [place, link] of links.entries())
      lines[place]?.setAttribute('class', touches(link, chosen) ? 'chosen' : 'far');
    details.replaceChildren(...present(conceptView(chosen.key)));
    details.scrollTop = 0;
    details.scrollIntoView({ block: 'nearest' });
  });
  const attributes = { viewBox: viewBoxOf(points), role: 'group', 'aria-label': 'Concept graph' };
  const { frame, zoom } = zoomable(svg('svg', attributes, ...lines, ...nodes));
  const { total = points.length } = graph;
  const drawn = total > points.length ? `The ${points.length} most used of ${number(total)} concepts. ` : '';
  const hint = html('span', { class: 'quiet' }, `${drawn}Choose a concept to see its records; arrow keys move on.`);
  return html(
    'div',
    {},
    html('div', { class: 'filters' }, hint, html('label', {}, 'Zoom', zoom)),
    html('div', { class: 'beside' }, frame, details),
  );
}
