declare const __BUILD__: string | undefined

/**
 * A digest of the sources that the bundler fills in. Unlike a version number it tells any two builds apart that
 * differ, and it is the same on every system. Sources that run unbundled have none.
 */
export const BUILD = typeof __BUILD__ === 'string' ? __BUILD__ : 'unbundled'
