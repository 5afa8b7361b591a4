/** `THOROUGH=1 npm test` tries more cases, on the same seeds. */
export const THOROUGH = Boolean(process.env.THOROUGH)

/** How many cases a random test tries. */
export const runs = (ordinary) => (THOROUGH ? ordinary * 5 : ordinary)
