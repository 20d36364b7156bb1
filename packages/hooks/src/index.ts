export {
  /** @deprecated Import it from `@keelson/install`. */
  type HookFile,
  /** @deprecated Import it from `@keelson/install`. */
  hookFiles,
} from '@keelson/install';
