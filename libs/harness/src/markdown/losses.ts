import type { SourceFile } from '@agentlint/engine';
import { stringAt, valueAt, type Entry } from '@agentlint/syntax';
import { outcomeOf, type Consequence, type Fault } from '../fact';
import { hookLosses } from '../hooks/losses';
import { serverLosses } from '../mcp/losses';
import { losesFile } from '../model/loss';
import { settingsLosses } from '../model/losses';
import { findMismatches, type Shape } from '../shape';
import { kindOf } from '../toolbox';
import { versionOf } from '../versions';
import type { Component } from './component';
import { headerCostIn } from './components';
import { headerOf, isBlank, isExcusedFromDescription, keepsBlankDescription } from './header';
import { SKILL_LIMITS } from './skills';

/** Whether the tool is known not to load this skill or agent. */
export function isSkipped(file: SourceFile): boolean {
  const kind = kindOf(file);
  const version = versionOf(file);
  const isSure = (cost: Consequence | undefined): cost is Consequence => cost !== undefined && !cost.unconfirmed;
  const { component } = kind;
  // Unless the tool says otherwise, an agent without an expected key fares as one whose header cannot be read.
  const costOfFault = (fault: Fault): Consequence | undefined =>
    headerCostIn(kind, fault, version) ??
    (component?.noun === 'agent' && component.expects?.some((key) => fault === `no-${key}`)
      ? headerCostIn(kind, 'unreadable-header', version)
      : undefined);
  const ofHeader = component ? faultsOf(file, component).map(costOfFault) : [];
  // A dropped hook or server is only a part of it.
  const ofParts = [
    ...hookLosses(file),
    ...(kind.mcp ? serverLosses(file, kind.mcp, version) : []),
    ...(kind.settings ? settingsLosses(file) : []),
  ];
  return (
    ofHeader.filter(isSure).some((one) => one.cost === 'entry-dropped' || one.unlisted || losesFile(one)) ||
    ofParts.filter(isSure).some((one) => losesFile(one) && !one.only)
  );
}

function faultsOf(file: SourceFile, component: Component): Fault[] {
  // Where the tool stumbles over the mark, it finds no header.
  const isHidden = file.bom && outcomeOf(file, 'byte-order-mark') !== undefined;
  const { state, fields } = isHidden ? { state: 'absent', fields: undefined } : headerOf(file);
  if (state === 'opaque' || state === 'cut-short') return [];
  const { keys, expects, validates, refusedNames, constraints = {} } = component;
  const [name, description] = ['name', 'description'].map((key) => stringAt(fields, key)?.value.trim() ?? '');
  const isUndescribed = !isExcusedFromDescription(file, component) && !keepsBlankDescription(file, component);
  // An empty value is a fault of its own only under a key that is expected.
  const isEmptyOption = (key: string): boolean => valueAt(fields, key)?.type === 'null' && !expects?.includes(key);
  const isInvalid = ([key, shape]: [string, Shape]): boolean =>
    validates?.includes(key) !== false &&
    (!isBlank(fields, key) || isEmptyOption(key)) &&
    findMismatches(fields, { map: { keys: { [key]: shape } } }).some(
      ({ type }) => type === 'wrong-type' || type === 'unknown-value',
    );
  const breaksConstraint = ({ key, value }: Entry): boolean => {
    const constraint =
      Object.hasOwn(constraints, key) && validates?.includes(key) !== false ? constraints[key] : undefined;
    return constraint !== undefined && !constraint.tolerated && !isBlank(fields, key) && !constraint.accepts(value);
  };
  const found: Partial<Record<Fault, unknown>> = {
    'byte-order-mark': file.bom,
    'unreadable-header': state === 'invalid',
    'no-header': !fields && state !== 'invalid',
    'no-name': isBlank(fields, 'name'),
    'no-description': isBlank(fields, 'description') && isUndescribed,
    'refused-name': name && refusedNames?.pattern.test(name),
    'name-length': (name?.length ?? 0) > SKILL_LIMITS.name,
    'long-description': (description?.length ?? 0) > SKILL_LIMITS.description,
    'unknown-header-key': fields?.entries.some(({ key }) => !Object.hasOwn(keys, key)),
    'invalid-header-value': Object.entries(keys).some(isInvalid) || fields?.entries.some(breaksConstraint),
  };
  return (Object.keys(found) as Fault[]).filter((fault) => found[fault]);
}
