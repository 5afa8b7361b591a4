import { afterEach } from 'vitest'
import { mendDisk } from './faulty-disk'

afterEach(() => mendDisk())
