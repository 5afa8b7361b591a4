import { LIMITS } from '../../../protocol/limits'
import type { StoredAccess } from '../storage/room-files'

/** A room's pin, and the devices that have been shut out. */
export class RoomAccess {
  constructor(public stored: StoredAccess) {}

  get pin(): string {
    return this.stored.pin
  }

  hasRemoved(device: string): boolean {
    return this.stored.removed.includes(device)
  }

  noteAdmitted(device: string): void {
    this.stored = { ...this.stored, removed: without(this.stored.removed, device) }
  }

  noteRemoved(device: string): void {
    this.stored = { ...this.stored, removed: withLast(this.stored.removed, device), pinIsKnown: true }
  }

  /** Anyone can make up a new key, so only a new pin keeps a removed guest out of a private room. */
  changeKnownPin(newPin: () => string): void {
    if (this.stored.pinIsKnown) this.stored = { ...this.stored, pin: newPin(), pinIsKnown: false }
  }
}

function without(devices: string[], device: string): string[] {
  return devices.filter((other) => other !== device)
}

function withLast(devices: string[], device: string): string[] {
  return [...without(devices, device), device].slice(-LIMITS.devicesPerRoom)
}
