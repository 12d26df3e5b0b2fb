import missingServer from './missing-server';

export const PARITY_RULES = [missingServer];
