#!/usr/bin/env node
// From Node 22, compiled code is kept between runs. That holds only for modules that are loaded after this call.
(process.getBuiltinModule('node:module') as { enableCompileCache?(): unknown }).enableCompileCache?.();
await import('./main.ts');

export {};
