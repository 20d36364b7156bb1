import { type Engine, engineFor } from '@keelson/hooks/engine';

export const engine: Engine = engineFor('keelson-codex');
