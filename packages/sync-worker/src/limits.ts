// D1 allows 2 MB in one value, 100 bound values in a query, and on its free plan 50 queries in a request. A batch is
// one value in one query, so it stays within all three.
/** The sizes that the server accepts. */
export const limits = {
  events: 500,
  batchBytes: 1_000_000,
  /** What a push or a pull carries at once. A free Worker has 10 ms of CPU, and the JSON of a full batch takes about that long. */
  pageBytes: 250_000,
  /** An event before it is encrypted. */
  eventBytes: 128_000,
  /** The same, as it travels. */
  payloadLength: 180_000,
};

/** An event as the server holds it. */
export interface Sealed {
  id: string;
  payload: string;
}
