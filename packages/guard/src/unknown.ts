// Text that is only known at run time travels inside ordinary strings, between two private-use characters.

export const unknown = (label: string): string => `\uE000${label.replace(/[^\w:]/g, '')}\uE001`;

/** Whatever came from the network. */
export const DOWNLOADED = unknown(':download');
export const UNKNOWN_OUTPUT = unknown(':output');

export const UNKNOWN_PIECES = /\uE000([^\uE001]*)\uE001/g;

export const hasUnknown = (text: string): boolean => text.includes('\uE000');
export const startsUnknown = (text: string): boolean => text.startsWith('\uE000');
export const isWhollyUnknown = (text: string): boolean => /^\uE000[^\uE001]*\uE001$/.test(text);

/** `1` and `name` stand in for any number and name, and no output may be only output that was not understood. */
export const isStandIn = (output: string): boolean => /^(1|name|)$/.test(output);

export function display(text: string): string {
  return text.replace(UNKNOWN_PIECES, (_, label: string) => (label.startsWith(':') ? '$(…)' : `$${label}`));
}
