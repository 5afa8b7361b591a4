/** How many times slower Chromium is told to run a page: what its DevTools take for a mid-range phone. */
export const THROTTLE = 4
