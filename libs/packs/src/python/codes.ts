export const SYNTAX_RULE = 'python/syntax-error';

/** Each rule's code in toolint, whose config names rules by it. */
export const CODES = {
  'python/facade-missing': 'ATL001',
  'python/main-missing': 'ATL002',
  'python/facade-not-exported': 'ATL003',
  'python/version-mismatch': 'ATL004',
  'python/third-party-in-core': 'ATL101',
  'python/unguarded-optional-import': 'ATL102',
  'python/install-hint-missing': 'ATL103',
  'python/import-not-in-extras': 'ATL104',
  'python/eager-optional-import': 'ATL105',
  'python/interface-imports-internals': 'ATL201',
  'python/cli-bypasses-facade': 'ATL202',
  'python/interface-imports-core': 'ATL203',
  'python/script-missing': 'ATL301',
  'python/mcp-extra-missing': 'ATL302',
  'python/all-extra-incomplete': 'ATL303',
  'python/facade-docstring-missing': 'ATL501',
  'python/facade-hint-missing': 'ATL502',
  'python/tool-docstring-missing': 'ATL503',
  'python/tool-parameter-undocumented': 'ATL504',
  'python/facade-return-not-json': 'ATL601',
  'python/tool-return-not-string': 'ATL602',
  'python/swallowed-exception': 'ATL603',
  [SYNTAX_RULE]: undefined,
} as const;
