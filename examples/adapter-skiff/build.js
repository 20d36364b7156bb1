import { buildAdapter } from '@keelson/adapter-kit/build';

await buildAdapter({ entry: 'src/index.js', outfile: 'dist/index.js' });
