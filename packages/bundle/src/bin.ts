#!/usr/bin/env node
import { main } from '@keelson/cli';
import manifest from '../package.json' with { type: 'json' };
import { adapters } from './index.ts';

void main({
  command: 'keelson',
  version: manifest.version,
  folder: import.meta.dirname,
  adapters,
  knownHosts: adapters,
});
