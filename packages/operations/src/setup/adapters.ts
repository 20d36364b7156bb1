import { withAdapters as load } from '@keelson/adapter-kit/load';
import type { Installation, OperationContext } from '@keelson/core';

/** @deprecated Use `withAdapters` from `@keelson/adapter-kit`. */
export const withAdapters: (
  installation: Installation,
  place: Pick<OperationContext, 'root' | 'env'>,
) => Promise<Installation> = load;
