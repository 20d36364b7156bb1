/** For work whose failure only means "not here", such as a look into a folder that cannot be read. */
export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
