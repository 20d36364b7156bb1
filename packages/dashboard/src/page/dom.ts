// Elements are built from nodes and text, never from markup.

export type Child = Node | string | false | undefined;

export const present = (children: Child[]): (Node | string)[] => children.flatMap((child) => child || []);

function filled<Made extends Element>(
  element: Made,
  attributes: Record<string, string | number>,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...present(children));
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
  working: 'good',
  'needs a step': 'warn',
  off: 'bad',
  error: 'bad',
  warning: 'warn',
  damaged: 'bad',
  'allowed once': 'warn',
  'sent back': 'warn',
  unchecked: 'warn',
  stale: 'warn',
  superseded: 'bad',
  invalidated: 'bad',
  ask: 'warn',
  deny: 'bad',
  failed: 'bad',
  'not done': 'bad',
};

export const badge = (word: string): HTMLElement =>
  html('span', { class: `badge ${Object.hasOwn(TONES, word) ? TONES[word] : ''}` }, word);
export const number = (value: number): string => value.toLocaleString('en');
export const timeOf = (at: string): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
export const quiet = (...children: Child[]): HTMLElement => html('p', { class: 'quiet' }, ...children);
export const code = (text: string): HTMLElement => html('code', {}, text);
export const empty = (message: string, command?: string): HTMLElement =>
  html('div', { class: 'empty' }, html('p', {}, message), command && html('code', {}, command));

/** Keelson's own sentences, in which backticks mark a command. */
export const advice = (text: string): Child[] => text.split('`').map((part, index) => (index % 2 ? code(part) : part));

/** A heading with its count, and a list under it. Nothing if the list is empty. */
export function section(title: string, items: Child[][]): Child[] {
  if (items.length === 0) return [];
  return [
    html('h2', {}, `${title} (${number(items.length)})`),
    html('ul', { class: 'list' }, ...items.map((parts) => html('li', {}, ...parts))),
  ];
}

/** A line that opens to show more. */
export function fold(title: string, marks: Child[], ...content: Child[]): HTMLDetailsElement {
  const summary = html('summary', {}, html('span', { class: 'title', dir: 'auto' }, title), ...marks);
  return html('details', { class: 'entry' }, summary, ...content);
}

const PAGE = 50;

/** Fills `holder` a page at a time. The button that it returns adds the next, and says how many are left. */
function inPages<Item>(holder: HTMLElement, items: readonly Item[], draw: (item: Item) => HTMLElement): HTMLElement {
  const more = html('button', { type: 'button', class: 'more' });
  function extend(): HTMLElement[] {
    const added = items.slice(holder.children.length, holder.children.length + PAGE).map(draw);
    holder.append(...added);
    const left = items.length - holder.children.length;
    more.textContent = `Show more (${number(left)} left)`;
    more.hidden = left === 0;
    return added;
  }
  more.onclick = () => extend()[0]?.querySelector('summary')?.focus();
  extend();
  return more;
}

export function list<Item>(items: readonly Item[], draw: (item: Item) => HTMLElement): HTMLElement {
  const holder = html('div', { class: 'list' });
  return html('div', {}, holder, inPages(holder, items, draw));
}

export function table(label: string, head: string[], rows: Child[][]): HTMLElement {
  const body = html('tbody');
  const more = inPages(body, rows, (cells) =>
    html('tr', {}, ...cells.map((cell, column) => html('td', { 'data-label': head[column] ?? '' }, cell))),
  );
  const titles = html('thead', {}, html('tr', {}, ...head.map((title) => html('th', { scope: 'col' }, title))));
  return html('div', {}, html('table', { 'aria-label': label }, titles, body), more);
}
