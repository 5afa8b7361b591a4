/** A wrong call or a bad file: its message is shown without a stack trace, and the program exits with 2. */
export class UsageError extends Error {}
