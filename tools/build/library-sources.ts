import fs from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import ts from 'typescript';
import { applyEdits } from '../../libs/syntax/src/edits';
import { withLazyExamples } from './lazy-examples';
import { FLAT_MAP, plainLoopsIn } from './plain-loops';

const IN_LIBRARY = /[\\/]libs[\\/][^\\/]+[\\/]src[\\/].*\.ts$/;
/** The code that runs for every file. The others take values from callers, for which no type vouches. */
const RUNS_OFTEN = /[\\/]libs[\\/](?:syntax|engine|harness|rules|tools|drift)[\\/]/;

/** Rewrites the source of the libraries that `entry` uses into a form that does the same sooner. */
export function librarySources(entry: string): Plugin {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, resolve('.')).options);
  const withPlainLoops = (path: string): string => {
    const source = RUNS_OFTEN.test(path) ? program.getSourceFile(path) : undefined;
    if (!source) return fs.readFileSync(path, 'utf8');
    const text = applyEdits(source.text, plainLoopsIn(source, program.getTypeChecker()));
    return text.includes('flatMapOf(') ? `import { flatMapOf } from 'flat-map'; ${text}` : text;
  };
  return {
    name: 'library-sources',
    setup(bundler): void {
      bundler.onResolve({ filter: /^flat-map$/ }, ({ path }) => ({ path, namespace: 'helper' }));
      bundler.onLoad({ filter: /./, namespace: 'helper' }, () => ({ contents: FLAT_MAP }));
      bundler.onLoad({ filter: IN_LIBRARY }, ({ path }) => ({
        contents: withLazyExamples(withPlainLoops(path)),
        loader: 'ts',
      }));
    },
  };
}
