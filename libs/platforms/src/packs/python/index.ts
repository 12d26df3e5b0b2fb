import type { Pack } from '../../pack';
import { PYTHON_CONFIG_KEYS } from './schema';

export const PYTHON_PACK: Pack = { kinds: [], configKeys: PYTHON_CONFIG_KEYS };
