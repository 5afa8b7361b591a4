import * as z from 'zod'

// The content security policy forbids the code generation that zod would otherwise try.
z.config({ jitless: true })
