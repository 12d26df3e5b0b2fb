import type { PythonImport } from '@agentlint/syntax';

/** Distributions whose import name cannot be told from their own. */
const IMPORT_NAMES = new Map([
  ['pyyaml', 'yaml'],
  ['pillow', 'pil'],
  ['scikitlearn', 'sklearn'],
  ['scikitimage', 'skimage'],
  ['beautifulsoup4', 'bs4'],
  ['opencvpython', 'cv2'],
  ['opencvpythonheadless', 'cv2'],
  ['opencvcontribpython', 'cv2'],
  ['attrs', 'attr'],
  ['dnspython', 'dns'],
  ['faisscpu', 'faiss'],
  ['faissgpu', 'faiss'],
  ['gitpython', 'git'],
  ['grpcio', 'grpc'],
  ['protobuf', 'googleprotobuf'],
  ['psycopg2binary', 'psycopg2'],
  ['pycryptodome', 'crypto'],
  ['pygithub', 'github'],
  ['pyjwt', 'jwt'],
  ['pymupdf', 'fitz'],
  ['pyopenssl', 'openssl'],
  ['pyserial', 'serial'],
  ['pyzmq', 'zmq'],
  ['setuptools', 'pkgresources'],
  ['websocketclient', 'websocket'],
]);

/** A name without what installers ignore in it. */
export const fold = (name: string): string => name.toLowerCase().replace(/[-_.]/g, '');

export interface Requirement {
  /** As written. */
  readonly name: string;
  readonly extras: readonly string[];
}

/** The start of a PEP 508 requirement, before its version and markers. */
export function parseRequirement(text: string): Requirement {
  const [, name = '', extras = ''] = /^\s*([\w.-]*)\s*(?:\[([^\]]*)\])?/.exec(text) ?? [];
  return { name, extras: extras.split(',').flatMap((extra) => extra.trim() || []) };
}

/** The folded names under which a distribution may be imported. `python-dateutil` gives `dateutil`. */
export function importNamesOf(distribution: string): string[] {
  const short = fold(distribution.replace(/^python[-_.]/i, ''));
  return [fold(distribution), IMPORT_NAMES.get(short) ?? short];
}

/** Folded, the longest first, since `google.cloud.storage` comes from `google-cloud-storage`. */
export function prefixesOf({ module, names }: PythonImport): string[] {
  const parts = module.split('.');
  const own = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(''));
  return [...names.map((name) => module + name), ...own].map(fold);
}
