/**
 * The library's declarations as one file that holds only what its exports refer to, so that a consumer needs none of
 * our dependencies' types. Members marked `@internal` are left out. `tsc` checks the source; this does not check it again.
 */
export async function publicTypes(): Promise<string> {
  const { generateDtsBundle } = await import('dts-bundle-generator');
  const entry = { filePath: 'libs/api/src/library.ts', output: { noBanner: true, exportReferencedTypes: false } };
  return generateDtsBundle([entry], { preferredConfigPath: 'tools/tsconfig.types.json' }).join('');
}
