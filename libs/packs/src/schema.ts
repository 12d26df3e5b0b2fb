// Parts of the JSON Schema that the packs add to agentlint.json.

export const TEXT = { type: 'string', minLength: 1 };

export const texts = (description: string): object => ({ description, type: 'array', items: TEXT });
export const flag = (description: string): object => ({ description, type: 'boolean' });

export const closed = (properties: Readonly<Record<string, object>>): object => ({
  type: 'object',
  additionalProperties: false,
  properties,
});

export const vocabularies = (description: string): object => ({
  description,
  type: 'object',
  additionalProperties: { type: 'array', items: TEXT, minItems: 1 },
});

/** A pack's own key: its settings, or a switch. */
export const section = (description: string, properties: Readonly<Record<string, object>>): object => ({
  ...closed(properties),
  description,
  type: ['object', 'boolean'],
});
