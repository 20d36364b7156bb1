#!/usr/bin/env node
import knownHosts from 'keelson:hosts';
import { main } from '@keelson/cli';
import manifest from '../package.json' with { type: 'json' };
import { opencode } from './index.ts';

void main({
  command: 'keelson-opencode',
  version: manifest.version,
  folder: import.meta.dirname,
  adapters: [opencode],
  knownHosts,
});
