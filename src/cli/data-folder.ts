import envPaths from 'env-paths';

export function dataFolder(flag?: string): string {
  return flag ?? envPaths('paydata', { suffix: '' }).data;
}
