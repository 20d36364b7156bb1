// The SDK's transport closes for good at a message that is too large, so such a message must never reach it.
import { Transform } from 'node:stream';

export const MAX_MESSAGE_BYTES = 10_000_000;
const EDGE_BYTES = 512;
const LINE_FEED = 0x0a;

const ID = String.raw`"id"\s*:\s*(?:(-?\d+)|"([^"\\]*)")`;
const PLAIN_FIELD = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${PLAIN_FIELD}\s*,\s*)*${ID}`);
const ID_AT_END = new RegExp(String.raw`${ID}(?:\s*,\s*${PLAIN_FIELD})*\s*\}\s*$`);

/** A request's own id comes before its parameters or after them. */
function idOf(start: Buffer, end: Buffer): string | number | undefined {
  const [, number, text] = ID_AT_START.exec(start.toString()) ?? ID_AT_END.exec(end.toString()) ?? [];
  return number === undefined ? text : Number(number);
}

/** Passes whole lines on. One that is over the limit is dropped, and `refuse` is told which request it was. */
export function boundedLines(refuse: (id: string | number | undefined) => void): Transform {
  let parts: Buffer[] = [];
  let size = 0;
  let end = Buffer.alloc(0);

  function add(part: Buffer): void {
    if (size <= MAX_MESSAGE_BYTES) parts.push(part);
    size += part.length;
    end = Buffer.concat([end, part.subarray(-EDGE_BYTES)]).subarray(-EDGE_BYTES);
  }

  return new Transform({
    transform(chunk: Buffer, _, done) {
      let rest = chunk;
      for (let at = rest.indexOf(LINE_FEED); at >= 0; at = rest.indexOf(LINE_FEED)) {
        add(rest.subarray(0, at + 1));
        rest = rest.subarray(at + 1);
        if (size <= MAX_MESSAGE_BYTES) this.push(Buffer.concat(parts));
        else refuse(idOf(Buffer.concat(parts, EDGE_BYTES), end));
        [parts, size] = [[], 0];
      }
      add(rest);
      done();
    },
  });
}
