import { writeTree } from '../../libs/api/src/testing/temporary-tree';

const VOCABULARY =
  `booking berth crane cargo ferry route tide fare ticket deck manifest harbour pilot timetable crossing
  service module handler queue schema record limit review change release export result message the a of with before
  after when each its for and to from only keeps returns reads writes checks holds sends builds`.split(/\s+/);

/** Seeded prose, so that every run measures the same bytes and no two files are alike. */
class Writer {
  constructor(private state: number) {}

  below(limit: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.state / 2 ** 32) * limit);
  }

  words(count: number): string {
    return Array.from({ length: count }, () => VOCABULARY[this.below(VOCABULARY.length)]).join(' ');
  }

  sections(count: number): string {
    const sentence = (): string => `The ${this.words(7 + this.below(9))}.`;
    const section = (_: unknown, index: number): string[] => [
      `## Part ${index + 1}: ${this.words(2)}`,
      `${sentence()} ${sentence()} Call \`${this.words(1)}Of()\` first.`,
      `- ${sentence()}\n- **${this.words(2)}**: ${sentence()}\n- ${sentence()}`,
      ...(index % 3 === 0 ? [`\`\`\`ts\nconst ${this.words(1)}s = await load('${this.words(2)}');\n\`\`\``] : []),
    ];
    return `${Array.from({ length: count }, section).flat().join('\n\n')}\n`;
  }
}

/** A monorepo with nothing wrong in it. Each project has eight harness files, about 14 KB in all. */
export function writeMonorepo(root: string, projects: number): void {
  const writer = new Writer(1);
  writeTree(root, { files: { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': `# Workspace\n\n${writer.sections(4)}` } });
  for (let index = 0; index < projects; index++) {
    const name = `p${String(index).padStart(4, '0')}`;
    writeTree(`${root}/packages/${name}`, {
      files: projectFiles(name, writer),
      executable: ['.claude/hooks/check.sh'],
    });
  }
}

function projectFiles(name: string, writer: Writer): Record<string, string | object> {
  const hook = { type: 'command', command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh' };
  return {
    'project.json': { name, targets: { build: { executor: 'nx:noop' }, test: { executor: 'nx:noop' } } },
    'src/index.ts': `export const name = '${name}';\n`,
    'src/model.ts': `export const size = ${writer.below(1000)};\n`,
    'CLAUDE.md': `# ${name} for Claude\n\n@AGENTS.md\n\n${writer.sections(2)}`,
    'AGENTS.md': `# ${name}\n\nStart at [the index](src/index.ts). Test with \`nx run ${name}:test\`.\n\n${writer.sections(8)}`,
    [`.claude/agents/${name}-reviewer.md`]: `---\nname: ${name}-reviewer\ndescription: Use to review ${writer.words(10)}\ntools: Read, Grep\n---\n\n${writer.sections(5)}`,
    [`.claude/skills/${name}-release/SKILL.md`]: `---\nname: ${name}-release\ndescription: Use when ${writer.words(14)}\n---\n\n# Release\n\n${writer.sections(9)}`,
    '.claude/settings.json': {
      permissions: { allow: [`Bash(git log -${1 + writer.below(99)} *)`], deny: ['Read(./.env)'] },
      hooks: { PostToolUse: [{ matcher: 'Edit|Write', hooks: [hook] }] },
      env: { PROJECT: name },
    },
    '.claude/hooks/check.sh': `#!/bin/sh\necho ${name}\n`,
    '.mcp.json': { mcpServers: { [`${name}-docs`]: { type: 'http', url: `https://example.com/${name}/mcp` } } },
    '.cursor/rules/source.mdc': `---\ndescription: How ${writer.words(6)}\nglobs: "**/*.ts"\nalwaysApply: false\n---\n\n${writer.sections(3)}`,
  };
}
