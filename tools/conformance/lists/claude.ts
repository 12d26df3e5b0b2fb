import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { CACHE } from '../cache';
import { DRIVERS } from '../drivers';
import { npm } from '../install';
import { namesIn, type Schema } from './json-schema';
import type { Lists } from './lists';

/** The release of the SDK that has the types of the pinned Claude Code. */
const PINNED_SDK = '0.3.358';

/** Only unpacked and parsed: none of it runs. */
function sdkTypes(release: string): ts.SourceFile {
  const tarball = join(CACHE, npm('pack', '--silent', `@anthropic-ai/claude-agent-sdk@${release}`).trim());
  try {
    const text = execFileSync('tar', ['-xOzf', tarball, 'package/sdk.d.ts'], { encoding: 'utf8', maxBuffer: Infinity });
    return ts.createSourceFile('sdk.d.ts', text, ts.ScriptTarget.Latest);
  } finally {
    fs.rmSync(tarball);
  }
}

function schemaOf(type: ts.Node | undefined): Schema {
  if (!type) return {};
  if (type.kind === ts.SyntaxKind.StringKeyword) return { type: 'string' };
  if (ts.isLiteralTypeNode(type) && ts.isStringLiteral(type.literal)) return { const: type.literal.text };
  if (ts.isUnionTypeNode(type)) return { anyOf: type.types.map(schemaOf) };
  if (ts.isParenthesizedTypeNode(type) || ts.isTypeAliasDeclaration(type)) return schemaOf(type.type);
  if (!ts.isTypeLiteralNode(type) && !ts.isInterfaceDeclaration(type)) return {};
  const named = type.members
    .filter(ts.isPropertySignature)
    .map((one) => [(one.name as ts.Identifier).text, schemaOf(one.type)]);
  const others = type.members.find(ts.isIndexSignatureDeclaration);
  return { properties: Object.fromEntries(named), additionalProperties: others && schemaOf(others.type) };
}

export function claude(version: string): Lists {
  const { statements } = sdkTypes(version === DRIVERS.claude.pinned ? PINNED_SDK : 'latest');
  const declared = statements.filter((one) => ts.isInterfaceDeclaration(one) || ts.isTypeAliasDeclaration(one));
  const types = Object.fromEntries(declared.map((one) => [one.name.text, schemaOf(one)]));
  return {
    ...namesIn(types, '#/Settings'),
    serverFields:
      namesIn(types, '#/McpStdioServerConfig', '#/McpHttpServerConfig', '#/McpSSEServerConfig').keys[''] ?? [],
    hookEvents: namesIn(types, '#/HookEvent').values[''] ?? [],
  };
}
