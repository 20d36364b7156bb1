export {
  /** @deprecated Import it from `@keelson/install/runtime`. */
  pointToEngine,
} from '@keelson/install/runtime';
