export { engine } from '@keelson/hooks/engine';
