export { default } from '@keelson/build/vitest';
