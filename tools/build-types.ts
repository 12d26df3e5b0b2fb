import fs from 'node:fs';

/**
 * Writes the library's declarations as one file that holds only what its exports refer to, so that a consumer needs
 * none of our dependencies' types. `tsc` checks the source; this step does not check it again.
 */
export async function buildTypes(): Promise<void> {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'libs/api/src/library.ts', output: { noBanner: true, exportReferencedTypes: false } };
  fs.writeFileSync(
    'dist/index.d.ts',
    generateDtsBundle([entry], { preferredConfigPath: 'tools/tsconfig.types.json' }).join(''),
  );
}
