#!/usr/bin/env node
import knownHosts from 'keelson:hosts';
import { main } from '@keelson/cli';
import manifest from '../package.json' with { type: 'json' };
import { cursor } from './index.ts';

void main({
  command: 'keelson-cursor',
  version: manifest.version,
  folder: import.meta.dirname,
  adapters: [cursor],
  knownHosts,
});
