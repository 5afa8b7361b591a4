/** What Excel saves as plain CSV on a Western Windows, a Korean one and a Mac. Such a file does not say which it is. */
export const OLDER_ENCODINGS = ['Windows-1252', 'CP949', 'MacRoman'] as const
export type OlderEncoding = (typeof OLDER_ENCODINGS)[number]

export const UNICODE_ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'] as const
