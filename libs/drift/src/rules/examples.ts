export const scopedTo = (pattern: string): Record<string, string> => ({
  '.claude/rules/routes.md': `---\npaths:\n  - "${pattern}"\n---\n\nValidate every request.\n`,
  'src/routes/cart.ts': 'export {};\n',
});

export const SKILL = {
  '.claude/skills/triage/SKILL.md':
    '---\nname: triage\ndescription: Use to sort new bugs\n---\n\nApply [the labels](references/labels.md).\n',
};
