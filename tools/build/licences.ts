import fs from 'node:fs';

/** Bundling a library is distributing it, which its licence allows only together with its notice. */
export function writeLicences(inputs: readonly string[]): void {
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >;
    const file = fs.readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    return `${name} ${version} (${license})\n\n${file ? fs.readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
  });
  // The package that carries this grammar leaves out its notice.
  notices.push(fs.readFileSync('tools/build/tree-sitter-python-licence.txt', 'utf8'));
  fs.writeFileSync('dist/THIRD_PARTY_LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}
