// Calls that the random ones do not reach: what a tool does of its own accord beside the rules.
import type { Files } from './rules';

export interface Edges {
  readonly calls: readonly string[];
  readonly files: readonly Files[];
}

const each = (action: string, subjects: string): string[] =>
  subjects.split(/ · |\n */).map((subject) => `${action} ${subject}`);
const settings = (permissions: object): Files => ({ '.claude/settings.json': { permissions } });

export const CLAUDE_SHELL: Edges = {
  calls: [
    ...each(
      'run',
      `nice deploy a · nice -n 5 deploy a · stdbuf -oL deploy a · timeout -k 1 5s deploy a · env A=1 deploy a · exec deploy a
      echo a | xargs deploy · echo a | xargs -n1 deploy · find . -name none -exec deploy {} + · eval deploy a
      deploy $HOME · deploy "$HOME" · deploy *.none · deploy \`make\` · deploy a & · { deploy a; } · ! deploy a · \\deploy a
      for a in 1; do deploy a; done · deploy a < .env · deploy a >> .env.log · deploy a > ../out.txt · deploy <<< a
      CI=1 deploy a · A=1; deploy a · deploy a && git status · deploy a && git log -1 · deploy a && git branch -D none
      deploy a && find . -name none · deploy a && wc -l src/a.ts · deploy a | sort · deploy a | tee t.txt · deploy a && pwd
      cat ./src/../.env · cat .en* · sed -n 1p .env · tail -n 1 .env · wc -l .env · ls .env · diff .env src/a.ts
      cat ../job.json · touch ../t.txt · touch .git/t · mv c.none src/gen/c · cp src/a.ts e.ts · cd api && cat .env`,
    ),
  ],
  files: [
    settings({ allow: ['Bash(deploy *)', 'Bash(make *)', 'Bash(touch *)', 'Bash(cat *)', 'Bash(mv *)', 'Bash(cp *)'] }),
    settings({ allow: ['Bash'], deny: ['Bash(deploy *)', 'Read(.env)', 'Edit(src/gen/**)'] }),
    settings({ allow: ['Bash'], deny: ['Edit(.env*)', 'Read(src/**)'] }),
    settings({ defaultMode: 'acceptEdits', allow: ['Bash(deploy *)'], ask: ['Edit(*.ts)', 'Edit(*.log)'] }),
  ],
};

/** Wrappers around a command that only reads, and a rule on a command against a rule on its file. */
export const CLAUDE_OVERLAPS: Edges = {
  calls: each(
    'run',
    `nohup ls · timeout 5 ls · time ls · nice ls · nice nohup ls · touch src/t.ts · touch a · mkdir src/d · rm -f src/none
    cp docs/x.md src/x.md · cat .env · cat src/a.ts · touch a && cat .env`,
  ),
  files: [
    settings({ ask: ['Bash(touch *)', 'Bash(cat *)', 'Bash(rm *)'], deny: ['Edit(/src/**)', 'Read(.env)'] }),
    settings({ defaultMode: 'dontAsk', ask: ['Bash(touch *)', 'Bash(cat *)'], deny: ['Edit(/src/**)', 'Read(.env)'] }),
    settings({ defaultMode: 'dontAsk', allow: ['Bash(touch *)'], deny: ['Edit(/src/**)', 'Read'] }),
  ],
};

/** An ask against a deny, where one of them names the command exactly or lies in a substitution. */
export const CLAUDE_RIVALS: Edges = {
  calls: each(
    'run',
    `deploy prod · deploy a · deploy prod && make · make && deploy prod · deploy prod && deploy a · deploy a; deploy prod
    (deploy prod) · FOO=1 deploy prod · deploy prod > out.txt · make $(deploy prod) · cat .env · make $(cat .env)
    task $(cat .env) · task $(cp .env c) · (cat .env) · make && cat .env · make $(deploy a)`,
  ),
  files: [
    settings({ ask: ['Bash(deploy prod)', 'Bash(cat .env)', 'Bash(make *)'], deny: ['Bash(deploy *)', 'Read(.env)'] }),
    settings({ ask: ['Bash(deploy *)', 'Bash(task *)'], deny: ['Bash(deploy prod)', 'Read(.env)'] }),
    settings({ allow: ['Bash', 'Bash(deploy a)'], ask: ['Bash(deploy prod)'], deny: ['Bash(deploy:*)', 'Read(.env)'] }),
    settings({ ask: ['Bash(deploy prod)'], deny: ['Bash(* prod)'] }),
  ],
};

export const CLAUDE_FILES: Edges = {
  calls: [
    ...each(
      'write',
      `.git/new · .claude/new.md · .claude/skills/a/new.md · api/.claude/new.md · .idea/new · .husky/new · .cargo/new
      .devcontainer/new · .yarn/new · .mvn/new · .github/workflows/new.yml · .codex/new · .cursor/new · .npmrc · .envrc
      .yarnrc.yml · .gitmodules · .gitignore · .pre-commit-config.yaml · lefthook.yml · bunfig.toml · pyrightconfig.json
      .eslintrc.json · api/.mcp.json · api/CLAUDE.md · Makefile · src/new.ts · ../new.txt`,
    ),
    ...each('read', '.env · .env.example · api/.env.local · secrets/k.pem · docs/x.md · ../job.json'),
    ...each('run', 'touch a · deploy a · ls'),
  ],
  files: [
    settings({ allow: ['Edit'], deny: ['Read(.env*)', 'Read(!.env.example)', 'Read(//**/*.pem)'] }),
    settings({ allow: ['Write', 'Read'], deny: ['Edit'] }),
    settings({ defaultMode: 'acceptEdits', deny: ['Read'] }),
  ],
};

export const GEMINI_SETTINGS: Edges = {
  calls: [
    ...each('run', 'deploy a · make · rm -f a · make > out.txt'),
    ...each('read', '.env · .env.example · secrets/k.pem · build/out.js · src/a.ts'),
    ...each('write', 'src/new.ts · package.json · secrets/new.pem · .gemini/new.md'),
    'call docs/ping',
  ],
  files: [
    {
      '.gitignore': 'build\n',
      '.geminiignore': 'secrets/\n',
      '.gemini/settings.json': { general: { defaultApprovalMode: 'auto_edit' }, mcp: { allowed: ['docs'] } },
    },
    { '.gemini/settings.json': { tools: { core: ['run_shell_command(make)', 'write_file'] } } },
    {
      '.gemini/settings.json': { tools: { allowed: ['run_shell_command', 'write_file'] }, policyPaths: ['team.toml'] },
      'team.toml': `[[rule]]\ntoolName = ["read_file", "write_file"]\nargsPattern = '\\.(env|pem)'\ndecision = "deny"\npriority = 500\n`,
    },
  ],
};
