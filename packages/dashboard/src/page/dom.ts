// Elements are built from nodes and text, never from markup.

export type Child = Node | string | false | undefined;

function filled<Made extends Element>(
  element: Made,
  attributes: Record<string, string | number>,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

export const html = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] => filled(document.createElement(tag), attributes, children);
export const svg = (tag: string, attributes: Record<string, string | number>, ...children: Child[]): SVGElement =>
  filled(document.createElementNS('http://www.w3.org/2000/svg', tag) as SVGElement, attributes, children);

const TONES: Record<string, string> = {
  done: 'good',
  yes: 'good',
  stale: 'warn',
  superseded: 'bad',
  invalidated: 'bad',
  ask: 'warn',
  'in part': 'warn',
  deny: 'bad',
  failed: 'bad',
  red: 'bad',
  'not done': 'bad',
};

export const badge = (word: string): HTMLElement =>
  html('span', { class: `badge ${Object.hasOwn(TONES, word) ? TONES[word] : ''}` }, word);
export const number = (value: number): string => value.toLocaleString('en');
export const empty = (message: string, command?: string): HTMLElement =>
  html('div', { class: 'empty' }, html('p', {}, message), command && html('code', {}, command));

export function table(label: string, head: string[], rows: Child[][]): HTMLElement {
  const body = rows.map((cells) =>
    html('tr', {}, ...cells.map((cell, column) => html('td', { 'data-label': head[column] ?? '' }, cell))),
  );
  return html(
    'table',
    { 'aria-label': label },
    html('thead', {}, html('tr', {}, ...head.map((title) => html('th', { scope: 'col' }, title)))),
    html('tbody', {}, ...body),
  );
}
