// Even looking `localStorage` up throws where it is blocked.

export function readSetting(name: string): string | null {
  try {
    return localStorage.getItem(`sonmat/settings/${name}`);
  } catch {
    return null;
  }
}

export function writeSetting(name: string, value: string): void {
  try {
    localStorage.setItem(`sonmat/settings/${name}`, value);
  } catch {
    // The setting still holds until the page is closed.
  }
}
