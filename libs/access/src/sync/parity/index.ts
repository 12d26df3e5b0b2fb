import deniedAndAllowed from './denied-and-allowed';
import missingServer from './missing-server';

export const PARITY_RULES = [missingServer, deniedAndAllowed];
