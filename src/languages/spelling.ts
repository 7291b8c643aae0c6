// The letter case of the names that a language or its tools derive from others: `getSize` from `size`.

export const capitalised = (name: string): string => name.replace(/^./u, (first) => first.toUpperCase());

export const uncapitalised = (name: string): string => name.replace(/^./u, (first) => first.toLowerCase());
