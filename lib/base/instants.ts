export const earliest = (...instants: [Date, ...Date[]]): Date => new Date(Math.min(...instants.map(Number)));

export const latest = (...instants: [Date, ...Date[]]): Date => new Date(Math.max(...instants.map(Number)));
