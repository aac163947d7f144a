/** What rules and boards need of i18next, so that a page can play before that has loaded. */
export type Translate = (key: string, values?: Record<string, unknown>) => string;
