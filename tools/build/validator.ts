import { Ajv } from 'ajv';
import standaloneCode from 'ajv/dist/standalone';
import type { Plugin } from 'esbuild';
import { AJV_OPTIONS, configSchema } from '../../libs/api/src/config/schema';

/** Puts the config's schema into the bundle as code, so that no run has to load ajv and compile it. */
export const standaloneValidator: Plugin = {
  name: 'standalone-validator',
  setup(bundler): void {
    bundler.onLoad({ filter: /[\\/]api[\\/]src[\\/]config[\\/]validator\.ts$/ }, () => {
      const ajv = new Ajv({ ...AJV_OPTIONS, code: { source: true } });
      const code = standaloneCode(ajv, ajv.compile(configSchema({ listRules: false })));
      const contents = `export function createValidator() { const module = {}; ${code}; return module.exports; }`;
      return { contents, loader: 'js' };
    });
  },
};
