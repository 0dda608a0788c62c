// Who the server knows the reader as. Their name is saved here first, and sent when it can be.

import { signal } from "@preact/signals";
import type { Profile } from "#core/player/profile";
import { isNameTooLong } from "#core/text";
import { clearPersonalData } from "../browser/personal-data";
import { slot } from "../browser/storage";
import { request } from "../session/api";
import type { ErrorCode } from "../ui/error-message";
import { savedName, setSavedName } from "../ui/names";

/** Null until the server has answered. */
export const profile = signal<Profile | null>(null);
export const profileError = signal<ErrorCode | null>(null);

export const isLinkSaved = (): boolean => profile.value?.linkSaved === true;

/** The last that both ends had. If the reader's differs, it is the newer. */
const agreedName = slot("localStorage", "name.agreed");

export async function refreshProfile(): Promise<void> {
  const answer = await request<Profile>("GET", "/api/me");
  profileError.value = answer.ok ? null : answer.error;
  if (!answer.ok) return;
  profile.value = answer.value;
  const { id, name, signedOut } = answer.value;
  if (signedOut && agreedName.read() !== null) clearPersonalData();
  if (id === null) return;
  if (name === null || isNameEdited()) return sendName();
  agreedName.write(name);
  setSavedName(name);
}

export async function updateProfile(changes: {
  name?: string;
  linkSaved?: true;
}): Promise<boolean> {
  const answer = await request<Profile>("PATCH", "/api/me", changes);
  profileError.value = answer.ok ? null : answer.error;
  if (answer.ok) profile.value = answer.value;
  return answer.ok;
}

const isNameEdited = () => savedName.value !== (agreedName.read() ?? savedName.value);

export const isNameAgreed = (): boolean => agreedName.read() === savedName.value;

async function sendName(): Promise<void> {
  const [known, name] = [profile.value, savedName.value];
  if (!known?.id || isNameTooLong(name)) return;
  if (name === (known.name ?? "") || (await updateProfile({ name }))) agreedName.write(name);
}

savedName.subscribe(() => isNameEdited() && (profile.value ? sendName() : refreshProfile()));

/** This browser has become another player, whose name it takes if they have one. */
export const yieldName = (): boolean => agreedName.write(null);
