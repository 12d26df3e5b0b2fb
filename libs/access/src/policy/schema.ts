const list = (description: string): object => ({ description, type: 'array', items: { type: 'string', minLength: 1 } });
/** An empty one would switch its entry off unnoticed. */
const selection = (description: string): object => ({ ...list(description), minItems: 1 });

/** The JSON Schema of `policy`. */
export function policySchema(toolIds: readonly string[]): object {
  return {
    description: 'What every agent must, and must not, be able to do. A nested config adds entries.',
    type: 'array',
    items: {
      type: 'object',
      additionalProperties: false,
      properties: {
        tags: selection('The entry is about each project that has one of these Nx tags.'),
        folders: selection("The entry is about each of these folders, as paths or globs from this file's folder."),
        deny: list("Calls that every tool must deny, such as 'read .env' or 'run git push'."),
        allow: list('Calls that every tool must allow without asking.'),
        neverAllow: list('Calls that no tool may allow without asking.'),
        require: list('Files that must exist.'),
        servers: list('The only MCP servers, as globs on the address, package or command.'),
        pinned: { description: "Each MCP server's package must have an exact version.", type: 'boolean' },
        hooks: list('The only scripts, commands and addresses that hooks may start.'),
        platforms: {
          description: 'Limits the entry to these tools.',
          type: 'array',
          items: { enum: toolIds },
          minItems: 1,
        },
        reason: { description: 'Shown with each finding.', type: 'string' },
      },
    },
  };
}
